"""What every game offers: checked rules, a verdict, and positions to play through."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Literal, Protocol, Self, TypeVar

from gamesheets.values.fields import Model

Position = TypeVar("Position")
Move = TypeVar("Move")
Winner = Literal["first", "second", "unknown"]


@dataclass(frozen=True)
class Verdict:
    """The solved game. A field that does not apply to it is None."""

    winner: Winner | None = None
    winning_moves: tuple[int, ...] | tuple[tuple[int, int], ...] | None = None
    complete: bool | None = None
    safe_numbers: tuple[int, ...] | None = None
    legal_moves: tuple[int, ...] | None = None
    impossible: tuple[int, ...] | None = None

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value is not None}


class Game(Protocol[Position, Move]):
    """Immutable positions, their legal moves, and who has won when no move is left."""

    @property
    def start(self) -> Position: ...

    def moves(self, position: Position) -> Sequence[Move]: ...

    def after(self, position: Position, move: Move) -> Position: ...

    def last_mover_wins(self, end: Position) -> bool: ...

    def winning_moves(self, position: Position) -> Sequence[Move]: ...


class Rules(Model):
    """A game's spec keys. Validators are quick, and raise BadValue with the key at fault."""

    game: ClassVar[str]
    synonyms: ClassVar[Mapping[str, str]] = {}
    # True when a verdict is cheap enough to seek out games for either player.
    quick_to_solve: ClassVar[bool] = True
    # True when the rules list moves already made, so that "first player" would be ambiguous.
    under_way: ClassVar[bool] = False

    @abstractmethod
    def verdict(self) -> Verdict:
        """Raises BadValue when the game is too large to solve."""

    @abstractmethod
    def playable(self) -> Game[Any, Any] | None:
        """None for a puzzle, or for a game with endlessly many moves."""

    def changed(self, **changes: object) -> Self:
        return self.model_validate({**self.__dict__, **changes})

    def as_spec(self) -> dict[str, Any]:
        return {"game": self.game, **super().as_spec()}
