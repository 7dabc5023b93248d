"""A finite position's strategy, as a key prints it."""

from collections.abc import Mapping

from gamesheets.games.sylver.positions import Position, after, moves, picks_of
from gamesheets.games.sylver.search import winning_moves
from gamesheets.games.sylver.strategy import (
    ReplyTable,
    first_replies,
    pairing,
    proof_size,
    reply_table,
)
from gamesheets.games.sylver.sums import Picks
from gamesheets.questions.sylver.base import SAY
from gamesheets.questions.sylver.pictures import braces, unbroken
from gamesheets.sheet.blocks import Block, Entry, Table
from gamesheets.sheet.text import Text

MOST_FIRST_REPLIES = 120
MOST_PAIRED = 21
ROW_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O would pass for digits.


def all_replies(position: Position) -> dict[int, Picks]:
    """Every winning reply to each pick. A pick that wins has none."""
    return {pick: winning_moves(after(position, pick)) for pick in moves(position)}


def as_pairs(replies: Mapping[int, Picks]) -> list[list[object]]:
    return [[pick, list(answers)] for pick, answers in replies.items()]


def arrows(replies: Mapping[int, Picks]) -> list[Text]:
    return [SAY("arrow", pick=pick, replies=found) for pick, found in replies.items() if found]


def why_each_wins(position: Position) -> list[Text]:
    return [
        SAY("winning-moves.wins", pick=pick, replies=arrows(all_replies(after(position, pick))))
        for pick in winning_moves(position)
    ]


def pairs_up(position: Position) -> bool:
    """Whether the legal numbers are 1, 2 and 3, with any others in pairs that answer each other."""
    return position.bit_count() <= MOST_PAIRED and (2, 3) in (pairing(position) or ())


def easiest_win(position: Position) -> int | None:
    """The winning pick with the shortest proof."""
    wins = winning_moves(position)
    return min(wins, key=lambda pick: proof_size(after(position, pick)), default=None)


def first_safe(position: Position) -> Position:
    pick = easiest_win(position)
    return position if pick is None else after(position, pick)


def strategy(position: Position, begun_with: int | None = None) -> list[Block]:
    """How to win from here, for whichever player can. `begun_with` is the pick that led here."""
    pick, safe = begun_with or easiest_win(position), first_safe(position)
    start = SAY("table.wait") if pick is None else SAY("table.begin", pick=pick)
    if table := reply_table(safe):
        return [SAY("table.lead", start=start), _printed(table)]
    replies = list(first_replies(safe).items())
    shown = {pick: (reply,) for pick, reply in replies[:MOST_FIRST_REPLIES]}
    last = max(shown) if len(shown) < len(replies) else None
    return [SAY("table.too-long", start=start, last=last, replies=arrows(shown))]


def _row_name(index: int) -> str:
    laps, letter = divmod(index, len(ROW_LETTERS))
    return ROW_LETTERS[letter] * (laps + 1)


def _printed(table: ReplyTable) -> Table:
    names = {position: _row_name(index) for index, position in enumerate(table)}
    rows: list[list[Entry]] = []
    for position, replies in table.items():
        entries = ", ".join(
            unbroken(f"{pick}→{reply} ({names[after(after(position, pick), reply)]})")
            for pick, reply in replies.items()
        )
        picks = unbroken(braces(picks_of(position)))
        rows.append([names[position], picks, entries or SAY("table.won")])
    return Table([SAY("head.row"), SAY("head.position"), SAY("head.replies")], rows)
