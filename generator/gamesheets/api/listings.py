"""The two pages that list sheets: a pack's register, and the overview of a run of weeks."""

from pathlib import Path

from gamesheets.api.batch import Overview, Pack
from gamesheets.api.looks import teacher_look
from gamesheets.planning.solving import idea_text
from gamesheets.rendering.documents import Listing
from gamesheets.rendering.html import Page
from gamesheets.sheet.text import Text, Voice
from gamesheets.wording.views import stage_text


def register_page(pack: Pack, templates: Path | None) -> Page:
    look = teacher_look(pack.seats[0].item.plan, templates)
    say, voice = look.speaker.plain, Voice("common.register")
    columns = ["pupil", "code", "grade", "level"]
    columns += ["version"] if any(seat.version for seat in pack.seats) else []
    rows: list[list[str | int]] = []
    for seat in pack.seats:
        plan = seat.item.plan
        level = say(Text(f"common.level.{plan.setting.level}"))
        rows.append([seat.pupil.name, plan.code, plan.setting.grade, level, seat.version])
    listing = Listing(
        title=say(voice("title")),
        lead=say(voice("lead")),
        head=[say(voice(column)) for column in columns],
        rows=[row[: len(columns)] for row in rows],
        code_columns=[1],
        for_key=True,
    )
    return Page("listing", listing, look)


def overview_page(overview: Overview, templates: Path | None) -> Page:
    plans = [[item.plan for item in week] for week in overview.weeks]
    first = plans[0][0]
    look = teacher_look(first, templates, size=9)
    say = look.speaker.plain
    voice = Voice(
        "common.overview", grade=first.setting.grade, first=first.week, last=plans[-1][0].week
    )
    levels = [say(Text(f"common.level.{plan.setting.level}")) for plan in plans[0]]
    rows: list[list[str | int]] = []
    for week in plans:
        plan, game = week[0], week[0].subject.name
        idea = idea_text(game, plan.subject.idea(plan.subject.own(plan.setting)))
        texts = (Text(f"{game}.name"), idea, stage_text(plan.stage))
        words = (phrase[:1].upper() + phrase[1:] for phrase in map(say, texts))
        rows.append([plan.week or 1, *words, *(level.code for level in week)])
    head = [say(voice(column)) for column in ("week", "game", "idea", "stage")]
    listing = Listing(
        title=say(voice("title")),
        lead=say(voice("lead")),
        head=head + (levels if len(levels) > 1 else [say(voice("code"))]),
        rows=rows,
        code_columns=range(len(head), len(head) + len(levels)),
    )
    return Page("listing", listing, look)
