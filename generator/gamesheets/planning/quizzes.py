"""A course's quiz: fresh questions, of types that the class has met, on each game that it knows."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, cycle, islice, zip_longest
from math import inf
from typing import Any

from gamesheets.choosing import stable_hash
from gamesheets.planning.draft import Draft, Salt, tiers_of
from gamesheets.planning.ladder import History, count_of, rungs, suitable_types, suits_the_level
from gamesheets.planning.plan import Case
from gamesheets.planning.solving import question_of
from gamesheets.questions.base import Step
from gamesheets.sheet.marks import marks_of
from gamesheets.spec.wish import MOST_CHOSEN, Wish
from gamesheets.views.base import Setting

Taught = tuple[Wish, Setting[Any]]

_FEWEST = 4
_LINES_OF_A_GAME = 10


def with_points(case: Case, setting: Setting[Any]) -> Case:
    if not setting.quiz or case.points is not None:
        return case
    return replace(case, points=sum(marks_of(question_of(case, setting))))


def _units(weeks: Sequence[Taught]) -> list[Taught]:
    """The latest week of each idea, newest first. Every game has its turn before any has two."""
    ideas: dict[str, dict[str, Taught]] = {}
    for wish, setting in reversed(weeks):
        idea = wish.subject.idea(wish.subject.own(setting))
        ideas.setdefault(wish.subject.name, {}).setdefault(idea, (wish, setting))
    turns = zip_longest(*(units.values() for units in ideas.values()))
    return list(filter(None, chain.from_iterable(turns)))


def _case(
    unit: Taught, draft: Draft, step: Step, history: History, salt: Salt, room: float
) -> Case | None:
    quiz, (wish, taught) = draft.setting, unit
    setting = replace(quiz, rules=taught.rules, pictures=taught.pictures)
    met = {case.kind for case in history.asked if case.rules.game == taught.rules.game}
    on_sheet = [case.kind for case in draft.cases]
    kinds = sorted(
        suitable_types(wish, setting),
        key=lambda kind: (
            kind not in met,
            not suits_the_level(kind, quiz.level),
            on_sheet.count(kind),
            abs(kind.step - step),
            stable_hash(*salt, kind.name),
        ),
    )
    for stay, stale in ((True, history.asked), (False, history.asked), (True, {})):
        for kind in kinds:
            tiers = tiers_of(kind, setting, salt, stay)
            if case := draft.first_fitting(tiers, stale.__contains__, room):
                return case
    return None


def quiz_cases(
    wish: Wish, empty: Draft, weeks: Sequence[Taught], history: History, salt: Salt
) -> tuple[Case, ...]:
    draft, units, count = replace(empty, cases=[]), _units(weeks), count_of(wish, empty)
    most = count or (wish.questions if isinstance(wish.questions, int) else MOST_CHOSEN)
    games = list(dict.fromkeys(taught.rules.game for _, taught in units))
    slots = zip(cycle(units), rungs(empty.setting.level), strict=False)
    for slot, (unit, step) in enumerate(islice(slots, 2 * most)):
        if len(draft.cases) < most:
            # Each game must still find room for its first question.
            waiting = max(0, min(len(games), _FEWEST) - slot - 1)
            room = inf if count else draft.room - _LINES_OF_A_GAME * waiting
            draft.cases += filter(None, [_case(unit, draft, step, history, (*salt, slot), room)])
    return tuple(sorted(draft.cases, key=lambda c: (games.index(c.rules.game), c.kind.step)))
