"""Why no game goes on for ever."""

from collections.abc import Sequence

from gamesheets.games.sylver import SylverRules
from gamesheets.questions.base import Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.sylver.base import NothingMore, SylverQuestion, SylverSetting
from gamesheets.questions.sylver.pools import pool_of
from gamesheets.sheet.blocks import Block
from gamesheets.sheet.figures import Cell, Grid, Mark
from gamesheets.sheet.model import Question

MOST_COLUMNS = 16
ROWS = 4


def _mark(number: int, columns: int, pick: int) -> Mark:
    if number == pick:
        return Mark.RING
    below_pick = number > pick and (number - pick) % columns == 0
    return Mark.SLASH if below_pick or number % columns == 0 else Mark.NONE


class WhyItEnds(SylverQuestion[NothingMore]):
    name = "why-it-ends"
    grades = grades(8, 12)
    step = Step.GENERALISE
    given_type = NothingMore
    needs = f"a single pick from 3 to {MOST_COLUMNS}"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return (setting.rules,) if self.suits(setting.rules) else pool_of([(10,)])

    def suits(self, rules: SylverRules) -> bool:
        return len(rules.opening) == 1 and 3 <= rules.opening[0] <= MOST_COLUMNS

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        columns = rules.opening[0]
        # Twice this pick is off the grid, so the marks show all that it removes there.
        pick = 2 * columns + 1
        voice = self.voice(rules, setting, columns=columns, pick=pick)
        cells = [Cell(n, _mark(n, columns, pick)) for n in range(1, ROWS * columns + 1)]
        legend = {Mark.RING: voice("picked"), Mark.SLASH: voice("removed")}
        grid = Grid(voice("picture"), cells, columns, legend)
        picture: list[Block] = [grid] if setting.support else []
        return Question(
            voice,
            [voice("ask"), *picture, reason(voice, setting, 3)],
            [grid, voice("worked")],
            {"ends": True, "remainders": columns},
            asks=frozenset({"sylver-ends"}),
        )
