"""A class list, as schools export it or teachers type it, to pupils in register order."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from gamesheets import limits
from gamesheets.problems import InputError, Place, Problem, refusal
from gamesheets.reading.bare_lists import names_and_levels
from gamesheets.reading.decoding import decode, plain_text
from gamesheets.reading.files import check_size, read_bytes
from gamesheets.reading.headings import Columns, columns_of, heading_score, role_of
from gamesheets.reading.names import is_footnote, may_be_section, may_be_title
from gamesheets.reading.pupil import Pupil
from gamesheets.reading.pupil_rows import pupil_of
from gamesheets.reading.rows import (
    ALIGNED,
    MOST_ROWS,
    SEPARATORS,
    Row,
    split_rows,
    too_many_pupils,
)
from gamesheets.reading.workbooks import SAVE_AS_TABLE, workbook_rows
from gamesheets.values.typed import shown

_TOO_LARGE = "Copy the pupils' names into a new file."
_ROWS_TO_SEARCH = 20
_MOST_PLAIN_TITLES = 2
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"])"?[,;\t ]*', re.IGNORECASE)


def read_class_file(path: Path) -> tuple[Pupil, ...]:
    return read_class_bytes(read_bytes(path, limits.CLASS_LIST_BYTES), str(path))


def read_class_bytes(content: bytes, source: str) -> tuple[Pupil, ...]:
    check_size(len(content), limits.CLASS_LIST_BYTES, source, _TOO_LARGE)
    if content.startswith(b"PK\x03\x04"):
        return _pupils(workbook_rows(content, source), (), source)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        cause = "This is an old Office file (.xls or .doc), or a workbook with a password."
        raise refusal(Place(source), cause, SAVE_AS_TABLE)
    return read_class_text(decode(content, source, SAVE_AS_TABLE), source)


def read_class_text(text: str, source: str) -> tuple[Pupil, ...]:
    """Raises InputError with the problems of every row."""
    check_size(len(text), limits.CLASS_LIST_BYTES, source, _TOO_LARGE)
    lines = plain_text(text, source, SAVE_AS_TABLE).split("\n")
    if declared := _SEPARATOR_LINE.fullmatch(lines[0]):
        separator, lines[0] = declared[1], ""
    else:
        separator = _separator_of(lines, source)
    rows = list(islice(split_rows(lines, separator, source), MOST_ROWS + 1))
    return _pupils(rows, lines if separator == "," else (), source)


def _separator_of(lines: list[str], source: str) -> str:
    """The one that brings out the most headings, or else cuts the most lines."""
    start = list(islice(filter(str.strip, lines), MOST_ROWS))
    best, best_score = ",", (0, 0)
    for separator in SEPARATORS:
        if separator != "," and not any(separator in line for line in start):
            continue
        try:
            rows = list(split_rows(start, separator, source))
        except InputError:
            continue
        header = max(rows[:_ROWS_TO_SEARCH], key=heading_score, default=None)
        headings = heading_score(header) if header and len(header.cells) > 1 else 0
        cut = sum(len(row.cells) > 1 for row in rows)
        ended = sum(line.rstrip(" ").endswith(separator) for line in start)
        if (score := (headings, 0 if separator == ALIGNED else max(cut, ended))) > best_score:
            best, best_score = separator, score
    return best


def _pupils(rows: list[Row], lines: Sequence[str], source: str) -> tuple[Pupil, ...]:
    if len(rows) > MOST_ROWS:
        raise too_many_pupils(source)
    header = max(rows[:_ROWS_TO_SEARCH], key=heading_score, default=None)
    if header is not None and not heading_score(header):
        header = None
    start = rows.index(header) + 1 if header else 0
    body = [row for row in rows[start:] if not _is_furniture(row, header)]
    if not body:
        raise refusal(Place(source), "The list has no pupils.", "Type one name on each line.")
    problems: list[Problem] = []
    if header and len(header.filled) > 1:
        columns = columns_of(header, body)
    else:
        columns = {"name": 0, "level": 1}
        body = names_and_levels(body, lines, headed=header is not None)
    if header:
        problems += _pupils_above(rows[: start - 1], columns, _is_sorted(rows, columns))
    pupils: list[Pupil] = []
    for row in body:
        try:
            _check_shape(row, header)
            pupils.append(pupil_of(row, columns))
        except InputError as error:
            problems += error.problems
    if len(body) > limits.PUPILS:
        raise too_many_pupils(source)
    if problems:
        raise InputError(problems)
    return tuple(pupils)


def _is_furniture(row: Row, header: Row | None) -> bool:
    """Totals, page numbers, and the header again at the top of a new page."""
    if header and row.cells == header.cells:
        return True
    first, *others = row.filled
    if re.match(r"# \D", first) or (first.lower().startswith("total") and is_footnote(first)):
        return True
    return is_footnote(first) and not any(letter.isalpha() for letter in "".join(others))


def _is_sorted(rows: Sequence[Row], columns: Columns) -> bool:
    names = ([row.cell(column).casefold() for row in rows] for column in columns.values())
    return any(all(cells) and cells == sorted(cells) for cells in names)


def _pupils_above(rows: Sequence[Row], columns: Columns, sorted_in: bool) -> list[Problem]:
    """Rows above the header are titles, unless they read as pupils, as after a careless sort."""
    doubtful: list[Row] = []
    plain_titles: list[Row] = []
    for row in rows:
        if may_be_title(row.filled[0]) or is_footnote(row.filled[0]) or role_of(row.filled[0]):
            continue
        try:
            pupil = pupil_of(row, columns)
        except InputError:
            continue
        has_settings = pupil != Pupil(pupil.name, pupil.place)
        (doubtful if has_settings else plain_titles).append(row)
    if sorted_in or len(plain_titles) > _MOST_PLAIN_TITLES:
        doubtful += plain_titles
    cure = "Move the headings above the first pupil, or delete this row."
    return [
        Problem(row.place, f"{shown(row.filled[0])} stands above the column headings.", cure)
        for row in doubtful
    ]


def _check_shape(row: Row, header: Row | None) -> None:
    if header is None:
        return
    if heading_score(row) > 1 or (len(row.filled) == 1 and heading_score(row)):
        cure = "Keep one row of headings, above the first pupil."
        raise refusal(row.place, "This is a second row of headings.", cure)
    if len(row.filled) == 1 and may_be_section(row.filled[0]):
        cause = f"{shown(row.filled[0])} looks like a note or a subheading."
        raise refusal(row.place, cause, "Delete the row, or write only a pupil's name in it.")
    if len(header.filled) > 1 and len(row.cells) > len(header.cells):
        raise refusal(
            row.place,
            f"{shown(row.cells[-1])} is in a column that has no heading.",
            'Give the column a heading, or put quotes round a name with a comma: "Lee, Ann".',
        )
