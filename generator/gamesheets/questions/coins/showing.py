"""Coins, totals and payments as they appear on the page."""

from collections.abc import Collection, Iterable, Sequence

from gamesheets.games.coins import Purse, Way
from gamesheets.questions.blanks import explain, explain_if_stretch
from gamesheets.questions.coins.ideas import CoinsSetting
from gamesheets.sheet.blocks import Block, Lines
from gamesheets.sheet.figures import Cell, Coins, Grid, Mark
from gamesheets.sheet.model import Facts
from gamesheets.sheet.text import Text, Voice

say = Voice("coins.words")
LONGEST_TRACK = 70
WIDEST_GRID = 10
TALLEST_GRID = 9
_MOST_WRITTEN_OUT = 5


def facts(purse: Purse, *kinds: str) -> Facts:
    return frozenset((f"coins-{kind}", purse.coins) for kind in kinds)


def total_facts(purse: Purse, *totals: Iterable[int]) -> Facts:
    """Whether each of these totals can be paid."""
    return frozenset(("coins-pays", purse.coins, total) for some in totals for total in some)


def payment(purse: Purse, way: Way) -> Text:
    """A short payment coin by coin. A long one is in words, as 7 × 8 could be read two ways."""
    used = [(count, coin) for count, coin in zip(way, purse.coins, strict=True) if count]
    if sum(way) <= _MOST_WRITTEN_OUT:
        return say("sum", terms=[coin for count, coin in used for _ in range(count)])
    return say("sum", terms=[say("coins-of", count=count, coin=coin) for count, coin in used])


def equation(purse: Purse, total: int) -> Text:
    if total in purse.coins:
        return say("one-coin", total=total)
    return say("equation", total=total, paid=payment(purse, next(purse.ways(total))))


def sample_total(purse: Purse) -> int:
    """The total that the rules pay as an example, and so one that no question may ask for."""
    return 2 * purse.smallest + purse.coins[-1]


def coins_picture(purse: Purse) -> Coins:
    return Coins(say("coins-picture", coins=purse.coins), purse.coins)


def _marked(purse: Purse, totals: range, ringed: Collection[int]) -> list[Cell]:
    def mark(total: int) -> Mark:
        if total in ringed:
            return Mark.RING
        return Mark.NONE if purse.pays(total) else Mark.SLASH

    return [Cell(total, mark(total)) for total in totals]


def _legend(cells: Sequence[Cell], ring: str) -> dict[Mark, Text]:
    meanings = {Mark.SLASH: say("cannot-pay"), Mark.RING: say(ring)}
    return {mark: text for mark, text in meanings.items() if any(c.mark is mark for c in cells)}


def track(purse: Purse, last: int, run: Collection[int] = ()) -> Grid:
    """The totals from 1, with those that cannot be paid crossed out."""
    cells = _marked(purse, range(1, last + 1), run)
    return Grid(say("track", last=last), cells, legend=_legend(cells, "the-run"))


def track_to_mark(purse: Purse, last: int, done: int = 0, asked: bool = False) -> Grid:
    """The same track with its crosses left to the pupil, after the first `done` totals."""
    cells = [
        Cell(cell.label, answer=cell.mark) if at >= done and cell.mark is Mark.SLASH else cell
        for at, cell in enumerate(track(purse, last).cells)
    ]
    legend, asks_for = _legend(cells, "the-run"), Mark.SLASH if asked else None
    return Grid(say("track", last=last), cells, legend=legend, asks_for=asks_for)


def column_rows(purse: Purse) -> int:
    return max(purse.firsts.values()) // purse.smallest + 1


def fits_columns(purse: Purse) -> bool:
    return 1 < purse.smallest <= WIDEST_GRID and column_rows(purse) <= TALLEST_GRID


def column_grid(purse: Purse) -> Grid:
    """The totals from 0 in rows of the smallest coin, with each column's first payable ringed."""
    totals = range(column_rows(purse) * purse.smallest)
    cells = _marked(purse, totals, purse.firsts.values())
    description = say("grid", last=totals[-1], columns=purse.smallest)
    return Grid(description, cells, purse.smallest, _legend(cells, "first-in-column"))


def working(holds: Text, count: int = 2) -> Lines:
    return explain(holds, count, say("working"))


def how_sure(setting: CoinsSetting, holds: Text) -> list[Block]:
    return explain_if_stretch(setting, holds, 2, say("how-sure"))
