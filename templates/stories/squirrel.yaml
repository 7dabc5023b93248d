about: A squirrel leaps to an acorn.
shape: path
icons: {mover: squirrel, goal: nut, trap: cat, thing: nut}
en:
  title: Leap to the Acorn
  mover: squirrel
  goal: the acorn
  trap: the cat
  thing: acorn
  things: acorns
  gender: ""
  go: leap
  step: leap
  unit: ""
  units: ""
es:  # Model-translated.
  title: Salta hasta la bellota
  mover: la ardilla
  goal: la bellota
  trap: el gato
  thing: bellota
  things: bellotas
  gender: f
  go: salta
  step: salto
  unit: ""
  units: ""
