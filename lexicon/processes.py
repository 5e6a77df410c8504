"""Child processes that run one function of ours, and never import the user's script again."""

import os
import sys
from collections.abc import Callable
from typing import BinaryIO


def child_command(serve: Callable[[], None]) -> list[str]:
    """Runs a module's function. Ctrl-C is the parent's to handle, even while the child is still importing."""
    start = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:];"
        f"from {serve.__module__} import {serve.__name__} as serve; serve()"
    )
    return [sys.executable, "-P", "-c", start, *map(str, sys.path)]


def private_output() -> BinaryIO:
    """In the child: takes standard output for replies, so that no library's chatter gets into them."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    return replies
