"""What the question types of the race and take-away have in common."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from gamesheets import limits
from gamesheets.games.steps import StepGame, StepRules
from gamesheets.problems import BadValue
from gamesheets.questions.base import G, Given, QuestionType
from gamesheets.questions.steps.pools import StepSetting, nearby
from gamesheets.questions.steps.reasons import voice_of
from gamesheets.sheet.text import Voice
from gamesheets.values.fields import Number, NumberList, between, how_many
from gamesheets.values.words import Style

AFTER_A_LESSON: tuple[Style, ...] = ("lesson", "practice")
MOST_STEPS_SHOWN = 10

Moves = Annotated[NumberList, how_many(1, 40), between(1, limits.TARGET)]


class At(Given):
    at: Number


class StepType(QuestionType[StepRules, G]):
    def voice(self, rules: StepRules, **facts: object) -> Voice:
        return voice_of(rules, self.name, **facts)


class OwnGameType(StepType[G]):
    own_game_first: ClassVar[bool] = True

    def games(self, setting: StepSetting) -> Sequence[StepRules]:
        return nearby(setting)


class WholeGameType(StepType[Given]):
    """A question with no numbers but its rules."""

    given_type = Given

    def unsuitable(self, game: StepGame) -> str | None:
        """What the game lacks, to finish the sentence "This question needs ..."."""
        return None

    def givens(self, rules: StepRules, setting: StepSetting) -> Sequence[Given]:
        return [] if self.unsuitable(rules.playable()) else [Given()]

    def suitable_game(self, rules: StepRules) -> StepGame:
        if lack := self.unsuitable(rules.playable()):
            raise BadValue(f'"{self.name}" needs {lack}.', "Change its rules, or its type.")
        return rules.playable()


def open_numbers(game: StepGame, setting: StepSetting) -> list[int]:
    """Numbers with a move left, near enough to the end to be worked out by hand."""
    reach = game.steps[-1] * (3 if setting.style == "investigate" or setting.support else 8)
    near = game.numbers[-60:]
    return [number for number in near if game.moves(number) and game.left(number) <= reach]


def require_open(game: StepGame, number: int, key: str) -> None:
    if number not in game.numbers or not game.moves(number):
        cause = f"The game is never waiting for a move at {number}."
        raise BadValue(cause, "Give a number that can come up before the end.", key)


def require_legal(game: StepGame, number: int, step: int, key: str) -> None:
    if step not in game.moves(number):
        cure = "Use the game's own moves, and stop when it ends."
        raise BadValue(f"{step} is not a legal move at {number}.", cure, key)
