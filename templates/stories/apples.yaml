about: Apples in a basket.
shape: collection
icons: {mover: apple, goal: shopping-basket, trap: worm, thing: apple}
en:
  title: Fill the Apple Basket
  mover: apple
  goal: the basket
  trap: the worm
  thing: apple
  things: apples
  gender: ""
  go: roll
  step: roll
  unit: ""
  units: ""
es:  # Model-translated.
  title: Llena la cesta de manzanas
  mover: la manzana
  goal: la cesta
  trap: el gusano
  thing: manzana
  things: manzanas
  gender: f
  go: rueda
  step: paso
  unit: ""
  units: ""
