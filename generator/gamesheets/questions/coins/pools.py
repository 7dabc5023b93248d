"""The coins that questions are set on."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from gamesheets.games.coins import CoinsRules, Purse, purse_of
from gamesheets.questions.coins.ideas import CoinsSetting, Idea, idea_of, uses_columns
from gamesheets.values.words import LEVELS

Pool = tuple[CoinsRules, ...]
LARGEST_COIN = 16


def games_of(sets: Iterable[tuple[int, ...]]) -> Pool:
    return tuple(CoinsRules(coins=coins) for coins in sets)


def by_level(setting: CoinsSetting, support: int, core: int, stretch: int) -> int:
    return (support, core, stretch)[LEVELS.index(setting.level)]


def reach(setting: CoinsSetting) -> int:
    """The largest total that this class should have to rule out by hand."""
    return by_level(setting, 23, 29, 35) + (12 if uses_columns(setting) else 0)


def has_last_gap(purse: Purse) -> bool:
    return purse.factor == 1 and purse.smallest > 1


def spare_coins(purse: Purse) -> list[int]:
    """Those that the smaller coins can already pay."""
    coins = purse.coins
    return [coin for at, coin in enumerate(coins) if at and purse_of(*coins[:at]).pays(coin)]


@cache
def coprime(count: int, largest_gap: int) -> Pool:
    purses = (purse_of(*coins) for coins in combinations(range(2, LARGEST_COIN + 1), count))
    puzzles = (purse for purse in purses if has_last_gap(purse) and not spare_coins(purse))
    return games_of(purse.coins for purse in puzzles if 5 <= purse.gaps[-1] <= largest_gap)


@cache
def sharing(largest_coin: int) -> Pool:
    """Pairs with a common factor, neither a multiple of the other."""
    purses = (purse_of(*coins) for coins in combinations(range(4, largest_coin + 1), 2))
    return games_of(purse.coins for purse in purses if 1 < purse.factor < purse.smallest)


def pairs(setting: CoinsSetting) -> Pool:
    return coprime(2, reach(setting))


def puzzles(setting: CoinsSetting) -> Pool:
    """Coins that leave a largest gap: as many kinds as the sheet has, up to three."""
    many = idea_of(setting) is Idea.MORE_COINS
    return with_own(coprime(3, reach(setting) - 6) if many else pairs(setting), setting)


def any_coins(setting: CoinsSetting) -> Pool:
    """Coins like the sheet's own."""
    if idea_of(setting) is Idea.COMMON_FACTOR:
        return with_own(sharing(by_level(setting, 15, 16, 21)), setting)
    return puzzles(setting)


def with_own(pool: Pool, setting: CoinsSetting) -> Pool:
    """An investigation is mostly about the coins on its board."""
    own = setting.style == "investigate" and setting.rules in pool
    return pool + (setting.rules,) * len(pool) if own else pool
