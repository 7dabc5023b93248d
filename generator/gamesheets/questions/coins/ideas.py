"""Which idea a sheet about coins teaches."""

from enum import Enum

from gamesheets.games.coins import CoinsRules
from gamesheets.questions.base import Setting

CoinsSetting = Setting[CoinsRules]

FIRST_GRADE = 4
COLUMNS_GRADE = 6
FORMULA_GRADE = 8


class Idea(Enum):
    TOTALS = "totals"
    COLUMNS = "columns"
    FORMULA = "formula"
    MORE_COINS = "more-coins"
    COMMON_FACTOR = "common-factor"


def idea_of(setting: CoinsSetting) -> Idea:
    purse = setting.rules.purse
    if purse.factor > 1:
        return Idea.COMMON_FACTOR
    if len(purse.coins) > 2:
        return Idea.MORE_COINS
    if setting.grade >= FORMULA_GRADE:
        return Idea.FORMULA
    return Idea.COLUMNS if uses_columns(setting) else Idea.TOTALS


def uses_columns(setting: CoinsSetting) -> bool:
    return setting.grade >= COLUMNS_GRADE
