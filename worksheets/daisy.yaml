# Daisy: pick one petal or two, make twins, and copy. A new daisy each week.
game: daisy
grade: 3

by-grade:
  1-2:
    vary: {petals: 4-9, shape: [ring, row]}
  3-5:
    vary: {petals: 8-15, shape: [ring, row]}
  6-8:
    vary: {petals: 10-16, shape: [ring, row], takes: [[1, 2], [1, 2, 3]]}
  9-12:
    vary: {petals: 11-18, shape: [ring, row], takes: [[1, 2], [1, 2, 3], [2], [2, 3]]}
