about: The game as it is.
shape: path
icons: {mover: chess-pawn, goal: flag, trap: skull, thing: circle}
en:
  title: ""
  mover: counter
  goal: the flag
  trap: the skull
  thing: counter
  things: counters
  gender: ""
  go: move
  step: move
  unit: ""
  units: ""
es:  # Model-translated.
  title: ""
  mover: la ficha
  goal: la bandera
  trap: la calavera
  thing: ficha
  things: fichas
  gender: f
  go: avanza
  step: paso
  unit: ""
  units: ""
