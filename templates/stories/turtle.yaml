about: A turtle crawls to the sea.
shape: path
icons: {mover: turtle, goal: waves-horizontal, trap: bird, thing: egg}
en:
  title: Crawl to the Sea
  mover: turtle
  goal: the sea
  trap: the gull
  thing: egg
  things: eggs
  gender: ""
  go: crawl
  step: move
  unit: ""
  units: ""
es:  # Model-translated.
  title: La tortuga va al mar
  mover: la tortuga
  goal: el mar
  trap: la gaviota
  thing: huevo
  things: huevos
  gender: m
  go: avanza
  step: avance
  unit: ""
  units: ""
