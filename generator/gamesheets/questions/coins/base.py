"""What the question types about coins share."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, TypeVar

from gamesheets import limits
from gamesheets.games.coins import CoinsRules, Purse
from gamesheets.problems import BadValue
from gamesheets.questions.base import Given, QuestionType
from gamesheets.questions.coins.ideas import CoinsSetting
from gamesheets.questions.coins.showing import say
from gamesheets.sheet.text import Voice
from gamesheets.values.fields import Number, between
from gamesheets.values.words import Style

G = TypeVar("G", bound=Given)
ONCE_TAUGHT: tuple[Style, ...] = ("lesson", "practice")
Coin = Annotated[Number, between(2, limits.COIN_VALUE)]
LARGEST_TOTAL = 200


class CoinsQuestion(QuestionType[CoinsRules, G]):
    states_its_game = True
    cure: ClassVar[str] = ""
    """What to tell a teacher who pins coins or numbers that do not suit."""

    def suits(self, purse: Purse) -> bool:
        return True

    def require(self, rules: CoinsRules, usable: bool = True) -> None:
        if not (self.suits(rules.purse) and usable):
            cause = f'"{self.name}" cannot be asked that way about the coins {list(rules.coins)}.'
            raise BadValue(cause, self.cure)

    def voice(self, rules: CoinsRules, **facts: object) -> Voice:
        return Voice(
            f"coins.{self.name}",
            game=say("stated", coins=rules.coins),
            coins=rules.coins,
            smallest=rules.coins[0],
            largest=rules.coins[-1],
            **facts,
        )


class CoinsOnly(Given):
    """The rules say all there is to say."""


class CoinsOnlyQuestion(CoinsQuestion[CoinsOnly]):
    given_type = CoinsOnly

    def givens(self, rules: CoinsRules, setting: CoinsSetting) -> Sequence[CoinsOnly]:
        return [CoinsOnly()] if self.suits(rules.purse) else []


class Total(Given):
    total: Annotated[Number, between(1, LARGEST_TOTAL)]
