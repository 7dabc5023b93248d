about: A rocket flies to the moon.
shape: path
icons: {mover: rocket, goal: moon, trap: sun, thing: star}
en:
  title: Fly to the Moon
  mover: rocket
  goal: the moon
  trap: the sun
  thing: star
  things: stars
  gender: ""
  go: fly
  step: jump
  unit: ""
  units: ""
es:  # Model-translated.
  title: Vuela hasta la Luna
  mover: el cohete
  goal: la Luna
  trap: el Sol
  thing: estrella
  things: estrellas
  gender: f
  go: vuela
  step: salto
  unit: ""
  units: ""
