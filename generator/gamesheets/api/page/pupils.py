"""A class on its way to the page, where levels are set, and back."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Annotated, Any

from gamesheets import limits
from gamesheets.problems import Place
from gamesheets.reading.class_list import read_class
from gamesheets.reading.class_reading import Layout, Reading
from gamesheets.reading.pupil import Pupil
from gamesheets.reading.rows import too_many_pupils
from gamesheets.reading.tree import node_of
from gamesheets.spec.checking import Findings
from gamesheets.values.fields import (
    Grade,
    Language,
    LevelWord,
    Model,
    Number,
    TextLine,
    TextSize,
    between,
)
from gamesheets.wording.catalogue import languages

CLASS_LIST = "class list"
PupilRow = Mapping[str, str | int]


class _Returned(Model):
    name: TextLine
    level: LevelWord | None = None
    grade: Grade | None = None
    text_size: TextSize | None = None
    language: Language | None = None
    version: Annotated[Number, between(1, limits.VERSIONS)] | None = None


def look_at_class(content: bytes, layout: Layout | None = None) -> Reading:
    return read_class(content, CLASS_LIST, languages(), layout)


def row_of(pupil: Pupil) -> dict[str, Any]:
    return {key: value for key, value in asdict(pupil).items() if value and key != "place"}


def pupils_of(rows: Sequence[PupilRow], findings: Findings) -> list[Pupil]:
    if len(rows) > limits.PUPILS:
        raise too_many_pupils(CLASS_LIST)
    pupils = []
    for number, row in enumerate(rows, 1):
        place = Place(CLASS_LIST, number)
        cells = {key.replace("_", "-"): node_of(value, place) for key, value in row.items()}
        if checked := findings.validate(_Returned, cells, place):
            pupils.append(Pupil(place=place, **checked.model_dump()))
    return pupils
