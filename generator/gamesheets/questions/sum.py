"""Sums, as they are taught: mex, tables of Grundy values, and the Nim pile that a game equals."""

from collections.abc import Iterator
from itertools import combinations
from typing import Annotated, ClassVar

from gamesheets.choosing import pick, shuffled
from gamesheets.games.solver import mex
from gamesheets.games.steps import StepGame
from gamesheets.games.sum import SumRules
from gamesheets.games.take_away import TakeAwayRules
from gamesheets.questions.base import TAUGHT, Step, numbers, question, set_on
from gamesheets.questions.common import moves
from gamesheets.questions.common.asking import At, Leaves, where
from gamesheets.questions.common.claims import claims
from gamesheets.questions.common.teaching import TupleSubject
from gamesheets.questions.common.values import go_on_with_values
from gamesheets.questions.writer import Part, Writer
from gamesheets.sheet import Blank, Entry, Facts, Strip, Table
from gamesheets.values.fields import Number, NumberSet, between, how_many
from gamesheets.views.base import commas
from gamesheets.views.sum import SumView

Takes = Annotated[NumberSet, how_many(1, 5), between(1, 8)]
_LONGEST_TABLE = 26
_ANY = SumRules.model_validate({"parts": "nim piles 1; nim piles 2"})
_CLAIMS = {
    "two-copies": "always",
    "safe-part": "never",
    "two-firsts": "sometimes",
    "same-value": "never",
}
_anywhere = set_on(lambda view: [_ANY], about_any_position=True, styles=TAUGHT)


def _one_pile(takes: tuple[int, ...]) -> StepGame:
    return TakeAwayRules(counters=_LONGEST_TABLE, takes=takes, play="normal").playable()


def _values_of_a_pile(game: StepGame) -> tuple[str, tuple[int, ...]]:
    return "values of a pile", game.steps


def _lists_of_values(view: SumView) -> Iterator[Leaves]:
    """Among them one with no 0, and one with no gap."""
    for salt in range(24):
        run = range(pick(range(2, 5), salt))
        others = (shuffled(range(7), salt, n)[:size] for n, size in enumerate((3, 4, 5)))
        no_zero, *rest = others
        rows = [[n + 1 for n in no_zero], shuffled(run, salt), *([0, *row] for row in rest)]
        yield tuple(map(tuple, shuffled(rows, salt)))


@question("mex", 8, 10, Step.USE, lines=2)
@_anywhere
@numbers(_lists_of_values)
def find_mex(view: SumView, say: Writer, lists: Leaves) -> None:
    say.needs(
        0 < len(lists) <= 6 and all(0 < len(row) <= 10 and min(row) >= 0 for row in lists),
        "1 to 6 short lists of values",
        "lists",
    )
    found = list(map(mex, lists))
    rows: list[list[Entry]] = [
        [commas(row), Blank(value)] for row, value in zip(lists, found, strict=True)
    ]
    say.ask("ask", Table([say("head-near"), say("head-value")], rows))
    say.work("worked")
    say.answer, say.asks = {"values": found}, {"mex"}


def _sets_of_takes(view: SumView) -> list[tuple[int, ...]]:
    """Not a run from 1, whose values only count, nor those of the sheet's own games."""
    parts = (part.playable() for part in view.setting.rules.parts)
    own = [game.steps for game in parts if isinstance(game, StepGame)]
    sets = (one for size in (2, 3) for one in combinations(range(1, view.by_level(6, 7, 8)), size))
    uneven = (one for one in sets if one[-1] > len(one) and one[0] <= 2 and any(n % 2 for n in one))
    return [one for one in uneven if one not in own]


@question("value-table", 8, 12, Step.USE, lines=3)
@_anywhere
@numbers(_sets_of_takes)
def value_table(view: SumView, say: Writer, takes: Takes) -> None:
    say.knows(takes=takes)
    done = takes[-1] + 1 if view.support else 2
    go_on_with_values(say, game := _one_pile(takes), int, range(takes[-1] + 6), done)
    say.asks = {_values_of_a_pile(game)}


