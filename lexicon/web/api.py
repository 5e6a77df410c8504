"""Routes for pages that read and write through JSON: the workbench and the editor."""

from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.web.payloads import STATIC

Payload = dict[str, Any]
Read = Callable[[dict[str, str]], Payload]  # given the query
Writer = Callable[[Request], Awaitable[Response]]
T = TypeVar("T")


def page_routes(
    name: str, pages: Path, reads: Mapping[str, Read], writes: Mapping[str, Writer]
) -> list[BaseRoute]:
    """A page, its own files under `/NAME`, its API, and the files that it shares with the games."""
    return [
        Route("/", lambda _: FileResponse(pages / "index.html")),
        *(Route(f"/api/{path}", _reader(read)) for path, read in reads.items()),
        *(Route(f"/api/{path}", write, methods=["POST"]) for path, write in writes.items()),
        Mount(f"/{name}", StaticFiles(directory=pages)),
        Mount("/", StaticFiles(directory=STATIC)),
    ]


def _reader(read: Read) -> Callable[[Request], Response]:
    def respond(request: Request) -> Response:  # Starlette runs it on a thread
        return JSONResponse(read(dict(request.query_params)))

    return respond


def writer(write: Callable[[T], Payload], shape: type[T]) -> Writer:
    async def respond(request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            body += chunk
            limits.require_between("The length of a request", len(body), 0, limits.REQUEST_BYTES)
        try:
            given = msgspec.json.decode(body, type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise BadInput(f"The request cannot be read: {error}.") from None
        return JSONResponse(await run_in_threadpool(write, given))

    return respond
