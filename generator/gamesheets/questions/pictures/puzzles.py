"""Sets a picture question on the small positions of a game."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gamesheets.games.base import Rules
from gamesheets.questions.base import Decorator, numbers, set_on
from gamesheets.questions.registry import subject_of
from gamesheets.sheet.stories import Story
from gamesheets.views.base import Setting, View
from gamesheets.views.mats.base import Mat

AnyMat = Mat[Any]

_OF_ONE_LIKENESS = 2


def mat_of(view: View[Any]) -> AnyMat:
    kind = subject_of(view.rules.game).mat
    assert kind
    return kind.of(view)


@lru_cache(maxsize=64)
def _puzzles(setting: Setting[Any]) -> dict[Rules, list[Any]]:
    own = subject_of(setting.rules.game).own(setting)
    found: dict[Rules, list[Any]] = {}
    alike: dict[object, set[Any]] = {}
    for rules in mat_of(own).small_games() if mat_of(own).can_be_drawn else ():
        mat = mat_of(own.of(rules))
        for at in filter(mat.is_small, mat.live_positions()):
            twins = alike.setdefault(mat.view.likeness(at), set())
            if len(twins) < _OF_ONE_LIKENESS and at not in twins:
                twins.add(at)
                found.setdefault(mat.rules_at(at), []).append(at)
    return found


def puzzles(setting: Setting[Any]) -> dict[Rules, list[Any]]:
    """The positions to ask about, under the rules that name them. No story changes them."""
    return _puzzles(replace(setting, story=Story()))


def on_puzzles(cases_at: Callable[[AnyMat, Any], Iterable[tuple[Any, ...]]]) -> Decorator:
    """`cases_at` gives the values of every parameter but the last, which is the position."""

    def cases(view: View[Any]) -> Iterable[object]:
        mat = mat_of(view)
        for position in puzzles(view.setting).get(view.rules, ()):
            at = mat.numbers(position)
            yield from ((*case, at) if case else at for case in cases_at(mat, position))

    pool = set_on(
        lambda view: list(puzzles(view.setting)),
        pictures=True,
        needs="a game that is small and plain enough to draw",
        suits=lambda view: mat_of(view).can_be_drawn,
    )
    return lambda write: pool(numbers(cases)(write))


def where(suits: Callable[[AnyMat, Any], object]) -> Decorator:
    return on_puzzles(lambda mat, at: [()] if suits(mat, at) else [])


def knowing(mat: AnyMat, *positions: Any) -> frozenset[object]:
    """Who wins from each, and how."""
    return frozenset(("drawn", mat.view.likeness(at)) for at in positions)
