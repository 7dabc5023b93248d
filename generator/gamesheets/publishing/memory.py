"""Keeps a long run small. Each grade caches some 150 MB of games, few of which the next needs."""

import gc
import sys

_PACKAGES = tuple(f"gamesheets.{one}." for one in ("games", "views", "questions", "planning"))


def forget_solved_games() -> None:
    modules = [module for name, module in sys.modules.items() if name.startswith(_PACKAGES)]
    for module in modules:
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()
    gc.collect()
