"""Pictures as data. They hold numbers and marks; their only words are a description and legend."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Literal

from gamesheets.sheet.answers import Value
from gamesheets.sheet.scenes import Scenes
from gamesheets.sheet.sketches import Sketches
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


Spot = tuple[int, int]
"""A square's column and row, counted from 0 at the bottom left."""


@dataclass(frozen=True)
class Square:
    """`name` is what the short answers call it. `icon` names one of Lucide's."""

    name: Value
    ground: Literal["light", "dark", "block", "gone"] = "light"
    icon: str = ""
    label: str = ""
    mark: Mark = Mark.NONE
    answer: Mark | None = None


@dataclass(frozen=True)
class Board:
    """The bottom row comes first, and None is a hole. `across` and `up` label the edges."""

    rows: Sequence[Sequence[Square | None]]
    across: Sequence[str] = ()
    up: Sequence[str] = ()
    arrows: Sequence[tuple[Spot, Spot]] = ()
    caption: Value = ""

    def squares(self) -> dict[Spot, Square]:
        return {(x, y): one for y, row in enumerate(self.rows) for x, one in enumerate(row) if one}

    def with_squares(self, change: Callable[[Spot, Square], Square]) -> "Board":
        rows = [
            [one and change((x, y), one) for x, one in enumerate(row)]
            for y, row in enumerate(self.rows)
        ]
        return replace(self, rows=rows)


@dataclass(frozen=True)
class Boards:
    """Boards side by side. On a large one a real counter can be moved."""

    description: Text
    boards: Sequence[Board]
    size: Literal["small", "usual", "large"] = "usual"
    legend: Mapping[Mark, Text] = field(default_factory=dict)
    asks_for: Mark | None = None

    @property
    def extent(self) -> tuple[int, int]:
        """The most rows, and the most columns."""
        return max(len(one.rows) for one in self.boards), max(
            len(one.rows[0]) for one in self.boards
        )

    @property
    def is_narrow(self) -> bool:
        return sum(len(one.rows[0]) + 2 for one in self.boards) <= (10 if self.boards[1:] else 14)

    def in_lines(self, width: float, between: float) -> list[list[Board]]:
        """As many to a line as fit. Both measures are in squares."""
        lines: list[list[Board]] = [[]]
        for board in self.boards:
            if lines[-1] and sum(len(one.rows[0]) + between for one in (*lines[-1], board)) > width:
                lines.append([])
            lines[-1].append(board)
        return lines

    def side(self, young: bool) -> float:
        """Of a square, in ems."""
        rows, columns = self.extent
        if self.size == "large":
            return min(4.5 if young else 3.4, 34 / columns, (21 if young else 18) / rows)
        if self.size == "small":
            return 1.15
        return max(1.3, min(2 if young else 1.7, 14 / columns, 10.5 / rows))


Figure = Grid | NumberLine | Piles | TenFrames | Coins | Boards | Sketches | Scenes
