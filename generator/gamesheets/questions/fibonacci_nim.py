"""Fibonacci Nim, as it is taught: split the pile into Fibonacci numbers, and take the smallest."""

from typing import Annotated, ClassVar, Literal, get_args

from gamesheets.games.fibonacci_nim import FibonacciNimRules, fibonacci_parts
from gamesheets.questions.base import TAUGHT, Step, needs, numbers, question, set_on
from gamesheets.questions.common import charts, moves, records
from gamesheets.questions.common.teaching import TupleSubject
from gamesheets.questions.writer import Writer
from gamesheets.sheet import AnyOf, Block, Facts
from gamesheets.values.fields import one_of
from gamesheets.views.fibonacci_nim import FibonacciNimView, as_sum

_EXAMPLE = 20
Half = Literal["exists", "unique"]


def _piles(sizes: range) -> list[FibonacciNimRules]:
    return [FibonacciNimRules(counters=size) for size in sizes]


def _has_parts(view: FibonacciNimView) -> bool:
    return len(fibonacci_parts(view.rules.counters)) > 1


@question("fibonacci-sum", 6, 12, Step.USE, lines=2, styles=TAUGHT, own_game_first=True)
@set_on(lambda view: _piles(range(view.by_level(14, 25, 56), view.by_level(34, 80, 120))))
@needs("a pile that is not a Fibonacci number", _has_parts)
def fibonacci_sum(view: FibonacciNimView, say: Writer) -> None:
    counters, wins = view.rules.counters, view.game.winning_moves(view.start)
    say.knows(**view.about(view.start), parts=fibonacci_parts(counters), sum=as_sum(counters))
    say.ask("ask", view.support and "tip", say.box("box-sum", as_sum(counters), wide=True))
    say.ask(say.box("box-take", AnyOf(wins)))
    say.work("worked")
    say.answer = {"parts": fibonacci_parts(counters), "winning_moves": wins}
    say.asks = view.solving(view.start)
    say.finds = view.finding(*view.game.safe_options(view.start))


@question("same-pile", 6, 12, Step.EXPLAIN, lines=3)
@set_on(
    lambda view: _piles(range(5, 12) if view.investigates else range(11, view.by_level(30, 45, 70)))
)
@needs("a pile whose smallest part is above 2", lambda v: fibonacci_parts(v.rules.counters)[-1] > 2)
def same_pile(view: FibonacciNimView, say: Writer) -> None:
    """A position is more than a pile: the last take decides it."""
    counters = view.rules.counters
    take = next(n for n in range(1, counters + 1) if not view.game.is_safe((counters, 2 * n)))
    held, lost = (counters, 2 * take - 2), (counters, 2 * take)
    say.knows(take=take, part=fibonacci_parts(counters)[-1])
    say.ask("ask", say.box("box", take), say.reason())
    say.work("worked", view.why(held), view.why(lost))
    say.answer, say.asks = {"take": take}, view.solving(held) | view.solving(lost)


@question("prove-the-gap", 9, 12, Step.GENERALISE, lines=3.5, styles=TAUGHT)
@set_on(lambda view: _piles(range(29, 60, 13)), about_any_position=True)
@needs("a pile that is not a Fibonacci number", _has_parts)
def prove_the_gap(view: FibonacciNimView, say: Writer) -> None:
    counters = view.rules.counters
    *_, next_part, part = fibonacci_parts(counters)
    say.knows(sum=as_sum(counters), part=part, next_part=next_part, clue=not view.stretch)
    say.ask("ask", say.reason(3))
    say.work("worked")
    say.answer = {"limit": 2 * part, "next_part": next_part}
    say.asks = {"the next part is out of reach"}
    say.prints = view.solving(view.start)


@question("prove-zeckendorf", 11, 12, Step.GENERALISE, lines=5, styles=TAUGHT)
@set_on(lambda view: _piles(range(100, 101)), about_any_position=True)
@numbers(lambda view: get_args(Half)[: 1 if view.support else 2])
def prove_zeckendorf(
    view: FibonacciNimView, say: Writer, half: Annotated[Half, one_of(Half)]
) -> None:
    say.knows(unique=half == "unique", clue=not view.stretch)
    say.ask("ask", say.reason(4))
    say.work("worked")
    say.answer, say.asks = {"proves": half}, {("Zeckendorf's theorem", half)}


class FibonacciNimSubject(TupleSubject[FibonacciNimView]):
    view = FibonacciNimView
    example = FibonacciNimRules(counters=20)
    first_grade, default_grade = 6, 8
    ideas = ("parts",)
    builds_on: ClassVar = {"prove-the-gap": (), "prove-zeckendorf": ()}
    standards = (("HSF.IF.A.3", range(9, 13)),)
    written_types = tuple(
        kind.for_grades(max(6, kind.grades[0]), max(8, kind.grades[-1]))
        for kind in (
            charts.family,
            charts.chart,
            records.keep_score,
            fibonacci_sum,
            moves.list_moves,
            moves.winning_move,
            moves.replies,
            records.finish_game,
            moves.who_wins,
            same_pile,
            moves.judge_move,
            records.find_mistake,
            charts.design,
            prove_the_gap,
            prove_zeckendorf,
        )
    )

    def illustration(self, view: FibonacciNimView) -> tuple[Block, Facts]:
        starts = [(counters, counters - 1) for counters in (2, 3, 5, 8, 13, _EXAMPLE)]
        shown = view.verdicts(*starts) | view.solving(starts[-1]) | {("chart", view.game.kind)}
        return view.drawing(starts[-1], boxed=True), shown

    def stand_in(self, view: FibonacciNimView) -> FibonacciNimView:
        return view.changed(counters=_EXAMPLE)


SUBJECT = FibonacciNimSubject()
