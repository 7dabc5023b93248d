"""Always, sometimes or never: who wins from a whole family of positions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from typing import Annotated, Literal

from pydantic import BeforeValidator

from gamesheets.choosing import balanced
from gamesheets.games.nim import Nim, NimRules, Position
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import explain, frequency, how_often
from gamesheets.questions.nim.base import NimQuestion
from gamesheets.questions.nim.methods import SMALL_PILE, Method, NimSetting, taught
from gamesheets.questions.nim.reasons import why
from gamesheets.questions.nim.showing import written
from gamesheets.sheet.blocks import Answers, Block
from gamesheets.sheet.model import Question
from gamesheets.sheet.text import Text
from gamesheets.values.fields import one_of
from gamesheets.values.words import read_word

Player = Literal["first", "second"]


@dataclass(frozen=True)
class Family:
    """Piles of 2 or more, in ascending order, so that the ending makes no difference."""

    method: Method
    count: int
    holds: Callable[[Position], bool]


FAMILIES = {
    "one-apart": Family(Method.COPYING, 2, lambda p: p[1] == p[0] + 1),
    "double": Family(Method.COPYING, 2, lambda p: p[1] == 2 * p[0]),
    "odd-pair-total": Family(Method.COPYING, 2, lambda p: sum(p) % 2 == 1),
    "even-pair-total": Family(Method.COPYING, 2, lambda p: sum(p) % 2 == 0),
    "both-odd": Family(Method.COPYING, 2, lambda p: p[0] % 2 == p[1] % 2 == 1),
    "both-even": Family(Method.COPYING, 2, lambda p: p[0] % 2 == p[1] % 2 == 0),
    "twins": Family(Method.SMALL_PILES, 3, lambda p: len(set(p)) == 2),
    "triplets": Family(Method.SMALL_PILES, 3, lambda p: len(set(p)) == 1),
    "two-pairs": Family(Method.SMALL_PILES, 4, lambda p: p[0] == p[1] and p[2] == p[3]),
    "all-different": Family(Method.SMALL_PILES, 3, lambda p: len(set(p)) == 3),
    "even-total": Family(Method.SMALL_PILES, 3, lambda p: sum(p) % 2 == 0),
    "sum-of-others": Family(Method.SMALL_PILES, 3, lambda p: p[2] == p[0] + p[1]),
    "all-even": Family(Method.SMALL_PILES, 3, lambda p: not any(size % 2 for size in p)),
    "odd-total": Family(Method.BINARY, 3, lambda p: sum(p) % 2 == 1),
    "giant": Family(Method.BINARY, 3, lambda p: p[2] > p[0] + p[1]),
}


class Statement(Given):
    family: Annotated[str, BeforeValidator(lambda typed: read_word(typed, list(FAMILIES)))]
    player: Annotated[Player, one_of(Player)]


@cache
def _examples(name: str) -> dict[Player, Position]:
    """The smallest position of the family that each player wins, if there is one."""
    family, found = FAMILIES[name], dict[Player, Position]()
    for piles in combinations_with_replacement(range(2, SMALL_PILE + 1), family.count):
        if family.holds(piles):
            found.setdefault("second" if Nim(piles).is_safe(piles) else "first", piles)
    return found


def _how_often(given: Statement) -> str:
    winners = _examples(given.family)
    return frequency(given.player in winners, bool(winners.keys() - {given.player}))


@cache
def _statements(method: Method, by_hand: bool) -> list[Statement]:
    known = {method, Method.SMALL_PILES} if method is Method.BINARY else {method}
    if by_hand:
        known.discard(Method.BINARY)
    names = [name for name, family in FAMILIES.items() if family.method in known]
    players: tuple[Player, ...] = ("first", "second")
    statements = [Statement(family=name, player=player) for name in names for player in players]
    return balanced(statements, _how_often)


class Claim(NimQuestion[Statement]):
    name = "claim"
    grades = grades(3, 12)
    step = Step.EXPLAIN
    given_type = Statement
    about_any_position = True

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        # The piles play no part. Fixing them stops a claim from returning as if it were new.
        return (setting.rules.changed(piles=(2, 2)),)

    def givens(self, rules: NimRules, setting: NimSetting) -> Sequence[Statement]:
        return _statements(taught(setting), setting.style == "investigate")

    def build(self, rules: NimRules, given: Statement, setting: NimSetting) -> Question:
        word, examples = _how_often(given), _examples(given.family)
        family = Text(f"nim.claim.families.{given.family}")
        say_here = self.voice(rules, setting, family=family, player=given.player)
        method = Method.BINARY if taught(setting) is Method.BINARY else Method.SMALL_PILES
        cases = [why(rules.playable(), piles, method) for piles in examples.values()]
        holds = Text(f"nim.claim.proofs.{given.family}")
        worked: list[Block] = [holds, say_here("example", reason=cases[0])]
        if word == "sometimes":
            holds = say_here("holds", **{who: written(piles) for who, piles in examples.items()})
            worked = [say_here("both"), holds, *cases]
        return Question(
            say_here,
            prompt=[say_here("ask"), Answers([how_often(word)]), explain(holds)],
            worked=worked,
            answer={"how_often": word},
            asks=frozenset({("nim-family", given.family)}),
        )
