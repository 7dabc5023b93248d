# A 36-week course for grades 3 to 5: the race, poison, take-away, Nim and coins.
# Build one week with --week 12, or the year with --week 1-36. Copy this file to make your own.
# An entry overrides those above it, and by-grade sets the numbers for each grade.
grade: 4
style: practice
weeks:
  # Thinking backwards
  - week: 1-5
    game: race
    additions: [1, 2]
    leave-out: [spacing, poison-twist, deduce-rules, huge-target]
    by-grade: {3: {vary: {target: 14-18}}, 4: {vary: {target: 17-22}}, 5: {vary: {target: 21-27}}}
  - {week: 1-2, by-grade: {3: {target: 13}, 4: {target: 16}, 5: {target: 20}}}
  - {week: 1, style: investigate}
  - {week: 2, style: lesson}
  - {week: 4, stage: twist, start: 4}
  - {week: 5, stage: review}

  # More numbers to add
  - week: 6-10
    additions: [1, 2, 3]
    game: race
    leave-out: [poison-twist, huge-target]
    by-grade: {3: {vary: {target: 15-20}}, 4: {vary: {target: 20-28}}, 5: {vary: {target: 24-33}}}
  - {week: 6-7, by-grade: {3: {target: 14}, 4: {target: 19}, 5: {target: 21}}}
  - {week: 6, style: investigate}
  - {week: 7, style: lesson}
  - {week: 9, stage: twist, additions: [1, 2, 3, 4, 5]}
  - {week: 10, stage: review, additions: [1, 2, 3, 4]}

  # Poison
  - week: 11-15
    game: race
    additions: [1, 2, 3]
    play: poison
    leave-out: [huge-target]
    by-grade: {3: {vary: {target: 15-21}}, 4: {vary: {target: 19-27}}, 5: {vary: {target: 23-33}}}
  - {week: 11-12, by-grade: {3: {target: 13}, 4: {target: 18}, 5: {target: 21}}}
  - {week: 11, style: investigate}
  - {week: 12, style: lesson}
  - {week: 14, stage: twist, additions: [1, 2, 3, 4]}
  - {week: 15, stage: review, additions: [1, 2]}

  # Counting down: take-away
  - week: 16-20
    game: take-away
    takes: [1, 2, 3]
    by-grade: {3: {vary: {counters: 15-20}}, 4: {vary: {counters: 18-25}}, 5: {vary: {counters: 20-30}}}
  - {week: 16-17, by-grade: {3: {counters: 14}, 4: {counters: 17}, 5: {counters: 19}}}
  - {week: 16, style: investigate}
  - {week: 17, style: lesson}
  - {week: 19, stage: twist, play: poison}
  - {week: 20, stage: review, takes: [1, 2, 3, 4]}

  # Far-off targets
  - week: 21-24
    game: race
    additions: 1-9
    by-grade: {3: {vary: {target: 50-56}}, 4: {vary: {target: 60-72}}, 5: {vary: {target: 80-93}}}
  - week: 21
    style: lesson
    by-grade: {3: {target: 57}, 4: {target: 83}, 5: {target: 100, additions: 1-10}}
  - week: 23
    stage: twist
    additions: [5, 10]
    by-grade: {3: {target: 50}, 4: {target: 75}, 5: {target: 100}}
  - {week: 24, stage: review, additions: 1-4}

  # Nim: two piles, and for grade 5 a third
  - week: 25-30
    game: nim
    leave-out: [both-endings, twin-piles, beside-one]
    by-grade:
      3: {vary: {piles: [[4, 7], [6, 6], [8, 5]]}}
      4-5: {vary: {piles: [[6, 11], [9, 9], [12, 7]]}}
  - {week: 25-26, by-grade: {3: {piles: [4, 6]}, 4: {piles: [5, 8]}, 5: {piles: [6, 9]}}}
  - {week: 25, style: investigate}
  - {week: 26, style: lesson}
  - week: 28-30
    leave-out: []
    by-grade: {3: {play: poison}, 4: {play: poison}, 5: {piles: [2, 3, 4]}}
  - {week: 28-29, by-grade: {3: {piles: [3, 5]}, 4: {piles: [4, 7]}}}
  - {week: 28, style: investigate, stage: twist}
  - {week: 29, style: lesson}
  - {week: 30, stage: review, by-grade: {5: {piles: [3, 5, 6]}}}

  # Paying with two coins. Grade 3 meets take-away with a missing move instead.
  - week: 31-36
    by-grade:
      3: {game: take-away, takes: [1, 4], vary: {counters: 15-20}}
      4: {game: coins, vary: {coins: [[2, 9], [3, 7], [4, 5]]}}
      5: {game: coins, vary: {coins: [[3, 8], [4, 9], [5, 6]]}}
  - {week: 31-32, by-grade: {3: {counters: 13}, 4: {coins: [3, 5]}, 5: {coins: [4, 7]}}}
  - {week: 31-34, by-grade: {4-5: {leave-out: [endless-gaps, scale-down]}}}
  - {week: 31, style: investigate}
  - {week: 32, style: lesson}
  - week: 35
    style: lesson
    stage: twist
    by-grade: {3: {takes: [1, 3, 4]}, 4: {coins: [4, 6]}, 5: {coins: [6, 9]}}
  - {week: 36, stage: review}
