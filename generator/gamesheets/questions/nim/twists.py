"""Change a rule: the ending, or how many counters a turn may take."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated

from gamesheets.choosing import balanced
from gamesheets.games.nim import Move, Nim, NimRules, Position
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import explain_if_stretch
from gamesheets.questions.nim import pools
from gamesheets.questions.nim.base import (
    ONCE_TAUGHT,
    NimQuestion,
    PilesOnly,
    PilesQuestion,
    unsuitable,
)
from gamesheets.questions.nim.methods import Method, NimSetting, method_for, taught
from gamesheets.questions.nim.reasons import why, winning_replies
from gamesheets.questions.nim.showing import (
    all_written,
    letter,
    move_fields,
    move_words,
    shown,
    verdicts,
)
from gamesheets.sheet.blocks import Block
from gamesheets.sheet.model import Question
from gamesheets.values.fields import Number, between


def _both_endings(piles: Position) -> list[list[Move]]:
    return [Nim(piles, poison).winning_moves(piles) for poison in (False, True)]


@cache
def _near_the_end(method: Method, largest: int) -> pools.Pool:
    """Piles that can be settled under an ending that the class has not studied."""
    beside: list[Position] = [(1,), (2,)] if method is Method.COPYING else [(1, 1), (1, 2), (2, 2)]
    if method is Method.BINARY:
        beside += [(1, 1, 1), (1, 1, 1, 1), (1, 1, 2)]
    piles = [pools.mixed((*others, size)) for others in beside for size in range(3, largest + 1)]
    won = [position for position in piles if all(_both_endings(position))]
    even = balanced(won, lambda position: len(set(map(tuple, _both_endings(position)))))
    return pools.games_of(even, "normal")


class BothEndings(PilesQuestion):
    name = "both-endings"
    grades = grades(2, 12)
    step = Step.CHANGE
    cure = "Give piles that the first player wins with either ending, such as [1, 5]."

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        method = taught(setting)
        return _near_the_end(method, 7 if method is Method.SMALL_PILES else 10)

    def suits(self, rules: NimRules) -> bool:
        return all(_both_endings(rules.piles))

    def build(self, rules: NimRules, given: PilesOnly, setting: NimSetting) -> Question:
        self.check(rules)
        normal, poison = _both_endings(rules.piles)
        letters = [letter(pile) for pile in range(len(rules.piles))]
        say_here = self.voice(rules, setting, letters=letters, same=normal == poison)
        worked: list[Block] = []
        for game, moves in ((Nim(rules.piles), normal), (Nim(rules.piles, True), poison)):
            left = winning_replies(game, rules.piles)
            worked += [
                say_here("win", loses=game.poison, moves=move_words(moves), left=all_written(left)),
                why(game, left[0], method_for(rules.piles, setting)),
            ]
        fields = [
            move_fields(rules.piles, normal, say_here("wins")),
            move_fields(rules.piles, poison, say_here("loses")),
        ]
        because = explain_if_stretch(setting, say_here("compare"))
        return Question(
            say_here,
            prompt=[say_here("ask"), *shown(rules, setting), *fields, *because],
            worked=[*worked, say_here("compare")],
            answer={"normal": normal, "poison": poison},
            asks=verdicts(rules.changed(play="normal")) | verdicts(rules.changed(play="poison")),
        )


class Limit(Given):
    most: Annotated[Number, between(2, 20)]


def _limited_wins(piles: Position, most: int) -> list[Move]:
    """Leave piles that differ by a multiple of one more than the limit."""
    takes = [(pile, (piles[pile] - piles[1 - pile]) % (most + 1)) for pile in (0, 1)]
    return [(pile, take) for pile, take in takes if 0 < take <= piles[pile]]


class TakeLimit(NimQuestion[Limit]):
    name = "take-limit"
    grades = grades(5, 12)
    step = Step.GENERALISE
    styles = ONCE_TAUGHT
    given_type = Limit
    new_rules = 1

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        if setting.rules.poison:
            return ()
        return pools.pairs(pools.by_level(setting, 7, 9, 14), "normal")

    def givens(self, rules: NimRules, setting: NimSetting) -> Sequence[Limit]:
        if len(rules.piles) != 2 or rules.poison:
            return []
        difference = max(rules.piles) - min(rules.piles)
        limits = (2,) if setting.support else (2, 3, 4)
        return [
            Limit(most=most) for most in limits if difference > most and difference % (most + 1)
        ]

    def build(self, rules: NimRules, given: Limit, setting: NimSetting) -> Question:
        usable = len(rules.piles) == 2 and not rules.poison
        if not (usable and (moves := _limited_wins(rules.piles, given.most))):
            cure = "Give two piles in normal play that the first player wins under that limit."
            raise unsuitable(self.name, rules, cure)
        left = [rules.playable().after(rules.piles, move) for move in moves]
        say_here = self.voice(
            rules,
            setting,
            most=given.most,
            cycle=given.most + 1,
            moves=move_words(moves),
            left=all_written(left),
            clue=not setting.stretch,
        )
        fields = move_fields(rules.piles, moves)
        because = explain_if_stretch(setting, say_here("holds"))
        return Question(
            say_here,
            prompt=[say_here("ask"), *shown(rules, setting), fields, *because],
            worked=[say_here("idea"), say_here("found")],
            answer={"winning_moves": moves},
            asks=frozenset({("nim-with-limit", given.most)}),
        )
