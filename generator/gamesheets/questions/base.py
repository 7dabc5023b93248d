"""What a game supplies so that sheets can be made about it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, ClassVar, Generic, TypeVar

from gamesheets.games.base import Rules
from gamesheets.sheet.model import Notes, Opening, Question
from gamesheets.sheet.text import Text
from gamesheets.values.fields import Model
from gamesheets.values.words import STYLES, Level, Style


class Given(Model):
    """A question's own numbers. Saved files hold them, so field names are permanent."""


R = TypeVar("R", bound=Rules)
G = TypeVar("G", bound=Given)


class Step(IntEnum):
    """Questions climb through these."""

    USE = 1
    CHANGE = 2
    EXPLAIN = 3
    GENERALISE = 4


@dataclass(frozen=True)
class Setting(Generic[R]):
    """The sheet on which a question stands."""

    rules: R
    grade: int
    level: Level = "core"
    style: Style = "lesson"

    @property
    def young(self) -> bool:
        return self.grade <= 2

    @property
    def support(self) -> bool:
        return self.level == "support"

    @property
    def stretch(self) -> bool:
        return self.level == "stretch"


def grades(first: int, last: int) -> range:
    return range(first, last + 1)


class QuestionType(ABC, Generic[R, G]):
    """One piece of thinking. Its wording is the group `<game>.<name>`."""

    name: ClassVar[str]
    """Permanent: saved files hold it."""
    grades: ClassVar[range]
    step: ClassVar[Step]
    styles: ClassVar[tuple[Style, ...]] = STYLES
    """Leave out "investigate" if the prompt shows the strategy or needs it taught."""
    states_its_game: ClassVar[bool] = False
    """If not, `Subject.restated` leads it, unless it is a first step in the sheet's own game."""
    own_game_first: ClassVar[bool] = False
    """Ask it about the sheet's own rules before any of `games`."""
    about_any_position: ClassVar[bool] = False
    """Its rules play no part, so it belongs on any sheet of its game."""
    new_rules: ClassVar[int] = 0
    """How many rules the prompt itself changes."""
    given_type: type[G]

    def games(self, setting: Setting[R]) -> Sequence[R]:
        """The rules that it may be asked about. Listing one twice makes it twice as likely."""
        return (setting.rules,)

    @abstractmethod
    def givens(self, rules: R, setting: Setting[R]) -> Sequence[G]:
        """The cases that suit any valid rules. Empty when the type does not apply to them."""

    @abstractmethod
    def build(self, rules: R, given: G, setting: Setting[R]) -> Question:
        """Teachers may pin any rules and numbers: raise BadValue for those that make no sense."""


class Subject(ABC, Generic[R]):
    """A game as it is taught."""

    rules_type: type[R]
    example: R
    """Where `gamesheets new` and the teacher's page start."""
    default_grade: ClassVar[int]
    ideas: ClassVar[tuple[str, ...]]
    """Permanent names, worded as `<game>.idea.<name>` without giving a strategy away."""
    question_types: Sequence[QuestionType[R, Any]]

    @property
    def name(self) -> str:
        return self.rules_type.game

    @abstractmethod
    def title(self, rules: R) -> Text: ...

    @abstractmethod
    def idea(self, setting: Setting[R]) -> str:
        """Which of `ideas` the sheet is about."""

    @abstractmethod
    def changes(self, own: R, rules: R) -> int:
        """How many rules differ from the sheet's own: 0 for a position that can come up in it."""

    @abstractmethod
    def opening(self, setting: Setting[R]) -> Opening:
        """The rules, with the lesson or the board that the setting's style calls for."""

    @abstractmethod
    def restated(self, rules: R) -> Text | None:
        """The whole game in a sentence or two; None if every prompt gives its own numbers."""

    @abstractmethod
    def notes(self, setting: Setting[R]) -> Notes: ...

    @abstractmethod
    def summary(self, rules: R) -> Sequence[Text]:
        """Who wins and how, in a few sentences, for `solve` and the teacher's page."""

    @abstractmethod
    def misfit(self, rules: R, grade: int) -> str | None:
        """Why the game does not suit the grade, as an English sentence, or None."""
