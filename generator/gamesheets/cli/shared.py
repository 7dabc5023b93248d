"""Flags and ways of reporting that several commands have."""

import json
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Annotated

from typer import Option

from gamesheets.problems import Problem

Out = Annotated[str, Option(metavar="DIR", help="The folder for sheets and saved files.")]
Paper = Annotated[str | None, Option(metavar="SIZE", help="a4 or letter. Follows your locale.")]
TextSize = Annotated[str | None, Option(metavar="POINTS", help="14, 18 or 24 for large print.")]
Language = Annotated[str | None, Option(metavar="CODE", help="en or es.")]
Format = Annotated[str, Option(metavar="KIND", help="pdf or html.")]
Templates = Annotated[
    str | None, Option(metavar="DIR", help="Your own templates, used before ours.")
]
Marked = Annotated[bool, Option("--marked", help="Also the worksheet with its answers in.")]
LessonPlan = Annotated[bool, Option("--lesson-plan", help="Also a page to teach from.")]
Slides = Annotated[bool, Option("--slides", help="Also slides for a projector.")]
DryRun = Annotated[bool, Option("--dry-run", help="Write nothing.")]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]

_QUIET_SECONDS = 2.0
_LONGEST_SILENCE = 5.0
_FEW_DOCUMENTS = 4
_MOST_WARNINGS = 20
_MOST_WORKERS = 4


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(_MOST_WORKERS, usable or 1)


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def warn(warnings: Iterable[Problem]) -> None:
    listed = list(warnings)
    for warning in listed[:_MOST_WARNINGS]:
        tell(f"Warning: {warning}")
    if len(listed) > _MOST_WARNINGS:
        tell(f"There are {len(listed) - _MOST_WARNINGS} more warnings.")


def print_json(data: object) -> None:
    print(json.dumps(data))


@contextmanager
def signs_of_life(doing: str) -> Iterator[None]:
    """For work whose length is not known: a line after two seconds, and then ever less often."""
    ended = threading.Event()

    def report() -> None:
        began, wait = time.monotonic(), _QUIET_SECONDS
        while not ended.wait(wait):
            tell(f"{doing}: still at work after {time.monotonic() - began:.0f} seconds.")
            wait = min(wait + 1, _LONGEST_SILENCE)

    (thread := threading.Thread(target=report, daemon=True)).start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


@contextmanager
def progress_display(first: str = "Choosing questions") -> Iterator[Callable[[int, int], None]]:
    """Silent for a short build; then a bar at a terminal, or a line now and then in a log."""
    with ExitStack() as cleanup, ExitStack() as planning:
        planning.enter_context(signs_of_life(first))
        due = time.monotonic() + _QUIET_SECONDS
        update: Callable[[int], None] | None = None

        def show(done: int, total: int) -> None:
            nonlocal due, update
            planning.close()
            if update is None and done and total > _FEW_DOCUMENTS and time.monotonic() > due:
                if not sys.stderr.isatty():
                    tell(f"Made {done} of {total} documents.")
                    due = time.monotonic() + _QUIET_SECONDS
                    return
                from rich.console import Console
                from rich.progress import Progress

                bar = cleanup.enter_context(Progress(console=Console(stderr=True), transient=True))
                task = bar.add_task("Making sheets", total=total)
                update = lambda done: bar.update(task, completed=done)  # noqa: E731
            if update:
                update(done)

        yield show
