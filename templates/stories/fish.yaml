about: Fish in a pond.
shape: collection
icons: {mover: fish, goal: waves-horizontal, trap: cat, thing: fish}
en:
  title: Fill the Fish Pond
  mover: fish
  goal: the pond
  trap: the cat
  thing: fish
  things: fish
  gender: ""
  go: swim
  step: swim
  unit: ""
  units: ""
es:  # Model-translated.
  title: Llena el estanque de peces
  mover: el pez
  goal: el estanque
  trap: el gato
  thing: pez
  things: peces
  gender: m
  go: nada
  step: avance
  unit: ""
  units: ""
