"""Solving a small position: who wins, and with which picks."""

from collections.abc import Sequence

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import Position, after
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
    reminder,
    solved,
    state,
    why,
)
from gamesheets.questions.sylver.pools import endgames, is_coprime_pair, tier
from gamesheets.questions.sylver.proofs import all_replies, arrows, strategy
from gamesheets.sheet.blocks import Answers, Block, Box, Choice
from gamesheets.sheet.model import Question
from gamesheets.sheet.text import Text


def _has_several_wins(position: Position) -> bool | None:
    wins = winning_moves(position)
    return len(wins) > 1 if wins else None


class WinningMoves(SylverQuestion[NothingMore]):
    name = "winning-moves"
    grades = grades(6, 12)
    step = Step.USE
    given_type = NothingMore
    needs = "picks with no common factor that leave at most 30 legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return endgames(tier(setting), _has_several_wins)

    def suits(self, rules: SylverRules) -> bool:
        return is_solvable(rules, 30)

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        position = rules.position()
        wins = winning_moves(position)
        voice = self.voice(rules, setting, state=state(rules), wins=wins)
        worked: list[Block] = [
            voice("wins", pick=pick, replies=arrows(all_replies(after(position, pick))))
            for pick in wins
        ]
        box = Answers([Box(voice("box"), wide=True)])
        return Question(
            voice,
            [voice("ask"), *reminder(setting), box, *why(voice, setting)],
            voice("short"),
            [*worked, voice("others", replies=arrows(all_replies(position)))],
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
        voice = self.voice(rules, setting, state=state(rules), wins=wins)
        choice = Choice(voice("box"), [Text("common.first"), Text("common.second")])
        return Question(
            voice,
            [voice("ask"), *reminder(setting), Answers([choice]), reason(voice, setting)],
            voice("short"),
            [voice("worked"), *strategy(position)],
            {"winner": "first" if wins else "second", "winning_moves": list(wins)},
            asks=solved(rules.opening) | (HUTCHINGS if is_coprime_pair(rules) else frozenset()),
            prints=listed(rules.opening),
        )
