"""Coins as they are taught: from paying small totals up to the first moves of Sylver Coinage."""

from collections.abc import Sequence

from gamesheets.games.coins import CoinsRules
from gamesheets.questions.base import Subject
from gamesheets.questions.coins import lesson
from gamesheets.questions.coins.changing import ExtraCoin, SpareCoin
from gamesheets.questions.coins.claims import Claim
from gamesheets.questions.coins.columns import Mirror, ProveFormula, Remainders, UseFormula
from gamesheets.questions.coins.factors import EndlessGaps, ScaleDown
from gamesheets.questions.coins.gaps import JudgeRun, LargestGap, MarkTotals
from gamesheets.questions.coins.ideas import (
    FIRST_GRADE,
    FORMULA_GRADE,
    CoinsSetting,
    Idea,
    idea_of,
    uses_columns,
)
from gamesheets.questions.coins.minting import MintingGame
from gamesheets.questions.coins.patterns import DesignCoin, GapPattern
from gamesheets.questions.coins.paying import EveryWay, PayTotal, WhyNot
from gamesheets.questions.coins.reasons import outcome
from gamesheets.sheet.model import Notes, Opening
from gamesheets.sheet.text import Text, Voice

LARGEST_GAP_BY_HAND = 100


class CoinsSubject(Subject[CoinsRules]):
    rules_type = CoinsRules
    example = CoinsRules(coins=(4, 7))
    default_grade = 5
    ideas = tuple(idea.value for idea in Idea)
    question_types = (
        PayTotal(),
        MarkTotals(),
        LargestGap(),
        EveryWay(),
        Remainders(),
        UseFormula(),
        ExtraCoin(),
        SpareCoin(),
        EndlessGaps(),
        MintingGame(),
        WhyNot(),
        JudgeRun(),
        Claim(),
        GapPattern(),
        DesignCoin(),
        ScaleDown(),
        Mirror(),
        ProveFormula(),
    )

    def title(self, rules: CoinsRules) -> Text:
        return Text("coins.title", {"coins": rules.coins})

    def idea(self, setting: CoinsSetting) -> str:
        return idea_of(setting).value

    def opening(self, setting: CoinsSetting) -> Opening:
        return lesson.opening(setting)

    def changes(self, own: CoinsRules, rules: CoinsRules) -> int:
        one_of_them = len(rules.coins) == 1 and rules.coins[0] in own.coins
        return 0 if one_of_them else min(2, len(set(rules.coins) - set(own.coins)) or rules != own)

    def restated(self, rules: CoinsRules) -> None:
        return None

    def notes(self, setting: CoinsSetting) -> Notes:
        idea, say = idea_of(setting), Voice("coins.notes")
        content = ["6.NS.B.4"] if uses_columns(setting) else ["4.OA.A.3", "4.OA.B.4", "4.OA.C.5"]
        algebra = ["6.EE.B.6"] if idea is Idea.FORMULA else []
        return Notes(
            strategy=[outcome(setting.rules.purse), say("run"), say(idea.value)],
            prompts=[say("ask-next"), say("ask-sure"), say("ask-factor")],
            standards=[*content, *algebra, "MP3", "MP7", "MP8"],
        )

    def summary(self, rules: CoinsRules) -> Sequence[Text]:
        return [outcome(rules.purse)]

    def misfit(self, rules: CoinsRules, grade: int) -> str | None:
        if grade < FIRST_GRADE:
            return f"Coin puzzles need multiples, which suit grade {FIRST_GRADE} and up."
        if rules.coins[0] == 1:
            return "A coin worth 1 pays every total, so the questions will use other coins."
        largest = max(rules.purse.gaps, default=0) // rules.purse.factor
        if grade < FORMULA_GRADE and largest > LARGEST_GAP_BY_HAND:
            return f"Totals up to {largest:,} are too many to check by hand in grade {grade}."
        return None


SUBJECT = CoinsSubject()
