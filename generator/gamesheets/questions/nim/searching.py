"""Find things out by playing every case: the work of an investigation."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Annotated

from gamesheets.games.nim import NimRules
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.nim import pools
from gamesheets.questions.nim.base import NimQuestion, PilesOnly, PilesQuestion, unsuitable
from gamesheets.questions.nim.methods import Method, NimSetting, method_for, taught
from gamesheets.questions.nim.reasons import solution, why, winning_replies
from gamesheets.questions.nim.showing import (
    all_written,
    letter,
    say,
    shown,
    verdicts,
    written,
)
from gamesheets.sheet.answers import Every
from gamesheets.sheet.blocks import Answers, Blank, Box, Lines, Strip
from gamesheets.sheet.model import Question
from gamesheets.values.fields import Number, between

MOST_MOVES = 8


class EveryMove(PilesQuestion):
    name = "every-move"
    grades = grades(2, 12)
    step = Step.USE
    cure = f"Give piles with 2 to {MOST_MOVES} counters in all."

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        if taught(setting) is Method.BINARY and setting.style != "investigate":
            return ()
        most = 6 if setting.young else MOST_MOVES
        return [rules for rules in pools.any_games(setting) if 3 < sum(rules.piles) <= most]

    def suits(self, rules: NimRules) -> bool:
        return 1 < sum(rules.piles) <= MOST_MOVES

    def build(self, rules: NimRules, given: PilesOnly, setting: NimSetting) -> Question:
        self.check(rules)
        game = rules.playable()
        leaves = [game.after(game.start, move) for move in game.moves(game.start)]
        winning = winning_replies(game, game.start)
        say_here = self.voice(
            rules,
            setting,
            leaves=all_written(leaves),
            example=written(next((left for left in leaves if left not in winning), leaves[0])),
        )
        return Question(
            say_here,
            prompt=[
                say_here("ask"),
                *shown(rules, setting),
                Lines(2, Every(all_written(leaves))),
                Answers([Box(say_here("box"), Every(all_written(winning)), wide=True)]),
            ],
            worked=[say_here("list"), *solution(game, method_for(rules.piles, setting))],
            answer={"leaves": leaves, "safe": winning},
            asks=verdicts(rules),
            finds=verdicts(rules, *leaves),
        )


class LastPile(Given):
    largest: Annotated[Number, between(2, 10)]


class GrowingPile(NimQuestion[LastPile]):
    """The rules hold the piles that stay fixed while one more pile grows."""

    name = "growing-pile"
    grades = grades(1, 12)
    step = Step.GENERALISE
    styles = ("investigate",)
    given_type = LastPile

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        if taught(setting) is Method.COPYING:
            sizes = range(2, 6 if setting.young else 8)
            return pools.games_of([(size,) for size in sizes], setting.rules.play)
        fixed = combinations_with_replacement(range(1, pools.by_level(setting, 3, 4, 5) + 1), 2)
        return pools.games_of(fixed, setting.rules.play)

    def givens(self, rules: NimRules, setting: NimSetting) -> Sequence[LastPile]:
        partner = rules.playable().safe_partner(rules.piles)
        if len(rules.piles) > 2 or max(rules.piles) > 7:
            return []
        return [LastPile(largest=largest) for largest in (4, 5, 6, 7) if largest >= partner][:2]

    def build(self, rules: NimRules, given: LastPile, setting: NimSetting) -> Question:
        game = rules.playable()
        partner = game.safe_partner(rules.piles)
        if partner > given.largest:
            raise unsuitable(self.name, rules, "Give smaller piles, or let the last grow larger.")
        sizes = range(given.largest + 1)
        positions = [(*rules.piles, size) for size in sizes]
        winners = [1 + game.is_safe(position) for position in positions]
        last = letter(len(rules.piles))
        say_here = self.voice(rules, setting, last=last, partner=partner)
        blanks = list(map(Blank, winners))
        table = Strip([(say("pile-named", pile=last), sizes), (say_here("winner"), blanks)])
        method = method_for(positions[-1], setting)
        return Question(
            say_here,
            prompt=[say_here("ask"), table, reason(say_here, setting, 1)],
            worked=[why(game, positions[partner], method), say_here("only-one")],
            answer={"second_player_wins": [partner]},
            asks=verdicts(rules, *positions),
        )
