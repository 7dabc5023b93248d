"""Add a coin, or take one away."""

from collections.abc import Sequence
from functools import cache

from gamesheets.choosing import balanced
from gamesheets.games.coins import CoinsRules, Purse, purse_of
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import explain
from gamesheets.questions.coins import pools
from gamesheets.questions.coins.base import Coin, CoinsOnly, CoinsOnlyQuestion, CoinsQuestion
from gamesheets.questions.coins.ideas import CoinsSetting
from gamesheets.questions.coins.showing import coins_picture, equation, facts, how_sure
from gamesheets.sheet.answers import Every
from gamesheets.sheet.blocks import Answers, Box, Choice
from gamesheets.sheet.model import Question

MOST_GAPS_LISTED = 24


class NewCoin(Given):
    coin: Coin


class ExtraCoin(CoinsQuestion[NewCoin]):
    """What a move in Sylver Coinage does."""

    name = "extra-coin"
    grades = grades(4, 12)
    step = Step.CHANGE
    given_type = NewCoin
    cure = "Give small coins with no common factor, and a new coin that they cannot pay."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        return pools.beside_a_board(pools.pairs(setting), setting)

    def suits(self, purse: Purse) -> bool:
        return pools.has_last_gap(purse) and len(purse.gaps) <= MOST_GAPS_LISTED

    def givens(self, rules: CoinsRules, setting: CoinsSetting) -> Sequence[NewCoin]:
        purse = rules.purse
        if not self.suits(purse):
            return []
        coins = [gap for gap in purse.gaps if gap > purse.smallest]
        return [NewCoin(coin=coin) for coin in coins if 2 <= len(_filled(purse, coin)) <= 6]

    def build(self, rules: CoinsRules, given: NewCoin, setting: CoinsSetting) -> Question:
        purse = rules.purse
        self.require(rules, given.coin in purse.gaps)
        richer, filled = purse_of(*purse.coins, given.coin), _filled(purse, given.coin)
        say = self.voice(
            rules,
            coin=given.coin,
            gaps=purse.gaps,
            mixed=any(total % given.coin for total in filled),
            sums=[equation(richer, total) for total in filled[1:]],
            left=richer.gaps,
            clue=setting.support,
        )
        return Question(
            say,
            prompt=[
                say("ask"),
                Answers([Box(say("box"), Every(filled), wide=True)]),
                *how_sure(setting, say("found")),
            ],
            worked=[say("found")],
            answer={"now_payable": filled},
            asks=facts(richer, "totals"),
            prints=facts(purse, "one-total", "totals", "largest", "run"),
        )


def _filled(purse: Purse, coin: int) -> list[int]:
    return list(filter(purse_of(*purse.coins, coin).pays, purse.gaps))


@cache
def _with_a_spare(reach: int) -> pools.Pool:
    """Four coins of which one is spare, as often the third largest as the largest."""
    sets = [
        (*rules.coins, coin)
        for rules in pools.coprime(3, reach)
        for coin in range(rules.coins[1] + 1, reach)
        if coin not in rules.coins
        and rules.purse.pays(coin)
        and all(coin % other for other in rules.coins)
    ]
    games = pools.games_of(sets)
    return tuple(
        balanced(games, lambda rules: pools.spare_coins(rules.purse)[0] == rules.coins[-1])
    )


class SpareCoin(CoinsOnlyQuestion):
    name = "spare-coin"
    grades = grades(4, 12)
    step = Step.CHANGE
    cure = "Give coins of which exactly one can be paid with the others, such as [4, 7, 11, 13]."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        return _with_a_spare(pools.by_level(setting, 14, 17, 20))

    def suits(self, purse: Purse) -> bool:
        return len(pools.spare_coins(purse)) == 1

    def build(self, rules: CoinsRules, given: CoinsOnly, setting: CoinsSetting) -> Question:
        self.require(rules)
        purse = rules.purse
        spare = pools.spare_coins(purse)[0]
        rest = purse_of(*(coin for coin in purse.coins if coin != spare))
        say = self.voice(rules, spare=spare, sum=equation(rest, spare))
        picture = [coins_picture(purse)] if setting.support else []
        choice = Answers([Choice(say("choice"), purse.coins, spare)])
        return Question(
            say,
            prompt=[say("ask"), *picture, choice, explain(equation(rest, spare), 1)],
            worked=[say("found")],
            answer={"spare": spare},
            asks=facts(purse, "spare"),
        )
