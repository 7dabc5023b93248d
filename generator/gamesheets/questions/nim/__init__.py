"""Nim as it is taught: two piles by copying, three small piles, then binary."""

from collections.abc import Sequence

from gamesheets.games.nim import NimRules
from gamesheets.questions.base import Subject
from gamesheets.questions.nim import lesson
from gamesheets.questions.nim.building_on import BesideOne, OnlyOne, TwinPiles
from gamesheets.questions.nim.claims import Claim
from gamesheets.questions.nim.columns import ExtraPile, ProveColumns
from gamesheets.questions.nim.designing import AddCounters, ShareOut
from gamesheets.questions.nim.first_move import BigPiles, WhoWins, WinningMove
from gamesheets.questions.nim.judging import FindMistake, JudgeMove
from gamesheets.questions.nim.methods import SAFE_TRIPLES, Method, NimSetting, method_of, taught
from gamesheets.questions.nim.pools import comes_up
from gamesheets.questions.nim.reasons import why
from gamesheets.questions.nim.replies import Replies
from gamesheets.questions.nim.searching import EveryMove, GrowingPile
from gamesheets.questions.nim.showing import all_written
from gamesheets.questions.nim.twists import BothEndings, TakeLimit
from gamesheets.sheet.blocks import Section
from gamesheets.sheet.model import Notes, Opening
from gamesheets.sheet.text import Text, Voice

FIRST_GRADE = {Method.COPYING: 1, Method.SMALL_PILES: 5, Method.BINARY: 8}
LARGEST_YOUNG_PILE = 20


class NimSubject(Subject[NimRules]):
    rules_type = NimRules
    example = NimRules(piles=(3, 4, 5))
    default_grade = 8
    ideas = tuple(f"{method.value}{ending}" for method in Method for ending in ("", "-poison"))
    question_types = (
        WinningMove(),
        WhoWins(),
        EveryMove(),
        Replies(),
        ExtraPile(),
        AddCounters(),
        BothEndings(),
        TwinPiles(),
        JudgeMove(),
        FindMistake(),
        Claim(),
        GrowingPile(),
        BigPiles(),
        TakeLimit(),
        ShareOut(),
        BesideOne(),
        OnlyOne(),
        ProveColumns(),
    )

    def title(self, rules: NimRules) -> Text:
        return Text("nim.title", {"piles": rules.piles, "poison": rules.poison})

    def idea(self, setting: NimSetting) -> str:
        return taught(setting).value + ("-poison" if setting.rules.poison else "")

    def opening(self, setting: NimSetting) -> Opening:
        return lesson.opening(setting)

    def changes(self, own: NimRules, rules: NimRules) -> int:
        return (not comes_up(own, rules.piles)) + (rules.play != own.play)

    def restated(self, rules: NimRules) -> Text:
        return Text("nim.restated", {"piles": rules.piles, "poison": rules.poison})

    def notes(self, setting: NimSetting) -> Notes:
        rules, method = setting.rules, taught(setting).value
        say = Voice("nim.notes", poison=rules.poison, triples=all_written(SAFE_TRIPLES))
        return Notes(
            strategy=[say("safe"), say(method), lesson.outcome(rules)],
            prompts=[say("ask-end"), say(f"ask-{method}"), say("ask-proof")],
            standards=["MP1", "MP3", "MP7", "MP8"],
            sections=[Section(say("poison-heading"), [say("poison-proof")])] * rules.poison,
        )

    def summary(self, rules: NimRules) -> Sequence[Text]:
        return [lesson.outcome(rules), why(rules.playable(), rules.piles, Method.BINARY)]

    def misfit(self, rules: NimRules, grade: int) -> str | None:
        method = method_of(rules.piles, grade)
        if grade < FIRST_GRADE[method]:
            needs = "need binary, which suits" if method is Method.BINARY else "suit"
            return f"These piles {needs} grade {FIRST_GRADE[method]} and up."
        if grade <= 2 and max(rules.piles) > LARGEST_YOUNG_PILE:
            return f"Piles of more than {LARGEST_YOUNG_PILE} are hard to count in grade {grade}."
        return None


SUBJECT = NimSubject()
