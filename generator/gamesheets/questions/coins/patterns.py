"""How the largest gap moves as one coin changes: forwards to predict, backwards to design."""

from collections.abc import Sequence
from math import gcd
from typing import Annotated

from gamesheets.games.coins import CoinsRules, Purse, purse_of
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.coins import pools
from gamesheets.questions.coins.base import LARGEST_TOTAL, Coin, CoinsQuestion
from gamesheets.questions.coins.ideas import FORMULA_GRADE, CoinsSetting, Idea, idea_of
from gamesheets.questions.coins.reasons import run_in_brief, why_last_gap
from gamesheets.questions.coins.showing import facts, how_sure, working
from gamesheets.sheet.blocks import Answers, Blank, Block, Box, Entry, Strip
from gamesheets.sheet.model import Question
from gamesheets.values.fields import Number, NumberSet, between, how_many

LARGEST_FIXED_COIN = 12


def _one_small_coin(purse: Purse) -> bool:
    return len(purse.coins) == 1 and 1 < purse.smallest <= LARGEST_FIXED_COIN


def _partners(coin: int, last: int) -> list[int]:
    return [other for other in range(coin + 1, last + 1) if gcd(coin, other) == 1]


def _last_gap(coin: int, other: int) -> int:
    return purse_of(coin, other).gaps[-1]


class Series(Given):
    partners: Annotated[NumberSet, how_many(2, 5), between(2, 100)]
    far: Coin


class GapPattern(CoinsQuestion[Series]):
    """The rules hold the coin that stays the same."""

    name = "gap-pattern"
    grades = grades(4, 12)
    step = Step.GENERALISE
    given_type = Series
    cure = "Give one small coin, and larger partners that share no factor with it."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        # Once the formula is taught there is no pattern left to find.
        if idea_of(setting) is Idea.FORMULA and setting.style != "investigate":
            return ()
        largest = pools.by_level(setting, 3, 3, 4) + (setting.grade > 5)
        return pools.single_coins(range(2, largest + 1), setting, largest)

    def suits(self, purse: Purse) -> bool:
        return _one_small_coin(purse)

    def givens(self, rules: CoinsRules, setting: CoinsSetting) -> Sequence[Series]:
        if not self.suits(rules.purse):
            return []
        coin = rules.coins[0]
        others = _partners(coin, 100)
        fars = others[7:12] if setting.grade <= 5 else others[10::8]
        return [
            Series(partners=tuple(others[at : at + 3]), far=far) for at in (0, 1) for far in fars
        ]

    def build(self, rules: CoinsRules, given: Series, setting: CoinsSetting) -> Question:
        coin, others = rules.coins[0], [*given.partners, given.far]
        self.require(rules, set(others) <= set(_partners(coin, 100)) and given.far > others[-2])
        gaps = [_last_gap(coin, other) for other in others]
        say = self.voice(
            rules,
            far=given.far,
            gaps=gaps,
            step=coin - 1,
            jumps=given.far > _partners(coin, 100)[_partners(coin, 100).index(others[-2]) + 1],
            algebra=setting.grade >= FORMULA_GRADE,
        )
        shown = int(setting.support)
        entries: list[Entry] = [*gaps[:shown], *map(Blank, gaps[shown:])]
        table = Strip([(say("other"), others), (say("gap"), entries)])
        rule = reason(say, setting, 1, say("rule"))
        found = [facts(purse_of(coin, other), "largest") for other in others]
        return Question(
            say,
            prompt=[say("ask"), working(say("hint-1"), 3), table, rule],
            worked=[say("found")],
            answer={"largest": gaps},
            asks=facts(rules.purse, "pattern").union(*found),
        )


class Wanted(Given):
    largest: Annotated[Number, between(1, LARGEST_TOTAL)]


class DesignCoin(CoinsQuestion[Wanted]):
    """The rules hold the coin that is already chosen."""

    name = "design-coin"
    grades = grades(4, 12)
    step = Step.GENERALISE
    given_type = Wanted
    cure = "Give one small coin, and a total that is its largest gap with some larger coin."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        coins = range(5, 10) if self._by_formula(setting) else range(2, 6)
        return pools.single_coins(coins, setting, coins[-1])

    @staticmethod
    def _by_formula(setting: CoinsSetting) -> bool:
        return idea_of(setting) is Idea.FORMULA and setting.style != "investigate"

    def suits(self, purse: Purse) -> bool:
        return _one_small_coin(purse)

    def givens(self, rules: CoinsRules, setting: CoinsSetting) -> Sequence[Wanted]:
        if not self.suits(rules.purse):
            return []
        coin = rules.coins[0]
        most = pools.reach(setting) * 3 if self._by_formula(setting) else pools.reach(setting) - 6
        gaps = [_last_gap(coin, other) for other in _partners(coin, 21)]
        return [Wanted(largest=gap) for gap in gaps if 5 <= gap <= most]

    def build(self, rules: CoinsRules, given: Wanted, setting: CoinsSetting) -> Question:
        self.require(rules)
        coin = rules.coins[0]
        other, rest = divmod(given.largest + coin, coin - 1)
        self.require(rules, rest == 0 and other > coin and gcd(coin, other) == 1)
        purse = purse_of(coin, other)
        by_formula = self._by_formula(setting)
        say = self.voice(
            rules,
            gap=given.largest,
            other=other,
            step=coin - 1,
            latest=given.largest + coin,
            formula=by_formula,
        )
        worked: list[Block] = [say("tried"), *why_last_gap(purse, drawn=False)]
        return Question(
            say,
            prompt=[
                say("ask"),
                working(say("solved" if by_formula else "tried")),
                Answers([Box(say("box"), other)]),
                *how_sure(setting, run_in_brief(purse)),
            ],
            worked=[say("solved")] if by_formula else worked,
            answer={"coin": other},
            asks=facts(purse, "largest") | facts(rules.purse, "pattern"),
        )
