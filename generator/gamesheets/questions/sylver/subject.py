"""The lesson, the notes and the question types, gathered."""

from collections.abc import Sequence

from gamesheets.games.sylver import SylverRules
from gamesheets.questions.base import Subject
from gamesheets.questions.sylver.base import SAY, SylverSetting, is_short
from gamesheets.questions.sylver.blunder import FindBlunder
from gamesheets.questions.sylver.claims import JudgeClaim
from gamesheets.questions.sylver.endgames import WhoWins, WinningMoves
from gamesheets.questions.sylver.ending import WhyItEnds
from gamesheets.questions.sylver.extent import EndlessOrNot, LargestLegal
from gamesheets.questions.sylver.legal import FindPicks, LegalMoves
from gamesheets.questions.sylver.lesson import opening_for
from gamesheets.questions.sylver.notes import notes_for, summary_of
from gamesheets.questions.sylver.pairings import CompletePairing, EndlessPairing
from gamesheets.questions.sylver.patterns import MirrorPairs, PairFormula
from gamesheets.questions.sylver.primes import PrimeReply, WinningOpening
from gamesheets.questions.sylver.removing import CanBeMade, WhatItRemoves
from gamesheets.questions.sylver.resistance import LongestResistance
from gamesheets.questions.sylver.stealing import StrategyStealing
from gamesheets.questions.sylver.strategies import WhyItWins, WinningStrategy
from gamesheets.sheet.model import Notes, Opening
from gamesheets.sheet.text import Text

FIRST_GRADE = 6
ENDGAME_LEGAL = 12
JUNIOR_LEGAL = 30


class Sylver(Subject[SylverRules]):
    rules_type = SylverRules
    example = SylverRules(opening=(7, 9))
    default_grade = 11
    ideas = ("endgames", "openings", "endless")
    question_types = (
        CanBeMade(),
        LegalMoves(),
        WhatItRemoves(),
        WinningMoves(),
        FindPicks(),
        WhoWins(),
        EndlessOrNot(),
        PrimeReply(),
        FindBlunder(),
        LargestLegal(),
        CompletePairing(),
        WhyItWins(),
        WinningStrategy(),
        LongestResistance(),
        JudgeClaim(),
        PairFormula(),
        MirrorPairs(),
        EndlessPairing(),
        WhyItEnds(),
        StrategyStealing(),
        WinningOpening(),
    )

    def title(self, rules: SylverRules) -> Text:
        return SAY("name")

    def idea(self, setting: SylverSetting) -> str:
        if setting.rules.endless:
            return "endless"
        return "endgames" if is_short(setting.rules, ENDGAME_LEGAL) else "openings"

    def opening(self, setting: SylverSetting) -> Opening:
        return opening_for(setting)

    def changes(self, own: SylverRules, rules: SylverRules) -> int:
        return not all(pick in rules.opening for pick in own.opening)

    def restated(self, rules: SylverRules) -> None:
        return None

    def notes(self, setting: SylverSetting) -> Notes:
        return notes_for(setting)

    def summary(self, rules: SylverRules) -> Sequence[Text]:
        return summary_of(rules)

    def misfit(self, rules: SylverRules, grade: int) -> str | None:
        if grade < FIRST_GRADE:
            return f"Sylver Coinage is written for grade {FIRST_GRADE} and above."
        if grade <= 8 and not rules.endless and not is_short(rules, JUNIOR_LEGAL):
            return f"This opening leaves too many legal numbers for grade {grade} to work through."
        return None
