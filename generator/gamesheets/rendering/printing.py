"""Turns runs of pages into PDFs, in several processes when that pays."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import CancelledError, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from multiprocessing.synchronize import Event

from gamesheets.problems import OutputError
from gamesheets.rendering.engine import can_make_pdfs, remove_font_copies, write_pdf
from gamesheets.rendering.fitting import fit
from gamesheets.rendering.head_start import early_context
from gamesheets.rendering.html import Page
from gamesheets.stopping import ignore_stops

# A spawned worker must first import everything again, which costs about this many pages.
_WORTH_SPAWNING = 4
# In a worker, holds the parent's signal that nobody wants the rest of a run.
_called_off: list[Event] = []


class NoPango(Exception):
    """PDFs cannot be made on this machine."""


@dataclass(frozen=True)
class Run:
    """Pages that go into one PDF. Joining drops tags, so only a run of one is tagged."""

    pages: Sequence[Page]
    tagged: bool = True


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    page_counts: list[int]
    name_lines: list[tuple[float, ...] | None]
    warnings: list[str]


def print_run(run: Run) -> Printed:
    if not can_make_pdfs():
        raise NoPango
    layouts = []
    for page in run.pages:
        if any(event.is_set() for event in _called_off):
            raise CancelledError
        layouts.append(fit(page, run.tagged)[1])
    warnings = [warning for layout in layouts for warning in layout.warnings]
    return Printed(
        pdf=write_pdf(layouts, warnings, run.tagged),
        page_counts=[layout.pages for layout in layouts],
        name_lines=[layout.anchor("pupil-name") for layout in layouts],
        warnings=warnings,
    )


def _end(*_: object) -> None:
    remove_font_copies()
    os._exit(1)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    _end()


def _start_worker(called_off: Event) -> None:
    # Stopping is for the parent to handle, except that a broken pool ends us with SIGTERM.
    ignore_stops()
    signal.signal(signal.SIGTERM, _end)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _called_off.append(called_off)
    gc.freeze()
    gc.disable()


def _print_in_worker(run: Run) -> Printed:
    """Little is garbage until a run ends, so one collection then does the work of many."""
    gc.collect()
    return print_run(run)


def print_runs(runs: Sequence[Run], workers: int) -> Generator[Printed, None, None]:
    """Results come in the order of the runs."""
    context = early_context()
    if context is None:
        if not can_make_pdfs():
            raise NoPango
        context = multiprocessing.get_context()
        if context.get_start_method() != "fork":
            workers = min(workers, sum(len(run.pages) for run in runs) // _WORTH_SPAWNING)
    workers = min(workers, len(runs))
    if workers <= 1:
        yield from map(print_run, runs)
        return
    called_off = context.Event()
    pool = ProcessPoolExecutor(workers, context, _start_worker, (called_off,))
    try:
        yield from pool.map(_print_in_worker, runs)
    except BrokenProcessPool:
        raise OutputError("A helper process was stopped. Free some memory and try again.") from None
    finally:
        called_off.set()
        pool.shutdown(cancel_futures=True)
