"""Rows of cells, from an Excel or OpenDocument workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from gamesheets import limits
from gamesheets.problems import InputError, Place, refusal
from gamesheets.reading.headings import header_of
from gamesheets.reading.rows import MOST_COLUMNS, MOST_ROWS, Row, row_of
from gamesheets.values.typed import shown

SAVE_AS_TABLE = 'Save or export the list as "CSV UTF-8" or as an Excel workbook (.xlsx).'

Values = Iterable[Sequence[object]]

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_STRICT = re.compile(rb"purl\.oclc\.org/ooxml/(\w+)/")
_MOST_REPEATED_ROWS = 10_000
_LAST_EXCEL_ROW = 1_048_576
_MOST_SHEETS = 50
_UNWORKED_FORMULA = re.compile(
    rb'<c (?![^<>]*t="str")[^<>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OFFICE))


def workbook_rows(content: bytes, source: str) -> list[Row]:
    """The rows of the one sheet that holds the class."""
    try:
        if content.startswith(_OLD_OFFICE) or _checked_kind(content, Place(source)) == "ods":
            sheets = _other_sheets(content, source)
        else:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
                sheets = _xlsx_sheets(_in_usual_namespaces(content), source)
    except InputError:
        raise
    except Exception:  # a damaged workbook can make openpyxl raise almost anything
        cause = "The workbook is damaged."
        if content.startswith(_OLD_OFFICE):
            cause = "This is a Word document, or a workbook that is damaged or has a password."
        raise refusal(Place(source), cause, SAVE_AS_TABLE) from None
    if len(sheets) <= 1:
        return next(iter(sheets.values()), [])
    headed = {title: rows for title, rows in sheets.items() if header_of(rows)}
    if len(headed) == 1:
        return next(iter(headed.values()))
    raise refusal(
        Place(source),
        f"Several sheets could be the class: {', '.join(map(shown, headed or sheets))}.",
        "Hide the others, or save the one you want as a file of its own.",
    )


def _checked_kind(content: bytes, place: Place) -> str:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = archive.namelist()
        is_ods = "mimetype" in names and b"spreadsheet" in archive.open("mimetype").read(100)
        if "xl/workbook.xml" not in names and not is_ods:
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
            if is_ods and _spreads_too_far(xml):
                cause = "The workbook has cells filled in far from the others."
                raise refusal(place, cause, "Copy the class into a new workbook.")
    return "ods" if is_ods else "xlsx"


def _spreads_too_far(xml: bytes) -> bool:
    """A few bytes can repeat a row a million times, and the reader would make them all."""
    used = xml[: max(0, xml.rfind(b"office:value-type"))]
    tables = used.split(b"<table:table ")
    filled = (table[: max(0, table.rfind(b"office:value-type"))] for table in tables)
    repeats = (re.findall(rb'number-rows-repeated="(\d{1,9})', table) for table in filled)
    return any(sum(map(int, counts)) > _MOST_REPEATED_ROWS for counts in repeats)


def _in_usual_namespaces(content: bytes) -> bytes:
    """Strict Open XML differs, for us, only in names that openpyxl does not know."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if b"purl.oclc.org/ooxml" not in archive.read("xl/workbook.xml"):
            return content
        with zipfile.ZipFile(usual := io.BytesIO(), "w") as rewritten:
            for name in archive.namelist():
                xml = _STRICT.sub(rb"schemas.openxmlformats.org/\1/2006/", archive.read(name))
                rewritten.writestr(name, xml.replace(b' conformance="strict"', b""))
    return usual.getvalue()


def _other_sheets(content: bytes, source: str) -> dict[str, list[Row]]:
    """Calamine holds a whole sheet at once, so .xlsx, which can be vast, is left to openpyxl."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    return _filled(visible, lambda name: book.get_sheet_by_name(name).to_python(False), source)


def _kind_of(names: list[str]) -> str:
    if any(name.startswith("Index") for name in names):
        return "a Numbers or Pages document"
    if any(name.startswith("word/") for name in names):
        return "a Word document"
    return "an OpenDocument text or drawing" if "content.xml" in names else "a zip archive"


def _xlsx_sheets(content: bytes, source: str) -> dict[str, list[Row]]:
    from openpyxl import load_workbook  # late: it is slow to import

    book: Any = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)

    def values_of(title: str) -> Any:
        book[title].reset_dimensions()  # the size that a file declares is often wrong
        return book[title].iter_rows(max_col=MOST_COLUMNS, values_only=True)

    try:
        visible = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return _filled(visible, values_of, source)
    finally:
        book.close()


def _filled(
    titles: list[str], values_of: Callable[[str], Values], source: str
) -> dict[str, list[Row]]:
    if len(titles) > _MOST_SHEETS:
        cause = f"The workbook has more than {_MOST_SHEETS} sheets."
        raise refusal(Place(source), cause, "Copy the class into a new workbook.")
    sheets = {name: list(islice(_rows(values_of(name), source), MOST_ROWS + 1)) for name in titles}
    return {name: rows for name, rows in sheets.items() if rows}


def _rows(values: Values, source: str) -> Iterator[Row]:
    empty = None
    for number, cells in enumerate(islice(values, _LAST_EXCEL_ROW), start=1):
        if cells is empty:  # openpyxl fills a gap with one and the same row
            continue
        if cells.count(None) == len(cells):
            empty = cells
        elif row := row_of(map(_cell_text, cells), Place(source, number)):
            yield row


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).replace("_x000D_", "")
