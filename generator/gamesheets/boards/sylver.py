"""Sylver Coinage: a grid that also shows what each pick would remove."""

from collections.abc import Collection, Mapping, Sequence

from gamesheets import limits
from gamesheets.boards.base import Board, Cell, Certainty, Row, Scene, move_name
from gamesheets.games.sylver.open_play import (
    WINDOW,
    SylverGame,
    highest_offered,
    may_pick,
    unmade,
    what_is_proved,
)
from gamesheets.games.sylver.positions import largest, position_of
from gamesheets.games.sylver.sums import Picks, is_endless

# Past this, numbers that were removed earlier are left out.
_LARGEST_FULL_GRID = 200
_MOST_NAMED = 12
_MOST_IN_A_NOTE = 60
_MOST_DIGITS = 7


def _commas(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))


def _listed(numbers: Sequence[int], most: int = _MOST_NAMED) -> str:
    more = len(numbers) - most
    return _commas(numbers[:most]) + (f" and {more} more" if more > 0 else "")


class SylverBoard(Board[Picks, int]):
    how_to_move = "Point at a number to see what it removes. A small figure says how many."
    rules_in_words = (
        "Take turns to pick a number that cannot be made by adding earlier picks, "
        "each used as often as you like. Whoever picks 1 loses."
    )
    reveal_label = "Show the winning picks"
    unbegun = SylverGame()

    def scene(self, history: Sequence[Picks], winning: Collection[int] | None) -> Scene:
        now, wins = history[-1], winning or ()
        if highest_offered(now) is None:
            return self._part_of(now, wins)
        # The grid keeps its shape from the first position that fitted on it.
        first, highest = next((p, top) for p in history if (top := highest_offered(p)) is not None)
        numbers = range(1, highest + 1) if highest <= _LARGEST_FULL_GRID else unmade(first, highest)
        left = self.game.moves(now)
        legal = _listed(left, _MOST_IN_A_NOTE)
        note = f"The position is {{{_commas(now)}}}. Legal: {legal}." if left else ""
        return Scene("Legal numbers", str(len(left)), [self._grid(now, numbers, wins)], note)

    def _part_of(self, now: Picks, winning: Collection[int]) -> Scene:
        position = f"The position is {{{_commas(now)}}}." if now else "Nothing is picked yet."
        grid = self._grid(now, range(1, WINDOW + 1), winning, is_whole=False)
        if is_endless(now):
            count, rest = (
                "∞",
                f"The legal numbers go on forever; type any up to {limits.SYLVER_PICK:,}.",
            )
        else:
            legal = position_of(now)
            count, rest = (
                f"{legal.bit_count():,}",
                f"The largest legal number is {largest(legal):,}.",
            )
        return Scene(
            "Legal numbers", count, [grid], f"{position} {rest}", "Or pick a larger number"
        )

    def _grid(
        self, now: Picks, numbers: Sequence[int], winning: Collection[int], is_whole: bool = True
    ) -> Row:
        places = {number: index for index, number in enumerate(numbers)}
        left = set(self.game.moves(now))
        cells = [self._cell(now, n, left, places, n in winning, is_whole) for n in numbers]
        return Row("squares", cells)

    def _cell(
        self,
        now: Picks,
        number: int,
        left: set[int],
        places: Mapping[int, int],
        wins: bool,
        is_whole: bool,
    ) -> Cell:
        if number not in left:
            return Cell(str(number), "gone")
        removed = sorted(left.difference(unmade((*now, number), max(left))))
        listed = _listed(removed) if is_whole else f"{_commas(removed[:_MOST_NAMED])} and more"
        effect = "loses the game" if number == 1 else f"removes {listed}"
        return Cell(
            str(number),
            move=move_name(number),
            spoken=f"{self.told(now, number)}, which {effect}",
            note=f"−{len(removed)}" if is_whole else "",
            safe=wins,
            removes=[places[gone] for gone in removed],
        )

    def move_named(self, position: Picks, name: str) -> int | None:
        is_number = name.isascii() and name.isdigit() and len(name) <= _MOST_DIGITS
        return int(name) if is_number and may_pick(position, int(name)) else None

    def certainty(self, position: Picks) -> Certainty:
        proved = what_is_proved(position)
        return "whole" if proved.complete else "part" if proved.winning_moves else "none"

    def told(self, position: Picks, move: int) -> str:
        return f"pick {move}"
