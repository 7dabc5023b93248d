# Nim: take as many counters as you like from one pile.
# Two piles give a lesson on copying (from grade 1), three piles of up to 7 give one on safe
# triples (grades 5 to 8), and any other piles or older grades give one on binary.
game: nim
piles: [3, 4, 5]
play: normal # or poison: whoever takes the last counter loses
grade: 7
