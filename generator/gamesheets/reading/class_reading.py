"""How a class list was read: its pupils, its columns, and the rows that were left out."""

from dataclasses import dataclass

from gamesheets.problems import Problem
from gamesheets.reading.pupil import Pupil
from gamesheets.values.typed import shown

# What a column can be used for, in the words that teachers see.
USES = {
    "name": "Name",
    "first": "First name",
    "last": "Last name",
    "second_last": "Second last name",
    "preferred": "Preferred name",
    "preferred_last": "Preferred last name",
    "legal_name": "Legal name",
    "legal_first": "Legal first name",
    "legal_last": "Legal last name",
    "level": "Level",
    "grade": "Grade",
    "year": "Year",
    "text_size": "Text size",
    "language": "Language",
    "version": "Version",
}
_MOST_NAMED = 6


@dataclass(frozen=True)
class Layout:
    """The teacher's own word on a list: for each column one of USES, or "" for none."""

    uses: tuple[str, ...]
    headed: bool


@dataclass(frozen=True)
class Column:
    """`doubt` says why a column with one of our headings is not used."""

    heading: str
    use: str
    examples: tuple[str, ...]
    doubt: str = ""


@dataclass(frozen=True)
class LeftOut:
    line: int | None
    text: str
    reason: str

    def __str__(self) -> str:
        return f"line {self.line}, {shown(self.text)} ({self.reason})"


def some(items: list[str], separator: str = ", ") -> str:
    more = len(items) - _MOST_NAMED
    return separator.join([*items[:_MOST_NAMED], *[f"and {more} more"] * (more > 0)])


@dataclass(frozen=True)
class Reading:
    """With any `problems`, the pupils are not all there."""

    source: str
    pupils: tuple[Pupil, ...]
    columns: tuple[Column, ...]
    headed: bool
    left_out: tuple[LeftOut, ...]
    problems: tuple[Problem, ...]
    remarks: tuple[str, ...] = ()

    @property
    def cautions(self) -> list[str]:
        """What the teacher may not expect."""
        doubts = [f"{shown(c.heading)} is not used: {c.doubt}" for c in self.columns if c.doubt]
        count, rows = len(self.left_out), some(list(map(str, self.left_out)), "; ")
        left_out = [f"Left out {count} row{'s' * (count > 1)}: {rows}."] * bool(count)
        return [*doubts, *left_out, *self.remarks]

    @property
    def notes(self) -> list[str]:
        count = len(self.pupils)
        used = ", ".join(
            f"{shown(column.heading) if column.heading else f'column {number}'} as "
            + USES[column.use].lower()
            for number, column in enumerate(self.columns, 1)
            if column.use
        )
        found = f"Read {count} pupil{'s' * (count > 1)}, with {used}."
        grades = sorted({pupil.grade for pupil in self.pupils if pupil.grade})
        own = [f"Pupils get sheets for their own grades: {', '.join(map(str, grades))}."]
        return [f"{self.source}: {note}" for note in (found, *own * bool(grades), *self.cautions)]
