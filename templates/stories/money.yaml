about: Coins in a piggy bank, counted in cents.
shape: collection
sign: ¢
icons: {mover: coins, goal: piggy-bank, trap: hammer, thing: badge-cent}
en:
  title: Fill the Piggy Bank
  mover: coin
  goal: the piggy bank
  trap: the hammer
  thing: coin
  things: coins
  gender: ""
  go: move
  step: move
  unit: cent
  units: cents
es:  # Model-translated.
  title: Llena la alcancía
  mover: la moneda
  goal: la alcancía
  trap: el martillo
  thing: moneda
  things: monedas
  gender: f
  go: avanza
  step: paso
  unit: centavo
  units: centavos
