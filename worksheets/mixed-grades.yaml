# One lesson on the race for a mixed class: a sheet each for grades 2, 5 and 8.
game: race
grade: 5
vary:
  target: 15-40
  additions: [[1, 2], [1, 2, 3], [1, 2, 3, 4]]
  play: [normal, poison]

# Each entry is one sheet. It overrides the keys above.
sets:
  - grade: 2
    vary: {target: 7-14, additions: [[1, 2]]}
  - grade: 5
  - grade: 8
    vary: {target: 20-40, additions: [[1, 3, 4], [1, 4, 5], [2, 3]]}
