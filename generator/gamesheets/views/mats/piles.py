"""Take-away and Nim in pictures: things to cross out."""

from collections.abc import Iterable
from itertools import product
from math import ceil
from typing import Any

from gamesheets.games.base import Rules
from gamesheets.games.nim import Move, Position
from gamesheets.sheet import Value
from gamesheets.sheet.scenes import Scene, Stroke
from gamesheets.sheet.sketches import Piece, Point
from gamesheets.views.mats.base import Mat, crosses
from gamesheets.views.nim import NimView
from gamesheets.views.steps import StepView

_PITCH = 1.1
_MOST_TAKES = 4
_MOST_THINGS = 50
_ACROSS_A_BOARD = 8
_TRAYS_APART = 1.45


def _in_rows(count: int, across: int, pitch: float = _PITCH, top: float = 0) -> list[Point]:
    return [(at % across * pitch, top + at // across * pitch) for at in range(count)]


class Pile(Mat[StepView]):
    kind = "pile"
    has_stories = has_traps = is_for_counters = True

    @property
    def can_be_drawn(self) -> bool:
        steps = self.view.game.steps
        return steps[0] == 1 and len(steps) <= _MOST_TAKES and self.game.start <= _MOST_THINGS

    @property
    def token(self) -> str:
        return self.story.thing

    def called(self, at: int, move: int) -> Value:
        return self.say("called", move=move)

    def position(self, pinned: Any) -> int:
        return self.view.position(pinned[0] if pinned and not pinned[1:] else pinned)

    def numbers(self, at: int) -> tuple[int, ...]:
        return (at,)

    def spots(self, position: int) -> list[Point]:
        """In fives, so that they can be seen without counting."""
        return _in_rows(position, 5)

    def scene(self, at: int) -> Scene:
        return Scene([Piece("stone", *spot, icon=self.token) for spot in self.spots(at)])

    def strokes(self, at: int, move: int) -> list[Stroke]:
        return crosses(self.spots(at)[at - move :])

    def in_turn(self, at: int, first: int, second: int) -> tuple[list[Stroke], list[Stroke]]:
        """In the order in which a picture is read."""
        spots = self.spots(at)
        return crosses(spots[:first]), crosses(spots[first : first + second])

    def board(self) -> Scene:
        count = self.game.start
        widest = _ACROSS_A_BOARD if count <= 32 else 10
        across = ceil(count / 2) if 5 < count <= 10 else ceil(count / ceil(count / widest))
        spots = _in_rows(count, across, 1.15 if count <= 14 and across <= 7 else 1.01)
        return Scene([Piece("stone", *spot, icon=self.token) for spot in spots])

    def examples(self) -> list[Scene]:
        steps = self.view.game.steps
        return [self.showing(step, step).counted(step) for step in steps]

    def last_move(self) -> Scene:
        taken = [Piece("stone", -_PITCH * n, 0, state="gone") for n in (1, 2)]
        last = self.showing(1, 1)
        return Scene([*last.pieces, *taken], strokes=last.strokes)

    def small_games(self) -> Iterable[Rules]:
        return [
            self.rules_at(max(self.view.by_level(10, 12, 12), 2 * self.view.game.steps[-1] + 2))
        ]

    def rules_at(self, at: int) -> Rules:
        return self.view.rules.changed(counters=at)

    def blank(self, at: int) -> Scene:
        return Scene([Piece("stone", *spot) for spot in self.spots(at)])

    def starts(self, at: int) -> range:
        return range(1, at + 1)


class Rows(Mat[NimView]):
    kind = "rows"
    has_stories = has_traps = is_for_counters = True

    @property
    def can_be_drawn(self) -> bool:
        piles = self.game.start
        return 2 <= len(piles) <= 3 - self.view.young and max(piles) <= 2 * _ACROSS_A_BOARD

    @property
    def token(self) -> str:
        return self.story.thing

    def called(self, at: Position, move: Move) -> Value:
        return self.say("called", row=move[0], move=move[1])

    def _row(self, pile: int, size: int) -> list[Point]:
        return _in_rows(size, size or 1, top=pile * _TRAYS_APART)

    def spots(self, position: Position) -> list[Point]:
        return [spot for pile, size in enumerate(position) for spot in self._row(pile, size)]

    def _on_trays(self, rows: list[list[Point]], icon: str, edge: float = 1.25) -> Scene:
        """An empty row keeps its tray."""
        right = max(x for row in rows for x, _ in row)
        depths = [[y for _, y in row] or [at * _TRAYS_APART] for at, row in enumerate(rows)]
        trays = [
            Piece("tray", right / 2, (ys[0] + ys[-1]) / 2, "", "plain", right + edge, deep + 1.25)
            for ys in depths
            for deep in [ys[-1] - ys[0]]
        ]
        return Scene([*trays, *(Piece("stone", *spot, icon=icon) for row in rows for spot in row)])

    def scene(self, at: Position) -> Scene:
        return self._on_trays([self._row(*pile) for pile in enumerate(at)], self.token)

    def strokes(self, at: Position, move: Move) -> list[Stroke]:
        return crosses(self._row(move[0], at[move[0]])[-move[1] :])

    def board(self) -> Scene:
        """A long pile takes two lines of its tray."""
        rows, top = [], 0.0
        for size in self.game.start:
            across = ceil(size / ceil(size / _ACROSS_A_BOARD))
            rows.append(_in_rows(size, across, 1, top))
            top = rows[-1][-1][1] + _TRAYS_APART
        return self._on_trays(rows, self.token, 1.09 if max(self.game.start) > 7 else 1.25)

    def examples(self) -> list[Scene]:
        at = (3, 3)
        allowed = [self.showing(at, move).badged("thumbs-up") for move in ((0, 1), (1, 2))]
        return [*allowed, self.showing(at, (0, 1)).drawn(self.strokes(at, (1, 1))).badged("ban")]

    def last_move(self) -> Scene:
        gone = [Piece("stone", *spot, state="gone") for spot in self.spots((2, 2))[:-1]]
        *things, last = self.scene((2, 2)).pieces
        return Scene([*things[:2], *gone, last], strokes=self.strokes((2, 2), (1, 1)))

    def small_games(self) -> Iterable[Rules]:
        return [self.rules_at((self.view.by_level(5, 6, 7),) * 2)]

    def rules_at(self, at: Position) -> Rules:
        return self.view.rules.changed(piles=[max(size, 1) for size in at])

    def blank(self, at: Position) -> Scene:
        return self._on_trays([self._row(*pile) for pile in enumerate(at)], "")

    def starts(self, at: Position) -> list[Position]:
        return list(product(*(range(1, size + 1) for size in at)))
