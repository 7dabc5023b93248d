"""Who wins from some piles, and with which move."""

from collections.abc import Sequence

from gamesheets.games.nim import NimRules
from gamesheets.questions.base import Step, grades
from gamesheets.questions.blanks import explain_if_stretch, first_or_second, reason
from gamesheets.questions.nim import pools
from gamesheets.questions.nim.base import PilesOnly, PilesQuestion
from gamesheets.questions.nim.methods import Method, NimSetting, method_for, taught
from gamesheets.questions.nim.reasons import (
    distinct_leaves,
    reply_table,
    solution,
    why,
    winning_replies,
)
from gamesheets.questions.nim.showing import (
    column_table,
    move_fields,
    move_words,
    shown,
    verdicts,
)
from gamesheets.sheet.answers import Every
from gamesheets.sheet.blocks import Answers, Block, Box
from gamesheets.sheet.model import Question

LONGEST_REPLY_TABLE = 10


class WinningMove(PilesQuestion):
    name = "winning-move"
    grades = grades(1, 12)
    step = Step.USE
    cure = "Give piles from which the first player can win."

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        return pools.with_own(pools.first_player_games(setting), setting)

    def suits(self, rules: NimRules) -> bool:
        return not pools.is_safe(rules)

    def build(self, rules: NimRules, given: PilesOnly, setting: NimSetting) -> Question:
        self.check(rules)
        game, method = rules.playable(), method_for(rules.piles, setting)
        moves = game.winning_moves(rules.piles)
        every = method is not Method.COPYING and not setting.support
        clears = any(take == rules.piles[pile] for pile, take in moves)
        say_here = self.voice(rules, setting, moves=move_words(moves), every=every, clears=clears)
        scaffold = shown(rules, setting)
        if method is Method.BINARY and setting.support and setting.style != "investigate":
            scaffold = [column_table(rules.piles, filled=1)]
        listed = Answers([Box(say_here("box"), Every(move_words(moves)), wide=True)])
        fields = listed if every else move_fields(rules.piles, moves)
        left = winning_replies(game, rules.piles)
        because = explain_if_stretch(setting, why(game, left[0], method))
        return Question(
            say_here,
            prompt=[say_here("ask"), *scaffold, fields, *because],
            worked=solution(game, method),
            answer={"winning_moves": moves},
            asks=verdicts(rules),
            finds=verdicts(rules, *left),
        )


class WhoWins(PilesQuestion):
    name = "who-wins"
    grades = grades(1, 12)
    step = Step.USE

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        # Other sheets on small piles print the safe triples, which leaves nothing to work out.
        if taught(setting) is Method.SMALL_PILES and setting.style != "investigate":
            return ()
        return pools.even_games(setting)

    def build(self, rules: NimRules, given: PilesOnly, setting: NimSetting) -> Question:
        game, method = rules.playable(), method_for(rules.piles, setting)
        safe = pools.is_safe(rules)
        say_here = self.voice(rules, setting, safe=safe)
        worked: list[Block] = [say_here("verdict"), *solution(game, method)]
        if safe and method is Method.SMALL_PILES and sum(rules.piles) <= LONGEST_REPLY_TABLE:
            worked.append(reply_table(game, distinct_leaves(game)))
        choice = Answers([first_or_second(not safe)])
        because = explain_if_stretch(setting, why(game, rules.piles, method))
        return Question(
            say_here,
            prompt=[say_here("ask"), *shown(rules, setting), choice, *because],
            worked=worked,
            answer={"winner": rules.verdict().winner},
            asks=verdicts(rules),
        )


class BigPiles(PilesQuestion):
    """Too many counters to play it out, so only a rule will do."""

    name = "big-piles"
    grades = grades(1, 12)
    step = Step.GENERALISE
    cure = "Give two piles of 2 or more."

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        if taught(setting) is not Method.COPYING:
            return ()
        sizes = range(11, 18) if setting.grade == 1 else range(14, 40, 2)
        if not setting.young:
            sizes = range(21, 90, 3) if setting.support else range(101, 220, 7)
        spread = 3 if setting.young else 29
        equal = [(size, size) for size in sizes]
        unequal = [pools.mixed((size, size + 1 + size % spread)) for size in sizes]
        return pools.games_of(equal + unequal, setting.rules.play)

    def suits(self, rules: NimRules) -> bool:
        return len(rules.piles) == 2 and min(rules.piles) > 1

    def build(self, rules: NimRules, given: PilesOnly, setting: NimSetting) -> Question:
        self.check(rules)
        game, safe = rules.playable(), pools.is_safe(rules)
        moves = game.winning_moves(rules.piles)
        say_here = self.voice(rules, setting, safe=safe, moves=move_words(moves))
        choice = Answers([first_or_second(not safe)])
        return Question(
            say_here,
            prompt=[say_here("ask"), choice, reason(say_here, setting)],
            worked=[*solution(game, Method.COPYING), say_here("full-answer")],
            answer={"winner": rules.verdict().winner, "winning_moves": moves},
            asks=verdicts(rules),
        )
