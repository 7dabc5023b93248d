"""Questions that go through every move of the opponent's."""

from collections.abc import Sequence

from gamesheets.games.steps import StepGame, StepRules
from gamesheets.problems import BadValue
from gamesheets.questions.base import Step, grades
from gamesheets.questions.steps.base import (
    AFTER_A_LESSON,
    MOST_STEPS_SHOWN,
    At,
    OwnGameType,
    open_numbers,
    require_open,
)
from gamesheets.questions.steps.pools import StepSetting
from gamesheets.questions.steps.reasons import (
    how_to_find_safe,
    move_fact,
    number_fact,
    pairs_fact,
    safe_fact,
    why_spaced,
)
from gamesheets.sheet.blocks import Block, Entry, Lines, Strip
from gamesheets.sheet.model import Facts, Question
from gamesheets.sheet.text import Text, Voice


def _goes_on(game: StepGame, number: int) -> bool:
    options = game.options(number)
    return 1 < len(options) <= MOST_STEPS_SHOWN and all(map(game.moves, options))


def _require_table(game: StepGame, at: int, safe: bool) -> None:
    require_open(game, at, "at")
    if game.is_safe(at) != safe or not _goes_on(game, at):
        raise BadValue(
            f"This question cannot start from {at}.",
            f"Give a number that is {'' if safe else 'not '}safe, with 2 to "
            f"{MOST_STEPS_SHOWN} moves from it and none that ends the game.",
            "at",
        )


def _either(choices: list[int]) -> Entry:
    return Text("steps.span.or", {"numbers": choices}) if choices else "–"


def _tables(voice: Voice, game: StepGame, at: int, shown: int) -> tuple[Strip, Strip]:
    """The table to fill, with its first `shown` columns done, and the table filled."""
    options = game.options(at)
    rows: list[tuple[str, list[Entry]]] = [
        ("row-number", list(options)),
        ("row-reply", [_either(game.winning_moves(option)) for option in options]),
        ("row-result", [_either(game.winning_numbers(option)) for option in options]),
    ]
    head = (voice("row-theirs"), game.moves(at))
    blank = [(voice(name), [*row[:shown], *[None] * (len(row) - shown)]) for name, row in rows]
    return Strip([head, *blank]), Strip([head, *((voice(name), row) for name, row in rows)])


def _short(voice: Voice, game: StepGame, at: int) -> Text:
    parts = [
        voice("short-part" if moves else "short-none", step=step, winning=moves)
        for step in game.moves(at)
        for moves in [game.winning_moves(game.after(at, step))]
    ]
    return Text("steps.parts", {"parts": parts})


def _asks(rules: StepRules, at: int) -> Facts:
    """One such table is enough for a sheet."""
    moves = (move_fact(rules, option) for option in rules.playable().options(at))
    return frozenset({"table of replies", *moves})


class ReplyTable(OwnGameType[At]):
    name, grades, step, given_type = "reply-table", grades(1, 10), Step.USE, At
    styles = AFTER_A_LESSON

    def givens(self, rules: StepRules, setting: StepSetting) -> Sequence[At]:
        game = rules.playable()
        return [At(at=n) for n in game.safe[-8:] if n != game.start and _goes_on(game, n)]

    def build(self, rules: StepRules, given: At, setting: StepSetting) -> Question:
        game, at = rules.playable(), given.at
        _require_table(game, at, safe=True)
        voice = self.voice(rules, at=at)
        blank, filled = _tables(voice, game, at, shown=int(setting.support))
        prompt: list[Block] = [voice("ask"), blank]
        prompt += [Lines(2, voice("notice"))] if setting.stretch and game.spacing else []
        return Question(
            voice=voice,
            prompt=prompt,
            short=_short(voice, game, at),
            worked=[filled, why_spaced(rules) if game.spacing else how_to_find_safe(rules)],
            answer={"replies": [game.winning_moves(option) for option in game.options(at)]},
            asks=_asks(rules, at) | ({pairs_fact(game)} if game.spacing else set()),
            prints=frozenset({safe_fact(rules), move_fact(rules, at), number_fact(rules, at)}),
        )


class Recover(OwnGameType[At]):
    name, grades, step, given_type = "recover", grades(3, 12), Step.USE, At
    styles = AFTER_A_LESSON

    def givens(self, rules: StepRules, setting: StepSetting) -> Sequence[At]:
        game = rules.playable()
        return [
            At(at=number)
            for number in open_numbers(game, setting)
            if number != game.start
            and _goes_on(game, number)
            and 0 < len(game.winning_moves(number)) < len(game.moves(number))
        ]

    def build(self, rules: StepRules, given: At, setting: StepSetting) -> Question:
        game, at = rules.playable(), given.at
        _require_table(game, at, safe=False)
        voice = self.voice(rules, at=at, right=game.winning_moves(at))
        blank, filled = _tables(voice, game, at, shown=0)
        if setting.support:
            blank = Strip([*filled.rows[:2], *blank.rows[2:]])
        return Question(
            voice=voice,
            prompt=[voice("ask"), blank],
            short=_short(voice, game, at),
            worked=[how_to_find_safe(rules), filled, voice("worked")],
            answer={"replies": [game.winning_moves(option) for option in game.options(at)]},
            asks=_asks(rules, at),
            prints=frozenset({safe_fact(rules)}),
        )
