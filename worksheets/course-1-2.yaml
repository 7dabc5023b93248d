# A 36-week course for grades 1 and 2: counters, the race, two-pile Nim and poison.
# Build one week with --week 12, or the year with --week 1-36. Copy this file to make your own.
# An entry overrides those above it, and by-grade sets the numbers for each grade.
grade: 2
style: practice
weeks:
  # The last counter
  - week: 1-5
    game: take-away
    takes: [1, 2]
    leave-out: [safe-numbers, design-game]
    by-grade: {1: {vary: {counters: [6, 8, 9]}}, 2: {vary: {counters: [9, 11, 12]}}}
  - {week: 1-2, by-grade: {1: {counters: 7}, 2: {counters: 10}}}
  - {week: 1, style: investigate}
  - {week: 2, style: lesson}
  - {week: 4, stage: twist, by-grade: {1: {counters: 12}, 2: {counters: 17}}}
  - {week: 5, stage: review, leave-out: [safe-numbers]}

  # The same idea, counting up
  - week: 6-10
    game: race
    additions: [1, 2]
    by-grade: {1: {vary: {target: [8, 9, 12]}}, 2: {vary: {target: [12, 14, 15]}}}
  - {week: 6-7, by-grade: {1: {target: 10}, 2: {target: 13}}}
  - {week: 6, style: investigate}
  - {week: 7, style: lesson}
  - {week: 9, stage: twist, start: 2, by-grade: {1: {target: 11}, 2: {target: 17}}}
  - {week: 10, stage: review}

  # Taking up to three
  - week: 11-15
    game: take-away
    takes: [1, 2, 3]
    by-grade: {1: {vary: {counters: [8, 10, 11]}}, 2: {vary: {counters: [12, 15, 16]}}}
  - {week: 11-12, by-grade: {1: {counters: 9}, 2: {counters: 14}}}
  - {week: 11, style: investigate}
  - {week: 12, style: lesson}
  - {week: 14, stage: twist, takes: [1, 2, 3, 4], by-grade: {1: {counters: 12}, 2: {counters: 15}}}
  - {week: 15, stage: review}

  # Adding up to three
  - week: 16-20
    game: race
    additions: [1, 2, 3]
    by-grade: {1: {vary: {target: [8, 10, 11]}}, 2: {vary: {target: [14, 15, 20]}}}
  - {week: 16-17, by-grade: {1: {target: 12}, 2: {target: 16}}}
  - {week: 16, style: investigate}
  - {week: 17, style: lesson}
  - {week: 19, stage: twist, additions: [1, 2, 3, 4], by-grade: {1: {target: 10}, 2: {target: 17}}}
  - {week: 20, stage: review}

  # Two piles: copy your friend
  - week: 21-25
    game: nim
    leave-out: [both-endings]
    by-grade:
      1: {vary: {piles: [[2, 4], [4, 4], [5, 3]]}}
      2: {vary: {piles: [[4, 7], [6, 6], [7, 5]]}}
  - {week: 21-22, by-grade: {1: {piles: [3, 4]}, 2: {piles: [4, 6]}}}
  - {week: 21, style: investigate}
  - {week: 22, style: lesson}
  - {week: 24, stage: twist, by-grade: {1: {piles: [2, 8]}, 2: {piles: [3, 10]}}}
  - {week: 25, stage: review}

  # The poison counter
  - week: 26-30
    game: take-away
    takes: [1, 2]
    play: poison
    by-grade: {1: {vary: {counters: [7, 9, 10]}}, 2: {vary: {counters: [10, 12, 13]}}}
  - {week: 26-27, by-grade: {1: {counters: 8}, 2: {counters: 11}}}
  - {week: 26, style: investigate}
  - {week: 27, style: lesson}
  - {week: 29, stage: twist, takes: [1, 2, 3], by-grade: {1: {counters: 11}, 2: {counters: 13}}}
  - {week: 30, stage: review}

  # The poison number, and a last look at the race
  - week: 31-36
    game: race
    additions: [1, 2]
    play: poison
    by-grade: {1: {vary: {target: [7, 9, 11]}}, 2: {vary: {target: [12, 13, 14]}}}
  - {week: 31-32, by-grade: {1: {target: 10}, 2: {target: 15}}}
  - {week: 31, style: investigate}
  - {week: 32, style: lesson}
  - {week: 34, stage: twist, additions: [1, 2, 3], by-grade: {1: {target: 12}, 2: {target: 17}}}
  - {week: 35-36, stage: review}
  - {week: 36, play: normal, by-grade: {1: {target: 14}, 2: {target: 20}}}
