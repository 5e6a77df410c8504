"""What the build's and the audit's tasks share. It imports Prefect."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from prefect import get_run_logger
from prefect.exceptions import MissingContextError
from prefect.futures import PrefectFuture, as_completed

from flows.runtime import runs_are_kept


def wait_for_all(futures: Iterable[PrefectFuture[Any]]) -> None:
    """Raises the first failure as soon as it happens."""
    for future in as_completed(list(futures)):
        if not future.state.is_pending():  # or it was skipped, and the failure that it waited on is next
            future.result()


class _RunLogHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(MissingContextError):  # it comes from a thread that is no part of a run
            get_run_logger().log(record.levelno, "%s", record.getMessage().strip())


@contextmanager
def logging_to_prefect() -> Iterator[None]:
    """What `lexicon` logs, in any process, goes in the log of the task that it was logged for."""
    logger, handler = logging.getLogger("lexicon"), _RunLogHandler()
    with ExitStack() as stack:
        if runs_are_kept():
            logger.addHandler(handler)
            stack.callback(logger.removeHandler, handler)
            if logger.level == logging.NOTSET and not logger.isEnabledFor(logging.INFO):
                logger.setLevel(logging.INFO)
                stack.callback(logger.setLevel, logging.NOTSET)
        yield
