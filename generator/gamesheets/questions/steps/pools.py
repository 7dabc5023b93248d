"""Other games to ask about, at a size that suits the grade and level."""

from collections.abc import Iterable
from functools import lru_cache

from pydantic import ValidationError

from gamesheets.games.steps import StepRules
from gamesheets.questions.base import Setting

StepSetting = Setting[StepRules]

UNEVEN_STEPS = (
    *(
        (1, 3, 4),
        (1, 4),
        (1, 4, 5),
        (2, 3),
        (2, 5),
        (1, 2, 6),
        (2, 3, 4),
        (1, 6),
        (3, 4),
        (2, 3, 7),
    ),
    *((1, 4, 6), (2, 4, 5), (1, 3, 6), (3, 5), (2, 5, 6), (1, 5, 6)),
)


def run(largest: int) -> tuple[int, ...]:
    return tuple(range(1, largest + 1))


def valid(rules: StepRules, **changes: object) -> list[StepRules]:
    """The changed rules, or nothing if they make no game."""
    try:
        return [rules.changed(**changes)]
    except ValidationError:
        return []


def _sizes(setting: StepSetting, steps: tuple[int, ...]) -> range:
    by_grade = {1: (5, 12), 2: (7, 16), 3: (10, 24), 4: (12, 30), 5: (14, 36)}
    low, high = by_grade.get(setting.grade, (16, 42))
    high -= (high - low) // 4 * setting.support
    unit = steps[0] if all(step % steps[0] == 0 for step in steps) else 1
    if unit > 1:
        low, high = low // 2, high // 2
    low = max(low, 2 * steps[-1] // unit + 2)
    return range(low * unit, max(high, low + 6) * unit + 1, unit)


@lru_cache(maxsize=2048)
def _resized(rules: StepRules, steps: tuple[int, ...], sizes: range) -> tuple[StepRules, ...]:
    games = []
    for size in sizes:
        try:
            games.append(rules.resized(size, steps))
        except ValidationError:
            continue
    return tuple(games)


def sized(
    setting: StepSetting, all_steps: Iterable[tuple[int, ...]], sizes: range | None = None
) -> list[StepRules]:
    own = setting.rules
    # All games of one kind share their pools, whatever their own size.
    kind = own.resized(1, (1,))
    return [
        game
        for steps in all_steps
        for game in _resized(kind, steps, sizes or _sizes(setting, steps))
        if game != own
    ]


def other_sizes(setting: StepSetting) -> list[StepRules]:
    return sized(setting, [setting.rules.playable().steps])


def runs_for(grade: int) -> list[tuple[int, ...]]:
    largest = 3 if grade <= 2 else 5 if grade <= 5 else 7 if grade <= 8 else 9
    return [run(k) for k in range(2, largest + 1)]


def other_runs(setting: StepSetting) -> list[StepRules]:
    own = setting.rules.playable().steps
    return sized(setting, [steps for steps in runs_for(setting.grade) if steps != own])


def uneven_steps(setting: StepSetting) -> list[tuple[int, ...]]:
    return list(UNEVEN_STEPS[: 6 if setting.grade <= 7 or setting.support else None])


def nearby(setting: StepSetting) -> list[StepRules]:
    """Games that change the size, and those with other steps for when they run out."""
    games = other_sizes(setting)
    keep_steps = len(games) > 12 or (setting.young and setting.style != "practice")
    return games if keep_steps else games + other_runs(setting)


def later_starts(setting: StepSetting) -> list[StepRules]:
    """The sheet's race, joined after a few moves."""
    game = setting.rules.playable()
    starts = [n for n in game.numbers[1:7] if game.left(n) > game.steps[-1] + game.steps[0]]
    return [r for n in starts for r in valid(setting.rules, start=n)] if game.direction > 0 else []
