"""What a board shows, and what a game supplies so that it can be played on one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal

from gamesheets.games.base import Game, Move, Position

Certainty = Literal["whole", "part", "none"]
"""Whether all of a position's winning moves are known, or some, or nothing is."""


@dataclass(frozen=True)
class Cell:
    """A cell with a `move` can be pressed. `removes` counts cells along its own row."""

    text: str = ""
    state: Literal["plain", "visited", "current", "gone"] = "plain"
    move: str | None = None
    spoken: str = ""
    note: str = ""
    safe: bool = False
    removes: Sequence[int] = ()
    removes_rest: bool = False


@dataclass(frozen=True)
class Row:
    shape: Literal["squares", "counters", "buttons"]
    cells: Sequence[Cell]
    label: str = ""


@dataclass(frozen=True)
class Scene:
    """`figure` is the number that the room should see, and `caption` says what it counts."""

    caption: str
    figure: str
    rows: Sequence[Row]
    note: str = ""
    entry: str = ""
    """The label of a box for typing a move that has no cell."""


def move_name(move: object) -> str:
    return "-".join(map(str, move)) if isinstance(move, tuple) else str(move)


class Board(ABC, Generic[Position, Move]):
    """Its words are the page's own, so they are in English."""

    how_to_move: ClassVar[str]
    rules_in_words: ClassVar[str] = ""
    """For a game whose sheets never restate its rules in a sentence."""
    reveal_label: ClassVar[str] = "Show the safe numbers"
    unbegun: ClassVar[Game[Any, Any] | None] = None
    """For a game that can start with its rules' fields left empty."""

    def __init__(self, game: Game[Position, Move]) -> None:
        self.game = game

    @abstractmethod
    def scene(self, history: Sequence[Position], winning: Collection[Move] | None) -> Scene:
        """The last position of `history`. With `winning` None, nothing may give the secret away."""

    def move_named(self, position: Position, name: str) -> Move | None:
        return next((move for move in self.game.moves(position) if move_name(move) == name), None)

    def certainty(self, position: Position) -> Certainty:
        return "whole"

    @abstractmethod
    def told(self, position: Position, move: Move) -> str:
        """The move as an order, such as "take 2 from pile A"."""
