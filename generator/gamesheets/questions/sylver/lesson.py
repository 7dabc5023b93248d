"""What stands above the questions, in each of the three styles."""

from functools import cache
from itertools import accumulate

from gamesheets.games.sylver import SylverRules
from gamesheets.games.sylver.positions import Position, after, legal, picks_of, position_of
from gamesheets.games.sylver.search import winning_moves
from gamesheets.games.sylver.strategy import pairing
from gamesheets.games.sylver.sums import Picks, essential
from gamesheets.questions.blanks import OWN_GAME
from gamesheets.questions.sylver.base import SAY, SylverSetting, facts, is_junior
from gamesheets.questions.sylver.notes import OPEN_PROBLEM, explained
from gamesheets.questions.sylver.pairings import FOUR_SIX
from gamesheets.questions.sylver.pictures import (
    braces,
    commas,
    played_out,
    player,
    removals_track,
    solved_track,
    track_length,
    working_track,
)
from gamesheets.questions.sylver.proofs import written_pairs
from gamesheets.sheet.answers import Open
from gamesheets.sheet.blocks import Block, Bullets, Callout, Entry, Lines, Section, Table
from gamesheets.sheet.model import Facts, Opening
from gamesheets.sheet.text import Text, Voice

LONGEST_BOARD = 60
PAIRS_TRACK = 20
GAMES_RECORDED = 3
ONLY_1_2_3 = (4, 5, 6, 7)
PAIRED_EXAMPLES = ((4, 5, 11), (5, 6, 8, 9), (4, 7, 9, 10), (4, 6, 9, 11), (5, 7, 8, 9, 11))
_ALL_ABOUT = ("legal", "largest", "picks", "endless", "winner", "winning-pick")


def opening_for(setting: SylverSetting) -> Opening:
    rules = setting.rules
    voice = Voice("sylver.rules", junior=is_junior(setting))
    today = _today(rules)
    told = facts(rules.opening, "endless") if rules.endless else frozenset()
    if setting.style == "practice":
        reminder = [SAY("reminder")] if setting.support and min(rules.opening) > 3 else []
        return Opening([voice("brief"), *reminder, today], prints=told)
    steps: list[Block] = [Bullets([voice("turns"), voice("sums"), voice("one")])]
    if setting.style == "investigate":
        return Opening([*steps, voice("words")], [_board(rules, today)], told)
    sections, shown = (_endless_lesson if rules.endless else _lesson)(setting, today)
    return Opening(steps, sections, told | shown)


def _today(rules: SylverRules) -> Text:
    unsolved = essential(rules.opening) == OPEN_PROBLEM
    return SAY("today", picks=rules.opening, endless=rules.endless, unsolved=unsolved)


def _board(rules: SylverRules, today: Text) -> Section:
    wanted = LONGEST_BOARD if rules.endless else track_length(rules.opening)
    length = min(wanted, LONGEST_BOARD)
    record = Table(
        [SAY("head.game"), SAY("head.picks"), SAY("head.winner")],
        [[game + 1, OWN_GAME, OWN_GAME] for game in range(GAMES_RECORDED)],
    )
    lead = SAY("board.lead", length=length, runs_on=rules.endless or wanted > length)
    noticed = Lines(1, Open(SAY("board.noticed", both=min(rules.opening) > 3)))
    track = working_track(rules.opening, length)
    blocks: list[Block] = [today, lead, track, record, SAY("board.notice"), noticed]
    return Section(SAY("board.heading"), blocks)


@cache
def _model_game(example: Picks) -> tuple[Picks, list[Position]]:
    """The picks, and the position before each."""
    start = position_of(example)
    game = played_out(start, lambda options: options[len(options) // 2])
    return game, list(accumulate(game[:-1], after, initial=start))


def _example(setting: SylverSetting) -> Picks:
    """A game that does not pass through the sheet's own opening, where there is one."""
    usual, spare = ((4, 7), (5, 7)) if is_junior(setting) else ((5, 7), (4, 7))
    own = essential(setting.rules.opening)
    return spare if own in map(picks_of, _model_game(usual)[1]) else usual


def _paired_example(rules: SylverRules) -> Position:
    """One that is not the sheet's own opening, nor a pick away from it."""
    own = position_of(rules.opening)
    near = {own, *(after(own, pick) for pick in legal(own))}
    return next(at for at in map(position_of, PAIRED_EXAMPLES) if at not in near)


def _endless_lesson(setting: SylverSetting, today: Text) -> tuple[list[Section], Facts]:
    voice = Voice("sylver.lesson", junior=is_junior(setting), lost=ONLY_1_2_3)
    picture = solved_track(FOUR_SIX, PAIRS_TRACK)
    pairing = [voice("small"), *explained("four-six"), voice("paired-game")]
    sections = [
        Section(voice("factor-heading"), [voice("factor"), picture]),
        Section(voice("pairs-heading"), [*pairing, Callout(voice("pair-up")), today]),
    ]
    seen = (FOUR_SIX, ONLY_1_2_3, (2,), (3,), (4,), (6,), (4, 6, 9, 11), (4, 6, 9))
    shown = frozenset().union(*(facts(picks, *_ALL_ABOUT) for picks in seen))
    return sections, shown | {"sylver-endless-pairing"}


def _lesson(setting: SylverSetting, today: Text) -> tuple[list[Section], Facts]:
    example, junior = _example(setting), is_junior(setting)
    game, positions = _model_game(example)
    voice = Voice("sylver.lesson", picks=example, first=game[0], junior=junior, lost=ONLY_1_2_3)
    rows: list[list[Entry]] = [
        [
            braces((*example, *game[:turn])),
            f"({commas(legal(position))})",
            position.bit_count(),
            voice("move", player=player(turn), pick=game[turn]),
        ]
        for turn, position in enumerate(positions)
    ]
    head = [SAY("head.position"), SAY("head.legal"), SAY("head.count"), SAY("head.next")]
    # One pick short of leaving 1, 2 and 3, and never the sheet's own opening.
    ending = position_of((4, 5, 7) if essential(setting.rules.opening) == (4, 5, 6) else (4, 5, 6))
    notation = voice(
        "notation", ending=picks_of(ending), legal=legal(ending), wins=winning_moves(ending)
    )
    paired = _paired_example(setting.rules)
    pairs = written_pairs(pairing(paired) or ())
    pairs_too = voice("pairs", paired=picks_of(paired), legal=legal(paired), pairs=pairs)
    picture = removals_track((*example, game[0]), track_length(example))
    sections = [
        Section(voice("removes-heading"), [voice("removes"), picture]),
        Section(voice("game-heading"), [notation, Table(head, rows)]),
        Section(
            voice("small-heading"), [voice("small"), pairs_too, Callout(voice("remember")), today]
        ),
    ]
    seen = [*map(picks_of, (paired, *positions, ending)), ONLY_1_2_3, (2,), (3,)]
    shown = frozenset().union(*(facts(picks, *_ALL_ABOUT) for picks in seen))
    # The two examples of the notation settle this claim.
    return sections, shown | {("sylver-claim", "largest-wins"), *facts(seen[0], "replies")}
