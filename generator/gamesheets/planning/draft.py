"""A sheet being filled with questions that do not give each other away."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from gamesheets.choosing import tour
from gamesheets.games.base import Rules
from gamesheets.planning.plan import Case
from gamesheets.planning.room import Ruler
from gamesheets.planning.solving import opening_of, question_of
from gamesheets.questions.base import Setting
from gamesheets.spec.entries import AnyType

Salt = tuple[str | int | None, ...]

# Cases of one type are alike: when this many do not fit the sheet, the rest will not either.
_MOST_TRIED = 40


def _games(kind: AnyType, setting: Setting[Any], salt: Salt) -> Iterator[Rules]:
    if kind.own_game_first:
        yield setting.rules
    yield from tour(kind.games(setting), *salt, kind.name)


def cases_of(
    kind: AnyType, setting: Setting[Any], salt: Salt, rules: Rules | None = None
) -> Iterator[Case]:
    """Every case of a type that suits the setting, in an order that the salt decides."""
    for game in [rules] if rules else _games(kind, setting, salt):
        for given in tour(kind.givens(game, setting), *salt, kind.name, "given"):
            yield Case(kind, game, given)


class Draft:
    def __init__(self, setting: Setting[Any], cases: Iterable[Case] = ()) -> None:
        self.setting = setting
        self.cases = list(cases)
        self._ruler = Ruler(setting.young)

    def without(self, index: int) -> "Draft":
        return Draft(self.setting, self.cases[:index] + self.cases[index + 1 :])

    def height(self, case: Case) -> float:
        return self._ruler.question(question_of(case, self.setting))

    @property
    def room(self) -> float:
        opening = self._ruler.opening(opening_of(self.setting))
        return self._ruler.leaf - opening - sum(map(self.height, self.cases))

    def spoils(self, case: Case) -> bool:
        new = question_of(case, self.setting)
        others = (question_of(other, self.setting) for other in self.cases)
        return bool(
            case in self.cases
            or new.asks & opening_of(self.setting).prints
            or any(new.asks & (old.asks | old.prints) or new.prints & old.asks for old in others)
        )

    def first_fitting(
        self,
        cases: Iterable[Case],
        is_stale: Callable[[Case], bool] = lambda case: False,
        room: float = float("inf"),
    ) -> Case | None:
        too_tall = 0
        for case in islice((case for case in cases if not is_stale(case)), _MOST_TRIED):
            if self.spoils(case):
                continue
            if self.height(case) <= room:
                return case
            if (too_tall := too_tall + 1) == 3:
                break
        return None
