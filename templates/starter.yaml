
# Take the # from the start of a line to use it.

# title: Friday puzzle
# style: lesson        # or investigate, practice or quiz
# level: core          # or support, or stretch
# questions: 5         # how many, or a list of types: "gamesheets list" shows them
# sides: 1             # to save paper
# story: rabbit        # "gamesheets list" shows them
# intro: Play this with someone at home.
# add-questions: [{ask: "Invent a game of your own.", lines: 4}]
# paper: a4            # or letter
# text-size: 18        # large print
# language: es

# Build it with:       gamesheets build THIS-FILE
# A new sheet a week:  gamesheets build THIS-FILE --week next
