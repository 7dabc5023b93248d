"""What the pupil sees and what the teacher sees, as worded blocks ready for a template."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gamesheets.sheet.blocks import Answers, Block, Lines, Strip, Table
from gamesheets.sheet.figures import Figure
from gamesheets.sheet.model import Question, Sheet
from gamesheets.sheet.text import Text, Voice
from gamesheets.wording.speaker import Speaker

Worded = Any
"""A block, or a list of them, in which sentences stand in place of messages."""


@dataclass(frozen=True)
class Heading:
    title: str
    stage: str
    code: str
    level: str
    week: int | None


@dataclass(frozen=True)
class PupilView:
    """It holds no solution, so that no template can print one."""

    heading: Heading
    rules: Worded
    sections: Worded
    prompts: Worded
    ends_in_challenge: bool
    coming_next: str | None


@dataclass(frozen=True)
class Solution:
    prompt: Worded
    short: str
    worked: Worded
    hints: Sequence[str]
    pitfall: str


@dataclass(frozen=True)
class KeyView:
    heading: Heading
    audience: str
    game: Worded
    solutions: Sequence[Solution]
    strategy: Sequence[str]
    prompts: Sequence[str]
    standards: Sequence[tuple[str, str]]
    sections: Worded


def heading_of(sheet: Sheet, speaker: Speaker) -> Heading:
    title = sheet.title if isinstance(sheet.title, str) else speaker.plain(sheet.title)
    stage = speaker.plain(Text(f"common.stage.{sheet.stage}"))
    return Heading(title, stage, sheet.code, sheet.level, sheet.week)


def pupil_view(sheet: Sheet, speaker: Speaker) -> PupilView:
    return PupilView(
        heading=heading_of(sheet, speaker),
        rules=speaker.word(sheet.opening.rules),
        sections=speaker.word(sheet.opening.sections),
        prompts=speaker.word([question.prompt for question in sheet.questions]),
        ends_in_challenge=sheet.ends_in_challenge,
        coming_next=speaker.word(sheet.coming_next),
    )


def _prompt_again(question: Question) -> list[Block]:
    """The prompt without its room for answers, and without pictures that the answer fills in."""
    redrawn = {
        type(block) for block in question.worked if isinstance(block, Figure | Table | Strip)
    }
    return [
        block
        for block in question.prompt
        if not isinstance(block, Answers | Lines) and type(block) not in redrawn
    ]


def short_answers(sheet: Sheet, speaker: Speaker) -> list[str]:
    return [speaker.say(question.short) for question in sheet.questions]


def key_view(sheet: Sheet, speaker: Speaker) -> KeyView:
    common = Voice("common", grade=sheet.grade, level=Text(f"common.level.{sheet.level}"))
    return KeyView(
        heading=heading_of(sheet, speaker),
        audience=speaker.say(common("key.audience")),
        game=speaker.word(sheet.game),
        solutions=[
            Solution(
                prompt=speaker.word(_prompt_again(question)),
                short=speaker.say(question.short),
                worked=speaker.word(question.worked),
                hints=speaker.word([question.voice("hint-1"), question.voice("hint-2")]),
                pitfall=speaker.say(question.voice("pitfall")),
            )
            for question in sheet.questions
        ],
        strategy=speaker.word(sheet.notes.strategy),
        prompts=speaker.word(sheet.notes.prompts),
        standards=[
            (code, speaker.say(common("standard." + code.replace(".", "-"))))
            for code in sheet.notes.standards
        ],
        sections=speaker.word(sheet.notes.sections),
    )
