"""The three ways of thinking about Nim that sheets teach, and which one a sheet calls for."""

from enum import Enum
from itertools import combinations

from gamesheets.games.nim import NimRules, Position, nim_sum
from gamesheets.questions.base import Setting

NimSetting = Setting[NimRules]

SMALL_PILE = 7
LAST_GRADE_OF_SMALL_PILES = 8

SAFE_TRIPLES = tuple(
    piles for piles in combinations(range(1, SMALL_PILE + 1), 3) if nim_sum(piles) == 0
)
"""Three different small piles that are safe, in normal and poison play alike."""


class Method(Enum):
    COPYING = "copying"
    SMALL_PILES = "small-piles"
    BINARY = "binary"


def method_of(piles: Position, grade: int) -> Method:
    if len(piles) <= 2 or max(piles) == 1:
        return Method.COPYING
    if len(piles) == 3 and max(piles) <= SMALL_PILE and grade <= LAST_GRADE_OF_SMALL_PILES:
        return Method.SMALL_PILES
    return Method.BINARY


def taught(setting: NimSetting) -> Method:
    return method_of(setting.rules.piles, setting.grade)


def method_for(piles: Position, setting: NimSetting) -> Method:
    """How to explain a question's piles. A class that knows binary needs no list of triples."""
    needed = method_of(piles, setting.grade)
    if needed is Method.SMALL_PILES and taught(setting) is Method.BINARY:
        return Method.BINARY
    return needed
