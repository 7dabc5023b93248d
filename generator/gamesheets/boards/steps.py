"""The race and take-away: a track of numbers, and a button for each step."""

from collections.abc import Collection, Sequence

from gamesheets.boards.base import Board, Cell, Row, Scene, move_name
from gamesheets.games.steps import StepGame

_LONGEST_TRACK = 60
_BEHIND = 10
_MOST_COUNTERS = 40


class StepBoard(Board[int, int]):
    game: StepGame

    def _stretch(self, number: int) -> range:
        """A long track shows only the part that play has reached, and moves on in tens."""
        game = self.game
        done = game.length - game.left(number)
        first = max(0, min(done // _BEHIND * _BEHIND - _BEHIND, game.length - _LONGEST_TRACK))
        last = min(game.length, first + _LONGEST_TRACK)
        return range(
            game.after(game.start, first), game.after(game.start, last + 1), game.direction
        )

    def _track(self, history: Sequence[int], revealed: bool) -> Row:
        game, now = self.game, history[-1]
        steps = {game.after(now, step): step for step in game.moves(now)}
        safe, visited = set(game.safe if revealed else ()), set(history)
        cells = [
            Cell(
                str(number),
                "current" if number == now else "visited" if number in visited else "plain",
                move=move_name(steps[number]) if number in steps else None,
                spoken=self.told(now, steps[number]) if number in steps else "",
                note="end" if number == game.end else "",
                safe=number in safe,
            )
            for number in self._stretch(now)
        ]
        return Row("squares", cells)

    def _beyond(self, now: int) -> str:
        end = self.game.end
        return "" if end in self._stretch(now) else f"The track goes on to {end}."

    def _buttons(self, now: int, sign: str, winning: Collection[int] | None) -> Row:
        legal = self.game.moves(now)
        cells = [
            Cell(
                f"{sign}{step}",
                "plain" if step in legal else "gone",
                move=move_name(step) if step in legal else None,
                spoken=self.told(now, step) if step in legal else "",
                safe=step in (winning or ()),
            )
            for step in self.game.steps
        ]
        return Row("buttons", cells)


class RaceBoard(StepBoard):
    how_to_move = "Press how much to add, or the number to say."

    def scene(self, history: Sequence[int], winning: Collection[int] | None) -> Scene:
        now = history[-1]
        rows = [self._track(history, winning is not None), self._buttons(now, "+", winning)]
        return Scene("Total", str(now), rows, self._beyond(now))

    def told(self, position: int, move: int) -> str:
        return f"add {move} and say {position + move}"


class TakeAwayBoard(StepBoard):
    how_to_move = "Press how many to take, or the number to leave."

    def scene(self, history: Sequence[int], winning: Collection[int] | None) -> Scene:
        now, start = history[-1], self.game.start
        rows = [self._track(history, winning is not None), self._buttons(now, "Take ", winning)]
        if start <= _MOST_COUNTERS:
            counters = [Cell(state="plain" if index < now else "gone") for index in range(start)]
            rows.insert(0, Row("counters", counters))
        return Scene("Counters left", str(now), rows, self._beyond(now))

    def told(self, position: int, move: int) -> str:
        return f"take {move} and leave {position - move}"
