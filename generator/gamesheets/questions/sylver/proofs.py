"""A finite position's strategy, as a key prints it: the pairs first, then a table to check by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gamesheets.games.sylver.positions import Position, after, moves, picks_of
from gamesheets.games.sylver.search import winning_moves
from gamesheets.games.sylver.strategy import ReplyTable, pairing, reply_table, usual_replies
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


def written_pairs(pairs: Sequence[Picks]) -> list[str]:
    return [unbroken(f"{low} ↔ {high}") for low, high in pairs]


def why_each_wins(position: Position) -> list[Text]:
    return [
        SAY("winning-moves.wins", pick=pick, replies=arrows(all_replies(after(position, pick))))
        for pick in winning_moves(position)
    ]


def pairs_up(position: Position) -> bool:
    """Whether the legal numbers are 1, 2 and 3, with any others in pairs that answer each other."""
    return position.bit_count() <= MOST_PAIRED and (2, 3) in (pairing(position) or ())


@dataclass(frozen=True)
class Strategy:
    """`pick` is None for the player who waits. `table` is None when it is too long to print."""

    pick: int | None
    safe: Position
    usual: Mapping[int, int]
    table: ReplyTable | None

    @property
    def exceptions(self) -> int:
        rows = (self.table or {}).values()
        return sum(reply != self.usual[pick] for row in rows for pick, reply in row.items())

    @property
    def facts(self) -> dict[str, object]:
        """For sentences that give the first pick, and a reply to each pick after it."""
        shown = dict(sorted(self.usual.items())[:MOST_FIRST_REPLIES])
        mutual = {pick: reply for pick, reply in shown.items() if self.usual.get(reply) == pick}
        return {
            "pick": self.pick,
            "pairs": written_pairs([pair for pair in mutual.items() if pair[0] < pair[1]]),
            "others": arrows({pick: (shown[pick],) for pick in shown if pick not in mutual}),
            "last": max(shown) if len(shown) < len(self.usual) else None,
        }


@lru_cache(maxsize=1024)
def strategy_at(safe: Position, pick: int | None) -> Strategy:
    """For the player who has just made this safe position, with `pick` if it is worth naming."""
    shortest = reply_table(safe)
    usual = usual_replies(safe, thorough=shortest is not None)
    return Strategy(pick, safe, usual, shortest and (reply_table(safe, True) or shortest))


def clearest_strategy(position: Position) -> Strategy:
    """For whichever player can win: the one whose pairs have the fewest exceptions."""
    found = [strategy_at(after(position, pick), pick) for pick in winning_moves(position)]
    return min(
        found or [strategy_at(position, None)],
        key=lambda one: (one.table is None, one.exceptions, one.safe.bit_count()),
    )


def in_full(strategy: Strategy) -> list[Block]:
    table, facts = strategy.table, strategy.facts
    idea = SAY("table.idea", **facts)
    if table is None:
        return [idea, SAY("table.too-long", **facts)]
    # With no more than 2 and 3 left, there is nothing to check.
    if len(strategy.usual) <= 2:
        return [idea]
    return [
        idea,
        SAY("table.lead", exceptions=strategy.exceptions),
        _printed(table, strategy.usual),
    ]


def _row_name(index: int) -> str:
    laps, letter = divmod(index, len(ROW_LETTERS))
    return ROW_LETTERS[letter] * (laps + 1)


def _printed(table: ReplyTable, usual: Mapping[int, int]) -> Table:
    names = {position: _row_name(index) for index, position in enumerate(table)}
    rows: list[list[Entry]] = []
    for position, replies in table.items():
        entries = [
            (unbroken(f"{pick}→{reply} ({names[after(after(position, pick), reply)]})"), odd)
            for pick, reply in replies.items()
            for odd in [reply != usual[pick]]
        ]
        picks = unbroken(braces(picks_of(position)))
        rows.append([names[position], picks, SAY("table.row", entries=entries)])
    return Table([SAY("head.row"), SAY("head.position"), SAY("head.replies")], rows)
