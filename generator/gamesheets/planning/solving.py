"""A plan to a solved sheet."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from gamesheets.planning.plan import Case, Plan
from gamesheets.questions.base import Setting, Step
from gamesheets.questions.registry import subject_of
from gamesheets.sheet.model import Notes, Opening, Question, Sheet
from gamesheets.sheet.text import Text
from gamesheets.spec.settings import NextWeek


@lru_cache(maxsize=256)
def opening_of(setting: Setting[Any]) -> Opening:
    return subject_of(setting.rules.game).opening(setting)


@lru_cache(maxsize=256)
def _notes_of(setting: Setting[Any]) -> Notes:
    return subject_of(setting.rules.game).notes(setting)


@lru_cache(maxsize=8192)
def question_of(case: Case, setting: Setting[Any]) -> Question:
    """A question that changes the game, or comes after those that do, says which game it means."""
    question = case.kind.build(case.rules, case.given, setting)
    changed = case.rules != setting.rules
    if case.kind.states_its_game or not (changed or case.kind.step >= Step.CHANGE):
        return question
    if (game := subject_of(case.rules.game).restated(case.rules)) is None:
        return question
    lead = Text("common.new-game" if changed else "common.same-game", {"game": game})
    return replace(question, prompt=[lead, *question.prompt])


def idea_text(game: str, idea: str) -> Text:
    return Text(f"{game}.idea.{idea}")


def _coming_next(coming: NextWeek | None) -> Text | None:
    if coming is None:
        return None
    if not (coming.game and coming.idea):
        return Text("common.next.end")
    facts = {"game": Text(f"{coming.game}.name"), "idea": idea_text(coming.game, coming.idea)}
    return Text(f"common.next.{coming.stage}", facts)


def sheet_of(plan: Plan) -> Sheet:
    setting = plan.setting
    return Sheet(
        code=plan.code,
        title=plan.settings.title or plan.subject.title(setting.rules),
        stage=plan.stage,
        grade=setting.grade,
        level=setting.level,
        style=setting.style,
        week=plan.week,
        game=plan.subject.restated(setting.rules),
        opening=opening_of(setting),
        questions=[question_of(case, setting) for case in plan.cases],
        ends_in_challenge=setting.style == "lesson" and plan.cases[-1].kind.step >= Step.EXPLAIN,
        notes=_notes_of(setting),
        coming_next=_coming_next(plan.settings.next),
    )
