"""Starts Prefect for a flow: quietly, with no telemetry, and with a server of its own unless one is named."""

import gc
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from typing import TYPE_CHECKING

from platformdirs import user_cache_path

from lexicon.errors import WordquarryError

if TYPE_CHECKING:
    from lexicon.pipeline.display import Display

_DEFAULTS = {
    "DO_NOT_TRACK": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "CRITICAL",
}

_on_private_server = ContextVar("on_private_server", default=False)


def names_a_server() -> bool:
    """Whether the environment names a server of the user's own. Ask this before Prefect is imported."""
    return bool(os.environ.get("PREFECT_API_URL"))


def runs_are_kept() -> bool:
    """In a flow: whether anybody could read its logs and artifacts."""
    return not _on_private_server.get()


@contextmanager
def prefect_session() -> Iterator[str]:
    """Run flows inside this, and import Prefect only inside it: it reads its settings on import.

    Gives the API's address, which a worker process needs as its `PREFECT_API_URL`.
    """
    prepare_environment()
    from httpx import HTTPError
    from prefect import get_client, settings

    users_server: str | None = settings.PREFECT_API_URL.value() or _server_of_caller()
    if users_server:
        url = users_server
    else:
        from flows import private_server

        url = private_server.start()
    token = _on_private_server.set(not users_server)
    try:
        with settings.temporary_settings({settings.PREFECT_API_URL: url}):
            if users_server:
                with get_client(sync_client=True) as client:
                    if failure := client.api_healthcheck():
                        raise HTTPError(str(failure))
            yield url
    except HTTPError as error:
        cause = str(error).partition("\n")[0]
        way_out = "Start it, or unset PREFECT_API_URL." if users_server else "Try again."
        raise WordquarryError(f"The Prefect server at {url} failed ({cause}). {way_out}") from None
    finally:
        _on_private_server.reset(token)


@contextmanager
def displayed_session(display: "Display") -> Iterator[None]:
    """A `prefect_session` whose start, which takes seconds, has a line of the display."""
    with ExitStack() as stack:
        with display.line("start Prefect") as line, _collector_paused():
            stack.enter_context(prefect_session())
            line.outcome = "ready"
        yield


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Hunting for cycles among what Prefect imports frees little, and takes a quarter of its start."""
    with ExitStack() as stack:
        if gc.isenabled():
            gc.disable()
            stack.callback(gc.enable)
        yield


def _server_of_caller() -> str | None:
    """Called from a user's flow, ours is its subflow, and must report where it does."""
    from prefect.context import FlowRunContext

    caller = FlowRunContext.get()
    return str(caller.client.api_url).rstrip("/") if caller else None


def prepare_environment() -> None:
    """Call it before any work is started on a thread, since C libraries read the variables with no lock."""
    for name, value in _DEFAULTS.items():
        os.environ.setdefault(name, value)
    if "PREFECT_HOME" not in os.environ:  # so that a profile from the user's other work does not apply
        home = user_cache_path("wordquarry", appauthor=False) / "prefect"
        with suppress(OSError):  # nothing is written there
            home.mkdir(parents=True, exist_ok=True)
        os.environ["PREFECT_HOME"] = str(home)
    unproxied = os.environ.get("no_proxy") or os.environ.get("NO_PROXY") or "localhost"
    if unproxied != "*" and "127.0.0.1" not in unproxied:
        os.environ["NO_PROXY"] = os.environ["no_proxy"] = f"{unproxied},127.0.0.1"
