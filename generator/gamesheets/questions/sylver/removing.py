"""Which numbers are sums, and which a new pick removes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import Annotated

from gamesheets.choosing import shuffled
from gamesheets.games.coins import purse_of
from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import after, legal, moves, position_of
from gamesheets.games.sylver.sums import Picks, as_sum, is_removed
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.sylver.base import (
    SAY,
    OnePick,
    SylverQuestion,
    SylverSetting,
    facts,
    is_short,
    listed,
    require_move,
    state,
    tip,
    why,
)
from gamesheets.questions.sylver.pictures import unbroken
from gamesheets.questions.sylver.pools import openings
from gamesheets.sheet.answers import Answer, Every, Open
from gamesheets.sheet.blocks import Answers, Box, Table
from gamesheets.sheet.model import Question
from gamesheets.sheet.text import Text
from gamesheets.values.fields import NumberSet, between, how_many

NUMBERS_ASKED = 4


class Numbers(Given):
    numbers: Annotated[NumberSet, how_many(1, 6), between(1, 1000)]


@lru_cache(maxsize=512)
def _mixed_numbers(picks: Picks) -> list[Numbers]:
    """Legal numbers among sums, in changing proportions. Sums that need two picks come first."""
    window = [n for n in range(min(picks) + 1, 3 * max(picks) + min(picks)) if n not in picks]
    sums = [number for number in window if is_removed(number, picks)]
    others = [number for number in window if number not in sums]
    cases = []
    for count in range(1, min(len(others), 3) + 1):
        # The larger legal numbers are those that pass for sums.
        chosen = shuffled(others[-6:], count, *picks)[:count]
        chosen += sorted(
            shuffled(sums, count, *picks), key=lambda n: any(n % pick == 0 for pick in picks)
        )
        cases.append(Numbers(numbers=tuple(chosen[:NUMBERS_ASKED])))
    return cases


def _one_sum(number: int, picks: Picks, written: Text | str) -> Answer:
    others = list(islice(purse_of(*picks).ways(number), 1, 2))
    return Open(SAY("any-sum", sum=written)) if others else written


class CanBeMade(SylverQuestion[Numbers]):
    name = "can-be-made"
    grades = grades(6, 10)
    step = Step.USE
    given_type = Numbers

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        own = setting.rules
        suitable = len(own.opening) > 1 and max(own.opening) <= 30
        return (own,) * suitable + openings(setting)

    def cases(self, rules: SylverRules, setting: SylverSetting) -> Sequence[Numbers]:
        return _mixed_numbers(rules.opening) if max(rules.opening) <= 100 else ()

    def ask(self, rules: SylverRules, given: Numbers, setting: SylverSetting) -> Question:
        picks, numbers = rules.opening, given.numbers
        sums = {n: as_sum(n, picks) for n in numbers if is_removed(n, picks)}
        left = [number for number in numbers if number not in sums]
        mixed = any(all(number % pick for pick in picks) for number in sums)
        voice = self.voice(rules, setting, legal=left, mixed=mixed, smallest=min(picks))
        filled = [sums.get(number) or voice("legal") for number in numbers]
        boxes = [
            Box(voice("box", number=number), _one_sum(number, picks, entry), wide=True)
            for number, entry in zip(numbers, filled, strict=True)
        ]
        return Question(
            voice,
            [
                voice("ask"),
                *tip(voice, setting),
                Answers(boxes),
                *(why(voice, setting) if left else []),
            ],
            [Table(numbers, [filled]), voice("worked")],
            {"legal": left, "removed": list(sums)},
            asks=facts(picks, "legal"),
        )


class WhatItRemoves(SylverQuestion[OnePick]):
    name = "what-it-removes"
    grades = grades(6, 12)
    step = Step.USE
    given_type = OnePick
    needs = "picks with no common factor that leave at most 40 legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return openings(setting)

    def suits(self, rules: SylverRules) -> bool:
        return is_short(rules, 40)

    def cases(self, rules: SylverRules, setting: SylverSetting) -> Sequence[OnePick]:
        position = position_of(rules.opening)
        return [
            OnePick(pick=pick)
            for pick in moves(position)
            if pick > 3 and 3 <= (position ^ after(position, pick)).bit_count() <= 7
        ]

    def ask(self, rules: SylverRules, given: OnePick, setting: SylverSetting) -> Question:
        position, pick = position_of(rules.opening), given.pick
        require_move(position, pick)
        left, picks = after(position, pick), (*rules.opening, pick)
        removed = legal(position ^ left)[1:]
        sums = [unbroken(f"{number} = {as_sum(number, picks)}") for number in removed]
        voice = self.voice(
            rules,
            setting,
            state=state(rules),
            pick=pick,
            removed=removed,
            sums=sums,
            mixed=any(number % pick for number in removed),
        )
        return Question(
            voice,
            [
                voice("ask"),
                *tip(voice, setting),
                Answers([Box(voice("box"), Every(removed), wide=True)]),
                *(why(voice, setting) if removed else []),
            ],
            [voice("worked", legal=legal(left))],
            {"removed": list(removed)},
            asks=facts(picks, "legal"),
            prints=listed(rules.opening),
        )
