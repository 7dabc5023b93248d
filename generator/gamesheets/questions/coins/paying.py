"""One total at a time: whether it can be paid, in which ways, and why not."""

from collections.abc import Sequence
from itertools import islice

from gamesheets.choosing import balanced
from gamesheets.games.coins import CoinsRules, Purse, Way
from gamesheets.questions.base import Step, grades
from gamesheets.questions.blanks import reason, yes_or_no
from gamesheets.questions.coins import pools
from gamesheets.questions.coins.base import LARGEST_TOTAL, CoinsQuestion, Total
from gamesheets.questions.coins.ideas import CoinsSetting
from gamesheets.questions.coins.reasons import why_unpayable
from gamesheets.questions.coins.showing import (
    LONGEST_TRACK,
    coins_picture,
    facts,
    how_sure,
    payment,
    sample_total,
    total_facts,
)
from gamesheets.sheet.answers import AnyOf, Every, Open
from gamesheets.sheet.blocks import Answers, Block, Lines, Table
from gamesheets.sheet.model import Question

MOST_WAYS = 12
_RULING_OUT = "coins-rule-out"
"""Showing that some total cannot be paid is one task, whatever the coins."""


def _ways(purse: Purse, total: int) -> list[Way]:
    """Stops just past the most that a key can list."""
    return list(islice(purse.ways(total), MOST_WAYS + 1))


def _hard_misses(purse: Purse, setting: CoinsSetting) -> list[int]:
    """Totals that cannot be paid though they are larger than every coin."""
    totals = range(purse.coins[-1] + 1, pools.reach(setting) + 1)
    return [total for total in totals if not purse.pays(total)]


class PayTotal(CoinsQuestion[Total]):
    name = "pay-total"
    grades = grades(4, 12)
    step = Step.USE
    given_type = Total
    cure = f"Give a total that can be paid in at most {MOST_WAYS} ways."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        return pools.with_own(pools.any_coins(setting), setting)

    def givens(self, rules: CoinsRules, setting: CoinsSetting) -> Sequence[Total]:
        purse = rules.purse
        misses = _hard_misses(purse, setting)[-4:]
        if purse.factor > 1 and rules == setting.rules:
            # Beyond any picture of these coins, so that the common factor has to be used.
            misses = [LONGEST_TRACK + purse.factor * step + 1 for step in range(8)]
            misses = [
                total for total in misses if total <= LARGEST_TOTAL - 4 and not purse.pays(total)
            ]
        if not misses:
            return []
        near = range(misses[0] - 2, misses[-1] + 4)
        hits = [
            total
            for total in near
            if all(total % coin for coin in purse.coins)
            and total != sample_total(purse)
            and 0 < len(_ways(purse, total)) < 4
        ]
        return [Total(total=total) for total in balanced(misses + hits, purse.pays)] if hits else []

    def build(self, rules: CoinsRules, given: Total, setting: CoinsSetting) -> Question:
        purse = rules.purse
        ways = _ways(purse, given.total)
        self.require(rules, len(ways) <= MOST_WAYS)
        payments = [payment(purse, way) for way in ways]
        by_factor = given.total % purse.factor > 0
        say = self.voice(
            rules,
            total=given.total,
            ways=payments,
            factor=by_factor and purse.factor,
            mixed=all(given.total % coin for coin in purse.coins),
        )
        found = say("found") if ways else why_unpayable(purse, given.total)
        picture = [coins_picture(purse)] if setting.support else []
        choice = Answers([yes_or_no(say("choice"), bool(ways))])
        asks = facts(purse, "one-total") | total_facts(purse, [given.total])
        return Question(
            say,
            prompt=[
                say("ask"),
                *picture,
                choice,
                Lines(1, AnyOf(payments) if ways else Open(found)),
            ],
            worked=[found],
            answer={"payable": bool(ways), "ways": ways},
            asks=asks if ways else asks | {_RULING_OUT},
        )


class EveryWay(CoinsQuestion[Total]):
    name = "every-way"
    grades = grades(4, 12)
    step = Step.USE
    given_type = Total
    cure = f"Give two or more coins, and a total that they pay in 1 to {MOST_WAYS} ways."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        return pools.with_own(pools.any_coins(setting), setting)

    def suits(self, purse: Purse) -> bool:
        return len(purse.coins) > 1

    def givens(self, rules: CoinsRules, setting: CoinsSetting) -> Sequence[Total]:
        if not self.suits(rules.purse):
            return []
        last = min(2 * pools.reach(setting), 8 * rules.coins[-1], LARGEST_TOTAL)
        most = pools.by_level(setting, 3, 4, 5)
        totals = range(last // 2, last + 1)
        return [
            Total(total=n)
            for n in totals
            if n != sample_total(rules.purse) and 2 <= len(_ways(rules.purse, n)) <= most
        ]

    def build(self, rules: CoinsRules, given: Total, setting: CoinsSetting) -> Question:
        purse = rules.purse
        ways = _ways(purse, given.total)
        self.require(rules, 0 < len(ways) <= MOST_WAYS)
        sums = [payment(purse, way) for way in ways]
        say = self.voice(rules, total=given.total, ways=sums, clue=setting.support)
        table = Table([say("column", coin=coin) for coin in purse.coins], ways)
        worked: list[Block] = [say("method"), table]
        if len(purse.coins) == 2 and len(ways) > 1:
            fewer, more = ways[0][1] - ways[1][1], ways[1][0] - ways[0][0]
            worked.append(say("swap", fewer=fewer, more=more, worth=more * purse.smallest))
        return Question(
            say,
            prompt=[say("ask"), Lines(2, Every(sums)), *how_sure(setting, say("holds"))],
            worked=worked,
            answer={"ways": ways},
            asks=facts(purse, "ways"),
            prints=total_facts(purse, [given.total]),
        )


class WhyNot(CoinsQuestion[Total]):
    name = "why-not"
    grades = grades(4, 12)
    step = Step.EXPLAIN
    given_type = Total
    cure = "Give a total that cannot be paid."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        return pools.beside_a_board(pools.any_coins(setting), setting)

    def givens(self, rules: CoinsRules, setting: CoinsSetting) -> Sequence[Total]:
        purse = rules.purse
        multiples = [gap for gap in purse.gaps if purse.coins[-1] < gap <= LARGEST_TOTAL]
        own = multiples[-3:] if purse.factor > 1 and rules == setting.rules else []
        return [Total(total=total) for total in own or _hard_misses(purse, setting)[-4:]]

    def build(self, rules: CoinsRules, given: Total, setting: CoinsSetting) -> Question:
        purse = rules.purse
        self.require(rules, not purse.pays(given.total))
        by_factor = given.total % purse.factor > 0
        leftovers = range(given.total, -1, -purse.coins[-1])
        say = self.voice(
            rules, total=given.total, by_factor=by_factor, factor=purse.factor, leftovers=leftovers
        )
        reason_fact = "by-factor" if by_factor else f"why-not-{given.total}"
        return Question(
            say,
            prompt=[say("ask"), reason(say, setting, 3)],
            worked=[why_unpayable(purse, given.total), say("full-answer")],
            answer={"payable": False},
            asks=facts(purse, reason_fact) | {_RULING_OUT},
            prints=facts(purse, "totals", "largest") | total_facts(purse, [given.total]),
        )
