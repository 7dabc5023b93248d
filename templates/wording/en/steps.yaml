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
no-move: no move wins
player: Player
who-won: The winner is
judgement: This is
right: right
wrong: wrong
judged: >-
  The claim is <b>{{ verdict }}</b>. A full answer gives a reason like the one below; one game is not enough.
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
skipped: "{% if numbers %}{{ numbers|abridged }} would be safe too, but cannot come up in a game.{% endif %}"
parity: >-
  {% if odd and even %}{{ odd[0] }} and {{ even[0] }} are both safe, and one is odd and one is even.{% else %}Every
  safe number here is {{ "odd" if odd else "even" }}.{% endif %}
any-remark: Accept any true remark on which games the second player wins.

holds:
  lands: From {{ at }}, one move reaches {{ safe|or_list }}, which is safe.
  lost: "{{ at }} is safe, so no move from it reaches a safe number."
  always: "It holds for every such number: {{ yes|abridged }}."
  sometimes: It holds for {{ yes[0] }}, but fails for {{ no[0] }}.
  never: "It fails for every such number: {{ no|abridged }}."
  noticed: "(any true remark){% if safe %} Safe numbers: {{ safe|abridged }}.{% endif %}"
  second-wins: >-
    {% if sizes %}the second player wins only at {{ sizes|and_list }}{% if gaps|length == 1 %}, which are {{ gaps[0] }}
    apart{% endif %}{% else %}the first player wins every time{% endif %}.
