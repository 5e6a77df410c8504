"""Routes for pages that read and write through JSON: the workbench and the editor."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from lexicon import limits
from lexicon.errors import BadInput

Payload = dict[str, Any]
T = TypeVar("T")


def reader(read: Callable[[dict[str, str]], Payload]) -> Callable[[Request], Response]:
    def respond(request: Request) -> Response:  # Starlette runs it on a thread
        return JSONResponse(read(dict(request.query_params)))

    return respond


def writer(write: Callable[[T], Payload], shape: type[T]) -> Callable[[Request], Awaitable[Response]]:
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
