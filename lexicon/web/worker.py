"""A process for the server's slow work. Unlike a thread, it holds nothing up, and it can be stopped."""

import asyncio
import logging
from collections.abc import Callable

from lexicon import limits
from lexicon.errors import OutOfBudget, WordquarryError
from lexicon.processes import Cancelled, ProcessDied, ProcessPool, UnexpectedError

log = logging.getLogger(__name__)


class Worker:
    """Runs jobs one at a time, in the order asked. Its process starts with the first."""

    def __init__(self, seconds: float = limits.PLAY_SECONDS) -> None:
        self._pool = ProcessPool(1, timeout=seconds)
        self._waiting = 0

    async def run(self, job: Callable[[], bytes]) -> bytes:
        if self._waiting >= limits.PLAY_QUEUE:
            raise OutOfBudget("The server is busy with other puzzles. Try again in a moment.")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._pool.submit(job))
        except (ProcessDied, Cancelled):
            raise OutOfBudget(
                "That was stopped before it was done. Try again, or try a smaller one."
            ) from None
        except UnexpectedError:
            log.exception("A job failed")
            raise WordquarryError("Something went wrong. The server's terminal has the details.") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        """Ends the process at once. Jobs that were waiting fail."""
        self._pool.close()
