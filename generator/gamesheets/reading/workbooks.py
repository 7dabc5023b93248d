"""Rows of cells, from an Excel workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from gamesheets import limits
from gamesheets.problems import InputError, Place, refusal
from gamesheets.reading.headings import heading_score
from gamesheets.reading.rows import MOST_COLUMNS, MOST_ROWS, Row, row_of
from gamesheets.values.typed import shown

SAVE_AS_TABLE = 'Save or export the list as "CSV UTF-8" or as an Excel workbook (.xlsx).'

_LAST_EXCEL_ROW = 1_048_576
_MOST_SHEETS = 50
_UNWORKED_FORMULA = re.compile(
    rb'<c (?![^<>]*t="str")[^<>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)


def workbook_rows(content: bytes, source: str) -> list[Row]:
    """The rows of the one sheet that holds the class."""
    try:
        _check_archive(content, Place(source))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            sheets = _filled_sheets(content, source)
    except InputError:
        raise
    except Exception:  # a damaged workbook can make openpyxl raise almost anything
        raise refusal(Place(source), "The workbook is damaged.", SAVE_AS_TABLE) from None
    if len(sheets) <= 1:
        return next(iter(sheets.values()), [])
    headed = {title: rows for title, rows in sheets.items() if any(map(heading_score, rows[:20]))}
    if len(headed) == 1:
        return next(iter(headed.values()))
    raise refusal(
        Place(source),
        f"Several sheets could be the class: {', '.join(map(shown, headed or sheets))}.",
        "Hide the others, or save the one you want as a file of its own.",
    )


def _check_archive(content: bytes, place: Place) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = archive.namelist()
        if "xl/workbook.xml" not in names:
            raise refusal(place, f"This is {_kind_of(names)}, not a workbook.", SAVE_AS_TABLE)
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
            megabytes = limits.WORKBOOK_UNPACKED_BYTES // 1_000_000
            cause = f"The workbook holds more than {megabytes} MB when unpacked."
            raise refusal(place, cause, "Copy the class into a new workbook.")
        for part in archive.infolist():
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            if b"<!ENTITY" in xml:  # entities would unpack past the limit
                raise refusal(place, "The workbook is damaged.", SAVE_AS_TABLE)
            if part.filename.startswith("xl/worksheets/") and _UNWORKED_FORMULA.search(xml):
                cause = "The workbook has formulas that were saved without their results."
                raise refusal(place, cause, "Open it in a spreadsheet program and save it again.")


def _kind_of(names: list[str]) -> str:
    if any(name.startswith("Index") for name in names):
        return "a Numbers or Pages document"
    if any(name.startswith("word/") for name in names):
        return "a Word document"
    return "an OpenDocument file" if "content.xml" in names else "a zip archive"


def _filled_sheets(content: bytes, source: str) -> dict[str, list[Row]]:
    from openpyxl import load_workbook  # late: it is slow to import

    book: Any = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    try:
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(visible) > _MOST_SHEETS:
            cause = f"The workbook has more than {_MOST_SHEETS} sheets."
            raise refusal(Place(source), cause, "Copy the class into a new workbook.")
        sheets = {}
        for sheet in visible:
            sheet.reset_dimensions()  # the size that a file declares is often wrong
            values = sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)
            if rows := list(islice(_rows(values, source), MOST_ROWS + 1)):
                sheets[sheet.title] = rows
        return sheets
    finally:
        book.close()


def _rows(values: Iterable[tuple[object, ...]], source: str) -> Iterator[Row]:
    empty = None
    for number, cells in enumerate(islice(values, _LAST_EXCEL_ROW), start=1):
        if cells is empty:  # openpyxl fills a gap with one and the same row
            continue
        if cells.count(None) == len(cells):
            empty = cells
        elif row := row_of(map(_cell_text, cells), Place(source, number)):
            yield row


def _cell_text(value: object) -> str:
    return "" if value is None else str(value).replace("_x000D_", "")
