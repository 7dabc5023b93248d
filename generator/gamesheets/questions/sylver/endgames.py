"""Solving a small position: who wins, and with which picks."""

from collections.abc import Sequence

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import Position, after, largest, moves
from gamesheets.games.sylver.search import is_safe, winning_moves
from gamesheets.questions.base import Step, grades
from gamesheets.questions.blanks import reason
from gamesheets.questions.sylver.base import (
    HUTCHINGS,
    SAY,
    NothingMore,
    SylverQuestion,
    SylverSetting,
    facts,
    is_solvable,
    landings,
    listed,
    solved,
    state,
    tip,
    who_picks_next,
    why,
    working,
)
from gamesheets.questions.sylver.pools import endgames, is_coprime_pair
from gamesheets.questions.sylver.proofs import (
    all_replies,
    arrows,
    clearest_strategy,
    in_full,
    pairs_up,
    why_each_wins,
)
from gamesheets.sheet.answers import AnyOf, Every
from gamesheets.sheet.blocks import Answers, Box
from gamesheets.sheet.model import Question


def _only_if_won(position: Position) -> bool | None:
    return None if is_safe(position) else True


class WinningMoves(SylverQuestion[NothingMore]):
    name = "winning-moves"
    grades = grades(6, 12)
    step = Step.USE
    given_type = NothingMore
    needs = "picks with no common factor that leave at most 30 legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return endgames(setting, _only_if_won)

    def suits(self, rules: SylverRules) -> bool:
        return is_solvable(rules, 30)

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        position = rules.position()
        wins = winning_moves(position)
        paired = bool(wins) and all(pairs_up(after(position, pick)) for pick in wins)
        beaten = arrows(all_replies(position))
        voice = self.voice(
            rules,
            setting,
            state=state(rules),
            wins=wins,
            paired=paired,
            top=largest(position),
        )
        room = working(3, {pick: after(position, pick) for pick in moves(position)})
        box = Answers([Box(voice("box"), Every(wins), wide=True)])
        return Question(
            voice,
            [voice("ask"), *tip(voice, setting, room), box, *why(voice, setting, AnyOf(beaten))],
            [*why_each_wins(position), voice("others", replies=beaten)],
            {"winning_moves": list(wins)},
            asks=solved(rules.opening) | landings(rules),
            prints=listed(rules.opening),
        )


class WhoWins(SylverQuestion[NothingMore]):
    name = "who-wins"
    grades = grades(6, 12)
    step = Step.CHANGE
    given_type = NothingMore
    needs = "picks with no common factor that leave at most 30 legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return endgames(setting, is_safe)

    def suits(self, rules: SylverRules) -> bool:
        return is_solvable(rules, 30)

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        position = rules.position()
        wins = winning_moves(position)
        strategy = clearest_strategy(position)
        voice = self.voice(
            rules,
            setting,
            state=state(rules),
            wins=wins,
            paired=pairs_up(strategy.safe),
            plan=SAY("plan", **strategy.facts),
        )
        asks = solved(rules.opening) | landings(rules)
        return Question(
            voice,
            [voice("ask"), Answers([who_picks_next(bool(wins))]), reason(voice, setting)],
            [voice("worked"), *in_full(strategy)],
            {"winner": "first" if wins else "second", "winning_moves": list(wins)},
            asks=asks | HUTCHINGS
            if is_coprime_pair(rules)
            else asks | facts(rules.opening, "replies"),
            prints=listed(rules.opening),
        )
