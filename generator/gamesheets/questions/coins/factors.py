"""What a common factor does."""

from collections.abc import Sequence
from math import gcd
from typing import Annotated

from gamesheets.choosing import shuffled
from gamesheets.games.coins import CoinsRules, Purse, purse_of
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import WHY, reason
from gamesheets.questions.coins import pools
from gamesheets.questions.coins.base import (
    ONCE_TAUGHT,
    CoinsOnly,
    CoinsOnlyQuestion,
    CoinsQuestion,
)
from gamesheets.questions.coins.ideas import CoinsSetting, Idea, idea_of
from gamesheets.questions.coins.reasons import why_last_gap
from gamesheets.questions.coins.showing import facts, how_sure
from gamesheets.sheet.answers import Every
from gamesheets.sheet.blocks import Answers, Block, Box, Choice
from gamesheets.sheet.model import Question
from gamesheets.values.fields import NumberSet, between, how_many

OPTIONS = 5


class Partners(Given):
    partners: Annotated[NumberSet, how_many(2, 8), between(2, 100)]


class EndlessGaps(CoinsQuestion[Partners]):
    """The rules hold the one coin that is already chosen."""

    name = "endless-gaps"
    grades = grades(4, 12)
    step = Step.CHANGE
    given_type = Partners
    cure = "Give one coin larger than 1."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        coins = (4, 6, 8, 9, 10) if setting.grade <= 5 else (6, 9, 10, 12, 14, 15)
        pool = pools.single_coins(coins, setting, 15)
        # Beside a prime, only its own multiples would leave gaps forever.
        return [rules for rules in pool if rules.coins[0] in (4, 6, 8, 9, 10, 12, 14, 15)]

    def suits(self, purse: Purse) -> bool:
        return len(purse.coins) == 1 and purse.smallest > 1

    def givens(self, rules: CoinsRules, setting: CoinsSetting) -> Sequence[Partners]:
        if not self.suits(rules.purse):
            return []
        coin = rules.coins[0]
        others = [other for other in range(3, pools.by_level(setting, 16, 22, 36)) if other != coin]
        # The sheet's own pair has been settled above the questions.
        others = [other for other in others if {coin, other} != set(setting.rules.coins)]
        draws = (tuple(shuffled(others, coin, draw)[:OPTIONS]) for draw in range(8))
        mixed = (draw for draw in draws if len({gcd(coin, other) > 1 for other in draw}) == 2)
        return [Partners(partners=draw) for draw in mixed]

    def build(self, rules: CoinsRules, given: Partners, setting: CoinsSetting) -> Question:
        self.require(rules)
        purses = {other: purse_of(rules.coins[0], other) for other in given.partners}
        endless = [other for other, purse in purses.items() if purse.factor > 1]
        # The shortcut is to look for even coins, or beside an odd coin for its multiples.
        shortcut = rules.coins[0] if rules.coins[0] % 2 else 2
        missed = [other for other in endless if other % shortcut]
        say = self.voice(rules, endless=endless, missed=missed)
        worked: list[Block] = [
            say("endless", other=other, factor=purse.factor)
            if purse.factor > 1
            else say("ends", other=other, gap=purse.gaps[-1])
            for other, purse in purses.items()
        ]
        choice = Answers([Choice(say("choice"), given.partners, Every(endless), cue=None)])
        return Question(
            say,
            prompt=[say("ask"), choice, reason(say, setting, 1, WHY)],
            worked=worked,
            answer={"endless": endless},
            asks=facts(rules.purse, "partners"),
        )


def scaled_down(purse: Purse) -> Purse:
    return purse_of(*(coin // purse.factor for coin in purse.coins))


class ScaleDown(CoinsOnlyQuestion):
    name = "scale-down"
    grades = grades(4, 12)
    step = Step.GENERALISE
    styles = ONCE_TAUGHT
    cure = "Give coins with a common factor that is not one of them, such as [6, 10]."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        if idea_of(setting) is not Idea.COMMON_FACTOR and setting.grade < 7:
            return ()
        pool = pools.sharing(pools.by_level(setting, 21, 30, 40))
        small = tuple(rules for rules in pool if scaled_down(rules.purse).coins[-1] <= 7)
        return pools.with_own(small, setting)

    def suits(self, purse: Purse) -> bool:
        return 1 < purse.factor < purse.smallest <= 12 * purse.factor

    def build(self, rules: CoinsRules, given: CoinsOnly, setting: CoinsSetting) -> Question:
        self.require(rules)
        purse, small = rules.purse, scaled_down(rules.purse)
        say = self.voice(
            rules,
            factor=purse.factor,
            gap=purse.gaps[-1],
            small=small.coins,
            small_gap=small.gaps[-1],
            clue=setting.support,
        )
        return Question(
            say,
            prompt=[
                say("ask"),
                Answers([Box(say("box"), purse.gaps[-1])]),
                *how_sure(setting, say("holds")),
            ],
            worked=[say("divide"), *why_last_gap(small, drawn=False), say("multiply")],
            answer={"factor": purse.factor, "largest_multiple": purse.gaps[-1]},
            asks=facts(purse, "largest") | facts(small, "largest"),
            prints=facts(purse, "by-factor"),
        )
