"""Starts loading WeasyPrint before planning does. So this module must stay quick to import."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.context import BaseContext

from gamesheets.stopping import STOPS

_early: list[BaseContext] = []


@contextmanager
def _detached() -> Iterator[None]:
    """A process started here leaves stopping to us, and does not hold our output open."""
    kept = {stream: os.dup(stream) for stream in (1, 2)}
    handlers = {stop: signal.signal(stop, signal.SIG_IGN) for stop in STOPS}
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            for stream in kept:
                os.dup2(nowhere.fileno(), stream)
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        for stream, copy in kept.items():
            os.dup2(copy, stream)
            os.close(copy)


def start_early() -> None:
    """Loads it on another core, in a process from which the workers are then forked."""
    if sys.platform == "linux" and not _early:
        from multiprocessing import forkserver

        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["gamesheets.rendering.preload"])
        # It needs a socket in the temporary folder. Failing that, ordinary workers will do.
        with suppress(OSError), _detached():
            forkserver.ensure_running()
            _early.append(context)


def early_context() -> BaseContext | None:
    return _early[0] if _early else None
