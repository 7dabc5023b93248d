# Corner: bring a rook, a king or a queen home across a chessboard. A new game each week.
game: corner
grade: 6

by-grade:
  1-2:
    vary:
      piece: [rook, king]
      start: [[5, 3], [4, 4], [5, 4], [4, 3], [3, 3], [5, 2], [4, 2], [3, 4]]
  3-5:
    vary:
      piece: [rook, king, queen]
      start: [[7, 5], [6, 6], [7, 4], [6, 4], [5, 7], [8, 6], [7, 6], [8, 5]]
  6-8:
    vary:
      piece: [queen, king]
      start: [[7, 5], [7, 4], [8, 6], [10, 6], [9, 7], [8, 8], [9, 5], [10, 8]]
      play: [normal, poison]
  9-12:
    piece: queen
    vary:
      start: [[10, 6], [9, 7], [11, 8], [7, 4], [11, 6], [10, 9], [8, 5], [11, 9], [9, 4]]
      play: [normal, poison]
