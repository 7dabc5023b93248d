"""What the Nim question types share."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from gamesheets.games.nim import NimRules
from gamesheets.problems import BadValue
from gamesheets.questions.base import Given, QuestionType
from gamesheets.questions.nim.methods import NimSetting, method_for
from gamesheets.questions.nim.showing import stated, written
from gamesheets.sheet.text import Voice
from gamesheets.values.words import Style

G = TypeVar("G", bound=Given)
ONCE_TAUGHT: tuple[Style, ...] = ("lesson", "practice")


class NimQuestion(QuestionType[NimRules, G]):
    states_its_game = True

    def voice(self, rules: NimRules, setting: NimSetting, **facts: object) -> Voice:
        return Voice(
            f"nim.{self.name}",
            game=stated(rules, setting),
            position=written(rules.piles),
            piles=rules.piles,
            poison=rules.poison,
            method=method_for(rules.piles, setting).value,
            **facts,
        )


class PilesOnly(Given):
    """The rules say all there is to say."""


class PilesQuestion(NimQuestion[PilesOnly]):
    """A question with no numbers but its piles."""

    given_type = PilesOnly
    cure: ClassVar[str] = ""
    """What to tell a teacher who pins piles that do not suit."""

    def suits(self, rules: NimRules) -> bool:
        return True

    def givens(self, rules: NimRules, setting: NimSetting) -> Sequence[PilesOnly]:
        return [PilesOnly()] if self.suits(rules) else []

    def check(self, rules: NimRules) -> None:
        if not self.suits(rules):
            raise unsuitable(self.name, rules, self.cure)


def unsuitable(name: str, rules: NimRules, cure: str) -> BadValue:
    return BadValue(f'"{name}" cannot be asked about the piles {list(rules.piles)}.', cure)
