# A first lesson on Sylver Coinage, leading up to a winning strategy from {7, 9}.
game: sylver
opening: [7, 9]
grade: 11
questions:
  - type: why-it-wins
    rules: {opening: [5, 7]}
    given: {pick: 8}
  - type: winning-strategy
    rules: {opening: [7, 9]}
  - type: longest-resistance
    rules: {opening: [7, 9]}
  - winning-opening
