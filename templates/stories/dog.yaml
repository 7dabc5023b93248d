about: A dog runs for its bone.
shape: path
icons: {mover: dog, goal: bone, trap: bath, thing: bone}
en:
  title: Run for the Bone
  mover: dog
  goal: the bone
  trap: the bath
  thing: bone
  things: bones
  gender: ""
  go: jump
  step: jump
  unit: ""
  units: ""
es:  # Model-translated.
  title: Corre hasta el hueso
  mover: el perro
  goal: el hueso
  trap: la bañera
  thing: hueso
  things: huesos
  gender: m
  go: salta
  step: salto
  unit: ""
  units: ""
