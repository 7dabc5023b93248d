"""Nim: a row of counters for each pile."""

from collections.abc import Collection, Sequence
from string import ascii_uppercase

from gamesheets.boards.base import Board, Cell, Row, Scene, move_name
from gamesheets.games.nim import Move, Position


class NimBoard(Board[Position, Move]):
    how_to_move = "Press a counter to take it and all those after it."
    reveal_label = "Show the winning moves"

    def scene(self, history: Sequence[Position], winning: Collection[Move] | None) -> Scene:
        now = history[-1]
        rows = [self._pile(now, pile, winning or ()) for pile in range(len(now))]
        return Scene("Piles", ", ".join(map(str, now)), rows)

    def _pile(self, now: Position, pile: int, winning: Collection[Move]) -> Row:
        moves = [(pile, take) for take in range(now[pile], 0, -1)]
        counters = [
            Cell(
                move=move_name(move),
                spoken=self.told(now, move),
                safe=move in winning,
                removes_rest=True,
            )
            for move in moves
        ]
        taken = [Cell(state="gone")] * (self.game.start[pile] - now[pile])
        return Row("counters", counters + taken, ascii_uppercase[pile])

    def told(self, position: Position, move: Move) -> str:
        pile, take = move
        return f"take {take} from pile {ascii_uppercase[pile]}"
