"""Pictures as data. They hold numbers and marks; their only words are a description and legend."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum

from gamesheets.sheet.text import Text


class Mark(Enum):
    """Marks differ by shape, so that they survive a photocopier."""

    NONE = "none"
    RING = "ring"
    SQUARE = "square"
    SLASH = "slash"
    CORNER = "corner"


@dataclass(frozen=True)
class Cell:
    """A number in a picture. `mark` is printed, and `answer` is the mark that a pupil adds."""

    label: int | str
    mark: Mark = Mark.NONE
    answer: Mark | None = None


SKIP = Cell("…")
"""Stands for a stretch that is left out: one cell of a track, or one whole row of a grid."""


@dataclass(frozen=True)
class Grid:
    """Numbered squares. Without `columns` it is a track, which wraps to the page.

    `asks_for` is the mark that the question asks for. Without it, any marks are only working.
    """

    description: Text
    cells: Sequence[Cell]
    columns: int | None = None
    legend: Mapping[Mark, Text] = field(default_factory=dict)
    asks_for: Mark | None = None


@dataclass(frozen=True)
class Jump:
    """An arrow between two points of a number line, given by their indexes."""

    leaves: int
    lands: int
    label: str


@dataclass(frozen=True)
class NumberLine:
    description: Text
    points: Sequence[Cell]
    jumps: Sequence[Jump] = ()
    legend: Mapping[Mark, Text] = field(default_factory=dict)


@dataclass(frozen=True)
class Pile:
    """The last `taken` counters are crossed out. `groups` boxes the counters, from the left."""

    size: int
    label: str = ""
    taken: int = 0
    groups: Sequence[int] = ()


@dataclass(frozen=True)
class Piles:
    """Rows of counters, side by side where they fit; `stacked` gives each its own line."""

    description: Text
    piles: Sequence[Pile]
    stacked: bool = False


@dataclass(frozen=True)
class TenFrames:
    """Counters in ten-frames; the last `taken` are crossed out."""

    description: Text
    counters: int
    taken: int = 0


@dataclass(frozen=True)
class Coins:
    description: Text
    values: Sequence[int]


Figure = Grid | NumberLine | Piles | TenFrames | Coins
