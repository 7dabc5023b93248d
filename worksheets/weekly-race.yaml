# A different race every week, at any grade: try --week 7 --grade 3.
game: race
grade: 5
style: practice

# Each week takes a new combination of the choices for its grade.
by-grade:
  1:
    vary: {target: [6, 7, 8, 9, 11, 12], additions: [[1, 2]]}
  2:
    vary: {target: [8, 9, 10, 12, 15, 16, 18], additions: [[1, 2], [1, 2, 3]]}
  3-5:
    vary:
      target: 15-40
      additions: [[1, 2], [1, 2, 3], [1, 2, 3, 4]]
      play: [normal, poison]
  6-8:
    vary:
      target: 20-40
      additions: [[1, 2, 3, 4, 5], [1, 3, 4], [1, 4], [1, 4, 5], [2, 3]]
      play: [normal, poison]
  9-12:
    vary:
      target: 25-43
      additions: [[1, 3, 4], [1, 4, 6], [1, 2, 6], [2, 5], [2, 3, 7], [2, 4, 5], [3, 4, 5]]
      play: [normal, poison]
      overshoot: [forbidden, allowed]
