"""Hutchings's proof that the player to move wins from two picks with no common factor."""

from collections.abc import Sequence

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import largest, moves
from gamesheets.games.sylver.search import winning_moves
from gamesheets.games.sylver.sums import as_sum
from gamesheets.problems import BadValue
from gamesheets.questions.base import Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.sylver.base import (
    HUTCHINGS,
    SAY,
    OnePick,
    SylverQuestion,
    SylverSetting,
    facts,
    is_solvable,
    require_move,
)
from gamesheets.questions.sylver.pools import coprime_pairs, is_coprime_pair
from gamesheets.sheet.blocks import Answers, Box
from gamesheets.sheet.model import Question


class StrategyStealing(SylverQuestion[OnePick]):
    name = "strategy-stealing"
    grades = grades(9, 12)
    step = Step.GENERALISE
    styles = ("lesson", "practice")
    given_type = OnePick
    needs = "two picks from 3 up with no common factor, within the search's budget"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return coprime_pairs(setting, range(27, 42))

    def suits(self, rules: SylverRules) -> bool:
        return is_coprime_pair(rules) and min(rules.opening) > 2 and is_solvable(rules, 100)

    def cases(self, rules: SylverRules, setting: SylverSetting) -> Sequence[OnePick]:
        options = moves(rules.position())
        return [OnePick(pick=options[(len(options) - 1) // 2])]

    def ask(self, rules: SylverRules, given: OnePick, setting: SylverSetting) -> Question:
        position, pick = rules.position(), given.pick
        top = largest(position)
        require_move(position, pick)
        if pick == top:
            raise BadValue(f"{pick} is the largest legal number.", "Use a smaller one.", "given")
        written = f"{pick} + {as_sum(top - pick, rules.opening)}"
        wins = winning_moves(position)
        voice = self.voice(rules, setting, top=top, pick=pick, sum=written, wins=wins)
        box = Answers([Box(voice("box"), written, wide=True)])
        return Question(
            voice,
            [voice("ask"), box, voice("ask-proof"), reason(voice, setting, 3)],
            [voice("worked"), SAY("theorem.mirror")],
            {"largest": top, "rest": top - pick, "winning_moves": list(wins)},
            asks=HUTCHINGS,
            prints=facts(rules.opening, "largest", "winner", "endless"),
        )
