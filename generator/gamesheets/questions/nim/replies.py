"""Answer several different moves from one safe position."""

from collections.abc import Sequence

from gamesheets.choosing import shuffled
from gamesheets.games.nim import NimRules, Position
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.nim import pools
from gamesheets.questions.nim.base import ONCE_TAUGHT, NimQuestion, unsuitable
from gamesheets.questions.nim.methods import NimSetting, method_for
from gamesheets.questions.nim.playing import move_between
from gamesheets.questions.nim.reasons import (
    distinct_leaves,
    reply_table,
    why,
    winning_replies,
)
from gamesheets.questions.nim.showing import move_words, shown, verdicts
from gamesheets.sheet.model import Question
from gamesheets.values.fields import NumberList

ROWS = 3
VERSIONS = 3


class Tries(Given):
    leaves: tuple[NumberList, ...]


class Replies(NimQuestion[Tries]):
    name = "replies"
    grades = grades(1, 12)
    step = Step.USE
    styles = ONCE_TAUGHT
    given_type = Tries

    def games(self, setting: NimSetting) -> Sequence[NimRules]:
        return pools.with_own(pools.second_player_games(setting), setting)

    def givens(self, rules: NimRules, setting: NimSetting) -> Sequence[Tries]:
        game = rules.playable()
        if not pools.is_safe(rules) or len(distinct_leaves(game)) < ROWS:
            return []
        leaves = [game.after(game.start, move) for move in game.moves(game.start)]
        unlike = {tuple(sorted(left)): left for left in shuffled(leaves, *game.start)}
        tries = list(unlike.values())
        starts = range(min(VERSIONS, len(tries) - ROWS + 1))
        tables = [tuple(tries[start : start + ROWS]) for start in starts]

        def has_a_telling_example(table: Sequence[Position]) -> bool:
            first, *rest = (winning_replies(game, left) for left in table)
            return setting.support and first in rest

        return [Tries(leaves=table) for table in tables if not has_a_telling_example(table)]

    def build(self, rules: NimRules, given: Tries, setting: NimSetting) -> Question:
        if not pools.is_safe(rules) or sum(rules.piles) == 1 or not given.leaves:
            cure = "Give piles that the second player wins, and at least one move to reply to."
            raise unsuitable(self.name, rules, cure)
        game, method = rules.playable(), method_for(rules.piles, setting)
        filled = int(setting.support and len(given.leaves) > 1)
        blank = reply_table(game, given.leaves, filled)
        replies = [winning_replies(game, left) for left in given.leaves]
        tries = [move_between(rules.piles, left) for left in given.leaves]
        uncopied = [
            move
            for move, left in zip(tries, given.leaves, strict=True)
            if all(take != move[1] for _, take in game.winning_moves(left))
        ]
        say_here = self.voice(rules, setting, uncopied=move_words(uncopied))
        return Question(
            say_here,
            prompt=[say_here("ask"), *shown(rules, setting), blank],
            worked=[why(game, rules.piles, method)],
            answer={"replies": replies},
            asks=verdicts(rules, *given.leaves),
            finds=verdicts(rules, *(left for options in replies for left in options)),
            prints=verdicts(rules, rules.piles, *(replies[0] if filled else ())),
        )
