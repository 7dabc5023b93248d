# Sentences that the race and take-away share.
moves:
  listed: "{{ steps|or_list }}"
  run: any whole number from {{ steps[0] }} to {{ steps[-1] }}
span:
  or: "{{ numbers|or_list }}"
  and: "{{ numbers|and_list }}"
  many: "{{ numbers|abridged }}"
  run-or: a number from {{ numbers[0] }} to {{ numbers[-1] }}
  run-and: "{{ numbers[0] }} to {{ numbers[-1] }}"
parts: "{{ parts|join(' ') }}"
go: "Circle one. I would go"
go@young: "Circle one. I will go"
no-move: no move wins
player: Player
who-won: "Circle the winner:"
because: Because
judgement: "Circle one. This is"
right: right
wrong: wrong
judged: "The claim is {{ verdict }}."
judged-in-full: The claim is <b>{{ verdict }}</b>. A full answer gives a reason like the one below; one game that was won is not enough.
safe-numbers: "Safe numbers:"
circle-safe: Circle the safe numbers.
started: One safe number is circled for you. Circle the others.
all-safe: "Safe numbers: {{ safe|commas or 'none' }}."
only-reachable: Use only the numbers that can come up in a game.
first-player: First player
second-player: Second player
one-game-is-no-proof: You won that game. Would your plan have worked against every reply?
track: A track of the numbers {{ numbers|abridged }}.{% if ringed %} The circled numbers are {{ ringed|abridged }}.{% endif %}
number-line: A number line from {{ numbers[0] }} to {{ numbers[-1] }}, with a ring around each safe number and a jump from each to the next. The safe numbers are {{ safe|abridged }}.
counters: "{{ count }} {{ count|plural('counter', 'counters') }} in ten-frames."
rounds: "{{ count }} counters in a row, boxed in groups of {{ spacing }}."
track-at: A track of the numbers {{ numbers|abridged }}, with a box around {{ at }}.
turn: Turn
start-counts: The start is safe too if the second player can be sure to win.
start-counts@young: The start is safe if going second wins.
never-comes-up: cannot come up in a game
