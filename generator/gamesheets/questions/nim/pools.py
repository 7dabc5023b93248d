"""The piles that questions are set on."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement, permutations, product, zip_longest

from gamesheets.choosing import balanced, pick, shuffled
from gamesheets.games.nim import NimRules, Position, nim_sum
from gamesheets.questions.nim.methods import SMALL_PILE, Method, NimSetting, taught
from gamesheets.values.words import LEVELS, Play

Pool = tuple[NimRules, ...]
BINARY_SAMPLES = 80


def games_of(positions: Iterable[Position], play: Play) -> Pool:
    return tuple(NimRules(piles=piles, play=play) for piles in positions)


def by_level(setting: NimSetting, support: int, core: int, stretch: int) -> int:
    return (support, core, stretch)[LEVELS.index(setting.level)]


def is_safe(rules: NimRules) -> bool:
    return rules.playable().is_safe(rules.piles)


def comes_up(own: NimRules, piles: Position) -> bool:
    """Whether play can lead to these piles, in some order and not counting empty ones."""
    sizes = zip_longest(sorted(piles, reverse=True), sorted(own.piles, reverse=True), fillvalue=0)
    return all(size <= most for size, most in sizes)


def mixed(piles: Position) -> Position:
    """The same piles out of order, so that the winning move is not always in the last one."""
    return tuple(shuffled(piles, *piles))


@cache
def pairs(largest: int, play: Play) -> Pool:
    return games_of(product(range(1, largest + 1), repeat=2), play)


@cache
def triples(largest: int, play: Play) -> Pool:
    """Safe triples are rare, so they come in every order."""
    positions: list[Position] = []
    for piles in combinations_with_replacement(range(1, largest + 1), 3):
        positions += permutations(piles) if nim_sum(piles) == 0 else [mixed(piles)]
    return games_of(positions, play)


@cache
def _binary(largest: int, play: Play) -> Pool:
    positions: list[Position] = []
    for sample in range(BINARY_SAMPLES):
        count = 4 if sample % 3 == 0 else 3
        piles = tuple(pick(range(2, largest + 1), largest, sample, pile) for pile in range(count))
        positions += [piles, (*piles[1:], nim_sum(piles[1:]))]
    varied = (piles for piles in positions if len({0, *piles}) > len(piles))
    return games_of(dict.fromkeys(varied), play)


@cache
def _later(own: NimRules) -> Pool:
    """Piles part of the way through the sheet's game. Safe ones are rare, so they are sought."""
    positions: list[Position] = []
    for sample in range(BINARY_SAMPLES // 2):
        sizes = [range((size + 2) // 3, size + 1) for size in own.piles]
        piles = tuple(pick(size, sample, *own.piles, pile) for pile, size in enumerate(sizes))
        positions += [piles, (*piles[:-1], nim_sum(piles[:-1]))]
    whole = (piles for piles in positions if min(piles) and max(piles) > 1)
    return games_of((piles for piles in dict.fromkeys(whole) if comes_up(own, piles)), own.play)


def any_games(setting: NimSetting) -> Pool:
    """Piles that the sheet's method settles; in an investigation, piles that play can settle."""
    method, play = taught(setting), setting.rules.play
    by_hand = setting.style == "investigate"
    if method is Method.COPYING:
        if by_hand:
            return pairs(by_level(setting, 4, 5, 6) + (not setting.young), play)
        return pairs(by_level(setting, 6, 8, 10) + (0 if setting.young else 4), play)
    if by_hand:
        return triples(by_level(setting, 4, 4, 5) + (method is Method.BINARY), play)
    if method is Method.SMALL_PILES:
        return triples(by_level(setting, 6, SMALL_PILE, SMALL_PILE), play)
    largest, own = by_level(setting, 15, 15 if setting.grade <= 9 else 31, 63), setting.rules
    by_hand = len(own.piles) <= 4 and max(own.piles) <= 63
    return (_later(own) if by_hand else ()) + _binary(largest, play)


@cache
def first_player_games(setting: NimSetting) -> Pool:
    return tuple(rules for rules in any_games(setting) if not is_safe(rules))


@cache
def second_player_games(setting: NimSetting) -> Pool:
    return tuple(filter(is_safe, any_games(setting)))


def with_own(pool: Pool, setting: NimSetting) -> Pool:
    """Favours the piles in the sheet's title, unless a lesson has solved them or play cannot."""
    own = setting.rules
    by_hand = sorted(own.piles) in (sorted(rules.piles) for rules in pool)
    wanted = setting.style == "practice" or (setting.style == "investigate" and by_hand)
    return pool + (own,) * len(pool) if wanted else pool


@cache
def even_games(setting: NimSetting) -> Pool:
    return tuple(balanced(any_games(setting), is_safe))
