"""Solving a small position: who wins, and with which picks."""

from collections.abc import Sequence

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import Position, after, largest
from gamesheets.games.sylver.search import is_safe, winning_moves
from gamesheets.questions.base import Step, grades
from gamesheets.questions.sylver.base import (
    HUTCHINGS,
    NothingMore,
    SylverQuestion,
    SylverSetting,
    is_solvable,
    listed,
    reason,
    solved,
    state,
    tip,
    why,
)
from gamesheets.questions.sylver.pools import endgames, is_coprime_pair, tier
from gamesheets.questions.sylver.proofs import (
    all_replies,
    arrows,
    first_safe,
    pairs_up,
    strategy,
    why_each_wins,
)
from gamesheets.sheet.blocks import Answers, Box, Choice
from gamesheets.sheet.model import Question
from gamesheets.sheet.text import Text


def _only_if_won(position: Position) -> bool | None:
    return None if is_safe(position) else True


class WinningMoves(SylverQuestion[NothingMore]):
    name = "winning-moves"
    grades = grades(6, 12)
    step = Step.USE
    given_type = NothingMore
    needs = "picks with no common factor that leave at most 30 legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return endgames(tier(setting), _only_if_won)

    def suits(self, rules: SylverRules) -> bool:
        return is_solvable(rules, 30)

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        position = rules.position()
        wins = winning_moves(position)
        paired = bool(wins) and all(pairs_up(after(position, pick)) for pick in wins)
        voice = self.voice(
            rules, setting, state=state(rules), wins=wins, paired=paired, top=largest(position)
        )
        box = Answers([Box(voice("box"), wide=True)])
        return Question(
            voice,
            [voice("ask"), *tip(voice, setting, 3), box, *why(voice, setting)],
            voice("short"),
            [*why_each_wins(position), voice("others", replies=arrows(all_replies(position)))],
            {"winning_moves": list(wins)},
            asks=solved(rules.opening),
            prints=listed(rules.opening),
        )


class WhoWins(SylverQuestion[NothingMore]):
    name = "who-wins"
    grades = grades(6, 12)
    step = Step.CHANGE
    given_type = NothingMore
    needs = "picks with no common factor that leave at most 30 legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return endgames(tier(setting), is_safe)

    def suits(self, rules: SylverRules) -> bool:
        return is_solvable(rules, 30)

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        position = rules.position()
        wins = winning_moves(position)
        paired = pairs_up(first_safe(position))
        voice = self.voice(rules, setting, state=state(rules), wins=wins, paired=paired)
        choice = Choice(voice("box"), [Text("common.first"), Text("common.second")])
        return Question(
            voice,
            [voice("ask"), Answers([choice]), reason(voice, setting)],
            voice("short"),
            [voice("worked"), *strategy(position)],
            {"winner": "first" if wins else "second", "winning_moves": list(wins)},
            asks=solved(rules.opening) | (HUTCHINGS if is_coprime_pair(rules) else frozenset()),
            prints=listed(rules.opening),
        )
