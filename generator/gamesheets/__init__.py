"""Printable worksheets and answer keys about strategy games.

The names below are the whole public API. Every module inside the package is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from gamesheets.problems import InputError, OutputError, Problem

if TYPE_CHECKING:
    from gamesheets.api.building import build, reprint
    from gamesheets.api.examining import check, solve
    from gamesheets.api.results import Build, BuiltSheet, Report, Solution

__all__ = [
    "Build",
    "BuiltSheet",
    "InputError",
    "OutputError",
    "Problem",
    "Report",
    "Solution",
    "build",
    "check",
    "reprint",
    "solve",
]


def __getattr__(name: str) -> object:
    # Imported on first use, so that `--help` starts at once.
    if name in __all__:
        for module in ("results", "building", "examining"):
            if found := getattr(import_module(f"gamesheets.api.{module}"), name, None):
                return found
    raise AttributeError(f"module 'gamesheets' has no attribute '{name}'")
