"""The one pick in a recorded game that threw a win away."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from gamesheets.choosing import balanced, pick
from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import Position, after, legal, moves
from gamesheets.games.sylver.search import is_safe, winning_moves
from gamesheets.games.sylver.sums import Picks, essential
from gamesheets.problems import BadValue
from gamesheets.questions.base import Given, Step, grades
from gamesheets.questions.sylver.base import (
    SAY,
    SylverQuestion,
    SylverSetting,
    is_solvable,
    landings,
    listed,
    solved,
    state,
    tip,
    why,
    working,
)
from gamesheets.questions.sylver.pictures import commas, game_strip, played_out, player
from gamesheets.questions.sylver.pools import endgames
from gamesheets.questions.sylver.proofs import why_each_wins
from gamesheets.sheet.answers import AnyOf, Open
from gamesheets.sheet.blocks import Answers, Box, Entry, Table
from gamesheets.sheet.model import Question
from gamesheets.values.fields import NumberList


class Record(Given):
    game: NumberList


def _stall(options: Picks) -> int:
    return pick(options[-2:], *options)


def _slips(start: Position, game: Picks) -> list[int]:
    positions = accumulate(game, after, initial=start)
    return [
        turn
        for turn, (position, move) in enumerate(zip(positions, game, strict=False))
        if not is_safe(position) and move not in winning_moves(position)
    ]


@lru_cache(maxsize=1024)
def _flawed_games(start: Position) -> list[Picks]:
    """Perfect play but for one slip, as likely early as late. 2 and 3 would be too plain."""
    perfect = played_out(start, _stall)
    games = [
        (*perfect[:turn], slip, *played_out(after(position, slip), _stall))
        for turn, position in enumerate(accumulate(perfect[:-1], after, initial=start))
        if not is_safe(position)
        for slip in moves(position)
        if slip > 3 and slip not in winning_moves(position)
    ]
    return balanced(games, lambda game: _slips(start, game)[0])


def _second_player_slips(position: Position) -> bool | None:
    return is_safe(position) if _flawed_games(position) else None


class FindBlunder(SylverQuestion[Record]):
    name = "find-blunder"
    grades = grades(6, 12)
    step = Step.CHANGE
    given_type = Record
    needs = "picks with no common factor that leave at most 20 legal numbers"

    def games(self, setting: SylverSetting) -> Sequence[SylverRules]:
        return endgames(setting, _second_player_slips)

    def suits(self, rules: SylverRules) -> bool:
        return is_solvable(rules, 20)

    def cases(self, rules: SylverRules, setting: SylverSetting) -> Sequence[Record]:
        return [Record(game=game) for game in _flawed_games(rules.position())]

    def ask(self, rules: SylverRules, given: Record, setting: SylverSetting) -> Question:
        game, positions = given.game, [rules.position()]
        for move in game:
            if move not in legal(positions[-1]):
                raise BadValue(f"{move} is not legal at its turn.", "Check the game.", "given")
            positions.append(after(positions[-1], move))
        slips = _slips(positions[0], game)
        if len(slips) != 1 or game[-1] != 1:
            cause = "The game must end with 1, and exactly one pick must throw away a win."
            raise BadValue(cause, "Change the game, or leave it out to have one made.", "given")
        turn = slips[0]
        better = winning_moves(positions[turn])
        voice = self.voice(
            rules,
            setting,
            state=state(rules),
            slip=game[turn],
            player=player(turn),
            better=better,
            game=game,
        )
        rows: list[list[Entry]] = [
            [
                f"({commas(legal(position))})",
                commas(winning_moves(position)) or SAY("none"),
                SAY("lesson.move", player=player(number), pick=move),
            ]
            for number, (position, move) in enumerate(
                zip(positions, game[: turn + 2], strict=False)
            )
        ]
        table = Table([SAY("head.legal"), SAY("head.wins"), SAY("head.next")], rows)
        reasons, before = why_each_wins(positions[turn]), essential((*rules.opening, *game[:turn]))
        room = working(2, dict(zip(game[:-1], positions[1:], strict=False)))
        boxes = Answers(
            [Box(voice("box-slip"), game[turn]), Box(voice("box-better"), AnyOf(better))]
        )
        return Question(
            voice,
            [
                voice("ask"),
                game_strip(game),
                *tip(voice, setting, room),
                boxes,
                *why(voice, setting, Open(reasons[0])),
            ],
            [voice("worked"), table, *reasons],
            {"blunder": game[turn], "player": player(turn), "better": list(better)},
            asks=solved(rules.opening) | solved(before) | landings(rules.changed(opening=before)),
            prints=listed(rules.opening) | {("game", frozenset(game))},
        )
