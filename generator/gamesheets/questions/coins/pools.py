"""The coins that questions are set on."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from gamesheets.games.coins import CoinsRules, Purse, purse_of
from gamesheets.questions.coins.ideas import (
    COLUMNS_GRADE,
    FORMULA_GRADE,
    CoinsSetting,
    Idea,
    idea_of,
)
from gamesheets.values.words import LEVELS

Pool = tuple[CoinsRules, ...]
LARGEST_COIN = 16


def games_of(sets: Iterable[tuple[int, ...]]) -> Pool:
    return tuple(CoinsRules(coins=coins) for coins in sets)


def by_level(setting: CoinsSetting, support: int, core: int, stretch: int) -> int:
    return (support, core, stretch)[LEVELS.index(setting.level)]


def _band(setting: CoinsSetting) -> int:
    return (setting.grade >= COLUMNS_GRADE) + (setting.grade >= FORMULA_GRADE)


def reach(setting: CoinsSetting) -> int:
    """The largest total that this class should have to rule out by hand."""
    return by_level(setting, 23, 29, 35) + 12 * _band(setting)


def _least_gap(setting: CoinsSetting) -> int:
    """Coins whose gaps end sooner than this are too easy for the class."""
    return 5 + 6 * _band(setting)


def has_last_gap(purse: Purse) -> bool:
    return purse.factor == 1 and purse.smallest > 1


def spare_coins(purse: Purse) -> list[int]:
    """Those that the smaller coins can already pay."""
    coins = purse.coins
    return [coin for at, coin in enumerate(coins) if at and purse_of(*coins[:at]).pays(coin)]


@cache
def coprime(count: int, largest_gap: int, least_gap: int = 5) -> Pool:
    purses = (purse_of(*coins) for coins in combinations(range(2, LARGEST_COIN + 1), count))
    puzzles = (purse for purse in purses if has_last_gap(purse) and not spare_coins(purse))
    return games_of(purse.coins for purse in puzzles if least_gap <= purse.gaps[-1] <= largest_gap)


@cache
def sharing(largest_coin: int) -> Pool:
    """Pairs with a common factor, neither a multiple of the other."""
    purses = (purse_of(*coins) for coins in combinations(range(4, largest_coin + 1), 2))
    return games_of(purse.coins for purse in purses if 1 < purse.factor < purse.smallest)


def pairs(setting: CoinsSetting) -> Pool:
    return coprime(2, reach(setting), _least_gap(setting))


def puzzles(setting: CoinsSetting) -> Pool:
    """Coins that leave a largest gap: as many kinds as the sheet has, up to three."""
    if idea_of(setting) is Idea.MORE_COINS:
        return coprime(3, reach(setting) - 6, _least_gap(setting))
    return pairs(setting)


def any_coins(setting: CoinsSetting) -> Pool:
    """Coins like the sheet's own."""
    if idea_of(setting) is Idea.COMMON_FACTOR:
        return sharing(by_level(setting, 15, 16, 21))
    return puzzles(setting)


def with_own(pool: Pool, setting: CoinsSetting) -> Pool:
    """Adds the coins in the sheet's title, unless they are too large to work by hand."""
    purse = setting.rules.purse
    by_hand = max(purse.gaps, default=0) // purse.factor <= 2 * reach(setting)
    return (setting.rules, *pool) if by_hand else pool


def beside_a_board(pool: Pool, setting: CoinsSetting) -> Pool:
    """For prompts that would print what an investigation's board is there to find."""
    if setting.style == "investigate":
        return tuple(rules for rules in pool if rules != setting.rules)
    return with_own(pool, setting)


def single_coins(usual: Iterable[int], setting: CoinsSetting, largest: int) -> Pool:
    own = (coin for coin in setting.rules.coins if 1 < coin <= largest)
    return games_of((coin,) for coin in dict.fromkeys((*own, *usual)))
