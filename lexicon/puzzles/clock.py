"""The clock that timeouts go by. It stops while a kernel is compiled or loaded."""

import time

_seconds_stopped = 0.0


def now() -> float:
    return time.monotonic() - _seconds_stopped


def leave_out(seconds: float) -> None:
    global _seconds_stopped
    _seconds_stopped += seconds
