"""Always, sometimes or never: what adding and subtracting do to payable totals."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Annotated

from pydantic import BeforeValidator

from gamesheets.games.coins import CoinsRules, Purse
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import explain, frequency, how_often
from gamesheets.questions.coins import pools
from gamesheets.questions.coins.base import CoinsQuestion
from gamesheets.questions.coins.ideas import CoinsSetting
from gamesheets.sheet.blocks import Answers
from gamesheets.sheet.model import Question
from gamesheets.sheet.text import Text
from gamesheets.values.words import read_word

LARGEST_GAP = 60
Cases = Iterator[tuple[str, int]]
"""Calculations, each with its result."""
Totals = Sequence[int]


def _sums(left: Totals, right: Totals) -> Cases:
    return ((f"{x} + {y}", x + y) for x, y in product(left, right))


def _differences(left: Totals, right: Totals) -> Cases:
    return ((f"{x} − {y}", x - y) for x, y in product(left, right) if x > y)


CLAIMS: dict[str, Callable[[Totals, Totals], Cases]] = {
    "paid-plus-paid": lambda paid, gaps: _sums(paid, paid),
    "triple-paid": lambda paid, gaps: ((f"{x} + {x} + {x}", 3 * x) for x in paid),
    "gap-plus-gap": lambda paid, gaps: _sums(gaps, gaps),
    "paid-minus-paid": lambda paid, gaps: _differences(paid, paid),
    "gap-minus-paid": lambda paid, gaps: _differences(gaps, paid),
    "half-gap": lambda paid, gaps: ((f"{x} ÷ 2", x // 2) for x in gaps if x % 2 == 0),
}


class Statement(Given):
    claim: Annotated[str, BeforeValidator(lambda typed: read_word(typed, list(CLAIMS)))]


def _examples(purse: Purse, claim: str) -> dict[bool, str]:
    """A calculation whose result can be paid, and one whose result cannot, where they exist."""
    paid = list(filter(purse.pays, range(1, purse.gaps[-1] + 2 * purse.smallest + 1)))
    found: dict[bool, str] = {}
    for calculation, result in CLAIMS[claim](paid, purse.gaps):
        found.setdefault(purse.pays(result), f"{calculation} = {result}")
        if len(found) == 2:
            break
    return found


class Claim(CoinsQuestion[Statement]):
    name = "claim"
    grades = grades(5, 12)
    step = Step.EXPLAIN
    given_type = Statement
    cure = "Give small coins with no common factor, the smallest 3 or more, such as [4, 7]."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        return pools.with_own(pools.puzzles(setting), setting)

    def suits(self, purse: Purse) -> bool:
        return pools.has_last_gap(purse) and 2 < purse.smallest < purse.gaps[-1] <= LARGEST_GAP

    def givens(self, rules: CoinsRules, setting: CoinsSetting) -> Sequence[Statement]:
        return [Statement(claim=claim) for claim in CLAIMS] if self.suits(rules.purse) else []

    def build(self, rules: CoinsRules, given: Statement, setting: CoinsSetting) -> Question:
        self.require(rules)
        examples = _examples(rules.purse, given.claim)
        word = frequency(True in examples, False in examples)
        say = self.voice(
            rules,
            claim=Text(f"coins.claim.claims.{given.claim}"),
            works=examples.get(True),
            fails=examples.get(False),
        )
        holds = say("both" if word == "sometimes" else f"proofs.{given.claim}")
        return Question(
            say,
            prompt=[say("ask"), Answers([how_often(word)]), explain(holds)],
            worked=[holds, say(f"needs-{word}")],
            answer={"how_often": word},
            asks=frozenset({("coins-claim", given.claim)}),
        )
