"""How far the legal numbers go."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import gcd

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import largest, position_of
from gamesheets.games.sylver.sums import Picks, as_sum, essential, is_endless
from gamesheets.questions.base import Step, grades
from gamesheets.questions.blanks import reason, yes_or_no
from gamesheets.questions.sylver.base import (
    NothingMore,
    SylverQuestion,
    SylverSetting,
    facts,
    is_junior,
    is_short,
)
from gamesheets.questions.sylver.pictures import solved_track, track_length, unbroken, working_track
from gamesheets.questions.sylver.pools import Pool, evenly, openings, pool_of
from gamesheets.sheet.blocks import Answers, Block, Box
from gamesheets.sheet.model import Question

_COMPOSITES = (6, 8, 9, 10, 12, 14, 15, 21, 25, 27, 35)


class LargestLegal(SylverQuestion[NothingMore]):
    name = "largest-legal"
    grades = grades(6, 12)
    step = Step.EXPLAIN
    given_type = NothingMore
    needs = "picks with no common factor that leave at most 60 legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return openings(setting)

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
        picture: list[Block] = (
            [working_track(picks, length, started=True)] if setting.support else []
        )
        return Question(
            voice,
            [voice("ask"), *picture, Answers([Box(voice("box"), top)]), reason(voice, setting)],
            [solved_track(picks, length), voice("worked")],
            {"largest": top},
            asks=facts(picks, "largest"),
            prints=facts(picks, "endless"),
        )


@cache
def _composite_picks(count: int) -> Pool:
    """With no prime among the picks, the answer takes a look at their factors."""
    choices = combinations(_COMPOSITES, count)
    pool = pool_of(picks for picks in choices if essential(picks) == picks)
    return evenly({rules: rules.endless for rules in pool})


@cache
def _with_composites(opening: Picks) -> Pool:
    """One more pick after an endless opening."""
    longer = ((*opening, pick) for pick in _COMPOSITES if is_endless(opening) and len(opening) < 3)
    pool = pool_of(picks for picks in longer if len(essential(picks)) == len(picks))
    return evenly({rules: rules.endless for rules in pool})


class EndlessOrNot(SylverQuestion[NothingMore]):
    name = "endless-or-not"
    grades = grades(6, 12)
    step = Step.CHANGE
    given_type = NothingMore

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        count = 2 if is_junior(setting) or setting.support else 3
        return _with_composites(setting.rules.opening) + _composite_picks(count)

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
        return Question(
            voice,
            [
                voice("ask"),
                Answers([yes_or_no(voice("box"), rules.endless)]),
                reason(voice, setting),
            ],
            [worked],
            {"endless": rules.endless, "largest": top},
            asks=facts(picks, "endless"),
        )
