about: Presents in a bag.
shape: collection
icons: {mover: gift, goal: backpack, trap: ghost, thing: gift}
en:
  title: Pack the Presents
  mover: present
  goal: the bag
  trap: the ghost
  thing: present
  things: presents
  gender: ""
  go: move
  step: move
  unit: ""
  units: ""
es:  # Model-translated.
  title: Llena la mochila de regalos
  mover: el regalo
  goal: la mochila
  trap: el fantasma
  thing: regalo
  things: regalos
  gender: m
  go: avanza
  step: paso
  unit: ""
  units: ""
