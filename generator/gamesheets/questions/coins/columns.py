"""Totals in columns by remainder, and the formula that the columns lead to."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import gcd
from typing import Annotated, Literal

from gamesheets.games.coins import CoinsRules, Purse
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.coins import pools
from gamesheets.questions.coins.base import (
    ONCE_TAUGHT,
    CoinsOnly,
    CoinsOnlyQuestion,
    CoinsQuestion,
)
from gamesheets.questions.coins.ideas import CoinsSetting, Idea, idea_of
from gamesheets.questions.coins.showing import (
    column_grid,
    facts,
    fits_columns,
    how_sure,
    payment,
)
from gamesheets.sheet.blocks import Answers, Blank, Block, Box, Entry, Option, Strip
from gamesheets.sheet.model import Question
from gamesheets.values.fields import one_of

Half = Literal["unpayable", "last"]
LARGEST_MIRRORED = 27
PAIR_CURE = "Give two coins larger than 1 with no common factor."


def is_coprime_pair(purse: Purse) -> bool:
    return len(purse.coins) == 2 and pools.has_last_gap(purse)


class Remainders(CoinsOnlyQuestion):
    name = "remainders"
    grades = grades(6, 12)
    step = Step.USE
    styles = ONCE_TAUGHT
    cure = "Give small coins with no common factor, such as [5, 7]."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        return [r for r in pools.with_own(pools.puzzles(setting), setting) if r.coins[0] > 2]

    def suits(self, purse: Purse) -> bool:
        return pools.has_last_gap(purse) and purse.smallest <= 10

    def build(self, rules: CoinsRules, given: CoinsOnly, setting: CoinsSetting) -> Question:
        self.require(rules)
        purse = rules.purse
        remainders = range(purse.smallest)
        firsts = [purse.firsts[remainder] for remainder in remainders]
        say = self.voice(rules, latest=max(firsts), gap=purse.gaps[-1])
        done = 2 if setting.support and purse.smallest > 2 else 1
        entries: list[Entry] = [*firsts[:done], *map(Blank, firsts[done:])]
        table = Strip([(say("remainder"), remainders), (say("first"), entries)])
        picture = [column_grid(purse)] if fits_columns(purse) else []
        box = Answers([Box(say("box"), purse.gaps[-1])])
        return Question(
            say,
            prompt=[say("ask"), table, box, *how_sure(setting, say("found"))],
            worked=[*picture, say("found")],
            answer={"firsts": firsts, "largest": purse.gaps[-1]},
            asks=facts(purse, "largest", "totals"),
        )


@cache
def _large_pairs(smallest: int, largest: int) -> pools.Pool:
    pairs = combinations(range(smallest, largest + 1), 2)
    return pools.games_of(pair for pair in pairs if gcd(*pair) == 1)


def _pair_facts(purse: Purse) -> dict[str, int]:
    a, b = purse.coins
    return {"a": a, "b": b, "product": a * b, "gap": a * b - a - b}


class UseFormula(CoinsOnlyQuestion):
    name = "use-formula"
    grades = grades(8, 12)
    step = Step.USE
    styles = ONCE_TAUGHT
    cure = PAIR_CURE

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        if idea_of(setting) is not Idea.FORMULA:
            return ()
        sizes = pools.by_level(setting, 6, 9, 13), pools.by_level(setting, 13, 21, 31)
        return (setting.rules, *_large_pairs(*sizes))

    def suits(self, purse: Purse) -> bool:
        return is_coprime_pair(purse)

    def build(self, rules: CoinsRules, given: CoinsOnly, setting: CoinsSetting) -> Question:
        self.require(rules)
        purse = rules.purse
        numbers = _pair_facts(purse)
        following = numbers["gap"] + 1
        way = next(purse.ways(following))
        paid = payment(purse, way)
        say = self.voice(rules, **numbers, following=following, paid=paid, pay=not setting.support)
        boxes = [Box(say("box"), numbers["gap"])]
        boxes += [] if setting.support else [Box(say("next-box"), paid, wide=True)]
        worked: list[Block] = [say("found"), *([] if setting.support else [say("next")])]
        return Question(
            say,
            prompt=[say("ask"), Answers(boxes)],
            worked=worked,
            answer={"largest": numbers["gap"], "next_way": way},
            asks=facts(purse, "largest"),
        )


class Part(Given):
    half: Annotated[Half, one_of(Half)]


class ProveFormula(CoinsQuestion[Part]):
    name = "prove-formula"
    grades = grades(9, 12)
    step = Step.GENERALISE
    styles = ONCE_TAUGHT
    given_type = Part
    cure = PAIR_CURE

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        return (setting.rules, *_large_pairs(7, 16)) if idea_of(setting) is Idea.FORMULA else ()

    def suits(self, purse: Purse) -> bool:
        return is_coprime_pair(purse)

    def givens(self, rules: CoinsRules, setting: CoinsSetting) -> Sequence[Part]:
        return [Part(half="unpayable"), Part(half="last")] if self.suits(rules.purse) else []

    def build(self, rules: CoinsRules, given: Part, setting: CoinsSetting) -> Question:
        self.require(rules)
        numbers = _pair_facts(rules.purse)
        a, b = rules.coins
        say = self.voice(
            rules,
            **numbers,
            half=given.half,
            most=a - 1,
            latest=(a - 1) * b,
            general=not setting.support,
        )
        lines = reason(say, setting, 5, part=f"-{given.half}")
        return Question(
            say,
            prompt=[say(f"ask-{given.half}"), lines],
            worked=[say(given.half), say("in-general")],
            answer={"largest": numbers["gap"]},
            asks=frozenset({("coins-proof", given.half)}),
            prints=facts(rules.purse, "largest"),
        )


class Mirror(CoinsOnlyQuestion):
    name = "mirror"
    grades = grades(7, 12)
    step = Step.GENERALISE
    cure = "Give two small coins with no common factor, such as [4, 7]."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        if idea_of(setting) not in (Idea.COLUMNS, Idea.FORMULA):
            return ()
        return pools.beside_a_board(pools.coprime(2, LARGEST_MIRRORED, 11), setting)

    def suits(self, purse: Purse) -> bool:
        return is_coprime_pair(purse) and 7 <= purse.gaps[-1] <= LARGEST_MIRRORED

    def build(self, rules: CoinsRules, given: CoinsOnly, setting: CoinsSetting) -> Question:
        self.require(rules)
        purse = rules.purse
        gap, count = purse.gaps[-1], len(purse.gaps)
        say = self.voice(rules, gap=gap, count=count, totals=gap + 1)
        low = range(count)
        rows = [
            (say(name), [Option(total, purse.pays(total)) for total in totals])
            for name, totals in (("total", low), ("partner", [gap - total for total in low]))
        ]
        return Question(
            say,
            prompt=[say("ask"), Strip(rows), reason(say, setting)],
            worked=[say("found"), say("why"), say("proof")],
            answer={"impossible": purse.gaps},
            asks=facts(purse, "totals"),
            prints=facts(purse, "largest", "one-total"),
        )
