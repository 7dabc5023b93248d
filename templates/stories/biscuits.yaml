about: Cookies on a plate.
shape: collection
icons: {mover: cookie, goal: hand-platter, trap: bug, thing: cookie}
en:
  title: Fill the Cookie Plate
  mover: cookie
  goal: the plate
  trap: the bug
  thing: cookie
  things: cookies
  gender: ""
  go: move
  step: move
  unit: ""
  units: ""
es:  # Model-translated.
  title: Llena el plato de galletas
  mover: la galleta
  goal: el plato
  trap: el bicho
  thing: galleta
  things: galletas
  gender: f
  go: avanza
  step: paso
  unit: ""
  units: ""
