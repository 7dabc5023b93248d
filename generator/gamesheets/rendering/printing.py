"""Turns runs of pages into PDFs, in several processes when that pays."""

import multiprocessing
import signal
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass

from gamesheets.problems import OutputError
from gamesheets.rendering.engine import write_pdf
from gamesheets.rendering.fitting import fit
from gamesheets.rendering.html import Page

# A spawned worker must first import everything again, which costs about this many pages.
_WORTH_SPAWNING = 8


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
    layouts = [fit(page, run.tagged)[1] for page in run.pages]
    warnings = [warning for layout in layouts for warning in layout.warnings]
    return Printed(
        pdf=write_pdf(layouts, warnings, run.tagged),
        page_counts=[layout.pages for layout in layouts],
        name_lines=[layout.anchor("pupil-name") for layout in layouts],
        warnings=warnings,
    )


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def print_runs(runs: Sequence[Run], workers: int) -> Generator[Printed, None, None]:
    """Results come in the order of the runs."""
    pages = sum(len(run.pages) for run in runs)
    forks = multiprocessing.get_context().get_start_method() == "fork"
    workers = min(workers, len(runs), len(runs) if forks else pages // (_WORTH_SPAWNING // 2))
    if workers <= 1:
        yield from map(print_run, runs)
        return
    pool = ProcessPoolExecutor(workers, initializer=_leave_interrupts_to_the_parent)
    try:
        yield from pool.map(print_run, runs)
    except BrokenProcessPool:
        raise OutputError("A helper process was stopped. Free some memory and try again.") from None
    finally:
        pool.shutdown(cancel_futures=True)
