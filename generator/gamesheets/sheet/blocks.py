"""The blocks that lessons, questions and answers are made of. A bare Text is a paragraph."""

from collections.abc import Sequence
from dataclasses import dataclass

from gamesheets.sheet.figures import Figure
from gamesheets.sheet.text import Text

Entry = Text | int | str | None
"""A table cell. A str holds only numbers and symbols; None is left for the pupil to fill."""


@dataclass(frozen=True)
class Bullets:
    items: Sequence[Text]
    numbered: bool = False


@dataclass(frozen=True)
class Callout:
    """The one sentence to remember."""

    text: Text


@dataclass(frozen=True)
class Table:
    """Reads downwards. A long one may run over a page in the key."""

    head: Sequence[Entry]
    rows: Sequence[Sequence[Entry]]


@dataclass(frozen=True)
class Strip:
    """A table of short entries that reads across, each row led by its heading. It wraps."""

    rows: Sequence[tuple[Text, Sequence[Entry]]]


@dataclass(frozen=True)
class Box:
    """Room for one number or, when wide, for a list of any length."""

    label: Text
    wide: bool = False


@dataclass(frozen=True)
class Choice:
    """Options to circle."""

    label: Text
    options: Sequence[Text | int | str]


@dataclass(frozen=True)
class Answers:
    """Boxes and choices, side by side where they fit."""

    fields: Sequence[Box | Choice]


@dataclass(frozen=True)
class Lines:
    """Ruled lines for a reason. The first may begin with a label or a sentence starter."""

    count: int
    starter: Text | None = None


Block = Text | Bullets | Callout | Table | Strip | Answers | Lines | Figure


@dataclass(frozen=True)
class Section:
    heading: Text
    blocks: Sequence[Block]