def _period(takes: tuple[int, ...]) -> int | None:
    """If the values repeat from the start, and a table can show enough of them to prove it."""
    values, window = list(map(_one_pile(takes).grundy, range(_LONGEST_TABLE))), takes[-1]
    periods = range(1, _LONGEST_TABLE - 2 * window)
    return next((n for n in periods if values[n : n + window] == values[:window]), None)


@question("find-period", 10, 12, Step.GENERALISE, lines=3)
@_anywhere
@numbers(lambda view: [(t, 100 + sum(t)) for t in _sets_of_takes(view) if (_period(t) or 0) > 2])
def find_period(
    view: SumView, say: Writer, takes: Takes, pile: Annotated[Number, between(30, 10_000)]
) -> None:
    game, period = _one_pile(takes), _period(takes) or 0
    say.needs(period, "takes whose values soon repeat, from the start", "takes")
    sizes, value = range(period + 2 * takes[-1]), game.grundy(pile % period)
    say.knows(takes=takes, pile=pile, period=period, rest=pile % period, value=value)
    table = Strip([(say("row-size"), sizes), (say("row-value"), list(map(game.grundy, sizes)))])
    say.ask("ask", table, say.box("box-period", period), say.box("box-value", value))
    say.ask(say.reason(2, say("why")))
    say.work("worked")
    say.answer = {"period": period, "value": value}
    say.asks, say.prints = {("period", takes)}, {_values_of_a_pile(game)}


@question("nim-pile", 8, 12, Step.CHANGE, lines=3)
@where(lambda view, at: not view.game.is_safe(at))
def nim_pile(view: SumView, say: Writer, at: At = None) -> None:
    value = view.game.grundy(at := view.position(at))
    say.knows(**view.about(at), values=view.game.values(at), value=value)
    say.ask("ask", view.shown(at), say.box("box", value), say.if_stretch("holds", 2))
    say.work(view.workings(at), "worked")
    say.answer, say.asks = {"pile": value}, view.solving(at)


@question("prove-equal", 11, 12, Step.GENERALISE, lines=3.5)
@_anywhere
@numbers(lambda view: (2, 3))
def prove_equal(view: SumView, say: Writer, value: Annotated[Number, between(1, 20)]) -> None:
    say.knows(value=value, clue=not view.stretch)
    say.ask("ask", say.reason(4))
    say.work("worked")
    say.answer, say.asks = {"winner": "second"}, {"equal values cancel"}


class SumSubject(TupleSubject[SumView]):
    view = SumView
    example: SumRules = SumRules.model_validate(
        {"parts": "take-away counters 7 takes 1 2; nim piles 3"}
    )
    first_grade, default_grade = 8, 10
    lines = (1.7, 1.3, 2.2)
    ideas = ("two-games", "nim-sums")
    builds_on: ClassVar = {"find-period": (), "prove-equal": ()}
    size_keys = ()
    settled_claims = ("same-value", "two-copies")
    standards = (("HSF.IF.A.3", range(9, 13)),)
    written_types = tuple(
        kind.from_grade(8)
        for kind in (
            moves.open_moves.for_grades(8, 12),
            find_mex,
            value_table,
            moves.winning_move,
            moves.replies,
            moves.who_wins,
            nim_pile,
            moves.judge_move,
            find_period,
            claims(_CLAIMS, _ANY, 9),
            prove_equal,
        )
    )

    def illustration(self, view: SumView) -> tuple[Part, Facts]:
        game, sizes = _one_pile((1, 2)), range(8)
        values = list(map(game.grundy, sizes))
        table = Strip(
            [(view.say("lesson.row-size"), sizes), (view.say("lesson.row-value"), values)]
        )
        return ["example", table], frozenset([_values_of_a_pile(game)])

    def reminder(self, view: SumView) -> tuple[list[Part], Facts]:
        return ["values"], frozenset()


SUBJECT = SumSubject()
