# Ten counters, taking 1 or 2: a first strategy game for grades 1 and 2.
game: take-away
counters: 10
takes: [1, 2]
grade: 2
