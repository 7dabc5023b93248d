# Model-translated.
moves:
  listed: "{{ steps|or_list }}"
  run: cualquier número entero del {{ steps[0] }} al {{ steps[-1] }}
span:
  or: "{{ numbers|or_list }}"
  and: "{{ numbers|and_list }}"
  many: "{{ numbers|abridged }}"
  run-or: un número del {{ numbers[0] }} al {{ numbers[-1] }}
  run-and: "{{ numbers[0] }} a {{ numbers[-1] }}"
parts: "{{ parts|join(' ') }}"
go: Encierra una. Yo jugaría
go@young: Encierra una. Yo juego
no-move: ninguna jugada gana
player: Jugador
who-won: "Encierra al ganador:"
because: Porque
judgement: Encierra una. Lo que dice es
right: correcto
wrong: incorrecto
judged: Lo que dice es {{ verdict }}.
judged-in-full: Lo que dice es <b>{{ verdict }}</b>. Una respuesta completa da una razón como la siguiente; no basta con haber ganado una partida.
safe-numbers: "Números seguros:"
circle-safe: Encierra los números seguros.
started: Ya hay un número seguro encerrado. Encierra los demás.
all-safe: "Números seguros: {{ safe|commas or 'ninguno' }}."
only-reachable: Usa solo los números que pueden salir en una partida.
first-player: Primer jugador
second-player: Segundo jugador
one-game-is-no-proof: Ganaste esa partida. ¿Habría funcionado tu plan contra cualquier respuesta?
track: >-
  Una tira con los números {{ numbers|abridged }}.{% if ringed %}
  {{ ringed|length|plural("Está encerrado el", "Están encerrados los números") }} {{ ringed|abridged }}.{% endif %}
number-line: >-
  Una recta numérica del {{ numbers[0] }} al {{ numbers[-1] }}, con un círculo en cada número seguro y un salto de cada uno al siguiente.
  Números seguros: {{ safe|abridged or "ninguno" }}.
counters: "{{ count }} {{ count|plural('ficha', 'fichas') }} en marcos de diez."
rounds: "{{ count }} {{ count|plural('ficha', 'fichas') }} en fila, en grupos de {{ spacing }}."
track-at: Una tira con los números {{ numbers|abridged }}, con un recuadro en el {{ at }}.
turn: Turno
start-counts: El inicio también es seguro si el segundo jugador puede asegurar la victoria.
start-counts@young: El inicio es seguro si gana quien va segundo.
never-comes-up: no puede salir en una partida
