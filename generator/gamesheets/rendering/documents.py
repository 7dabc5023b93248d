"""What the page templates are given, beyond a single sheet's views."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gamesheets.rendering.html import Page
from gamesheets.rendering.look import Look
from gamesheets.sheet.model import Notes, Sheet
from gamesheets.wording.views import SheetView, Written, key_view, marked_view, pupil_view, short_of


@dataclass(frozen=True)
class Copy:
    """A worksheet as one pupil gets it, or as the teacher marks from it.

    `answers` is empty unless the teacher asks for a page of them.
    """

    sheet: SheetView
    name: str | None = None
    answers: Sequence[Sequence[Written]] = ()
    marked: bool = False


@dataclass(frozen=True)
class Listing:
    """A page that is one table: who has which sheet, or what each week holds."""

    title: str
    lead: str
    head: Sequence[str]
    rows: Sequence[Sequence[str | int]]
    code_columns: Sequence[int]
    for_key: bool = False


def worksheet_page(
    sheet: Sheet, look: Look, with_answers: bool = False, marked: bool = False
) -> Page:
    view = (marked_view if marked else pupil_view)(sheet, look.speaker)
    answers = [short_of(q, look.speaker) for q in sheet.questions] if with_answers else ()
    return Page("worksheet", Copy(view, answers=answers, marked=marked), look)


def key_page(sheet: Sheet, look: Look, with_notes: bool = True) -> Page:
    if not with_notes:
        sheet = replace(sheet, notes=Notes((), (), ()))
    return Page("key", key_view(sheet, look.speaker), look)
