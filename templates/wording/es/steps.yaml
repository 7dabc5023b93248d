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
no-move: ninguna jugada gana
player: Jugador
who-won: Gana el
judgement: Lo que dice es
right: correcto
wrong: incorrecto
judged: >-
  Lo que dice es <b>{{ verdict }}</b>. Una respuesta completa da una razón como la siguiente; no basta una partida.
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
skipped: >-
  {% if numbers %}También {{ numbers|length|plural("sería seguro el", "serían seguros") }} {{ numbers|abridged }},
  pero no {{ numbers|length|plural("puede", "pueden") }} salir en una partida.{% endif %}
parity: >-
  {% if odd and even %}{{ odd[0] }} y {{ even[0] }} son seguros, y uno es impar y el otro par.{% else %}Aquí todos los
  números seguros son {{ "impares" if odd else "pares" }}.{% endif %}
any-remark: Vale cualquier observación cierta sobre qué partidas gana el segundo jugador.

holds:
  lands: Desde {{ at }}, una jugada llega a {{ safe|or_list }}, que es seguro.
  lost: El {{ at }} es seguro, así que ninguna jugada desde él llega a otro seguro.
  always: "Se cumple con todos esos números: {{ yes|abridged }}."
  sometimes: Se cumple con {{ yes[0] }}, pero falla con {{ no[0] }}.
  never: "Falla con todos esos números: {{ no|abridged }}."
  noticed: "(cualquier observación cierta){% if safe %} Números seguros: {{ safe|abridged }}.{% endif %}"
  second-wins: >-
    {% if sizes %}el segundo jugador solo gana con {{ sizes|and_list }}{% if gaps|length == 1 %}, separados por {{
    gaps[0] }}{% endif %}{% else %}siempre gana el primer jugador{% endif %}.
