"""Number tracks, and games written out."""

from collections.abc import Callable, Sequence

from gamesheets.games.sylver.positions import (
    ONLY_ONE_LEFT,
    Position,
    after,
    largest,
    moves,
    position_of,
)
from gamesheets.games.sylver.search import winning_move
from gamesheets.games.sylver.sums import Picks, totals
from gamesheets.questions.sylver.base import SAY
from gamesheets.sheet.blocks import Strip
from gamesheets.sheet.figures import Cell, Grid, Mark


def commas(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))


def braces(picks: Sequence[int]) -> str:
    return "{" + commas(picks) + "}"


def unbroken(symbols: str) -> str:
    """Keeps a sum or a pair on one line."""
    return symbols.replace(" ", "\N{NO-BREAK SPACE}")


def player(turn: int) -> str:
    return "AB"[turn % 2]


def track_length(picks: Picks) -> int:
    """Long enough to show the run of sums that settles the rest, and round, to tell no more."""
    return -(-(largest(position_of(picks)) + min(picks)) // 10) * 10


def working_track(picks: Picks, length: int, started: bool = False) -> Grid:
    """For crossing out the sums. Where it is `started`, the smallest pick's multiples are done."""
    made, smallest = totals(picks, length), min(picks)

    def cell(number: int) -> Cell:
        if started and number % smallest == 0:
            return Cell(number, Mark.SLASH)
        return Cell(number, answer=Mark.SLASH if made >> number & 1 else None)

    legend = {Mark.SLASH: SAY("picture.by", pick=smallest)} if started else {}
    cells = list(map(cell, range(1, length + 1)))
    return Grid(SAY("picture.blank", length=length), cells, legend=legend)


def solved_track(picks: Picks, length: int) -> Grid:
    made = totals(picks, length)
    return Grid(
        SAY("picture.solved", picks=picks, length=length),
        [Cell(n, Mark.SLASH if made >> n & 1 else Mark.RING) for n in range(1, length + 1)],
        legend={Mark.RING: SAY("picture.legal"), Mark.SLASH: SAY("picture.removed")},
    )


def removals_track(picks: Picks, length: int) -> Grid:
    """Boxes the picks, and tells what the last one removes from what was removed before."""
    before, made = totals(picks[:-1], length), totals(picks, length)

    def mark(number: int) -> Mark:
        if number in picks:
            return Mark.SQUARE
        if before >> number & 1:
            return Mark.SLASH
        return Mark.CORNER if made >> number & 1 else Mark.NONE

    legend = {
        Mark.SQUARE: SAY("picture.picked"),
        Mark.SLASH: SAY("picture.before", picks=picks[:-1]),
        Mark.CORNER: SAY("picture.after", pick=picks[-1]),
        Mark.NONE: SAY("picture.legal"),
    }
    cells = [Cell(number, mark(number)) for number in range(1, length + 1)]
    return Grid(SAY("picture.solved", picks=picks, length=length), cells, legend=legend)


def played_out(position: Position, loser: Callable[[Picks], int]) -> Picks:
    """A game down to 1. The winner makes no mistake; `loser` chooses among the other's moves."""
    game: list[int] = []
    while position != ONLY_ONE_LEFT:
        game.append(winning_move(position) or loser(moves(position)))
        position = after(position, game[-1])
    return (*game, 1)


def game_strip(game: Picks) -> Strip:
    players = [player(turn) for turn in range(len(game))]
    return Strip([(SAY("head.player"), players), (SAY("head.pick"), game)])
