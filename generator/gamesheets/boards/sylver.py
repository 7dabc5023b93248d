"""Sylver Coinage: a grid that also shows what each pick would remove."""

from collections.abc import Collection, Mapping, Sequence

from gamesheets.boards.base import Board, Cell, Row, Scene, move_name
from gamesheets.games.sylver.positions import Position, after, largest, legal, picks_of

# Past this, numbers that were removed before play began are left out.
_LARGEST_FULL_GRID = 200
_MOST_NAMED = 12


def _commas(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))


def _listed(numbers: Sequence[int]) -> str:
    more = len(numbers) - _MOST_NAMED
    return _commas(numbers[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


class SylverBoard(Board[Position, int]):
    how_to_move = "Point at a number to see what it removes. The small figure says how many."
    rules_in_words = (
        "Take turns to pick a number that cannot be made by adding earlier picks, "
        "each used as often as you like. Whoever picks 1 loses."
    )
    reveal_label = "Show the winning picks"
    unplayable = (
        "These picks share a factor, so infinitely many numbers are still legal.",
        "Add a pick that does not share it.",
    )

    def scene(self, history: Sequence[Position], winning: Collection[int] | None) -> Scene:
        start, now = history[0], history[-1]
        full = largest(start) <= _LARGEST_FULL_GRID
        numbers = range(1, largest(start) + 1) if full else legal(start)
        places = {number: index for index, number in enumerate(numbers)}
        cells = [self._cell(now, number, places, winning or ()) for number in numbers]
        left = legal(now)
        note = (
            f"The position is {{{_commas(picks_of(now))}}}. Legal: {_commas(left)}." if left else ""
        )
        return Scene("Legal numbers", str(len(left)), [Row("squares", cells)], note)

    def _cell(
        self, now: Position, number: int, places: Mapping[int, int], winning: Collection[int]
    ) -> Cell:
        if not now >> number & 1:
            return Cell(str(number), "gone")
        removed = legal(now & ~after(now, number))
        effect = "loses the game" if number == 1 else f"removes {_listed(removed)}"
        return Cell(
            str(number),
            move=move_name(number),
            spoken=f"{self.told(now, number)}, which {effect}",
            note=f"−{len(removed)}",
            safe=number in winning,
            removes=[places[gone] for gone in removed],
        )

    def told(self, position: Position, move: int) -> str:
        return f"pick {move}"
