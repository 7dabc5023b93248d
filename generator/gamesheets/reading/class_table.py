"""The rows of a class list, whatever file they came from, to pupils."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from gamesheets import limits
from gamesheets.problems import InputError, Place, Problem, refusal
from gamesheets.reading.bare_lists import names_and_levels
from gamesheets.reading.class_reading import USES, Column, Layout, LeftOut, Reading
from gamesheets.reading.headings import Columns, columns_of, header_of, heading_score, role_of
from gamesheets.reading.names import is_footnote, may_be_section, may_be_title
from gamesheets.reading.non_pupils import Sieve, is_furniture
from gamesheets.reading.other_meanings import other_meaning
from gamesheets.reading.pupil import Pupil
from gamesheets.reading.pupil_rows import NAME_USES, pupil_of
from gamesheets.reading.rows import MOST_ROWS, Row, too_many_pupils
from gamesheets.values.typed import shown

_MOST_PLAIN_TITLES = 2
_EXAMPLES = 3


def _chosen(layout: Layout, source: str) -> Columns:
    columns = {use: column for column, use in enumerate(layout.uses) if use in USES}
    if twice := next((use for use in columns if layout.uses.count(use) > 1), None):
        raise refusal(Place(source), f'Two columns are set to "{USES[twice]}".', "Keep one.")
    if not columns.keys() & NAME_USES:
        raise refusal(Place(source), "No column is set to hold the names.", "Choose one.")
    return columns


def _doubts(
    header: Row, body: Sequence[Row], columns: Columns, languages: Collection[str]
) -> dict[int, str]:
    others = [heading for at, heading in enumerate(header.cells) if at not in columns.values()]
    doubts = {}
    for use, at in columns.items():
        values = [row.cell(at) for row in body if row.cell(at)]
        if doubt := other_meaning(use, header.cell(at), values, others, languages):
            doubts[at] = doubt
    return doubts


def _described(
    header: Row | None, body: Sequence[Row], columns: Columns, doubts: dict[int, str]
) -> tuple[Column, ...]:
    uses = {at: use for use, at in columns.items()}
    return tuple(
        Column(
            header.cell(at) if header else "",
            uses.get(at, ""),
            tuple(row.cell(at) for row in body[:_EXAMPLES]),
            doubts.get(at, ""),
        )
        for at in range(max(len(row.cells) for row in ([header] if header else []) + [*body]))
    )


def read_rows(
    rows: list[Row],
    lines: Sequence[str],
    source: str,
    languages: Collection[str],
    layout: Layout | None,
) -> Reading:
    """`lines` is the text if it was cut at commas. `languages` are those that sheets come in."""
    if len(rows) > MOST_ROWS:
        raise too_many_pupils(source)
    header = header_of(rows)
    if layout:
        header = (header or next(iter(rows), None)) if layout.headed else None
    start = rows.index(header) + 1 if header else 0
    above = rows[: max(0, start - 1)]
    body: list[Row] = []
    left_out = [LeftOut(row.place.line, row.filled[0], "above the headings") for row in above]
    for row in rows[start:]:
        if is_furniture(row, header):
            left_out.append(LeftOut(row.place.line, row.filled[0], "not a pupil"))
        else:
            body.append(row)
    no_pupils = refusal(Place(source), "The list has no pupils.", "Type one name on each line.")
    if not body:
        raise no_pupils
    unread = Reading(source, (), _described(header, body, {}, {}), bool(header), (), ())
    try:
        if layout:
            columns = _chosen(layout, source)
        elif header and len(header.filled) > 1:
            columns = columns_of(header, body)
        else:
            columns = {"name": 0, "level": 1}
            body = names_and_levels(body, lines, headed=header is not None)
    except InputError as error:
        return replace(unread, problems=error.problems)
    sieve = Sieve(header, columns)
    reasons = [(row, sieve.reason(row)) for row in body]
    left_out += [LeftOut(row.place.line, sieve.name_in(row), why) for row, why in reasons if why]
    body = [row for row, why in reasons if not why]
    if not body:
        raise no_pupils
    if len(body) > limits.PUPILS:
        raise too_many_pupils(source)
    doubts = _doubts(header, body, columns, languages) if header and not layout else {}
    columns = {use: at for use, at in columns.items() if at not in doubts}
    if "grade" in columns:
        columns.pop("year", None)
    pupils, problems = list[Pupil](), _pupils_above(above, columns, _is_sorted(rows, columns))
    for row in body:
        try:
            _check_shape(row, header)
            pupils.append(pupil_of(row, columns))
        except InputError as error:
            problems += error.problems
    return replace(
        unread,
        pupils=tuple(pupils),
        columns=_described(header, body, columns, doubts),
        left_out=tuple(sorted(left_out, key=lambda row: row.line or 0)),
        problems=tuple(problems),
    )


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
