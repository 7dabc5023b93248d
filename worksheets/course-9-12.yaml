# A 36-week course for grades 9 to 12: proofs, Nim in binary, and Sylver Coinage to its open problem.
# Build one week with --week 12, or the year with --week 1-36. Copy this file to make your own.
# An entry overrides those above it, and by-grade sets the numbers for each grade.
grade: 10
style: practice
weeks:
  # The race, proved
  - week: 1-4
    game: race
    additions: 1-6
    leave-out: [uneven-gaps, overshoot-twist, find-period, deduce-rules, reply-table, finish-game]
    by-grade: {9-10: {vary: {target: 30-42}}, 11-12: {vary: {target: 50-70}}}
  - week: 1-2
    additions: 1-4
    by-grade: {9: {target: 27}, 10: {target: 30}, 11: {target: 33}, 12: {target: 38}}
  - {week: 1, style: investigate}
  - {week: 2, style: lesson}
  - {week: 4, stage: twist, play: poison}

  # Any additions: the pattern must repeat
  - week: 5-9
    game: race
    leave-out: [spacing, overshoot-twist, finish-game]
    by-grade:
      9-10: {vary: {target: 22-32, additions: [[1, 4, 5], [2, 5], [1, 2, 6]]}}
      11-12: {vary: {target: 28-40, additions: [[2, 3, 7], [1, 4, 6], [2, 5, 6]]}}
  - week: 5-6
    by-grade:
      9: {target: 22, additions: [1, 3, 4]}
      10: {target: 23, additions: [1, 3, 4]}
      11: {target: 26, additions: [1, 4, 5]}
      12: {target: 28, additions: [2, 4, 5]}
  - {week: 5, style: investigate}
  - {week: 6, style: lesson}
  - {week: 8-9, leave-out: [spacing, finish-game]}
  - {week: 8, stage: twist, overshoot: allowed}
  - {week: 9, stage: review}

  # Nim: from copying to binary
  - week: 10-16
    game: nim
    by-grade:
      9-10: {vary: {piles: [[6, 9, 13], [5, 11, 14], [7, 10, 12]]}}
      11-12: {vary: {piles: [[9, 14, 21], [6, 11, 13, 15], [12, 17, 29]]}}
  - week: 10-11
    leave-out: [extra-pile, prove-columns, both-endings]
    by-grade: {9-10: {piles: [6, 9]}, 11-12: {piles: [8, 13]}}
  - week: 12-13
    by-grade: {9: {piles: [3, 4, 5]}, 10: {piles: [3, 5, 7]}, 11: {piles: [2, 5, 6]}, 12: {piles: [4, 6, 7]}}
  - {week: 12-14, leave-out: [both-endings]}
  - {week: [10, 12], style: investigate}
  - {week: [11, 13], style: lesson}
  - {week: 15, stage: twist, style: lesson, play: poison, piles: [1, 3, 5, 7]}
  - {week: 16, stage: review}

  # Coins, and Sylvester's formula
  - week: 17-21
    game: coins
    leave-out: [endless-gaps, scale-down, minting-game]
    by-grade:
      9-10: {vary: {coins: [[5, 9], [6, 11], [7, 8]]}}
      11-12: {vary: {coins: [[7, 11], [8, 13], [9, 10]]}}
  - week: 17-18
    by-grade: {9: {coins: [4, 7]}, 10: {coins: [5, 7]}, 11: {coins: [5, 8]}, 12: {coins: [6, 7]}}
  - {week: 17, style: investigate}
  - {week: 18, style: lesson}
  - {week: 20, stage: twist, style: lesson, coins: [10, 14], leave-out: [minting-game]}
  - {week: 21, stage: review, leave-out: []}

  # Sylver Coinage: endgames
  - week: 22-25
    game: sylver
    leave-out: [endless-or-not, prime-reply, endless-pairing, why-it-ends, strategy-stealing, winning-opening]
    vary: {opening: [[4, 7, 13], [5, 6, 9], [5, 7, 9], [6, 7, 8]]}
  - {week: 22-23, by-grade: {9-10: {opening: [4, 5]}, 11-12: {opening: [4, 7]}}}
  - {week: 22, style: investigate}
  - {week: 23, style: lesson}
  - {week: 25, stage: review}

  # Sylver Coinage: whole openings
  - week: 26-30
    game: sylver
    leave-out: [prime-reply, endless-pairing, winning-opening]
    by-grade:
      9-10: {vary: {opening: [[5, 8], [4, 11], [5, 9], [7, 8]]}}
      11-12: {vary: {opening: [[7, 9], [5, 11], [4, 13], [7, 8]]}}
  - {week: 26, by-grade: {9-10: {opening: [5, 6]}, 11-12: {opening: [4, 9]}}}
  - {week: 27, by-grade: {9-10: {opening: [6, 7]}, 11-12: {opening: [5, 9]}}}
  - {week: 29, stage: twist, by-grade: {9-10: {opening: [6, 9, 11]}, 11-12: {opening: [6, 10, 15]}}}
  - {week: 30, stage: review}

  # Sylver Coinage: infinitely many moves, and a problem that nobody has solved
  - {week: 31-36, game: sylver}
  - {week: 31, style: investigate, opening: [4, 6], leave-out: [endless-pairing, prime-reply]}
  - {week: 32, style: lesson, opening: [4, 6], leave-out: [prime-reply]}
  - {week: 33, by-grade: {9-10: {opening: [7]}, 11-12: {opening: [11]}}}
  - {week: 34, stage: twist, opening: [8, 12]}
  - {week: 35, stage: review, by-grade: {9-10: {opening: [10]}, 11-12: {opening: [14]}}}
  - {week: 36, stage: twist, opening: [16]}
