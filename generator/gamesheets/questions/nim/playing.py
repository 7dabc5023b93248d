"""Whole games, played well but for one chosen slip."""

from itertools import pairwise

from gamesheets.choosing import pick
from gamesheets.games.nim import Move, Nim, Position
from gamesheets.problems import BadValue

Record = tuple[Position, ...]
"""The start, then the piles after each turn."""

TRIES = 16
LESSON_TURNS = 5.5


def move_between(before: Position, after: Position) -> Move:
    if len(before) == len(after):
        changed = [pile for pile, size in enumerate(before) if after[pile] != size]
        if len(changed) == 1 and 0 <= after[changed[0]] < before[changed[0]]:
            return changed[0], before[changed[0]] - after[changed[0]]
    raise BadValue(
        f"No move turns the piles {list(before)} into {list(after)}.",
        "List every pile, with 0 for an empty one, and make exactly one of them smaller.",
    )


def played(game: Nim, salt: int, slip: int | None = None) -> Record:
    """A player who can win does, except on turn `slip`. The other makes assorted moves."""
    record = [game.start]
    while any(position := record[-1]):
        winning = game.winning_moves(position)
        others = [move for move in game.moves(position) if move not in winning]
        # Small takes make a game from small piles last; large ones keep other games short.
        small = salt % 2 == 0
        paced = [(pile, take) for pile, take in others if (3 * take <= 2 * position[pile]) == small]
        options = (paced or others or winning) if len(record) == slip or not winning else winning
        record.append(game.after(position, pick(options, salt, *position)))
    return tuple(record)


def slips(game: Nim, record: Record) -> list[int]:
    """The turns on which a player who could have forced a win gave it away."""
    return [
        turn
        for turn, (before, after) in enumerate(pairwise(record), 1)
        if not game.is_safe(before) and not game.is_safe(after)
    ]


def model_game(game: Nim) -> Record:
    """A game of a length to follow, in which the loser tries different piles and amounts."""

    def dullness(record: Record) -> float:
        tries = [move_between(*turn) for turn in pairwise(record) if game.is_safe(turn[0])]
        variety = len({pile for pile, _ in tries}) + len({take for _, take in tries})
        return 4 * abs(len(record) - 1 - LESSON_TURNS) - variety

    return min((played(game, salt) for salt in range(TRIES)), key=dullness)
