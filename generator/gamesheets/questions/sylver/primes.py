"""Prime openings: why they win, and how to turn an opponent's pick into one."""

from collections.abc import Sequence
from functools import cache

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.endless import is_prime, winning_primes
from gamesheets.questions.base import Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.sylver.base import (
    HUTCHINGS,
    NothingMore,
    SylverQuestion,
    SylverSetting,
    facts,
)
from gamesheets.questions.sylver.notes import explained
from gamesheets.questions.sylver.pools import Pool, pool_of
from gamesheets.sheet.answers import AnyOf
from gamesheets.sheet.blocks import Answers, Box
from gamesheets.sheet.model import Question

PRIME_OPENINGS = frozenset({"sylver-prime-openings"})


@cache
def _multiples_of_primes() -> Pool:
    multipliers = [(2,), (3,), (4,), (6,), (2, 3), (2, 5), (3, 4), (4, 6), (6, 9)]
    return pool_of(
        tuple(prime * times for times in row) for prime in (5, 7, 11, 13) for row in multipliers
    )


class PrimeReply(SylverQuestion[NothingMore]):
    name = "prime-reply"
    grades = grades(8, 12)
    step = Step.CHANGE
    styles = ("lesson", "practice")
    given_type = NothingMore
    needs = "picks that are all multiples of a prime of 5 or more, which is still legal"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return (setting.rules,) if self.suits(setting.rules) else _multiples_of_primes()

    def suits(self, rules: SylverRules) -> bool:
        return bool(winning_primes(rules.opening))

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        primes = winning_primes(rules.opening)
        voice = self.voice(rules, setting, primes=primes)
        return Question(
            voice,
            [voice("ask"), Answers([Box(voice("box"), AnyOf(primes))]), reason(voice, setting, 1)],
            [voice("worked")],
            {"primes": list(primes)},
            asks=facts(rules.opening, "winning-pick"),
            prints=PRIME_OPENINGS | facts(rules.opening, "winner"),
        )


class WinningOpening(SylverQuestion[NothingMore]):
    """About the empty position, which no rules can hold: it is the same whatever they are."""

    name = "winning-opening"
    grades = grades(9, 12)
    step = Step.GENERALISE
    styles = ("lesson", "practice")
    given_type = NothingMore
    about_any_position = True

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return pool_of([(5,)])

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        examples = [number for number in range(5, 20) if is_prime(number)]
        voice = self.voice(rules, setting, examples=examples)
        return Question(
            voice,
            [
                voice("ask"),
                Answers([Box(voice("box"), voice("primes"), wide=True)]),
                reason(voice, setting, 2 + setting.stretch),
            ],
            [voice("worked"), *explained("prime")],
            {"examples": examples},
            asks=PRIME_OPENINGS,
            prints=HUTCHINGS,
        )
