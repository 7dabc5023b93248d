"""Sylvester's two results about a pair of picks, found from examples."""

from collections.abc import Sequence
from typing import Annotated, Literal

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import largest, legal, position_of
from gamesheets.games.sylver.sums import Picks, essential
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.sylver.base import (
    SAY,
    NothingMore,
    SylverQuestion,
    SylverSetting,
    facts,
    is_junior,
    is_short,
    tip,
)
from gamesheets.questions.sylver.pictures import braces
from gamesheets.questions.sylver.pools import coprime_pairs, is_coprime_pair
from gamesheets.sheet.blocks import Answers, Box, Option, Strip
from gamesheets.sheet.model import Question
from gamesheets.values.fields import one_of

Quantity = Literal["largest", "count"]
EXAMPLES = ((3, 4), (3, 5), (3, 7), (4, 5), (4, 9), (5, 6))


class Sought(Given):
    find: Annotated[Quantity, one_of(Quantity)] = "largest"


def _measure(picks: Picks, quantity: Quantity) -> int:
    position = position_of(picks)
    return largest(position) if quantity == "largest" else position.bit_count()


class PairFormula(SylverQuestion[Sought]):
    name = "pair-formula"
    grades = grades(6, 12)
    step = Step.GENERALISE
    given_type = Sought
    needs = "two picks with no common factor (the pair {2, 3} will not do)"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return coprime_pairs(setting, range(39, 70) if is_junior(setting) else range(59, 110))

    def suits(self, rules: SylverRules) -> bool:
        return is_coprime_pair(rules)

    def cases(self, rules: SylverRules, setting: SylverSetting) -> Sequence[Sought]:
        return Sought(find="largest"), Sought(find="count")

    def ask(self, rules: SylverRules, given: Sought, setting: SylverSetting) -> Question:
        low, high = pair = essential(rules.opening)
        examples = [example for example in EXAMPLES if example != pair]
        value = _measure(pair, given.find)
        voice = self.voice(
            rules, setting, a=low, b=high, value=value, counting=given.find == "count"
        )
        table = Strip(
            [
                (voice("position"), [braces(example) for example in examples]),
                (voice("quantity"), [_measure(example, given.find) for example in examples]),
            ]
        )
        boxes = Answers(
            [Box(voice("box-rule"), voice("rule"), wide=True), Box(voice("box"), value)]
        )
        return Question(
            voice,
            [voice("ask"), table, *tip(voice, setting), boxes],
            [voice("worked")],
            {given.find: value},
            asks=facts(pair, given.find) | {("sylver-formula", given.find)},
            prints=frozenset().union(*(facts(example, given.find) for example in examples)),
        )


class MirrorPairs(SylverQuestion[NothingMore]):
    name = "mirror-pairs"
    grades = grades(6, 12)
    step = Step.GENERALISE
    given_type = NothingMore
    needs = "two picks with no common factor that leave from 2 to 30 legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return coprime_pairs(setting, range(11, 24) if is_junior(setting) else range(17, 30))

    def suits(self, rules: SylverRules) -> bool:
        return is_coprime_pair(rules) and is_short(rules, 30)

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        position = position_of(rules.opening)
        top, count = largest(position), position.bit_count()
        voice = self.voice(rules, setting, top=top, count=count)
        lows = range(count)
        rows = [
            (voice(name), [Option(number, bool(position >> number & 1)) for number in numbers])
            for name, numbers in (("number", lows), ("partner", [top - low for low in lows]))
        ]
        return Question(
            voice,
            [voice("ask"), Strip(rows), reason(voice, setting)],
            [voice("worked"), SAY("theorem.mirror")],
            {"legal": list(legal(position))},
            asks=facts(rules.opening, "legal") | {"sylver-mirror"},
            prints=facts(rules.opening, "largest", "endless"),
        )
