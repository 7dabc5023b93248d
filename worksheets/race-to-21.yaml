# The classic race to 21 for grade 5, with every question fixed.
game: race
target: 21
additions: [1, 2, 3]
play: normal
grade: 5

# Leave this list out and Gamesheets chooses the questions.
questions:
  - type: finish-game
    given: {at: 13, their-moves: [2, 3]}
  - type: their-opening
    given: {openings: [3, 1]}
  - type: safe-numbers
    rules: {target: 20}
  - type: spacing
    rules: {target: 30, additions: [1, 2, 3, 4]}
  - type: poison-twist
    rules: {play: poison}
