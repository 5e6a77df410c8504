"""A Prefect server for this process alone, when the user names none. This is the one reach into Prefect.

It is Prefect's own routes for running a flow, over a database in memory, and no more. The whole server takes
twice as long to start, and its services poll a queue from native threads, which abort Python if one of them
calls back while it is exiting. As the subprocess that Prefect would start, it would also outlive a kill.
"""

import asyncio
import atexit
import contextvars
import socket
import threading
from concurrent.futures import Future
from functools import cache

import uvicorn
from fastapi import FastAPI
from prefect import settings
from prefect.server.api import admin, artifacts, events, flow_runs, flows, logs, task_runs
from prefect.server.database import provide_database_interface
from sqlalchemy.schema import CreateIndex, CreateTable

_IN_MEMORY = "sqlite+aiosqlite:///:memory:"


@cache
def start() -> str:
    """Serves on a thread until Python exits, and gives the API's address."""
    app = FastAPI()
    for routes in (admin, flows, flow_runs, task_runs, events, logs, artifacts):
        app.include_router(routes.router, prefix="/api")
    app.get("/api/health")(lambda: True)
    server = uvicorn.Server(
        uvicorn.Config(
            app, lifespan="off", log_config=None, log_level="critical", timeout_graceful_shutdown=1
        )
    )
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or small replies wait 40 ms
    ready: Future[None] = Future()

    async def serve() -> None:
        try:
            await _create_tables()
        except Exception as error:
            ready.set_exception(error)
        else:
            ready.set_result(None)
            await server.serve([listener])

    def stop() -> None:
        server.should_exit = True
        thread.join()

    with settings.temporary_settings({settings.PREFECT_API_DATABASE_CONNECTION_URL: _IN_MEMORY}):
        context = contextvars.copy_context()
    # A daemon, or Python would wait for it before calling `stop`. Prefect sends its last events earlier.
    thread = threading.Thread(
        target=context.run, args=(asyncio.run, serve()), name="Prefect server", daemon=True
    )
    thread.start()
    atexit.register(stop)
    ready.result()
    return f"http://127.0.0.1:{listener.getsockname()[1]}/api"


async def _create_tables() -> None:
    """Straight from the models, since replaying Prefect's migrations takes seconds."""
    database = provide_database_interface()
    async with (await database.engine()).begin() as connection:
        for table in database.Base.metadata.tables.values():
            await connection.execute(CreateTable(table))
            for index in table.indexes:
                if index.unique:  # inserts rely on these; the rest are for speed
                    await connection.execute(CreateIndex(index, if_not_exists=True))
