about: A rabbit hops to a carrot.
shape: path
icons: {mover: rabbit, goal: carrot, trap: dog, thing: carrot}
en:
  title: Hop to the Carrot
  mover: rabbit
  goal: the carrot
  trap: the dog
  thing: carrot
  things: carrots
  gender: ""
  go: hop
  step: hop
  unit: ""
  units: ""
es:  # Model-translated.
  title: Salta hasta la zanahoria
  mover: el conejo
  goal: la zanahoria
  trap: el perro
  thing: zanahoria
  things: zanahorias
  gender: f
  go: salta
  step: salto
  unit: ""
  units: ""
