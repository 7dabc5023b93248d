"""Pupils' names as small pages of their own, to be stamped on sheets that are laid out once."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from gamesheets.rendering.font import text_width
from gamesheets.rendering.html import Page
from gamesheets.rendering.look import COLUMN_POINTS, Look

_SMALLEST_SHARE = 0.72
_SMALLEST_POINTS = 8


@dataclass(frozen=True)
class Stamp:
    name: str
    size: float
    width: float
    height: float


def _stamp(name: str, look: Look) -> Stamp:
    """A long name is set smaller, and then on two lines."""
    size = look.text_size
    width = COLUMN_POINTS - size * (16 if size < 16 else 12.5)
    fitting = width / max(1.0, text_width(name, 1.03))
    if fitting < size * _SMALLEST_SHARE:
        fitting = max(_SMALLEST_POINTS, min(size * _SMALLEST_SHARE, fitting * 1.7))
    return Stamp(name, round(min(size, fitting), 1), width, size * 1.8)


def names_page(pupils: Sequence[tuple[str, Look]]) -> Page:
    return Page(
        "names", [_stamp(*pupil) for pupil in pupils], replace(pupils[0][1], templates=None)
    )


def missing_letters(warnings: Iterable[str]) -> set[str]:
    """The letters that WeasyPrint says no font has."""
    notes = (warning for warning in warnings if ".notdef" in warning)
    return {chr(int(point, 16)) for note in notes for point in re.findall(r"U\+([0-9A-F]+)", note)}
