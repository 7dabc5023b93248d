"""Games in pictures: a board for real counters, rules without words, and moves to draw."""
