"""A plan to a solved sheet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gamesheets.planning.leads import is_on_the_cards, other_game_lead, own_game_lead, picture_rules
from gamesheets.planning.openings import mat_for, opening_of, without_hints
from gamesheets.planning.plan import Case, Plan
from gamesheets.questions.base import Step
from gamesheets.questions.own import lines_of
from gamesheets.questions.registry import subject_of
from gamesheets.sheet.blanks import emptied, is_for_working
from gamesheets.sheet.blocks import Block
from gamesheets.sheet.model import Notes, Opening, Question, Sheet
from gamesheets.sheet.stories import PLAIN
from gamesheets.sheet.text import Text, Verbatim
from gamesheets.spec.settings import NextWeek
from gamesheets.views.base import Setting
from gamesheets.views.mats.base import Mat

_HOOKS = ("dare", "history", "surprise")


@lru_cache(maxsize=256)
def notes_of(setting: Setting[Any]) -> Notes:
    subject = subject_of(setting.rules.game)
    return subject.notes(subject.own(setting))


@lru_cache(maxsize=8192)
def question_of(case: Case, setting: Setting[Any], briefed: bool = False) -> Question:
    """`briefed` when an earlier question has given the rules of this other game in full."""
    question = case.kind.build(case.rules, case.given, its := setting.about(case.rules))
    if case.is_own_words:
        return replace(question, voice=None, lines=lines_of(dict(case.given)["ask"]))
    if case.kind.pictures:
        lead: list[Block] = [picture_rules(case, setting)] * (not is_on_the_cards(case, setting))
    elif its is setting:
        lead = own_game_lead(case, setting)
    else:
        lead = other_game_lead(case, setting, briefed)
        question = replace(question, prints=question.prints | opening_of(its).prints)
    prompt = without_hints(question.prompt) if setting.quiz else question.prompt
    return replace(question, prompt=[*lead, *prompt], lines=question.lines + len(lead))


def _mixes_games(plan: Plan) -> bool:
    """A quiz whose opening gives the rules for only some of its questions."""
    setting, ours = plan.setting, [case for case in plan.cases if not case.is_own_words]
    if setting.pictures:
        return setting.quiz and not all(is_on_the_cards(case, setting) for case in ours)
    return setting.quiz and any(case.rules.game != plan.subject.name for case in ours)


def _opening(plan: Plan) -> Opening:
    opening = opening_of(plan.setting)
    if not _mixes_games(plan):
        return opening
    if plan.setting.pictures:
        return replace(opening, rules=())
    which = Text("teacher.quiz.main-game", {"name": Text(f"{plan.subject.name}.name")})
    return replace(opening, rules=[which, *opening.rules])


def _questions(plan: Plan) -> Iterator[Question]:
    games, has_no_cards = [plan.subject.name], plan.setting.pictures and _mixes_games(plan)
    for case in plan.cases:
        briefed = case.rules.game in games[1:]
        question = question_of(case, plan.setting, *[True] * briefed)
        if has_no_cards and case.kind.pictures and is_on_the_cards(case, plan.setting):
            question = replace(
                question, prompt=[picture_rules(case, plan.setting), *question.prompt]
            )
        yield question if case.points is None else replace(question, points=case.points)
        games.append(case.rules.game)


def _example(plan: Plan) -> Question | None:
    """Its working and its reason tell more than it asks. Only a lesson has told all that."""
    if plan.example is None:
        return None
    question = question_of(plan.example, plan.setting)
    if plan.setting.style == "lesson" and not plan.example.changes(plan.setting.rules):
        reasons = [block for block in question.worked if isinstance(block, Text)]
        return replace(question, prompt=[*question.prompt, *reasons[-1:]])
    return replace(
        question, prompt=[emptied(b) if is_for_working(b) else b for b in question.prompt]
    )


def idea_text(game: str, idea: str) -> Text:
    return Text(f"{game}.idea.{idea}")


def _coming_next(coming: NextWeek | None) -> Text | None:
    if coming is None:
        return None
    if not (coming.game and coming.idea):
        return Text("common.next.end")
    if coming.stage == "quiz":
        return Text("teacher.next-quiz")
    facts = {"game": Text(f"{coming.game}.name"), "idea": idea_text(coming.game, coming.idea)}
    return Text(f"common.next.{coming.stage}", facts)


def _dressed(setting: Setting[Any]) -> Mat[Any] | None:
    return mat_for(setting) if setting.pictures or setting.story.name != PLAIN else None


def _title(plan: Plan) -> Text | str:
    if plan.settings.title:
        return plan.settings.title
    if _mixes_games(plan):
        return Text("teacher.quiz.title")
    mat = _dressed(plan.setting)
    return mat.say("title") if mat else plan.subject.own(plan.setting).say("title")


def _lead(plan: Plan) -> Text | None:
    setting = plan.setting
    if plan.settings.intro:
        return Verbatim(plan.settings.intro)
    if setting.pictures or setting.quiz or plan.settings.story == PLAIN:
        return None
    if mat := _dressed(setting):
        return mat.say("as-story")
    hook = _HOOKS[((plan.week or 1) - 1) % len(_HOOKS)]
    return None if setting.young else Text(f"hooks.{plan.subject.name}.{hook}")


def _game(plan: Plan) -> Text | None:
    """For the key, whose reasons are in the plain game's words."""
    restated, mat = plan.subject.restated(plan.setting.rules), _dressed(plan.setting)
    if mat and plan.setting.pictures:
        return Text("common.sentences", {"parts": [restated, mat.say("in-key")]})
    return restated


def sheet_of(plan: Plan) -> Sheet:
    setting, last = plan.setting, plan.cases[-1].kind
    climbs = plan.style == "lesson" or (setting.level == "stretch" and not setting.quiz)
    return Sheet(
        code=plan.code,
        title=_title(plan),
        stage=plan.stage,
        grade=setting.grade,
        level=setting.level,
        style=plan.style,
        week=plan.week,
        game=_game(plan),
        opening=_opening(plan),
        questions=list(_questions(plan)),
        ends_in_challenge=climbs and last.step >= Step.EXPLAIN,
        notes=notes_of(setting),
        coming_next=_coming_next(plan.settings.next) if setting.sides > 1 else None,
        lead=_lead(plan),
        example=_example(plan),
        sides=setting.sides,
        is_quiz=setting.quiz,
    )
