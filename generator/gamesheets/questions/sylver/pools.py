"""Positions small enough to work by hand. Each pool is listed once per process."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache
from itertools import combinations

from gamesheets.choosing import shuffled
from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import Position, largest, position_of
from gamesheets.games.sylver.strategy import proof_size
from gamesheets.games.sylver.sums import Picks, essential, is_endless, is_removed
from gamesheets.questions.sylver.base import SylverSetting, is_junior

Pool = tuple[SylverRules, ...]

# For each tier of difficulty: how many numbers are legal, and how many replies prove the winner.
LEGAL_NUMBERS = (range(4, 8), range(5, 10), range(7, 12), range(9, 14))
PROOF_SIZES = (range(2, 13), range(6, 13), range(12, 22), range(12, 33))
# And for questions that only add up: the largest legal number.
LARGEST = (range(7, 18), range(11, 28), range(13, 36), range(19, 48))


def tier(setting: SylverSetting) -> int:
    usual = 1 if is_junior(setting) else 2
    return usual + setting.stretch - setting.support


def pool_of(openings: Iterable[Picks]) -> Pool:
    return tuple(SylverRules(opening=opening) for opening in openings)


def evenly(answers: Mapping[SylverRules, Hashable]) -> Pool:
    """As many positions for one answer as for another.

    The commoner answer is cut down: repeating the rarer one would use it up within a school year.
    """
    groups: dict[Hashable, list[SylverRules]] = {}
    for rules in shuffled(answers, "sylver"):
        groups.setdefault(answers[rules], []).append(rules)
    return tuple(rules for row in zip(*groups.values(), strict=False) for rules in row)


@cache
def small_positions() -> dict[Picks, Position]:
    """Finite positions of two to four picks, none of them a sum of the others."""
    found: dict[Picks, Position] = {}
    growing: list[Picks] = [(smallest,) for smallest in range(4, 9)]
    for _ in range(3):
        growing = [
            (*picks, pick)
            for picks in growing
            for pick in range(picks[-1] + 1, 24)
            if not is_removed(pick, picks)
        ]
        found |= {picks: position_of(picks) for picks in growing if not is_endless(picks)}
    return found


@cache
def endgames(tier: int, answer: Callable[[Position], Hashable]) -> Pool:
    """Each `answer` is as likely as any other. Positions whose answer is None are left out."""
    answers = {
        SylverRules(opening=picks): found
        for picks, position in small_positions().items()
        if position.bit_count() in LEGAL_NUMBERS[tier]
        and proof_size(position) in PROOF_SIZES[tier]
        and (found := answer(position)) is not None
    }
    return evenly(answers)


@cache
def openings(tier: int) -> Pool:
    return pool_of(
        picks
        for picks, position in small_positions().items()
        if len(picks) <= 3 and picks[-1] <= 15 and largest(position) in LARGEST[tier]
    )


@cache
def coprime_pairs(largest_legal: range) -> Pool:
    return pool_of(
        pair
        for pair in combinations(range(3, 14), 2)
        if not is_endless(pair) and largest(position_of(pair)) in largest_legal
    )


def is_coprime_pair(rules: SylverRules) -> bool:
    """Other than {2, 3}, where no move is left."""
    return len(rules.opening) == 2 and not rules.endless and essential(rules.opening) != (2, 3)
