import asyncio
import os
import time
from functools import partial

import pytest

from lexicon import BadInput, OutOfBudget, WordquarryError, limits
from lexicon.web.worker import Worker


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def run(worker, *job):
    return asyncio.run(worker.run(partial(*job)))


def test_jobs_share_one_other_process_which_outlasts_their_errors(worker):
    pid = run(worker, os.getpid)
    with pytest.raises(BadInput, match="Side must be from 1 to 2"):
        run(worker, limits.require_between, "Side", 3, 1, 2)
    with pytest.raises(WordquarryError, match="Something went wrong"):
        run(worker, int, "not a number")
    assert run(worker, print, "stray output") is None
    assert run(worker, os.getpid) == pid != os.getpid()


def test_a_crash_costs_only_its_own_job(worker):
    with pytest.raises(OutOfBudget):
        run(worker, os._exit, 1)
    assert run(worker, bytes, 2) == b"\0\0"


def test_a_job_is_stopped_at_the_deadline():
    worker = Worker(seconds=0.2)
    with pytest.raises(OutOfBudget, match="stopped before it was done"):
        run(worker, time.sleep, 600)
    worker.close()


def test_the_queue_is_bounded_and_closing_fails_what_is_in_it(worker):
    async def crowd():
        job = partial(time.sleep, 600)
        waiting = [asyncio.create_task(worker.run(job)) for _ in range(limits.PLAY_QUEUE)]
        await asyncio.sleep(0.05)
        with pytest.raises(OutOfBudget, match="busy"):
            await worker.run(job)
        worker.close()
        return await asyncio.gather(*waiting, return_exceptions=True)

    assert all(isinstance(outcome, WordquarryError) for outcome in asyncio.run(crowd()))
