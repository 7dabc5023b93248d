"""Factors, as it is taught: keep off 1, use the large primes, and pair up the rest."""

from functools import cache

from gamesheets.games.factors import Board, Factors, FactorsRules, last_on
from gamesheets.questions.base import Step, needs, question, set_on
from gamesheets.questions.common import moves, records
from gamesheets.questions.common.asking import At, where
from gamesheets.questions.common.claims import claims
from gamesheets.questions.common.teaching import TupleSubject
from gamesheets.questions.writer import Part, Writer
from gamesheets.sheet import Every, Facts, Lines, Open
from gamesheets.views.factors import FactorsView
from gamesheets.views.steps import to_circle

_MOST_IN_REACH = 14
_ENDERS = "the numbers that end the game"
_CLAIMS = {
    "prime-opening": "always",
    "prime-ends": "sometimes",
    "one-is-safe": "never",
    "two-primes": "never",
}


@question("in-reach", 4, 7, Step.USE, lines=2)
@where(lambda view, at: last_on(at) and len(view.game.moves(at)) > 2)
def in_reach(view: FactorsView, say: Writer, at: At = None) -> None:
    last, legal = last_on(at := view.position(at)), view.game.moves(at)
    say.needs(last, "a game that has begun", "at")
    say.knows(**view.about(at), factors=[n for n in legal if n < last])
    say.knows(multiples=[n for n in legal if n > last])
    say.ask("ask", to_circle(view.drawing(at), legal))
    say.work("worked")
    say.answer, say.asks = {"moves": legal}, view.solving(at)


@cache
def _longest(game: Factors, at: Board) -> tuple[int, ...]:
    chains = ((move, *_longest(game, game.after(at, move))) for move in game.moves(at))
    return max(chains, key=len, default=())


def _is_small(view: FactorsView, at: Board) -> bool:
    return len(view.game.standard(at)[1]) <= _MOST_IN_REACH


@question("longest-chain", 4, 12, Step.CHANGE, lines=3)
@set_on(
    lambda view: [
        FactorsRules(up_to=n) for n in range(6 + 4 * (view.grade > 6), view.by_level(12, 14, 15))
    ]
)
@needs(f"a board of at most {_MOST_IN_REACH}", lambda view: _is_small(view, view.start))
def longest_chain(view: FactorsView, say: Writer) -> None:
    chain = _longest(view.game, view.start)
    say.knows(chain=chain, spare=sorted(set(range(1, len(view.start) + 1)) - set(chain)))
    say.ask("ask", view.shown(view.start), Lines(1, Open(say("holds"))), say.box("box", len(chain)))
    say.work("worked")
    say.answer, say.asks = {"length": len(chain)}, {"the longest chain"}


@question("prime-trap", 4, 12, Step.EXPLAIN, lines=3)
@set_on(
    lambda view: [
        FactorsRules(up_to=n) for n in range(view.by_level(14, 20, 36), 30 + 4 * view.grade, 4)
    ]
)
@needs("a board of 6 or more", lambda view: view.rules.up_to >= 6)
def prime_trap(view: FactorsView, say: Writer) -> None:
    game, at = view.game, view.after_all(view.rules.up_to, 4, 1)
    enders = [move for move in game.moves(at) if not game.moves(game.after(at, move))]
    say.knows(enders=enders)
    say.ask("ask", say.box("box", Every(enders), wide=True), say.reason())
    say.work("worked")
    say.answer, say.asks = {"numbers": enders}, {_ENDERS}


class FactorsSubject(TupleSubject[FactorsView]):
    view = FactorsView
    example = FactorsRules(up_to=16)
    first_grade, default_grade = 4, 5
    ideas = ("pairs",)
    size_keys = ("up_to",)
    settled_claims = ("one-is-safe",)
    lines = (1.4, 1.2, 1.4)
    standards = (("4.OA.B.4", range(4, 7)), ("6.NS.B.4", range(6, 9)))
    written_types = tuple(
        kind.from_grade(4)
        for kind in (
            in_reach,
            moves.winning_move,
            moves.replies,
            moves.who_wins,
            longest_chain,
            prime_trap,
            moves.judge_move,
            records.find_mistake,
            claims(_CLAIMS, FactorsRules(up_to=20), 6),
        )
    )

    def illustration(self, view: FactorsView) -> tuple[Part, Facts]:
        small = view.changed(up_to=15)
        safe = small.after_all(15, 12, 6, 2, 10)
        return [small.drawing(safe), small.why(safe)], view.verdicts(safe) | {_ENDERS}

    def stand_in(self, view: FactorsView) -> FactorsView:
        return view.changed(up_to=12)


SUBJECT = FactorsSubject()
