"""What the Sylver question types share."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.budget import within_budget
from gamesheets.games.sylver.positions import Position, legal, position_of
from gamesheets.games.sylver.sums import essential
from gamesheets.problems import BadValue
from gamesheets.questions.base import G, Given, QuestionType, Setting
from gamesheets.sheet.blocks import Block, Lines
from gamesheets.sheet.model import Facts, Question
from gamesheets.sheet.text import Text, Voice
from gamesheets.values.fields import Number

SylverSetting = Setting[SylverRules]
SAY = Voice("sylver")
HUTCHINGS: Facts = frozenset({"sylver-hutchings"})
"""That the player to move wins from two picks with no common factor."""


class NothingMore(Given):
    """The position is the whole question."""


class OnePick(Given):
    pick: Number


def is_junior(setting: SylverSetting) -> bool:
    return setting.grade <= 8


def facts(picks: Iterable[int], *kinds: str) -> Facts:
    position = essential(picks)
    return frozenset((kind, position) for kind in kinds)


def listed(picks: Iterable[int]) -> Facts:
    """What a position printed with its legal numbers gives away."""
    return facts(picks, "legal", "largest", "picks", "endless")


def solved(picks: Iterable[int]) -> Facts:
    return facts(picks, "winner", "winning-pick")


def is_short(rules: SylverRules, most_legal: int) -> bool:
    return not rules.endless and position_of(rules.opening).bit_count() <= most_legal


def is_solvable(rules: SylverRules, most_legal: int) -> bool:
    return is_short(rules, most_legal) and within_budget(position_of(rules.opening))


def state(rules: SylverRules) -> Text:
    return SAY("state", picks=rules.opening, legal=legal(position_of(rules.opening)))


def require_move(position: Position, pick: int) -> None:
    if pick < 2 or not position >> pick & 1:
        raise BadValue(f"{pick} cannot be picked here.", "Use a legal number above 1.", "given")


def reason(voice: Voice, setting: SylverSetting, lines: int = 2) -> Lines:
    return Lines(lines, voice("starter") if setting.support else None)


def why(voice: Voice, setting: SylverSetting) -> list[Block]:
    return [voice("why"), Lines(1)] if setting.stretch else []


def tip(voice: Voice, setting: SylverSetting, lines: int = 0) -> list[Block]:
    """`lines` is the room for a tip that asks for something to be written down."""
    room: list[Block] = [Lines(lines)] if lines else []
    return [voice("tip"), *room] if setting.support else []


class SylverQuestion(QuestionType[SylverRules, G]):
    """One test, `suits`, decides both what the planner may choose and what a teacher may pin."""

    states_its_game = True
    needs: ClassVar[str] = "another opening"
    """Completes the message for an opening that does not suit."""

    def suits(self, rules: SylverRules) -> bool:
        return True

    def cases(self, rules: SylverRules, setting: SylverSetting) -> Sequence[G]:
        return (self.given_type(),)

    @abstractmethod
    def ask(self, rules: SylverRules, given: G, setting: SylverSetting) -> Question: ...

    def givens(self, rules: SylverRules, setting: SylverSetting) -> Sequence[G]:
        return self.cases(rules, setting) if self.suits(rules) else ()

    def build(self, rules: SylverRules, given: G, setting: SylverSetting) -> Question:
        if not self.suits(rules):
            example = list(self.games(setting)[0].opening)
            cure = f"Give the question its own rules, such as opening: {example}."
            raise BadValue(f'The question "{self.name}" needs {self.needs}.', cure, "opening")
        return self.ask(rules, given, setting)

    def voice(self, rules: SylverRules, setting: SylverSetting, **more: object) -> Voice:
        return Voice(
            f"sylver.{self.name}",
            picks=rules.opening,
            junior=is_junior(setting),
            stretch=setting.stretch,
            work_back=SAY("work-back"),
            **more,
        )
