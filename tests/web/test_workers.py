import os
import time
from functools import partial

import pytest

from gamesheets.problems import OutputError
from gamesheets.web.workers import MOST_TASKS, Abandoned, Pool

ENOUGH = 120
NEVER_ENDS = partial(time.sleep, 3_600)


@pytest.fixture
def pool():
    workers = Pool(2)
    yield workers
    workers.close()


def test_a_worker_is_used_again(pool):
    assert pool.run(os.getpid, ENOUGH) == pool.run(os.getpid, ENOUGH) != os.getpid()


def test_a_worker_is_replaced_before_it_can_grow_large(pool):
    assert len({pool.run(os.getpid, ENOUGH) for _ in range(MOST_TASKS + 1)}) == 2


def test_a_heavy_task_holds_up_no_other_and_ends_when_nobody_waits(pool):
    waiting = [True]
    heavy = pool.follow(NEVER_ENDS, ENOUGH, lambda: waiting[0], reports=False)
    next(heavy)
    assert pool.run(partial(sum, [1, 2]), ENOUGH) == 3
    waiting[0] = False
    with pytest.raises(Abandoned):
        next(heavy)


@pytest.mark.parametrize(
    ("task", "seconds", "words"),
    [(NEVER_ENDS, 0, "too long"), (partial(os._exit, 1), ENOUGH, "cut short")],
)
def test_a_lost_worker_is_reported_and_replaced(pool, task, seconds, words):
    with pytest.raises(OutputError, match=words):
        pool.run(task, seconds)
    assert pool.run(partial(sum, [1, 2]), ENOUGH) == 3


def test_a_fault_never_quotes_its_input(pool, monkeypatch, capfd):
    monkeypatch.delenv("GAMESHEETS_DEBUG", raising=False)
    with pytest.raises(OutputError, match="ValueError") as failure:
        pool.run(partial(int, "Ann Lee"), ENOUGH)
    assert "Ann" not in str(failure.value) + capfd.readouterr().err
