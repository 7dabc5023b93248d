"""How long the loser can hold out."""

from collections.abc import Sequence

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.budget import cost
from gamesheets.games.sylver.positions import ONLY_ONE_LEFT, Position, after, largest, position_of
from gamesheets.games.sylver.search import is_safe
from gamesheets.games.sylver.strategy import longest_defense
from gamesheets.questions.base import Step, grades
from gamesheets.questions.sylver.base import (
    NothingMore,
    SylverQuestion,
    SylverSetting,
    facts,
    is_short,
    tip,
    why,
)
from gamesheets.questions.sylver.pictures import game_strip, player
from gamesheets.questions.sylver.pools import endgames
from gamesheets.sheet.answers import Open
from gamesheets.sheet.blocks import Answers, Box
from gamesheets.sheet.model import Question

# Every winning reply is followed, not just one, so this search has a budget of its own.
MOST_POSITIONS = 15_000


def _winner_can_count_down(position: Position) -> bool:
    """Whether the winner never slips when both players always pick the largest number."""
    while position != ONLY_ONE_LEFT:
        following = after(position, largest(position))
        if is_safe(position) == is_safe(following):
            return False
        position = following
    return True


class LongestResistance(SylverQuestion[NothingMore]):
    name = "longest-resistance"
    grades = grades(9, 12)
    step = Step.EXPLAIN
    given_type = NothingMore
    needs = "a smaller opening with no common factor"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        own = setting.rules
        by_hand = is_short(own, 15) and not is_short(own, 5)
        return (own,) * by_hand + endgames(setting, is_safe)

    def suits(self, rules: SylverRules) -> bool:
        return is_short(rules, 60) and cost(position_of(rules.opening), MOST_POSITIONS) is not None

    def ask(self, rules: SylverRules, given: NothingMore, setting: SylverSetting) -> Question:
        game = longest_defense(rules.position())
        position = rules.position()
        counts_down = len(game) == position.bit_count() and _winner_can_count_down(position)
        voice = self.voice(
            rules, setting, game=game, winner=player(len(game)), counts_down=counts_down
        )
        box = Answers([Box(voice("box"), Open(voice("example")), wide=True)])
        return Question(
            voice,
            [voice("ask"), *tip(voice, setting), box, *why(voice, setting)],
            [game_strip(game), voice("worked")],
            {"game": list(game), "length": len(game)},
            asks=facts(rules.opening, "resistance", "winning-pick"),
            finds=frozenset({("game", frozenset(game))}),
        )
