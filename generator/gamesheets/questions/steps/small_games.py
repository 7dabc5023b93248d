"""The prompt that leads an investigation to the idea: play the shortest games, and compare."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

from gamesheets import limits
from gamesheets.games.steps import StepGame, StepRules
from gamesheets.problems import BadValue
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import explain
from gamesheets.questions.steps.base import StepType
from gamesheets.questions.steps.pools import StepSetting, sized
from gamesheets.questions.steps.reasons import size_fact
from gamesheets.sheet.blocks import Blank, Entry, Strip
from gamesheets.sheet.model import Question
from gamesheets.sheet.text import Text
from gamesheets.values.fields import Number, between

_MOST_GAMES = 14


class Shortest(Given):
    """The games run from this size up to that of the question's own."""

    shortest: Annotated[Number, between(1, limits.TARGET)]


def _sizes(game: StepGame, shortest: int) -> list[int]:
    """Those at which the end can be reached exactly."""
    return [size for size in sorted(abs(n - game.start) for n in game.numbers) if size >= shortest]


class SmallGames(StepType[Shortest]):
    name, grades, step, given_type = "small-games", grades(1, 12), Step.USE, Shortest
    states_its_game, styles = True, ("investigate",)

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        game = setting.rules.playable()
        round_trip = game.steps[0] + game.steps[-1]
        longest = 2 * round_trip + (0 if setting.young else game.unit)
        return sized(setting, [game.steps], range(longest, longest + 3 * game.unit, game.unit))

    def givens(self, rules: StepRules, setting: StepSetting) -> Sequence[Shortest]:
        game = rules.playable()
        starts = [
            size for size in _sizes(game, 1)[:3] if 4 <= len(_sizes(game, size)) <= _MOST_GAMES
        ]
        return [] if min(game.start, game.end) else [Shortest(shortest=size) for size in starts]

    def build(self, rules: StepRules, given: Shortest, setting: StepSetting) -> Question:
        game = rules.playable()
        sizes = _sizes(game, given.shortest)
        if min(game.start, game.end) or not 2 <= len(sizes) <= _MOST_GAMES:
            cure = f"Start from 0, and leave room for 2 to {_MOST_GAMES} games."
            raise BadValue("These sizes do not make a table.", cure, "shortest")
        second = [size for size in sizes if game.is_safe(game.end - game.direction * size)]
        voice = self.voice(rules, can_stick=game.steps[0] > 1 and not game.overshoot)
        winners = [2 if size in second else 1 for size in sizes]
        shown = int(setting.support)
        entries: list[Entry] = [*winners[:shown], *map(Blank, winners[shown:])]
        gaps = {later - earlier for earlier, later in pairwise(second)}
        noticed = Text("steps.holds.second-wins", {"sizes": second, "gaps": sorted(gaps)})
        return Question(
            voice=voice,
            prompt=[
                voice("ask"),
                Strip([(voice("row-size"), sizes), (voice("row-winner"), entries)]),
                explain(noticed, 1 + setting.stretch, voice("notice")),
            ],
            worked=[voice("worked"), Text("steps.any-remark")],
            answer={"sizes": sizes, "second_player_wins": second},
            asks=frozenset({("small games", game.steps), *(size_fact(game, n) for n in sizes)}),
        )
