"""How far the legal numbers go."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import gcd

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import largest, position_of
from gamesheets.games.sylver.sums import as_sum, essential
from gamesheets.questions.base import Step, grades
from gamesheets.questions.sylver.base import (
    NothingMore,
    SylverQuestion,
    SylverSetting,
    facts,
    is_junior,
    is_short,
    reason,
)
from gamesheets.questions.sylver.pictures import blank_track, solved_track, track_length, unbroken
from gamesheets.questions.sylver.pools import Pool, evenly, openings, pool_of, tier
from gamesheets.sheet.blocks import Answers, Block, Box, Choice
from gamesheets.sheet.model import Question
from gamesheets.sheet.text import Text


class LargestLegal(SylverQuestion[NothingMore]):
    name = "largest-legal"
    grades = grades(6, 12)
    step = Step.EXPLAIN
    given_type = NothingMore
    needs = "picks with no common factor that leave at most 60 legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return openings(tier(setting))

    def suits(self, rules: SylverRules) -> bool:
        return is_short(rules, 60)

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        picks = rules.opening
        top, smallest, length = largest(position_of(picks)), min(picks), track_length(picks)
        run = [
            str(number) if number in picks else unbroken(f"{number} = {as_sum(number, picks)}")
            for number in range(top + 1, top + smallest + 1)
        ]
        voice = self.voice(rules, setting, top=top, smallest=smallest, run=run)
        picture: list[Block] = [blank_track(length, smallest)] if setting.support else []
        return Question(
            voice,
            [voice("ask"), *picture, Answers([Box(voice("box"))]), reason(voice, setting)],
            voice("short"),
            [solved_track(picks, length), voice("worked")],
            {"largest": top},
            asks=facts(picks, "largest"),
            prints=facts(picks, "endless"),
        )


@cache
def _composite_picks(count: int) -> Pool:
    """With no prime among the picks, the answer takes a look at their factors."""
    choices = combinations((6, 8, 9, 10, 12, 14, 15, 21, 25, 27, 35), count)
    pool = pool_of(picks for picks in choices if essential(picks) == picks)
    return evenly({rules: rules.endless for rules in pool})


class EndlessOrNot(SylverQuestion[NothingMore]):
    name = "endless-or-not"
    grades = grades(6, 12)
    step = Step.CHANGE
    given_type = NothingMore

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return _composite_picks(2 if is_junior(setting) or setting.support else 3)

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        picks = rules.opening
        factor = gcd(*picks)
        voice = self.voice(rules, setting, factor=factor, endless=rules.endless)
        if rules.endless:
            top = None
            worked = voice("endless", examples=[factor * n + 1 for n in (10, 100, 1000)])
        else:
            top = largest(position_of(picks))
            worked = voice("finite", top=top, smallest=min(picks))
        options = [Text("common.yes"), Text("common.no")]
        return Question(
            voice,
            [voice("ask"), Answers([Choice(voice("box"), options)]), reason(voice, setting)],
            voice("short"),
            [worked],
            {"endless": rules.endless, "largest": top},
            asks=facts(picks, "endless"),
        )
