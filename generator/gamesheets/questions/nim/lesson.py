"""What stands above the questions on a sheet about Nim."""

from gamesheets.games.nim import NimRules, Position
from gamesheets.questions.blanks import OWN_GAME
from gamesheets.questions.nim.methods import SAFE_TRIPLES, SMALL_PILE, Method, NimSetting, taught
from gamesheets.questions.nim.playing import model_game
from gamesheets.questions.nim.reasons import why
from gamesheets.questions.nim.showing import (
    all_written,
    column_table,
    drawable,
    grouped_picture,
    move_words,
    odd_columns,
    picture,
    record_strip,
    verdicts,
    written,
)
from gamesheets.sheet.blocks import (
    Block,
    Bullets,
    Callout,
    Section,
    Table,
)
from gamesheets.sheet.model import Facts, Opening
from gamesheets.sheet.text import Text, Voice

STAND_INS: dict[Method, Position] = {
    Method.COPYING: (4, 6),
    Method.SMALL_PILES: (3, 4, 5),
    Method.BINARY: (3, 5, 7),
}
"""Lessons use these when the sheet's own piles are too large or too plain to learn from."""
REMINDERS = {Method.SMALL_PILES: "reminder", Method.BINARY: "binary-reminder"}


def opening(setting: NimSetting) -> Opening:
    rules, method = setting.rules, taught(setting)
    say = Voice(
        "nim.lesson",
        piles=rules.piles,
        poison=rules.poison,
        triples=all_written(SAFE_TRIPLES),
        start=Text("nim.words.start-piles", {"piles": rules.piles}),
    )
    if setting.style == "investigate":
        return Opening([say("rules"), *picture(rules.piles)], [_recording(say, setting)])
    listed: Facts = frozenset()
    if method is Method.SMALL_PILES:
        equal = [(size, size) for size in range(2, SMALL_PILE + 1)]
        listed = verdicts(rules, *SAFE_TRIPLES, *equal)
    if setting.style == "practice":
        reminder = [say(REMINDERS[method])] if method in REMINDERS else []
        return Opening([say("rules-in-brief"), *reminder, say("warm-up")], (), listed)
    example = _example(rules, method)
    sections = [
        Section(say("idea-heading"), _idea(say, method)),
        Section(say("game-heading"), _worked_game(say, example, setting)),
    ]
    printed = verdicts(rules, rules.piles, *model_game(example.playable()))
    return Opening([say("rules")], sections, listed | printed)


def _recording(say: Voice, setting: NimSetting) -> Section:
    head = [say(f"record-{column}") for column in ("game", "starter", "left", "winner")]
    games = range(1, 4 if setting.young else 5)
    table = Table(head, [[game, OWN_GAME, OWN_GAME, OWN_GAME] for game in games])
    return Section(say("play-heading"), [say("play"), table])


def _example(rules: NimRules, method: Method) -> NimRules:
    piles = rules.piles
    fits = 2 <= len(piles) <= 4 and sum(piles) >= 5 and sorted(piles)[-2] > 1
    if fits and (drawable(piles) or (method is Method.BINARY and sum(piles) < 64)):
        return rules
    return rules.changed(piles=STAND_INS[method])


def _idea(say: Voice, method: Method) -> list[Block]:
    steps = [say(f"{method.value}.{step}") for step in ("end", "back", "onward")]
    if method is Method.BINARY and say.facts["poison"]:
        steps.append(say("binary.poison"))
    return [say("safe"), Bullets(steps), Callout(say(f"{method.value}.rule"))]


def _worked_game(say: Voice, example: NimRules, setting: NimSetting) -> list[Block]:
    game, piles = example.playable(), example.piles
    record = model_game(game)
    moves = game.winning_moves(piles)
    opening_move = [move for move in moves if game.after(piles, move) == record[1]]
    facts = {
        "position": written(piles),
        "borrowed": example != setting.rules,
        "moves": move_words(opening_move),
        "left": written(record[1]),
        "columns": odd_columns(piles),
    }
    if taught(setting) is Method.BINARY:
        figure = grouped_picture(piles) if setting.support and len(piles) == 3 else []
        blocks = [say("columns", **facts), *figure, column_table(piles)]
    else:
        blocks = [say("first-move", **facts), *picture(piles, next(iter(opening_move), None))]
    you, friend = Text("common.you"), Text("common.opponent")
    children = (you, friend) if moves else (friend, you)
    blocks += [say("record", **facts), record_strip(record, children if setting.young else (1, 2))]
    if example != setting.rules:
        blocks += _own_game(say, setting)
    return blocks


def _own_game(say: Voice, setting: NimSetting) -> list[Block]:
    game, piles = setting.rules.playable(), setting.rules.piles
    moves = move_words(game.winning_moves(piles)[:1])
    verdict = say("own-game", position=written(piles), moves=moves)
    if taught(setting) is Method.COPYING:
        return [verdict, why(game, piles, Method.COPYING)]
    return [verdict]


def outcome(rules: NimRules) -> Text:
    game = rules.playable()
    return Voice("nim.notes")(
        "outcome",
        position=written(rules.piles),
        moves=move_words(game.winning_moves(rules.piles)),
    )
