"""What the Sylver question types share."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.budget import within_budget
from gamesheets.games.sylver.positions import Position, after, legal, position_of
from gamesheets.games.sylver.search import winning_moves
from gamesheets.games.sylver.sums import essential, is_endless
from gamesheets.problems import BadValue
from gamesheets.questions.base import G, Given, QuestionType, Setting
from gamesheets.sheet.answers import Answer, Open
from gamesheets.sheet.blocks import Block, Choice, Lines
from gamesheets.sheet.model import Facts, Question
from gamesheets.sheet.text import Text, Voice
from gamesheets.values.fields import Number

SylverSetting = Setting[SylverRules]
SAY = Voice("sylver")
HUTCHINGS: Facts = frozenset({"sylver-hutchings"})
"""That the player to move wins from two picks with no common factor."""
_FEW_REMOVED = 2
_ON_A_LINE = 40


class NothingMore(Given):
    """The position is the whole question."""


class OnePick(Given):
    pick: Number


def is_junior(setting: SylverSetting) -> bool:
    return setting.grade <= 8


def facts(picks: Iterable[int], *kinds: str) -> Facts:
    position = essential(picks)
    return frozenset((kind, position) for kind in kinds)


def listed(picks: Sequence[int]) -> Facts:
    """What a position printed with its legal numbers gives away."""
    given = facts(picks, "legal", "largest", "picks", "endless")
    # A pick that removes little leaves the list before it all but whole.
    before = picks[:-1]
    if not before or is_endless(before):
        return given
    removed = position_of(before) ^ position_of(picks)
    return given | listed(before) if removed.bit_count() <= _FEW_REMOVED else given


def solved(picks: Iterable[int]) -> Facts:
    return facts(picks, "winner", "winning-pick")


def landings(rules: SylverRules) -> Facts:
    """That each winning pick leaves a safe position. Any lesson shows that of the last few."""
    position = rules.position()
    picks = (pick for pick in winning_moves(position) if after(position, pick).bit_count() > 3)
    return frozenset().union(*(facts((*rules.opening, pick), "winner") for pick in picks))


def is_short(rules: SylverRules, most_legal: int) -> bool:
    return not rules.endless and position_of(rules.opening).bit_count() <= most_legal


def is_solvable(rules: SylverRules, most_legal: int) -> bool:
    return is_short(rules, most_legal) and within_budget(position_of(rules.opening))


def state(rules: SylverRules) -> Text:
    return SAY("state", picks=rules.opening, legal=legal(position_of(rules.opening)))


def require_move(position: Position, pick: int) -> None:
    if pick < 2 or not position >> pick & 1:
        raise BadValue(f"{pick} cannot be picked here.", "Use a legal number above 1.", "given")


def who_picks_next(first_wins: bool) -> Choice:
    """Picks have been made already, so "first" and "second" could be read two ways."""
    me, opponent = SAY("next.me"), SAY("next.opponent")
    return Choice(SAY("next.label"), [me, opponent], me if first_wins else opponent)


def why(voice: Voice, setting: SylverSetting, answer: Answer | None = None) -> list[Block]:
    """A further question for stretch. Without an answer, the voice says what one holds."""
    return [voice("why"), Lines(1, answer or Open(voice("holds")))] if setting.stretch else []


def tip(voice: Voice, setting: SylverSetting, *room: Lines) -> list[Block]:
    return [voice("tip"), *room] if setting.support else []


def working(lines: int, positions: Mapping[int, Position]) -> Lines:
    """Room to write what each pick leaves. The key spells it out unless it is very long."""
    fits = sum(position.bit_count() + 1 for position in positions.values()) <= _ON_A_LINE * lines
    left = [(pick, legal(position)) for pick, position in positions.items() if fits]
    return Lines(lines, Open(SAY("working", left=left)))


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
            example = list(self.games(setting)[-1].opening)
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
