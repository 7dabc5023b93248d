"""A class list, as schools export it or teachers type it, to pupils in register order."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import islice
from pathlib import Path

from gamesheets import limits
from gamesheets.problems import InputError, Problem
from gamesheets.reading.class_reading import Layout, Reading, some
from gamesheets.reading.class_table import read_rows
from gamesheets.reading.decoding import decode, is_old_encoding, plain_text
from gamesheets.reading.files import check_size, read_bytes
from gamesheets.reading.headings import header_of, heading_score
from gamesheets.reading.names import may_be_misread
from gamesheets.reading.rows import ALIGNED, MOST_ROWS, SEPARATORS, split_rows
from gamesheets.reading.workbooks import SAVE_AS_TABLE, is_workbook, workbook_rows
from gamesheets.values.typed import shown

_TOO_LARGE = "Copy the pupils' names into a new file."
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"])"?[,;\t ]*', re.IGNORECASE)


def read_class_file(path: Path, languages: Collection[str]) -> Reading:
    """Raises InputError with the problems of every row."""
    reading = read_class(read_bytes(path, limits.CLASS_LIST_BYTES), str(path), languages)
    if reading.problems:
        raise InputError(reading.problems)
    return reading


def read_class(
    content: bytes, source: str, languages: Collection[str], layout: Layout | None = None
) -> Reading:
    """Raises InputError only when there is no table to show. `languages` are the sheets'."""
    check_size(len(content), limits.CLASS_LIST_BYTES, source, _TOO_LARGE)
    if is_workbook(content):
        return read_rows(workbook_rows(content, source), (), source, languages, layout)
    lines = plain_text(decode(content, source, SAVE_AS_TABLE), source, SAVE_AS_TABLE).split("\n")
    if declared := _SEPARATOR_LINE.fullmatch(lines[0]):
        separator, lines[0] = declared[1], ""
    else:
        separator = _separator_of(lines, source)
    rows = list(islice(split_rows(lines, separator, source), MOST_ROWS + 1))
    reading = read_rows(rows, lines if separator == "," else (), source, languages, layout)
    return _with_letters_checked(reading) if is_old_encoding(content) else reading


def _with_letters_checked(reading: Reading) -> Reading:
    """An old encoding does not say which it is, and a few names are too little to tell by."""
    accented = [pupil for pupil in reading.pupils if not pupil.name.isascii()]
    problems = [
        Problem(pupil.place, _may_be_wrong(pupil.name), SAVE_AS_TABLE)
        for pupil in accented
        if may_be_misread(pupil.name)
    ]
    names = some([pupil.name for pupil in accented])
    remark = f"The file is in an old encoding, so check these letters: {names}."
    return replace(
        reading, problems=(*reading.problems, *problems), remarks=(remark,) * bool(accented)
    )


def _may_be_wrong(name: str) -> str:
    return f"The file's encoding is unclear, so its letters may come out wrong: {shown(name)}."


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
        header = header_of(rows)
        headings = heading_score(header) if header and len(header.cells) > 1 else 0
        cut = sum(len(row.cells) > 1 for row in rows)
        ended = sum(line.rstrip(" ").endswith(separator) for line in start)
        # A colon may only be part of a note, such as "Student: Ann".
        if separator == ":" and headings < 2 and cut < len(rows):
            continue
        if (score := (headings, 0 if separator == ALIGNED else max(cut, ended))) > best_score:
            best, best_score = separator, score
    return best
