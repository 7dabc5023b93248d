"""Roughly how many lines a block takes, so that a sheet is given questions to fill one leaf.

It reads our own English at normal size: language and print size must not change the questions.
"""

import re
from collections.abc import Iterable
from functools import cache
from math import ceil

from gamesheets.sheet.blocks import (
    Answers,
    Blank,
    Block,
    Box,
    Bullets,
    Callout,
    Entry,
    Lines,
    Strip,
    Table,
)
from gamesheets.sheet.figures import Coins, Grid, NumberLine, Piles, TenFrames
from gamesheets.sheet.model import Opening, Question
from gamesheets.sheet.text import Text
from gamesheets.wording.catalogue import YOUNG, messages

_LINES_ON_A_LEAF = 86
# What is left is lost at the page break, or taken by a longer language.
_SHARE_TO_FILL = 0.94
_HEADER_LINES = 10
_GAP = 0.3
# Rounding each sentence up to whole lines overstates a lesson by about this much.
_PROSE_SHARE = 0.85
_WRITING_LINE = 1.5


@cache
def _letters_and_slots(message: str, young: bool) -> tuple[int, tuple[str, ...]]:
    known = messages("en", message.partition(".")[0])
    source = (young and known.get(message + YOUNG)) or known[message]
    source = re.sub(r"{%-? *el.*?endif *-?%}|{%.*?%}|</?\w+>", "", source)
    return len(re.sub(r"{{.*?}}", "", source)), tuple(re.findall(r"{{\W*(\w+)", source))


def _has_blanks(row: Iterable[Entry]) -> bool:
    return any(isinstance(entry, Blank) for entry in row)


class Ruler:
    def __init__(self, young: bool) -> None:
        self.young = young
        self.scale = 12 / 14 if young else 1
        self.leaf = _LINES_ON_A_LEAF * _SHARE_TO_FILL * self.scale

    def _letters(self, part: object) -> int:
        if isinstance(part, Text):
            letters, slots = _letters_and_slots(part.id, self.young)
            return letters + sum(self._letters(part.facts.get(slot, "")) for slot in slots)
        if isinstance(part, list | tuple):
            return sum(self._letters(item) + 2 for item in part[:40])
        return len(str(part))

    def _rows(self, count: float, across: float) -> int:
        return max(1, ceil(count / (across * self.scale)))

    def _lines(self, block: Block) -> float:
        match block:
            case Text():
                return self._rows(self._letters(block), 82)
            case Callout():
                return self._lines(block.text)
            case Bullets():
                return sum(map(self._lines, block.items))
            case Lines():
                return block.count * _WRITING_LINE
            case Answers():
                wide = [field for field in block.fields if isinstance(field, Box) and field.wide]
                rest = [
                    self._letters(field.label) + (14 if isinstance(field, Box) else 26)
                    for field in block.fields
                    if field not in wide
                ]
                return 1.7 * (len(wide) + (self._rows(sum(rest), 85) if rest else 0))
            case Table():
                return 1.3 + sum(_WRITING_LINE if _has_blanks(row) else 1.3 for row in block.rows)
            case Strip():
                return 1.5 * len(block.rows) * self._rows(max(len(r) for _, r in block.rows), 14)
            case Grid() if block.columns:
                return 1.35 * ceil(len(block.cells) / block.columns) + bool(block.legend)
            case Grid():
                return 1.7 * self._rows(len(block.cells), 22.5) + bool(block.legend)
            case NumberLine():
                return (3.5 if block.jumps else 2) * self._rows(len(block.points), 24) + 1
            case Piles():
                counters = sum(pile.size + 2 for pile in block.piles)
                one_line = not block.stacked and self._rows(counters, 25) == 1
                return 1.3 * (1 if one_line else sum(self._rows(p.size, 24) for p in block.piles))
            case TenFrames():
                return 2.7 * self._rows(block.counters, 40)
            case Coins():
                return 2.1

    def blocks(self, blocks: Iterable[Block]) -> float:
        return sum(self._lines(block) + _GAP for block in blocks)

    def question(self, question: Question) -> float:
        return self.blocks(question.prompt) + 0.5

    def opening(self, opening: Opening) -> float:
        sections = sum(1.6 + self.blocks(section.blocks) for section in opening.sections)
        return _HEADER_LINES + self.blocks(opening.rules) + sections * _PROSE_SHARE
