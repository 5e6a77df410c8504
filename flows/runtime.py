"""Starts Prefect for a flow: quietly, with no telemetry, and with a server of its own unless one is named."""

import atexit
import contextvars
import os
import socket
import sqlite3
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from lexicon.errors import WordquarryError
from lexicon.files import replacing

_DEFAULTS = {
    "DO_NOT_TRACK": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "CRITICAL",
}


@contextmanager
def prefect_session() -> Iterator[str]:
    """Run flows inside this, and import Prefect only inside it: it reads its settings on import.

    Gives the API's address, which a worker process needs as its `PREFECT_API_URL`.
    """
    _prepare_environment()
    from httpx import HTTPError
    from prefect import get_client, settings

    named = settings.PREFECT_API_URL.value()
    url = named or _embedded_server()
    try:
        with settings.temporary_settings({settings.PREFECT_API_URL: url}):
            with get_client(sync_client=True) as client:
                if failure := client.api_healthcheck():
                    raise HTTPError(str(failure))
            yield url
    except HTTPError as error:
        cause = str(error).partition("\n")[0]
        way_out = "Start it, or unset PREFECT_API_URL." if named else f"Is there room in {_scratch().parent}?"
        raise WordquarryError(f"The Prefect server at {url} failed ({cause}). {way_out}") from None


def _prepare_environment() -> None:
    for name, value in _DEFAULTS.items():
        os.environ.setdefault(name, value)
    os.environ.setdefault("PREFECT_HOME", str(_scratch()))
    direct = os.environ.get("no_proxy") or os.environ.get("NO_PROXY") or "localhost"
    if direct != "*" and "127.0.0.1" not in direct:
        os.environ["NO_PROXY"] = os.environ["no_proxy"] = f"{direct},127.0.0.1"


@cache
def _scratch() -> Path:
    """A folder for this process alone, so that no other run can lock or damage Prefect's database."""
    folder = tempfile.TemporaryDirectory(prefix="wordquarry-", ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    return Path(folder.name)


@cache
def _embedded_server() -> str:
    """Prefect's own server, on a thread. As the subprocess that Prefect would start, it outlives a kill."""
    import uvicorn
    from platformdirs import user_cache_path
    from prefect import __version__, settings

    # Migrating an empty database is half of Prefect's start-up, so a blank one is kept for next time.
    blank = user_cache_path("wordquarry", appauthor=False) / f"prefect-{__version__}.db"
    migrated = _copy_database(blank, database := _scratch() / "prefect.db")
    private: dict[Any, object] = {
        settings.PREFECT_API_DATABASE_CONNECTION_URL: f"sqlite+aiosqlite:///{database}",
        settings.PREFECT_API_DATABASE_MIGRATE_ON_START: not migrated,
        settings.PREFECT_API_BLOCKS_REGISTER_ON_START: False,
        settings.PREFECT_SERVER_ANALYTICS_ENABLED: False,
        settings.PREFECT_UI_ENABLED: False,  # or it copies its pages into site-packages
    }
    listener = socket.create_server(("127.0.0.1", 0))
    with settings.temporary_settings(private):
        from prefect.server.api.server import create_app

        app = create_app(ephemeral=True, final=True)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, log_level="critical", lifespan="on"))
        thread = threading.Thread(
            target=contextvars.copy_context().run, args=(server.run, [listener]), daemon=True
        )
    thread.start()
    while not server.started:
        if not thread.is_alive():
            raise WordquarryError(
                f"Prefect's embedded server did not start. Is there room in {_scratch().parent}?"
            )
        time.sleep(0.05)
    if not migrated:
        _copy_database(database, blank)
    return f"http://127.0.0.1:{listener.getsockname()[1]}/api"


def _copy_database(source: Path, target: Path) -> bool:
    """False if the source is missing or damaged, or the target cannot be written."""
    try:
        with (
            closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=rw", uri=True)) as database,
            replacing(target) as draft,
        ):
            database.execute("SELECT * FROM alembic_version").fetchall()
            database.execute("VACUUM INTO ?", [str(draft)])
    except (sqlite3.Error, OSError):
        return False
    return True
