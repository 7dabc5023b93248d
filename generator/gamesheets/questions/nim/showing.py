"""Piles, moves and games as they appear on the page."""

from collections.abc import Sequence
from string import ascii_uppercase as LETTERS

from gamesheets.games.nim import Move, NimRules, Position, nim_sum
from gamesheets.questions.nim.methods import NimSetting
from gamesheets.sheet.answers import AnyOf
from gamesheets.sheet.blocks import Answers, Blank, Block, Box, Choice, Entry, Strip, Table
from gamesheets.sheet.figures import Pile, Piles
from gamesheets.sheet.model import Facts
from gamesheets.sheet.text import Text, Voice

say = Voice("nim.words")
LARGEST_DRAWN = 15
MOST_DRAWN = 36


def letter(pile: int) -> str:
    return LETTERS[pile]


def written(piles: Position) -> Text:
    return say("position", piles=piles)


def all_written(positions: Sequence[Position]) -> list[Text]:
    return [written(piles) for piles in positions]


def move_words(moves: Sequence[Move]) -> list[Text]:
    return [say("move", pile=letter(pile), amount=amount) for pile, amount in moves]


def verdicts(rules: NimRules, *positions: Position) -> Facts:
    """Who wins from each position, and how. Order and empty piles make no difference."""
    return frozenset(
        ("nim", rules.play, tuple(sorted(filter(None, piles))))
        for piles in positions or (rules.piles,)
    )


def drawable(piles: Position) -> bool:
    return max(piles) <= LARGEST_DRAWN and sum(piles) <= MOST_DRAWN


def picture(piles: Position, move: Move | None = None) -> list[Block]:
    """The counters, unless there are too many to count at a glance."""
    if not drawable(piles):
        return []
    taken = dict([move] if move else [])
    rows = [Pile(size, letter(pile), taken.get(pile, 0)) for pile, size in enumerate(piles)]
    return [Piles(say("picture", piles=piles, moves=move_words([move] if move else [])), rows)]


def powers(piles: Position) -> list[int]:
    return [1 << place for place in reversed(range(max(piles).bit_length()))]


def odd_columns(piles: Position) -> list[int]:
    return [power for power in powers(piles) if nim_sum(piles) & power]


def grouped_picture(piles: Position) -> list[Block]:
    if not drawable(piles):
        return []
    rows = [
        Pile(size, letter(pile), groups=[power for power in powers(piles) if size & power])
        for pile, size in enumerate(piles)
    ]
    return [Piles(say("grouped-picture", piles=piles), rows)]


def column_table(piles: Position, filled: int | None = None) -> Table:
    """Each pile in binary, above the count of 1s. `filled` leaves all later rows blank."""
    columns = powers(piles)
    digits = [[size // power % 2 for power in columns] for size in piles]
    heads = [say("pile-of", pile=letter(pile), size=size) for pile, size in enumerate(piles)]
    whole = zip(
        [*heads, say("ones")], [*digits, list(map(sum, zip(*digits, strict=True)))], strict=True
    )
    rows: list[list[Entry]] = [
        [head, *(row if filled is None or index < filled else map(Blank, row))]
        for index, (head, row) in enumerate(whole)
    ]
    return Table([say("pile"), *columns], rows)


def record_strip(record: Sequence[Position], players: Sequence[Entry] = ()) -> Strip:
    """The piles after each turn, under the turn's number or else under who moved."""
    turns = range(len(record) - 1)
    movers = [players[turn % 2] if players else turn + 1 for turn in turns]
    rows: list[tuple[Text, Sequence[Entry]]] = [
        (say("player" if players else "turn"), [say("start"), *movers])
    ]
    for pile, sizes in enumerate(zip(*record, strict=True)):
        rows.append((say("pile-named", pile=letter(pile)), sizes))
    return Strip(rows)


def stated(rules: NimRules, setting: NimSetting) -> Text:
    """The piles, and the ending unless it is the usual one and the sheet's as well."""
    return say(
        "stated",
        piles=rules.piles,
        letters=list(LETTERS[: len(rules.piles)]),
        poison=rules.poison,
        ending=rules.poison or setting.rules.poison,
    )


def shown(rules: NimRules, setting: NimSetting) -> list[Block]:
    """Counters to cross out, for those who still count them."""
    return picture(rules.piles) if setting.grade <= 5 or setting.support else []


def move_fields(
    piles: Position, moves: Sequence[Move], pile: Text | None = None, amount: Text | None = None
) -> Answers:
    """A pile to circle and an amount. Where several moves are right, each amount names its pile."""
    letters = list(LETTERS[: len(piles)])
    amounts = [f"{count} ({letter(at)})" if len(moves) > 1 else count for at, count in moves]
    choice = Choice(pile or say("pile"), letters, AnyOf([letter(at) for at, _ in moves]))
    return Answers([choice, Box(amount or say("take"), AnyOf(amounts))])
