"""What stands above a sheet's questions, cut short where it has only one side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import Any

from gamesheets.planning.room import Ruler
from gamesheets.questions.registry import subject_of
from gamesheets.sheet import Block, Callout, Opening, Section, Text
from gamesheets.sheet.figures import Figure
from gamesheets.values.words import STYLES
from gamesheets.views.base import Setting

_LINES_FOR_QUESTIONS = 18
_HINTS = (".tip", ".warm-up", ".rules.reminder")


def without_hints(blocks: Sequence[Block]) -> list[Block]:
    return [one for one in blocks if not (isinstance(one, Text) and one.id.endswith(_HINTS))]


def _room_under(opening: Opening, setting: Setting[Any]) -> float:
    ruler = Ruler(setting.young, setting.sides)
    lines = subject_of(setting.rules.game).lines[STYLES.index(setting.style)]
    return ruler.leaf - ruler.opening(opening, lines)


def _shorter(whole: Opening, setting: Setting[Any]) -> Iterator[Opening]:
    """The rules of a practice sheet hold all that its questions need, so a lesson ends up there."""
    yield whole
    if not whole.sections:
        return
    first = whole.sections[0]
    if setting.style == "lesson":
        yield replace(whole, sections=[first])
    brief = opening_of(replace(setting, style="practice"))
    if setting.style == "lesson":
        kept = [block for block in first.blocks if isinstance(block, Callout)]
        yield Opening([*brief.rules, *kept], (), whole.prints | brief.prints)
    elif setting.rules.playable():
        board = [block for block in first.blocks if isinstance(block, Figure)]
        yield replace(
            whole, sections=[Section(Text("teacher.play-heading"), [Text("teacher.play"), *board])]
        )
        yield replace(whole, rules=[*whole.rules, Text("teacher.play")], sections=())


@lru_cache(maxsize=256)
def opening_of(setting: Setting[Any]) -> Opening:
    if setting.pictures:
        # Late, because most sheets are written ones.
        from gamesheets.questions.pictures.opening import picture_opening

        return picture_opening(setting)
    subject = subject_of(setting.rules.game)
    opening = subject.opening(subject.own(setting))
    if setting.quiz:
        return replace(opening, rules=without_hints(opening.rules))
    for shorter in _shorter(opening, setting) if setting.sides == 1 else ():
        if _room_under(opening := shorter, setting) >= _LINES_FOR_QUESTIONS:
            break
    return opening


@lru_cache(maxsize=256)
def room_for_questions(setting: Setting[Any]) -> float:
    """In lines. A picture sheet goes by the number of its questions."""
    return inf if setting.pictures else _room_under(opening_of(setting), setting)
