# A 36-week course for grades 6 to 8: uneven races, Nim, coins and Sylver Coinage endgames.
# Build one week with --week 12, or the year with --week 1-36. Copy this file to make your own.
# An entry overrides those above it, and by-grade sets the numbers for each grade.
grade: 7
style: practice
weeks:
  # The race, and why it works for any target
  - week: 1-5
    game: race
    additions: [1, 2, 3]
    leave-out: [poison-twist, uneven-gaps, overshoot-twist, find-period, deduce-rules]
    by-grade: {6: {vary: {target: 22-30}}, 7: {vary: {target: 26-35}}, 8: {vary: {target: 30-40}}}
  - {week: 1-2, by-grade: {6: {target: 21}, 7: {target: 23}, 8: {target: 26}}}
  - {week: 1, style: investigate}
  - {week: 2, style: lesson}
  - {week: 3, additions: 1-5}
  - {week: 4, stage: twist, additions: 1-10, by-grade: {6: {target: 100}, 7: {target: 121}, 8: {target: 150}}}
  - {week: 5, stage: review, additions: 1-4}

  # Poison
  - week: 6-9
    game: race
    additions: 1-4
    play: poison
    leave-out: [uneven-gaps, overshoot-twist, find-period, deduce-rules]
    by-grade: {6: {vary: {target: 22-31}}, 7: {vary: {target: 26-36}}, 8: {vary: {target: 30-41}}}
  - {week: 6-7, by-grade: {6: {target: 21}, 7: {target: 24}, 8: {target: 28}}}
  - {week: 6, style: investigate}
  - {week: 7, style: lesson}
  - {week: 9, stage: review, additions: 1-6}

  # Nim with two piles
  - week: 10-13
    game: nim
    leave-out: [both-endings, twin-piles, beside-one, extra-pile]
    vary: {piles: [[8, 13], [11, 11], [14, 9]]}
  - {week: 10-11, by-grade: {6: {piles: [5, 8]}, 7: {piles: [6, 9]}, 8: {piles: [7, 10]}}}
  - {week: 10, style: investigate}
  - {week: 11, style: lesson}
  - {week: 13, style: lesson, stage: twist, play: poison, piles: [4, 7], leave-out: [beside-one]}

  # When the steps do not pair up
  - week: 14-18
    game: race
    leave-out: [spacing, overshoot-twist]
    by-grade:
      6: {vary: {target: 16-22, additions: [[1, 4], [2, 3]]}}
      7: {vary: {target: 20-26, additions: [[1, 4], [2, 3], [1, 4, 5]]}}
      8: {vary: {target: 22-30, additions: [[1, 4, 5], [2, 5], [1, 2, 6]]}}
  - {week: 14-15, additions: [1, 3, 4], by-grade: {6: {target: 17}, 7: {target: 21}, 8: {target: 24}}}
  - {week: 14, style: investigate}
  - {week: 15, style: lesson}
  - {week: 17-18, leave-out: []}
  - {week: 17, stage: twist, additions: [1, 3, 4], overshoot: allowed}
  - {week: 18, stage: review}

  # Nim with three piles, and for grade 8 in binary
  - week: 19-23
    game: nim
    vary: {piles: [[1, 4, 6], [2, 5, 7], [3, 6, 7], [2, 4, 6]]}
  - {week: 19-20, by-grade: {6: {piles: [2, 3, 4]}, 7: {piles: [3, 4, 5]}, 8: {piles: [3, 5, 7]}}}
  - {week: 19, style: investigate}
  - {week: 20, style: lesson}
  - week: 22
    style: lesson
    stage: twist
    by-grade: {6-7: {play: poison, piles: [1, 3, 5]}, 8: {piles: [5, 9, 14]}}
  - {week: 23, stage: review, by-grade: {8: {piles: [6, 10, 12]}}}

  # Which totals can be paid?
  - week: 24-29
    game: coins
    leave-out: [endless-gaps, scale-down, minting-game]
    by-grade:
      6: {vary: {coins: [[3, 8], [4, 9], [5, 6]]}}
      7-8: {vary: {coins: [[5, 9], [6, 7], [4, 11]]}}
  - {week: 24-25, by-grade: {6: {coins: [4, 7]}, 7: {coins: [5, 7]}, 8: {coins: [5, 8]}}}
  - {week: 24, style: investigate}
  - {week: 25, style: lesson}
  - {week: 27, stage: twist, style: lesson, coins: [5, 7, 9]}
  - {week: 28, stage: twist, style: lesson, coins: [6, 10], leave-out: [minting-game]}
  - {week: 29, stage: review, leave-out: []}

  # Sylver Coinage: every move makes a coin
  - week: 30-36
    game: sylver
    leave-out: [endless-or-not, prime-reply, endless-pairing, why-it-ends]
    by-grade:
      6: {vary: {opening: [[4, 5, 11], [4, 6, 9], [4, 7, 9], [5, 6, 7], [5, 6, 8]]}}
      7-8: {vary: {opening: [[4, 7, 13], [5, 6, 9], [5, 7, 9], [5, 6, 13], [6, 7, 8]]}}
  - {week: 30-31, by-grade: {6: {opening: [4, 5]}, 7: {opening: [4, 7]}, 8: {opening: [5, 6]}}}
  - {week: 30, style: investigate}
  - {week: 31, style: lesson}
  - {week: 34-36, leave-out: []}
  - {week: 34, stage: twist, style: investigate, opening: [4, 6], leave-out: [endless-pairing]}
  - {week: 35, style: lesson, opening: [4, 6]}
  - {week: 36, stage: review}
