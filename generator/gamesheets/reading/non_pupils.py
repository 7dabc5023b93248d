"""Rows of a class list that are not pupils of the class."""

import re
from collections.abc import Sequence

from gamesheets.reading.headings import Columns, spelling_of
from gamesheets.reading.names import is_footnote
from gamesheets.reading.pupil_rows import NAME_USES
from gamesheets.reading.rows import Row
from gamesheets.values.words import plain_letters

_FIGURES = re.compile(
    r"(?:(?:class|group|overall|max(?:imum)?|total|due) )?"
    r"(?:points?(?: possible)?|marks|(?<= )mark"
    r"|scores?|dates?|averages?|mean|median|weight(?:ing)?)"
    r"|out of|promedio|media(?: general)?|fecha|puntos(?: posibles)?"
)
_TEST_ACCOUNT = re.compile(r"(?:test|demo|sample),? (?:student|pupil|user)|student,? test")
_ROLE_HEADINGS = ("role", "roles", "rol", "type", "usertype", "persontype", "enrollmenttype")
_STATUS_HEADINGS = ("status", "estado", "enrollmentstatus", "enrolmentstatus", "enrollmentstate")
_ADULT = re.compile(
    r"(?:non-editing |head ?)?teacher|ta|staff|aide|assistant|admin\w*|manager|proctor|instructor"
    r"|guardian|parent|relative|observer|designer|docente|profesora?|padre|madre"
)
_LEAVER = re.compile(
    r"tobedeleted|deleted|inactive|withdrawn|dropped|left|leaver|former|transferred|off roll|baja"
)


def _columns_headed(header: Row | None, spellings: Sequence[str]) -> list[int]:
    cells = header.cells if header else ()
    return [column for column, heading in enumerate(cells) if spelling_of(heading) in spellings]


class Sieve:
    def __init__(self, header: Row | None, columns: Columns) -> None:
        self._names = [columns[use] for use in NAME_USES if use in columns]
        # Only a table with columns for figures has rows of them. Media and Mean are also names.
        self._has_figures = header is not None and len(header.cells) > len(columns)
        self._has_figures |= "grade" in columns
        self._roles = _columns_headed(header, _ROLE_HEADINGS)
        self._statuses = _columns_headed(header, _STATUS_HEADINGS)

    def name_in(self, row: Row) -> str:
        return " ".join(filter(None, map(row.cell, self._names))) or row.filled[0]

    def reason(self, row: Row) -> str:
        """Why the row is left out, or "" for a pupil."""
        name = plain_letters(self.name_in(row)[:200]).rstrip(":")
        if self._has_figures and _FIGURES.fullmatch(name):
            return "not a pupil"
        if _TEST_ACCOUNT.fullmatch(name):
            return "a test account"
        for columns, pattern in ((self._roles, _ADULT), (self._statuses, _LEAVER)):
            for value in map(row.cell, columns):
                if pattern.fullmatch(plain_letters(value[:50])):
                    return value
        return ""


def is_furniture(row: Row, header: Row | None) -> bool:
    """Totals, page numbers, and the header again at the top of a new page."""
    if header and row.cells == header.cells:
        return True
    first, *others = row.filled
    if re.match(r"# \D", first) or (first.lower().startswith("total") and is_footnote(first)):
        return True
    return is_footnote(first) and not any(letter.isalpha() for letter in "".join(others))
