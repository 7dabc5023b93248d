about: A boat sails to an island.
shape: path
icons: {mover: sailboat, goal: tree-palm, trap: cloud-lightning, thing: anchor}
en:
  title: Sail to the Island
  mover: boat
  goal: the island
  trap: the storm
  thing: anchor
  things: anchors
  gender: ""
  go: sail
  step: move
  unit: ""
  units: ""
es:  # Model-translated.
  title: Navega hasta la isla
  mover: el barco
  goal: la isla
  trap: la tormenta
  thing: ancla
  things: anclas
  gender: f
  go: navega
  step: avance
  unit: ""
  units: ""
