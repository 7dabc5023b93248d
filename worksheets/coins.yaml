# Which totals can be paid exactly with these coins?
# Grades 4 and 5 look for a run of payable totals, grades 6 and 7 use columns, and from grade 8
# the lesson reaches a formula. Try three coins, or coins with a common factor such as [6, 10].
game: coins
coins: [4, 7]
grade: 5
