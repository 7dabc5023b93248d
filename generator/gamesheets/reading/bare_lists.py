"""Class lists with no column headings: names, "Last, First" lines, or names with levels."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from gamesheets.problems import InputError, Problem, refusal
from gamesheets.reading.headings import ALSO_SURNAMES, is_all_headings
from gamesheets.reading.names import is_suffix, may_be_title
from gamesheets.reading.rows import Row
from gamesheets.values.typed import shown
from gamesheets.values.words import LEVEL_SYNONYMS, LEVELS, plain_word

_ADD_HEADINGS = (
    'Add a first line that names the columns, such as "Name, Level" or "Last name, First name".'
)
_LIST_MARK = re.compile(r"(?:\d{1,4}[.):]?|[-–—•*·]) +|\d{1,4}[.)](?=\D)")
_NOT_FIRST_NAMES = re.compile("english|spanish|espanol|ingles|en|es|large|red|blue|green|yellow")


def names_and_levels(rows: Sequence[Row], lines: Sequence[str], headed: bool) -> list[Row]:
    """Rows of a name and perhaps a level.

    `lines` is the text if it was cut at commas, and otherwise empty. `headed` tells that a
    lone heading such as "Name" stood above the rows.
    """
    rows = _without_numbering(rows)
    if not headed:
        _refuse_titles(rows)
    wide = [row for row in rows if len(row.cells) > 1]
    if any(_is_level(row.cells[-1]) for row in wide):
        return [_name_and_level(row, lines) for row in rows]
    if wide and not _are_last_and_first(wide, lines, headed, len(rows)):
        cause = f"{shown(wide[0].cells[1])} is in a column with no heading that we know."
        raise refusal(wide[0].place, cause, _ADD_HEADINGS)
    return [Row(row.place, (", ".join(row.cells),)) for row in rows]


def _without_numbering(rows: Sequence[Row]) -> list[Row]:
    """Drops empty or numbered columns on the left, and the marks of a pasted list."""
    left = 0
    while all(
        len(row.cells) > left + 1 and re.fullmatch(r"\d*[.)]?|[-•*]", row.cells[left])
        for row in rows
    ):
        left += 1
    unmarked = []
    for row in rows:
        name, *others = row.cells[left:]
        mark = None if may_be_title(name) else _LIST_MARK.match(name)
        unmarked.append(Row(row.place, (name[mark.end() :] if mark else name, *others)))
    return unmarked


def _refuse_titles(rows: Sequence[Row]) -> None:
    doubtful = [row for row in rows if _may_be_heading(row.filled[0])]
    if not doubtful and _first_stands_apart(rows):
        doubtful = [rows[0]]
    if doubtful:
        cure = (
            'Delete it if it is not a pupil, or put a line that says "Name" above the first pupil.'
        )
        raise InputError(
            Problem(row.place, f"{shown(row.filled[0])} may be a title or heading.", cure)
            for row in doubtful
        )


def _may_be_heading(text: str) -> bool:
    return may_be_title(text) or is_all_headings(text) or text.lower() in ALSO_SURNAMES


def _first_stands_apart(rows: Sequence[Row]) -> bool:
    """Whether an empty line follows only the first row, or only the first has a single cell."""
    if len(rows) < 3:
        return False
    first, second, third = (row.place.line or 0 for row in rows[:3])
    only_short_row = len(rows[0].cells) == 1 and all(len(row.cells) > 1 for row in rows[1:])
    return only_short_row or (second - first > 1 and third - second == 1)


def _is_level(cell: str) -> bool:
    word = plain_word(cell[:30])
    # "Core" is left out of the near misses, since Cora and Corey are names.
    misspelt = get_close_matches(word, ("support", "stretch"), cutoff=0.8)
    return word in LEVELS or word in LEVEL_SYNONYMS or bool(misspelt)


def _name_and_level(row: Row, lines: Sequence[str]) -> Row:
    if len(row.cells) <= 2:
        return row
    *name, level = row.cells
    if len(name) == 2 and _is_first_name(name[1]) and _has_spaced_comma(row, lines):
        return Row(row.place, (", ".join(name), level))
    raise refusal(row.place, "This row has more columns than a name and a level.", _ADD_HEADINGS)


def _are_last_and_first(
    wide: Sequence[Row], lines: Sequence[str], headed: bool, row_count: int
) -> bool:
    """People type "Lee, Ann" with a space. "Lee,Ann" is two columns, in an unknown order."""
    if not lines or not all(_is_first_name(cell) for row in wide for cell in row.cells[1:]):
        return False
    first_names = [row.cells[1] for row in wide]
    like_groups = len(first_names) >= 4 and 2 * len(set(first_names)) <= len(first_names)
    if headed:
        return not like_groups
    # A single line "Ann, Ben" may as well be two pupils.
    alone = row_count == 1 and not is_suffix(first_names[0])
    lower_case = any(row.cells[1].islower() and not row.cells[0].islower() for row in wide)
    spaced = all(_has_spaced_comma(row, lines) for row in wide)
    # In "Ann Lee, Otters" on every line, the left side is a whole name already.
    whole_names = len(wide) > 1 and all(
        " " in row.cells[0] and " " not in row.cells[1] for row in wide
    )
    return spaced and not (alone or like_groups or lower_case or whole_names)


def _is_first_name(cell: str) -> bool:
    single_letter = len(cell) == 1 and cell.isascii()
    return (
        bool(cell)
        and not (single_letter or re.search(r"[\d@]", cell))
        and not _NOT_FIRST_NAMES.fullmatch(plain_word(cell))
    )


def _has_spaced_comma(row: Row, lines: Sequence[str]) -> bool:
    line = lines[row.place.line - 1] if lines and row.place.line else ""
    return bool(re.search(r",\s", line))
