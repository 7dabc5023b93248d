"""Requests to stop: Ctrl-C, `kill`, and a terminal that closes."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class StoppedAfterWriting(KeyboardInterrupt):
    """The request came too late to keep the files from being written."""


@contextmanager
def _handled_by(handler: Callable[[int, object], None]) -> Iterator[None]:
    """A signal that was being ignored, as under `nohup`, still is."""
    is_main = threading.current_thread() is threading.main_thread()
    # None is a handler set outside Python, which could not be put back.
    heeded = [s for s in STOPS if is_main and signal.getsignal(s) not in (signal.SIG_IGN, None)]
    before = {stop: signal.signal(stop, handler) for stop in heeded}
    try:
        yield
    finally:
        for stop, earlier in before.items():
            if signal.getsignal(stop) is handler:
                signal.signal(stop, earlier)


def ignore_stops() -> None:
    for stop in STOPS:
        signal.signal(stop, signal.SIG_IGN)


@contextmanager
def stopping_once() -> Iterator[None]:
    """The first request raises KeyboardInterrupt. No later one can break into the clearing up."""

    def stop(*_: object) -> None:
        ignore_stops()
        raise KeyboardInterrupt

    with _handled_by(stop):
        yield


@contextmanager
def undisturbed() -> Iterator[None]:
    """A request made in here takes effect at the end."""
    asked: list[int] = []
    with _handled_by(lambda number, _: asked.append(number)):
        yield
    if asked:
        try:
            signal.raise_signal(asked[0])
        except KeyboardInterrupt:
            raise StoppedAfterWriting from None
