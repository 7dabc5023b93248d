"""Tracks, number lines, counters and game records, drawn from the solved game."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from gamesheets.games.steps import StepGame, StepRules
from gamesheets.sheet.blocks import Block, Entry, Strip
from gamesheets.sheet.figures import (
    SKIP,
    Cell,
    Grid,
    Jump,
    Mark,
    NumberLine,
    Pile,
    Piles,
    TenFrames,
)
from gamesheets.sheet.text import Text

LONGEST_TRACK = 44
_MOST_COUNTERS = 30
_ONE_ROW = 18
_MOST_ROUNDS = 12


def signed(game: StepGame, step: int) -> str:
    return f"+{step}" if game.direction > 0 else f"−{step}"


def track_numbers(game: StepGame) -> list[int]:
    """Ascending, in steps of the moves' common factor."""
    return sorted(game.after(game.start, offset) for offset in range(0, game.length + 1, game.unit))


def _shortened(numbers: list[int], game: StepGame, most: int) -> list[int | None]:
    """A long run keeps a little of where play starts, and more of where it ends."""
    if len(numbers) <= most:
        return list(numbers)
    low = most // 5 if game.direction > 0 else most - 1 - most // 5
    return [*numbers[:low], None, *numbers[low + 1 - most :]]


def _cells(game: StepGame, numbers: Sequence[int | None], ringed: Collection[int]) -> list[Cell]:
    """Numbers that cannot come up are struck out, since a gap would look like a misprint."""
    marks = dict.fromkeys(game.numbers, Mark.NONE) | dict.fromkeys(ringed, Mark.RING)
    return [SKIP if n is None else Cell(n, marks.get(n, Mark.SLASH)) for n in numbers]


def _legend(cells: list[Cell], ring: Text | None = None) -> dict[Mark, Text]:
    legend = {Mark.RING: ring} if ring else {}
    if any(cell.mark is Mark.SLASH for cell in cells):
        legend[Mark.SLASH] = Text("steps.never-comes-up")
    return legend


def track(rules: StepRules, ringed: Collection[int] = (), meaning: Text | None = None) -> Grid:
    game = rules.playable()
    cells = _cells(game, _shortened(track_numbers(game), game, LONGEST_TRACK), ringed)
    description = Text("steps.track", {"ringed": sorted(ringed), "numbers": track_numbers(game)})
    return Grid(description, cells, legend=_legend(cells, meaning))


def to_circle(grid: Grid, numbers: Collection[int], asked: bool = True) -> Grid:
    """The track with these numbers as its answer, or as the working of an answer."""
    cells = [
        replace(cell, answer=Mark.RING)
        if cell.label in numbers and cell.mark is Mark.NONE
        else cell
        for cell in grid.cells
    ]
    return replace(grid, cells=cells, asks_for=Mark.RING if asked else None)


def has_a_track(game: StepGame) -> bool:
    return game.length // game.unit < LONGEST_TRACK


def helping_track(rules: StepRules) -> list[Block]:
    """An empty track to work on, when the game is short enough to have one."""
    game = rules.playable()
    return [to_circle(track(rules), game.safe, asked=False)] if has_a_track(game) else []


def number_line(rules: StepRules) -> NumberLine:
    game = rules.playable()
    in_step = track_numbers(game)
    numbers = _shortened(
        in_step, game, LONGEST_TRACK if len(in_step) <= LONGEST_TRACK else _ONE_ROW
    )
    index = {number: place for place, number in enumerate(numbers)}
    jumps = [
        Jump(index[leaves], index[lands], signed(game, abs(lands - leaves)))
        for leaves, lands in pairwise(game.unbroken)
        if leaves in index
        and lands in index
        and abs(index[lands] - index[leaves]) * game.unit == abs(lands - leaves)
    ]
    description = Text("steps.number-line", {"safe": game.safe, "numbers": in_step})
    points = _cells(game, numbers, game.safe)
    return NumberLine(description, points, jumps, _legend(points))


def position(rules: StepRules, number: int) -> list[Block]:
    """Where a game stands: counters for take-away, and a track for a race."""
    if rules.playable().direction > 0:
        numbers = track_numbers(rules.playable())
        cells = [Cell(n, Mark.SQUARE if n == number else Mark.NONE) for n in numbers]
        description = Text("steps.track-at", {"numbers": numbers, "at": number})
        return [Grid(description, cells)] if has_a_track(rules.playable()) else []
    description = Text("steps.counters", {"count": number})
    return [TenFrames(description, number)] if number <= _MOST_COUNTERS else []


def counters_in_rounds(rules: StepRules) -> list[Block]:
    """A small pile, boxed into what each round takes."""
    game = rules.playable()
    if game.direction > 0 or not game.spacing or game.start > 20 or game.safe[-1] > 1:
        return []
    boxes = [1] * game.safe[-1] + [game.spacing] * len(game.gaps)
    description = Text("steps.rounds", {"count": game.start, "spacing": game.spacing})
    return [Piles(description, [Pile(game.start, groups=boxes)])]


def numbers_after(game: StepGame, moves: Sequence[int], start: int | None = None) -> list[int]:
    numbers = [game.start if start is None else start]
    for step in moves:
        numbers.append(game.after(numbers[-1], step))
    return numbers[1:]


def record(
    game: StepGame, moves: Sequence[int], players: tuple[Text, Text], shorten: bool = False
) -> Strip:
    """One row for each player, and one column for each round."""
    turns: list[Entry] = [
        f"{signed(game, step)} → {number}"
        for step, number in zip(moves, numbers_after(game, moves), strict=True)
    ]
    turns += [""] * (len(turns) % 2)
    rows = [turns[0::2], turns[1::2]]
    if shorten and len(rows[0]) > _MOST_ROUNDS:
        rows = [[*row[:3], "…", *row[-2:]] for row in rows]
    return Strip(list(zip(players, rows, strict=True)))
