about: The hand of a clock, in hours or in minutes.
shape: dial
icons: {mover: clock, goal: bell, trap: bed, thing: bell}
en:
  title: Beat the Clock
  mover: clock
  goal: the bell
  trap: the bed
  thing: bell
  things: bells
  gender: ""
  go: move
  step: move
  unit: ""
  units: ""
es:  # Model-translated.
  title: Gánale al reloj
  mover: el reloj
  goal: la campana
  trap: la cama
  thing: campana
  things: campanas
  gender: f
  go: avanza
  step: avance
  unit: ""
  units: ""
