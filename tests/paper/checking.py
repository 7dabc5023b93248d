"""Holds everything that is printed about a sheet against the separate solvers."""

import re
from dataclasses import dataclass
from importlib import import_module

from gamesheets.planning.solving import question_of
from gamesheets.questions.registry import subject_of
from gamesheets.sheet.model import Notes, Opening, Sheet
from tests.helpers import as_json, check_answer
from tests.paper.pages import read
from tests.paper.transcript import CLOSES, OPENS, PICTURE

_READERS = {"race": "steps", "take-away": "steps"}


@dataclass(frozen=True)
class Pupil:
    """Who the sheet is for, and its own game."""

    rules: dict
    grade: int
    level: str
    style: str

    young = property(lambda self: self.grade <= 2)
    support = property(lambda self: self.level == "support")
    stretch = property(lambda self: self.level == "stretch")


def pupil_of(setting):
    return Pupil(as_json(setting.rules.as_spec()), setting.grade, setting.level, setting.style)


def reader_of(game):
    return import_module(f"tests.paper.{_READERS.get(game, game)}")


def alone(setting, case=None):
    """A sheet with nothing on it but this question, or else the teacher's notes."""
    questions = [question_of(case, setting)] if case else []
    notes = Notes((), (), ()) if case else subject_of(setting.rules.game).notes(setting)
    about = ("K7Q-X4M", "Title", "lesson", setting.grade, setting.level, setting.style, None, None)
    return Sheet(*about, Opening([]), questions, False, notes, None)


def _tokens(text):
    """A crowded blank has a slash in place of "or", and an empty list has nothing to circle."""
    words = re.findall(r"\w+|–", text)
    return [word for word in words if word not in ("or", "o", "u", "none", "ninguno")]


def _on_the_marked_sheet(sheet):
    """The words of each answer, and the numbers marked on each track, in the order of the page."""
    pictures = iter(sheet.pictures)
    for found in re.finditer(f"{OPENS}(.*?){CLOSES}|{PICTURE}", sheet.text):
        if found[1] is not None:
            yield _tokens(found[1]), False
        elif marks := sorted((picture := next(pictures))["circled"] | picture["crossed"]):
            yield list(map(str, marks)), True


def check_short_answers(paper):
    """They are what the marked sheet has in its blanks. A track may be only for working."""
    short = [word for part in paper.short for word in _tokens(part)]
    marked = list(_on_the_marked_sheet(paper.sheet))
    readings = (
        [word for words, is_track in marked if tracks or not is_track for word in words]
        for tracks in (True, False)
    )
    assert short in readings, (paper.short, paper.sheet.text)
    assert paper.short


def check_question_again(paper):
    """The key repeats the worksheet's own words and numbers, with its tables filled in."""
    on_sheet = {tuple(_tokens(line)) for line in paper.sheet.text.splitlines()}
    assert {tuple(_tokens(line)) for line in paper.asked_again.text.splitlines()} <= on_sheet

    def marks(picture):
        kinds = (("ring", "circled"), ("slash", "crossed"), ("box", "box"))
        return picture["numbers"], picture["piles"], [picture[a] | picture[b] for a, b in kinds]

    assert all(marks(one) in map(marks, paper.sheet.pictures) for one in paper.asked_again.pictures)


def check_translation(english, other):
    """The same numbers, and the same options circled."""
    for part in ("sheet", "worked", "hints"):
        one, two = (getattr(paper, part) for paper in (english, other))
        numbers = [set(re.findall(r"\d+", text)) - {"0", "1"} for text in (one.text, two.text)]
        assert numbers[0] == numbers[1] and one.pictures == two.pictures, (one.text, two.text)
    circled = [re.findall(f" / |{OPENS}", paper.sheet.text) for paper in (english, other)]
    assert circled[0] == circled[1]
    check_short_answers(other)


def check_question(case, setting, paper):
    spec = as_json(case.as_spec())
    try:
        check_answer({**spec, "answer": question_of(case, setting).answer})
        check_short_answers(paper)
        check_question_again(paper)
        reader = reader_of(case.rules.game)
        reader.question(spec["type"], spec["rules"], spec["given"], pupil_of(setting), paper)
    except Exception as error:
        error.add_note(f"{spec} on {pupil_of(setting)}")
        raise


def check_case(case, setting, translated=False):
    sheet = alone(setting, case)
    (paper,) = read(sheet).questions
    if translated:
        check_translation(paper, *read(sheet, "es").questions)
    check_question(case, setting, paper)


def check_notes(setting, notes=None):
    pupil = pupil_of(setting)
    reader_of(setting.rules.game).notes(pupil.rules, pupil, notes or read(alone(setting)).notes)
