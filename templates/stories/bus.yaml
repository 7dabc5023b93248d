about: A bus drives to school.
shape: path
icons: {mover: bus, goal: school, trap: traffic-cone, thing: ticket}
en:
  title: Drive the Bus to School
  mover: bus
  goal: the school
  trap: the cone
  thing: ticket
  things: tickets
  gender: ""
  go: drive
  step: move
  unit: ""
  units: ""
es:  # Model-translated.
  title: En autobús a la escuela
  mover: el autobús
  goal: la escuela
  trap: el cono
  thing: boleto
  things: boletos
  gender: m
  go: avanza
  step: avance
  unit: ""
  units: ""
