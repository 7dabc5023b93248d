"""The choices and lines that questions of any game ask for, each with its right answer."""

from typing import Any

from gamesheets.questions.base import Setting
from gamesheets.sheet.answers import Open
from gamesheets.sheet.blocks import Blank, Block, Choice, Lines
from gamesheets.sheet.text import Text, Voice

FIRST, SECOND = Text("common.first"), Text("common.second")
WHY = Text("common.why")
OWN_GAME = Blank(Open(Text("common.written.own-games")))
_YES, _NO = Text("common.yes"), Text("common.no")


def first_or_second(first_wins: bool) -> Choice:
    return Choice(Text("common.go"), [FIRST, SECOND], FIRST if first_wins else SECOND)


def yes_or_no(label: Text, yes: bool) -> Choice:
    return Choice(label, [_YES, _NO], _YES if yes else _NO)


def frequency(ever_true: bool, ever_false: bool) -> str:
    return "sometimes" if ever_true and ever_false else "always" if ever_true else "never"


def how_often(word: str) -> Choice:
    options = [Text(f"common.{option}") for option in ("always", "sometimes", "never")]
    return Choice(Text("common.how-often"), options, Text(f"common.{word}"))


def sentences(*parts: Text) -> Text:
    return Text("common.sentences", {"parts": parts})


def explain(holds: Text, lines: int = 2, label: Text = WHY) -> Lines:
    return Lines(lines, Open(holds), label)


def explain_if_stretch(
    setting: Setting[Any], holds: Text, lines: int = 1, label: Text = WHY
) -> list[Block]:
    return [explain(holds, lines, label)] if setting.stretch else []


def reason(
    voice: Voice, setting: Setting[Any], lines: int = 2, label: Text | None = None, part: str = ""
) -> Lines:
    """The voice's `starter` and `holds` make one answer. Some pupils are given its start."""
    starter, rest = voice(f"starter{part}"), voice(f"holds{part}")
    if setting.support or setting.young:
        return Lines(lines, Open(rest), starter)
    return Lines(lines, Open(sentences(starter, rest)), label)
