"""The games that can be played on the teacher's page."""

from typing import Any

from gamesheets.boards.base import Board
from gamesheets.boards.nim import NimBoard
from gamesheets.boards.steps import RaceBoard, TakeAwayBoard
from gamesheets.boards.sylver import SylverBoard

BOARDS: dict[str, type[Board[Any, Any]]] = {
    "race": RaceBoard,
    "take-away": TakeAwayBoard,
    "nim": NimBoard,
    "sylver": SylverBoard,
}
