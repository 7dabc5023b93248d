# A 36-week course for grades 3 to 5: the race, Nim, poison, take-away and coins.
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
    by-grade: {3: {vary: {target: [14, 15, 16, 18]}}, 4: {vary: {target: 17-22}}, 5: {vary: {target: 21-27}}}
  - {week: 1-2, by-grade: {3: {target: 17}, 4: {target: 16}, 5: {target: 20}}}
  - {week: 1, style: investigate}
  - {week: 2, style: lesson}
  - {week: 4, stage: twist, start: 4}
  - {week: 5, stage: review}

  # More numbers to add
  - week: 6-10
    game: race
    additions: [1, 2, 3]
    leave-out: [poison-twist, huge-target]
    by-grade: {3: {vary: {target: 15-20}}, 4: {vary: {target: 20-28}}, 5: {vary: {target: 24-33}}}
  - {week: 6-7, by-grade: {3: {target: 14}, 4: {target: 19}, 5: {target: 21}}}
  - {week: 6, style: investigate}
  - {week: 7, style: lesson}
  - {week: 9, stage: twist, additions: [1, 2, 3, 4, 5]}
  - {week: 10, stage: review, additions: [1, 2, 3, 4]}

  # Nim: two piles, and for grade 5 a third
  - week: 11-16
    game: nim
    leave-out: [both-endings, twin-piles, beside-one]
    by-grade:
      3: {vary: {piles: [[4, 7], [6, 6], [8, 5]]}}
      4-5: {vary: {piles: [[6, 11], [9, 9], [12, 7]]}}
  - {week: 11-12, by-grade: {3: {piles: [4, 6]}, 4: {piles: [5, 8]}, 5: {piles: [6, 9]}}}
  - {week: 11, style: investigate}
  - {week: 12, style: lesson}
  - week: 14-16
    leave-out: []
    by-grade: {3: {play: poison}, 4: {play: poison}, 5: {piles: [2, 3, 4]}}
  - {week: 14-15, by-grade: {3: {piles: [3, 5]}, 4: {piles: [4, 7]}}}
  - {week: 14, style: investigate, stage: twist}
  - {week: 15, style: lesson}
  - {week: 16, stage: review, by-grade: {5: {piles: [3, 5, 6]}}}

  # Poison
  - week: 17-21
    game: race
    additions: [1, 2, 3]
    play: poison
    leave-out: [huge-target]
    by-grade: {3: {vary: {target: 15-21}}, 4: {vary: {target: 19-27}}, 5: {vary: {target: 23-33}}}
  - {week: 17-18, by-grade: {3: {target: 13}, 4: {target: 18}, 5: {target: 21}}}
  - {week: 17, style: investigate}
  - {week: 18, style: lesson}
  - {week: 20, stage: twist, additions: [1, 2, 3, 4]}
  - {week: 21, stage: review, additions: [1, 2]}

  # Counting down: take-away
  - week: 22-26
    game: take-away
    takes: [1, 2, 3]
    by-grade: {3: {vary: {counters: 15-20}}, 4: {vary: {counters: 18-25}}, 5: {vary: {counters: 20-30}}}
  - {week: 22-23, by-grade: {3: {counters: 14}, 4: {counters: 17}, 5: {counters: 19}}}
  - {week: 22, style: investigate}
  - {week: 23, style: lesson}
  - {week: 25, stage: twist, play: poison}
  - {week: 26, stage: review, takes: [1, 2, 3, 4]}

  # Paying with two coins. Grade 3 meets take-away with a missing move instead.
  - week: 27-32
    by-grade:
      3: {game: take-away, takes: [1, 4], vary: {counters: 15-20}}
      4: {game: coins, vary: {coins: [[2, 9], [3, 7], [4, 5]]}}
      5: {game: coins, vary: {coins: [[3, 8], [4, 9], [5, 6]]}}
  - {week: 27-28, by-grade: {3: {counters: 13}, 4: {coins: [3, 5]}, 5: {coins: [4, 7]}}}
  - {week: 27-30, by-grade: {4-5: {leave-out: [endless-gaps, scale-down]}}}
  - {week: 27, style: investigate}
  - {week: 28, style: lesson}
  - week: 31
    style: lesson
    stage: twist
    by-grade: {3: {takes: [1, 3, 4]}, 4: {coins: [4, 6]}, 5: {coins: [6, 9]}}
  - {week: 32, stage: review}

  # Far-off targets
  - week: 33-36
    game: race
    additions: 1-9
    by-grade: {3: {vary: {target: 50-56}}, 4: {vary: {target: 60-72}}, 5: {vary: {target: 80-93}}}
  - week: 33
    style: lesson
    by-grade: {3: {target: 57}, 4: {target: 83}, 5: {target: 100, additions: 1-10}}
  - week: 35
    stage: twist
    additions: [5, 10]
    by-grade: {3: {target: 50}, 4: {target: 75}, 5: {target: 100}}
  - {week: 36, stage: review, additions: 1-4}
