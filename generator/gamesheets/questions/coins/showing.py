"""Coins, totals and payments as they appear on the page."""

from collections.abc import Collection, Sequence

from gamesheets.games.coins import Purse, Way
from gamesheets.questions.coins.ideas import CoinsSetting
from gamesheets.sheet.blocks import Block, Lines
from gamesheets.sheet.figures import Cell, Coins, Grid, Mark
from gamesheets.sheet.model import Facts
from gamesheets.sheet.text import Text, Voice

say = Voice("coins.words")
YES_NO = (Text("common.yes"), Text("common.no"))
LONGEST_TRACK = 70
WIDEST_GRID = 10
TALLEST_GRID = 9


def facts(purse: Purse, *kinds: str) -> Facts:
    return frozenset((f"coins-{kind}", purse.coins) for kind in kinds)


def payment(purse: Purse, way: Way) -> str:
    """A short payment coin by coin, and a long one as count × coin."""
    used = [(count, coin) for count, coin in zip(way, purse.coins, strict=True) if count]
    if sum(way) <= 4:
        return " + ".join(str(coin) for count, coin in used for _ in range(count)) or "0"
    return " + ".join(f"{count} × {coin}" if count > 1 else str(coin) for count, coin in used)


def equation(purse: Purse, total: int) -> str:
    paid = payment(purse, next(purse.ways(total)))
    written = f"{total} = 1 × {total}" if paid == str(total) else f"{total} = {paid}"
    return written.replace(" ", "\N{NO-BREAK SPACE}")


def sample_total(purse: Purse) -> int:
    """The total that the rules pay as an example, and so one that no question may ask for."""
    return 2 * purse.smallest + purse.coins[-1]


def coins_picture(purse: Purse) -> Coins:
    return Coins(say("coins-picture", coins=purse.coins), purse.coins)


def _marked(
    purse: Purse, totals: range, ringed: Collection[int], marked_to: int | None
) -> list[Cell]:
    def mark(total: int) -> Mark:
        if marked_to is not None and total > marked_to:
            return Mark.NONE
        if total in ringed:
            return Mark.RING
        return Mark.NONE if purse.pays(total) else Mark.SLASH

    return [Cell(total, mark(total)) for total in totals]


def _legend(cells: Sequence[Cell], ring: str) -> dict[Mark, Text]:
    meanings = {Mark.SLASH: say("cannot-pay"), Mark.RING: say(ring)}
    return {mark: text for mark, text in meanings.items() if any(c.mark is mark for c in cells)}


def track(purse: Purse, last: int, marked_to: int | None = None, run: Collection[int] = ()) -> Grid:
    """The totals from 1, with those that cannot be paid crossed out as far as `marked_to`."""
    cells = _marked(purse, range(1, last + 1), run, marked_to)
    return Grid(say("track", last=last), cells, legend=_legend(cells, "the-run"))


def column_rows(purse: Purse) -> int:
    return max(purse.firsts.values()) // purse.smallest + 1


def fits_columns(purse: Purse) -> bool:
    return 1 < purse.smallest <= WIDEST_GRID and column_rows(purse) <= TALLEST_GRID


def column_grid(purse: Purse, marked_to: int | None = None, spare_rows: int = 0) -> Grid:
    """The totals from 0 in rows of the smallest coin, with each column's first payable ringed."""
    totals = range((column_rows(purse) + spare_rows) * purse.smallest)
    cells = _marked(purse, totals, purse.firsts.values(), marked_to)
    description = say("grid", last=totals[-1], columns=purse.smallest)
    return Grid(description, cells, purse.smallest, _legend(cells, "first-in-column"))


def reason_lines(setting: CoinsSetting, starter: Text, count: int = 2) -> Lines:
    return Lines(count, starter if setting.support else None)


def working_lines(count: int = 2) -> Lines:
    return Lines(count, say("working"))


def why_lines(setting: CoinsSetting) -> list[Block]:
    return [Lines(2, say("how-sure"))] if setting.stretch else []
