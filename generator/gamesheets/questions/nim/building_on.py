"""Get from positions that are known to be safe to ones that no list could hold."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from gamesheets.games.nim import NimRules, Position, nim_sum
from gamesheets.questions.base import Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.nim import pools
from gamesheets.questions.nim.base import ONCE_TAUGHT, PilesOnly, PilesQuestion
from gamesheets.questions.nim.methods import (
    LAST_GRADE_OF_SMALL_PILES,
    SMALL_PILE,
    Method,
    NimSetting,
    taught,
)
from gamesheets.questions.nim.showing import (
    letter,
    move_fields,
    move_words,
    say,
    shown,
    verdicts,
    written,
)
from gamesheets.sheet.blocks import Answers, Box
from gamesheets.sheet.model import Question
from gamesheets.values.words import Play


@cache
def _with_twins(largest: int, play: Play) -> pools.Pool:
    sizes = range(2, largest + 1)
    positions = [
        pools.mixed((twin, twin, *pair))
        for twin in sizes
        for pair in combinations(sizes, 2)
        if twin not in pair
    ]
    return pools.games_of(positions, play)


def _unmatched(piles: Position) -> list[int]:
    return [pile for pile, size in enumerate(piles) if piles.count(size) == 1]


class TwinPiles(PilesQuestion):
    name = "twin-piles"
    grades = grades(5, 12)
    step = Step.CHANGE
    styles = ONCE_TAUGHT
    cure = "Give four piles of 2 or more, exactly two of them equal."

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        if taught(setting) is Method.COPYING:
            return ()
        return _with_twins(pools.by_level(setting, 6, 8, 10), setting.rules.play)

    def suits(self, rules: NimRules) -> bool:
        return len(rules.piles) == 4 and len(set(rules.piles)) == 3 and min(rules.piles) > 1

    def build(self, rules: NimRules, given: PilesOnly, setting: NimSetting) -> Question:
        self.check(rules)
        game, piles = rules.playable(), rules.piles
        smaller, larger = sorted(_unmatched(piles), key=piles.__getitem__)
        pairing = (larger, piles[larger] - piles[smaller])
        moves = game.winning_moves(piles)
        say_here = self.voice(
            rules,
            setting,
            twins=[letter(pile) for pile in range(4) if pile not in (smaller, larger)],
            move=move_words([pairing])[0],
            left=written(game.after(piles, pairing)),
            others=move_words([move for move in moves if move != pairing]),
        )
        fields, lines = move_fields(piles, moves), reason(say_here, setting, 1)
        return Question(
            say_here,
            prompt=[say_here("ask"), *shown(rules, setting), fields, lines],
            worked=[say_here("found"), say_here("others")],
            answer={"winning_moves": moves},
            asks=verdicts(rules) | {("nim-family", "two-pairs")},
        )


class BesideOne(PilesQuestion):
    """The rules hold the two piles that are known: a single counter and a large pile."""

    name = "beside-one"
    grades = grades(5, LAST_GRADE_OF_SMALL_PILES)
    step = Step.GENERALISE
    styles = ONCE_TAUGHT
    cure = f"Give a pile of 1, then a pile of more than {SMALL_PILE}."

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        if taught(setting) is not Method.SMALL_PILES:
            return ()
        sizes = range(SMALL_PILE + 1, pools.by_level(setting, 24, 60, 100))
        return pools.games_of([(1, size) for size in sizes], setting.rules.play)

    def suits(self, rules: NimRules) -> bool:
        return len(rules.piles) == 2 and rules.piles[0] == 1 and rules.piles[1] > SMALL_PILE

    def build(self, rules: NimRules, given: PilesOnly, setting: NimSetting) -> Question:
        self.check(rules)
        size, partner = rules.piles[1], nim_sum(rules.piles)
        say_here = self.voice(rules, setting, size=size, partner=partner, even=size % 2 == 0)
        box = Box(say("pile-named", pile=letter(2)), partner)
        return Question(
            say_here,
            prompt=[
                say_here("ask"),
                Answers([box]),
                reason(say_here, setting, 1 + setting.stretch),
            ],
            worked=[say_here("found"), say_here("why")],
            answer={"size": partner},
            asks=verdicts(rules, (*rules.piles, partner)),
        )


class OnlyOne(PilesQuestion):
    name = "only-one"
    grades = grades(5, 12)
    step = Step.GENERALISE
    styles = ONCE_TAUGHT
    cure = "Give three or more piles that the second player wins, the last larger than 1."

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        return () if taught(setting) is Method.COPYING else pools.second_player_games(setting)

    def suits(self, rules: NimRules) -> bool:
        return len(rules.piles) > 2 and rules.piles[-1] > 1 and pools.is_safe(rules)

    def build(self, rules: NimRules, given: PilesOnly, setting: NimSetting) -> Question:
        self.check(rules)
        *others, size = rules.piles
        say_here = self.voice(rules, setting, last=letter(len(others)), size=size)
        return Question(
            say_here,
            prompt=[say_here("ask"), reason(say_here, setting, 3)],
            worked=[say_here("larger"), say_here("smaller")],
            answer={"safe_sizes": [size]},
            asks=frozenset({"nim-one-safe-size"}),
            prints=verdicts(rules),
        )
