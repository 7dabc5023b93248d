"""Pictures of things on a table: petals, dominoes, coins and cubes. Lengths are in units."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import Literal

from gamesheets.sheet.answers import Value
from gamesheets.sheet.text import Text

Form = Literal[
    "square", "petal", "heart", "stem", "domino", "coin", "cube", "paper", "number",
    "stone", "shade", "block", "tray",
]  # fmt: skip
State = Literal["plain", "new", "gone"]
"""Whether the last move changed it, or an earlier one took it away."""
Point = tuple[float, float]

_NARROW_EMS = 16
_TALLEST_EMS = 22
BETWEEN_EMS = 0.7
CAPTION_EMS = 1.3


@dataclass(frozen=True)
class Piece:
    """`x` and `y` are its centre, with y downwards. `turn` is clockwise, in degrees.

    A number has no outline, so one with no label only keeps some room.
    """

    form: Form
    x: float
    y: float
    label: str = ""
    state: State = "plain"
    width: float = 1
    height: float = 1
    turn: float = 0
    icon: str = ""

    @property
    def reach(self) -> Point:
        """How far it may extend across, and down, from its centre."""
        longest = max(self.width, self.height) / 2
        return (longest, longest) if self.turn else (self.width / 2, self.height / 2)


@dataclass(frozen=True)
class Sketch:
    """Later pieces lie on top of earlier ones."""

    pieces: Sequence[Piece]
    arrows: Sequence[tuple[Point, Point]] = ()
    caption: Value = ""

    @cached_property
    def corner(self) -> Point:
        """The top left one."""
        left = min(piece.x - piece.reach[0] for piece in self.pieces)
        return left, min(piece.y - piece.reach[1] for piece in self.pieces)

    @cached_property
    def size(self) -> Point:
        left, top = self.corner
        right = max(piece.x + piece.reach[0] for piece in self.pieces)
        return right - left, max(piece.y + piece.reach[1] for piece in self.pieces) - top

    def moved(self, down: float) -> "Sketch":
        pieces = [replace(piece, y=piece.y + down) for piece in self.pieces]
        arrows = [((x1, y1 + down), (x2, y2 + down)) for (x1, y1), (x2, y2) in self.arrows]
        return Sketch(pieces, arrows, self.caption)

    def unlabelled(self) -> "Sketch":
        return replace(self, pieces=[replace(piece, label="") for piece in self.pieces])


@dataclass(frozen=True)
class Sketches:
    """Sketches side by side. A unit is this many ems."""

    description: Text
    sketches: Sequence[Sketch]
    unit: float

    @property
    def is_narrow(self) -> bool:
        return len(self.in_lines(_NARROW_EMS)) == 1 and self.widest <= _NARROW_EMS

    @property
    def widest(self) -> float:
        return max(sketch.size[0] for sketch in self.sketches) * self.unit

    def fitted(self, ems: float) -> "Sketches":
        """Made smaller, if it is wider than that or too tall for half a page."""
        tallest = max(sketch.size[1] for sketch in self.sketches) * self.unit
        return replace(self, unit=self.unit * min(1, ems / self.widest, _TALLEST_EMS / tallest))

    def in_lines(self, ems: float) -> list[list[Sketch]]:
        """As few as will do, and of about one length, so that no picture is left on its own."""
        full = self._in_lines_of(len(self.sketches), ems)
        even = self._in_lines_of(ceil(len(self.sketches) / len(full)), ems)
        return even if len(even) == len(full) else full

    def _in_lines_of(self, most: int, ems: float) -> list[list[Sketch]]:
        lines: list[list[Sketch]] = [[]]
        for sketch in self.sketches:
            across = sum(one.size[0] * self.unit + BETWEEN_EMS for one in (*lines[-1], sketch))
            if len(lines[-1]) == most or (lines[-1] and across - BETWEEN_EMS > ems):
                lines.append([])
            lines[-1].append(sketch)
        return lines

    def height_of(self, line: Sequence[Sketch]) -> float:
        """In ems."""
        tallest = max(sketch.size[1] for sketch in line) * self.unit
        return tallest + CAPTION_EMS * bool(line[0].caption) + BETWEEN_EMS / 3
