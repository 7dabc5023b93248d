about: A snail slides to a leaf.
shape: path
icons: {mover: snail, goal: leaf, trap: bird, thing: leaf}
en:
  title: Slide to the Leaf
  mover: snail
  goal: the leaf
  trap: the bird
  thing: leaf
  things: leaves
  gender: ""
  go: slide
  step: slide
  unit: ""
  units: ""
es:  # Model-translated.
  title: El caracol y la hoja
  mover: el caracol
  goal: la hoja
  trap: el pájaro
  thing: hoja
  things: hojas
  gender: f
  go: avanza
  step: avance
  unit: ""
  units: ""
