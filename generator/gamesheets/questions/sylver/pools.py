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
Sorter = Callable[[Position], Hashable]

# For each tier of difficulty: how many numbers are legal, and how many replies prove the winner.
LEGAL_NUMBERS = (range(4, 8), range(5, 10), range(7, 12), range(9, 14))
PROOF_SIZES = (range(2, 13), range(6, 13), range(12, 22), range(12, 33))
# And for questions that only add up: the largest legal number.
LARGEST = (range(7, 18), range(11, 28), range(13, 36), range(19, 48))
_ENOUGH = 6
_LONGEST_CONTINUED = 4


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
def _continuations(opening: Picks) -> dict[SylverRules, Position]:
    """The opening, and the small positions that follow it while one of its picks still counts."""
    found = {opening: position_of(opening)} if not is_endless(opening) else {}
    for picks, position in small_positions().items() if len(opening) <= _LONGEST_CONTINUED else ():
        if set(picks) & set(opening) and not any(position >> pick & 1 for pick in opening):
            found[*opening, *(pick for pick in picks if pick not in opening)] = position
    return {SylverRules(opening=picks): position for picks, position in found.items()}


def _down_to_enough(tier: int, pool: Callable[[int], Pool]) -> Pool:
    """One opening leads to few positions of each tier, so easier ones may have to join them."""
    found: Pool = ()
    while tier >= 0 and len(found) < _ENOUGH:
        found, tier = tuple(dict.fromkeys(found + pool(tier))), tier - 1
    return found


def _endgames(positions: Mapping[SylverRules, Position], tier: int, answer: Sorter) -> Pool:
    answers = {
        rules: found
        for rules, position in positions.items()
        if position.bit_count() in LEGAL_NUMBERS[tier]
        and proof_size(position) in PROOF_SIZES[tier]
        and (found := answer(position)) is not None
    }
    return evenly(answers)


@cache
def _any_endgames(tier: int, answer: Sorter) -> Pool:
    sized = {p: at for p, at in small_positions().items() if at.bit_count() in LEGAL_NUMBERS[tier]}
    return _endgames(dict(zip(pool_of(sized), sized.values(), strict=True)), tier, answer)


def endgames(setting: SylverSetting, answer: Sorter) -> Pool:
    """Each `answer` is as likely as any other. Positions whose answer is None are left out."""
    later = _continuations(setting.rules.opening)
    own = _down_to_enough(tier(setting), lambda tier: _endgames(later, tier, answer))
    return own + _any_endgames(tier(setting), answer)


def _adds_up(picks: Picks, position: Position, tier: int) -> bool:
    return len(picks) <= 3 and picks[-1] <= 16 and largest(position) in LARGEST[tier]


@cache
def _any_openings(tier: int) -> Pool:
    return pool_of(picks for picks, at in small_positions().items() if _adds_up(picks, at, tier))


def openings(setting: SylverSetting) -> Pool:
    """For questions that only add up."""

    def own(tier: int) -> Pool:
        later = _continuations(setting.rules.opening).items()
        return tuple(rules for rules, at in later if _adds_up(essential(rules.opening), at, tier))

    return _down_to_enough(tier(setting), own) + _any_openings(tier(setting))


def continued(setting: SylverSetting, suits: Callable[[Position], bool]) -> Pool:
    later = _continuations(setting.rules.opening)
    return tuple(rules for rules, position in later.items() if suits(position))


def coprime_pairs(setting: SylverSetting, largest_legal: range) -> Pool:
    """Those that hold the sheet's own picks come in the order of play."""
    own = setting.rules.opening
    pairs = [own, *((*own, pick) for pick in range(3, 14) if len(own) == 1 and pick % own[0])]
    pairs = [pair for pair in pairs if len(pair) == 2 and not is_endless(pair)]
    pairs += [pair for pair in combinations(range(3, 14), 2) if not is_endless(pair)]
    return pool_of(pair for pair in pairs if pair[0] * pair[1] - sum(pair) in largest_legal)


def is_coprime_pair(rules: SylverRules) -> bool:
    """Other than {2, 3}, where no move is left."""
    return len(rules.opening) == 2 and not rules.endless and essential(rules.opening) != (2, 3)
