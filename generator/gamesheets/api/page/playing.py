"""A game in progress. The page sends the rules and every move so far, so nothing is kept here."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from gamesheets.api.page.fields import Form
from gamesheets.api.page.orders import FORM, rule_layer
from gamesheets.boards.base import Board, Scene, move_name
from gamesheets.boards.registry import BOARDS
from gamesheets.games.base import Game, Rules
from gamesheets.problems import refusal
from gamesheets.questions.registry import subject_of
from gamesheets.spec.checking import Findings
from gamesheets.values.typed import shown
from gamesheets.wording.speaker import Speaker

Skill = Literal["perfect", "slips"]
_SLIP_CHANCE = 0.35
_STALLS_COMPARED = 3
_MOST_NAMED = 6


@dataclass(frozen=True)
class Table:
    """Players are 0, who moves first, and 1."""

    rules: str
    how_to_move: str
    reveal_label: str
    scene: Scene
    moves: Sequence[str]
    record: Sequence[str]
    winner: int | None
    secret: str
    guessed: bool
    """Whether the computer has just moved in a position that it cannot solve."""


def _loses_at_once(game: Game[Any, Any], position: Any, move: Any) -> bool:
    end = game.after(position, move)
    return not game.moves(end) and not game.last_mover_wins(end)


def computer_move(game: Game[Any, Any], position: Any, skill: Skill, dice: Random) -> Any:
    """With no winning move it plays for time, and even a slip never throws the game on the spot."""
    winning, moves = game.winning_moves(position), list(game.moves(position))
    if winning and not (skill == "slips" and dice.random() < _SLIP_CHANCE):
        return dice.choice(winning)
    dice.shuffle(moves)
    others = (m for m in moves if m not in winning and not _loses_at_once(game, position, m))
    stalls = [move for _, move in zip(range(_STALLS_COMPARED), others, strict=False)]
    if not stalls:
        return dice.choice(winning or moves)
    return max(stalls, key=lambda move: len(game.moves(game.after(position, move))))


def _set_up(form: Form) -> tuple[Board[Any, Any], str]:
    """The board, and the rules in words."""
    layer, findings = rule_layer(form), Findings()
    name = str(layer.pop("game").value)
    if name not in BOARDS:
        raise refusal(FORM, "This is a puzzle, with no turns to take.", "Choose a game.", "game")
    board, subject = BOARDS[name], subject_of(name)
    if board.unbegun and not any(form.get(key, "").strip() for key in layer):
        return board(board.unbegun), board.rules_in_words
    rules: Rules | None = findings.validate(subject.rules_type, layer, FORM)
    findings.raise_any()
    assert rules
    game, restated = rules.playable(), subject.restated(rules)
    assert game
    return board(game), board.rules_in_words or (Speaker().plain(restated) if restated else "")


def _secret(board: Board[Any, Any], position: Any, winning: Sequence[Any]) -> str:
    certainty = board.certainty(position)
    if certainty == "none":
        return "We know of no winning move here, and have no proof that there is none."
    if not winning:
        return "No move wins against perfect play."
    named = [board.told(position, move) for move in winning[:_MOST_NAMED]]
    more = len(winning) - len(named)
    others = f" So do {more} other moves." if more else ""
    return f"To win: {', or '.join(named)}.{others}" + " Others may win too." * (
        certainty == "part"
    )


def play(
    form: Form,
    moves: Sequence[str],
    computer: Skill | None = None,
    reveal: bool = False,
    dice: Random | None = None,
) -> Table:
    """With `computer`, it makes the next move. Nothing is solved unless it or `reveal` asks."""
    board, rules = _set_up(form)
    game = board.game
    history, made = [game.start], []

    def make(move: Any) -> None:
        made.append(move)
        history.append(game.after(history[-1], move))

    for name in moves:
        move = board.move_named(history[-1], name)
        if move is None:
            cause = f"Move {len(made) + 1} is not legal: {shown(name)}."
            raise refusal(FORM, cause, "Choose another.", "move")
        make(move)
    guessed = False
    if computer and game.moves(history[-1]):
        guessed = board.certainty(history[-1]) == "none"
        make(computer_move(game, history[-1], computer, dice or Random()))
    now = history[-1]
    over = not game.moves(now)
    winning = game.winning_moves(now) if reveal else None
    return Table(
        rules=rules,
        how_to_move=board.how_to_move,
        reveal_label=board.reveal_label,
        scene=board.scene(history, winning),
        moves=list(map(move_name, made)),
        record=[board.told(*turn) for turn in zip(history, made, strict=False)],
        winner=(len(made) - game.last_mover_wins(now)) % 2 if over else None,
        secret="" if winning is None or over else _secret(board, now, winning),
        guessed=guessed,
    )
