"""Chooses a sheet's questions when the spec does not list them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import cycle, islice
from typing import Any

from gamesheets.choosing import stable_hash
from gamesheets.planning.draft import Draft, Salt, cases_of
from gamesheets.planning.plan import Case
from gamesheets.questions.base import Setting, Step
from gamesheets.spec.entries import AnyType
from gamesheets.spec.wish import Wish
from gamesheets.values.words import Level

# Slots are filled in this order while there is room, and then sorted so that they climb.
_RUNGS: dict[Level, tuple[Step, ...]] = {
    "support": (Step.USE, Step.CHANGE, Step.USE, Step.EXPLAIN, Step.USE, Step.CHANGE),
    "core": (Step.USE, Step.CHANGE, Step.EXPLAIN, Step.GENERALISE, Step.USE, Step.CHANGE),
    "stretch": (Step.USE, Step.CHANGE, Step.GENERALISE, Step.EXPLAIN, Step.CHANGE, Step.EXPLAIN),
}
_MOST = 7
_FEWEST = 3
_SHORTEST_QUESTION = 3.5
_MOST_OF_A_TYPE = 2


@dataclass
class History:
    """What the earlier weeks of a series have asked."""

    asked: dict[Case, int] = field(default_factory=dict)
    last_used: dict[str, int] = field(default_factory=dict)
    last_types: list[str] = field(default_factory=list)

    def record(self, cases: tuple[Case, ...], week: int) -> None:
        self.asked |= dict.fromkeys(cases, week)
        self.last_types = [case.kind.name for case in cases]
        self.last_used |= dict.fromkeys(self.last_types, week)

    def longest_ago(self, cases: list[Case]) -> list[Case]:
        return sorted(cases, key=lambda case: self.asked.get(case, 0))


def suitable_types(wish: Wish, setting: Setting[Any]) -> list[AnyType]:
    return [
        kind
        for kind in wish.choose_from
        if setting.grade in kind.grades and setting.style in kind.styles
    ]


def _nearest_types(wish: Wish, setting: Setting[Any]) -> list[AnyType]:
    """For a grade that the game does not suit, the types of the closest grade that it does."""
    kinds = [k for k in wish.choose_from if setting.style in k.styles]
    return sorted(kinds, key=lambda k: min(abs(grade - setting.grade) for grade in k.grades))[:6]


def _has_one_chance(kind: AnyType, setting: Setting[Any]) -> bool:
    """True for a type made for this style alone, or for this sheet's game alone."""
    games = () if kind.own_game_first else kind.games(setting)
    return len(kind.styles) == 1 or (len(games) == 1 and games[0] == setting.rules)


def _next_case(
    draft: Draft, kinds: Iterable[AnyType], history: History, salt: Salt, room: float, repeat: bool
) -> Case | None:
    for kind in kinds:
        cases = cases_of(kind, draft.setting, salt)
        if repeat:
            found = draft.first_fitting(history.longest_ago(list(islice(cases, 2000))), room=room)
        else:
            found = draft.first_fitting(cases, history.asked.__contains__, room)
        if found:
            return found
    return None


def _climb(
    setting: Setting[Any], kinds: list[AnyType], count: int | None, history: History, salt: Salt
) -> tuple[Case, ...]:
    draft = Draft(setting)
    order = {kind: index for index, kind in enumerate(kinds)}
    urgent = {kind: order[kind] for kind in kinds if _has_one_chance(kind, setting)}

    @cache
    def has_fresh_cases(kind: AnyType) -> bool:
        """Asked once, because going through a pool that is used up is slow."""
        return any(case not in history.asked for case in cases_of(kind, setting, salt))

    for slot, step in enumerate(islice(cycle(_RUNGS[setting.level]), count or _MOST)):
        needed = count is not None or slot < _FEWEST
        if not needed and draft.room < _SHORTEST_QUESTION:
            break
        on_sheet = Counter(case.kind for case in draft.cases)
        ranked = sorted(
            (kind for kind in kinds if needed or on_sheet[kind] < _MOST_OF_A_TYPE),
            key=lambda kind: (
                on_sheet[kind],
                # A type from the next step is better than last week's once more.
                abs(kind.step - step)
                + 1.5 * (kind.name in history.last_types and kind not in urgent),
                urgent.get(kind, len(kinds)),
                history.last_used.get(kind.name, 0),
                stable_hash(*salt, slot, kind.name),
            ),
        )
        if slot >= 5 and not needed:
            ranked = [kind for kind in ranked if not on_sheet[kind]]
        # Leave room for the questions that must still come.
        share = draft.room - _SHORTEST_QUESTION * 1.5 * max(0, (count or _FEWEST + 1) - slot - 1)
        attempts = [(share, False)]
        if needed:
            attempts += [(max(share, 0) + 6, False), (float("inf"), False), (float("inf"), True)]
        found = (
            _next_case(
                draft,
                ranked if repeat else filter(has_fresh_cases, ranked),
                history,
                (*salt, slot),
                room,
                repeat,
            )
            for room, repeat in attempts
        )
        if (case := next(filter(None, found), None)) is None:
            break
        draft.cases.append(case)
    return tuple(
        sorted(draft.cases, key=lambda c: (c.kind.step, c.rules != setting.rules, order[c.kind]))
    )


def choose_cases(
    wish: Wish, setting: Setting[Any], history: History, salt: Salt
) -> tuple[Case, ...]:
    count = wish.questions if isinstance(wish.questions, int) else None
    kinds = suitable_types(wish, setting) or _nearest_types(wish, setting)
    cases = _climb(setting, kinds, count, history, salt)
    if [case.kind.name for case in cases] == history.last_types:
        # Two weeks running should not look alike, so one of last week's types sits out.
        for case in reversed(cases):
            others = _climb(setting, [k for k in kinds if k is not case.kind], count, history, salt)
            if len(others) >= (count or _FEWEST) and not any(c in history.asked for c in others):
                return others
    return cases
