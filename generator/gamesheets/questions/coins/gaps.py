"""The totals that cannot be paid: finding them, finding the last, and knowing it is the last."""

from collections.abc import Sequence
from typing import Annotated

from gamesheets.choosing import balanced
from gamesheets.games.coins import CoinsRules, Purse
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import reason, yes_or_no
from gamesheets.questions.coins import pools
from gamesheets.questions.coins.base import (
    LARGEST_TOTAL,
    CoinsOnly,
    CoinsOnlyQuestion,
    CoinsQuestion,
)
from gamesheets.questions.coins.ideas import CoinsSetting, uses_columns
from gamesheets.questions.coins.reasons import first_run, run_in_brief, why_last_gap, why_unpayable
from gamesheets.questions.coins.showing import (
    LONGEST_TRACK,
    facts,
    how_sure,
    total_facts,
    track_to_mark,
)
from gamesheets.sheet.blocks import Answers, Block, Box
from gamesheets.sheet.model import Question
from gamesheets.values.fields import Number, between

LONGEST_RUN = 12


class Upto(Given):
    last: Annotated[Number, between(5, LONGEST_TRACK)]


class MarkTotals(CoinsQuestion[Upto]):
    name = "mark-totals"
    grades = grades(4, 12)
    step = Step.USE
    given_type = Upto

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        return pools.beside_a_board(pools.any_coins(setting), setting)

    def givens(self, rules: CoinsRules, setting: CoinsSetting) -> Sequence[Upto]:
        purse = rules.purse
        enough = (max(purse.gaps, default=0) // 10 + 2) * 10
        last = min(enough, pools.by_level(setting, 20, 30, 40) + 10 * uses_columns(setting))
        return [Upto(last=last)] if purse.smallest > 1 else []

    def build(self, rules: CoinsRules, given: Upto, setting: CoinsSetting) -> Question:
        purse = rules.purse
        missed = [total for total in range(1, given.last + 1) if not purse.pays(total)]
        done = min(purse.smallest + 2, given.last // 2) if setting.support else 0
        paid = set(range(1, given.last + 1)) - set(missed)
        mixed = any(all(total % coin for coin in purse.coins) for total in paid)
        say = self.voice(rules, done=done, mixed=mixed)
        return Question(
            say,
            prompt=[say("ask"), track_to_mark(purse, given.last, done, asked=True)],
            worked=[say("method")],
            answer={"impossible": missed},
            asks=facts(purse, "totals", "largest") | total_facts(purse, range(given.last + 1)),
        )


class LargestGap(CoinsOnlyQuestion):
    name = "largest-gap"
    grades = grades(4, 12)
    step = Step.USE
    cure = f"Give coins with no common factor, the smallest from 2 to {LONGEST_RUN}."

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        return pools.with_own(pools.puzzles(setting), setting)

    def suits(self, purse: Purse) -> bool:
        return pools.has_last_gap(purse) and purse.smallest <= LONGEST_RUN

    def build(self, rules: CoinsRules, given: CoinsOnly, setting: CoinsSetting) -> Question:
        self.require(rules)
        purse = rules.purse
        say = self.voice(rules, gap=purse.gaps[-1])
        # The track ends on a round number, so that its length says little about the answer.
        last = (first_run(purse)[-1] // 10 + 1) * 10
        has_board = setting.style == "investigate" and rules == setting.rules
        drawn = (setting.support or setting.grade <= 5) and last <= LONGEST_TRACK and not has_board
        scaffold = [track_to_mark(purse, last)] if drawn else []
        return Question(
            say,
            prompt=[
                say("ask"),
                *scaffold,
                Answers([Box(say("box"), purse.gaps[-1])]),
                *how_sure(setting, run_in_brief(purse)),
            ],
            worked=why_last_gap(purse),
            answer={"largest": purse.gaps[-1]},
            asks=facts(purse, "largest"),
        )


class Run(Given):
    first: Annotated[Number, between(1, LARGEST_TOTAL)]
    length: Annotated[Number, between(2, LONGEST_RUN)]


def _gaps_after(purse: Purse, run: Run) -> list[int]:
    return [gap for gap in purse.gaps if gap > run.first]


class JudgeRun(CoinsQuestion[Run]):
    name = "judge-run"
    grades = grades(4, 12)
    step = Step.EXPLAIN
    given_type = Run
    cure = (
        "Give coins with no common factor, and a run of payable totals that is either "
        "as long as the smallest coin or followed by a total that cannot be paid."
    )

    def games(self, setting: CoinsSetting) -> Sequence[CoinsRules]:
        return pools.beside_a_board(pools.puzzles(setting), setting)

    def suits(self, purse: Purse) -> bool:
        return pools.has_last_gap(purse) and 2 < purse.smallest <= LONGEST_RUN

    def givens(self, rules: CoinsRules, setting: CoinsSetting) -> Sequence[Run]:
        purse = rules.purse
        if not self.suits(purse) or purse.gaps[-1] >= LARGEST_TOTAL:
            return []
        between_gaps = zip(purse.gaps, purse.gaps[1:], strict=False)
        short = [Run(first=a + 1, length=b - a - 1) for a, b in between_gaps if b - a > 2]
        full = Run(first=purse.gaps[-1] + 1, length=purse.smallest)
        return balanced([*short[-2:], full], lambda run: run == full) if short else []

    def build(self, rules: CoinsRules, given: Run, setting: CoinsSetting) -> Question:
        purse, run = rules.purse, range(given.first, given.first + given.length)
        later = _gaps_after(purse, given)
        settles = given.length >= purse.smallest
        self.require(rules, all(map(purse.pays, run)) and (settles or bool(later)))
        say = self.voice(
            rules,
            run=run,
            later=later,
            following=[total + purse.smallest for total in run],
        )
        worked: list[Block] = [say("settles")]
        if later:
            worked = [say("too-short"), why_unpayable(purse, later[0])]
        choice = Answers([yes_or_no(say("choice"), settles)])
        return Question(
            say,
            prompt=[say("ask"), choice, reason(say, setting)],
            worked=worked,
            answer={"right": settles, "later_gaps": later},
            asks=facts(purse, "run"),
            finds=total_facts(purse, later),
            prints=facts(purse, "totals", "largest") | total_facts(purse, run),
        )
