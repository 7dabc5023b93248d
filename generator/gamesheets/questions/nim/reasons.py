"""Why a position is safe or is not, in the terms that the class has been taught."""

from collections.abc import Sequence

from gamesheets.games.nim import Nim, Position
from gamesheets.questions.nim.methods import Method
from gamesheets.questions.nim.playing import move_between
from gamesheets.questions.nim.showing import (
    all_written,
    column_table,
    move_words,
    odd_columns,
    picture,
    say,
    written,
)
from gamesheets.sheet.answers import AnyOf, as_written
from gamesheets.sheet.blocks import Blank, Block, Entry, Table
from gamesheets.sheet.text import Text, Voice


def _kind(game: Nim, position: Position, method: Method) -> str:
    left = sorted(filter(None, position))
    if not left:
        return "empty"
    if left[-1] == 1:
        return "singles"
    if len(left) == 1:
        return "one-pile"
    if game.poison and left[-2] == 1:
        return "one-big-pile"
    if len(left) == 2:
        return "equal" if left[0] == left[1] else "unequal"
    if method is not Method.BINARY and len(left) == 4 and left[::2] == left[1::2]:
        return "two-pairs"
    if method is Method.BINARY:
        return "even-columns" if game.is_safe(position) else "odd-columns"
    return "safe-triple" if game.is_safe(position) else "other-triple"


def winning_replies(game: Nim, position: Position) -> list[Position]:
    return [game.after(position, move) for move in game.winning_moves(position)]


def why(game: Nim, position: Position, method: Method, show_reply: bool = True) -> Text:
    return Voice("nim.reason")(
        _kind(game, position, method),
        position=written(position),
        safe=game.is_safe(position),
        poison=game.poison,
        count=sum(position),
        columns=odd_columns(position),
        replies=all_written(winning_replies(game, position)),
        show_reply=show_reply,
    )


def grounds(game: Nim, position: Position, method: Method, show_reply: bool = True) -> list[Block]:
    """The reason, after the table of columns if it speaks of them."""
    table = [column_table(position)] if _kind(game, position, method).endswith("columns") else []
    return [*table, why(game, position, method, show_reply)]


def solution(game: Nim, method: Method) -> list[Block]:
    """Who wins from the start and why, with every winning move."""
    moves = game.winning_moves(game.start)
    if not moves:
        return grounds(game, game.start, method)
    left = winning_replies(game, game.start)
    listed = say("winning-moves", moves=move_words(moves), left=all_written(left))
    outcome = why(game, left[0], method)
    if method is Method.BINARY:
        return [*grounds(game, game.start, method, show_reply=False), listed, outcome]
    return [listed, *picture(game.start, moves[0]), outcome]


def reply_table(game: Nim, leaves: Sequence[Position], filled: int | None = None) -> Table:
    """Moves from a safe start, and every winning reply. `filled` leaves later replies blank."""
    rows: list[list[Entry]] = []
    for row, left in enumerate(leaves):
        replies = AnyOf(all_written(winning_replies(game, left)))
        entry = as_written(replies) if filled is None or row < filled else Blank(replies, wide=True)
        rows.append([move_words([move_between(game.start, left)])[0], written(left), entry])
    return Table([say("they-take"), say("they-leave"), say("you-leave")], rows)


def distinct_leaves(game: Nim) -> list[Position]:
    """What the first move can leave, counting the same piles in another order once."""
    leaves: dict[Position, Position] = {}
    for move in game.moves(game.start):
        left = game.after(game.start, move)
        leaves.setdefault(tuple(sorted(left)), left)
    return list(leaves.values())
