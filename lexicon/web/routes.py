"""The site as a Starlette application: its own files, and the puzzles that its pages ask for."""

import asyncio
import mimetypes
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Lifespan

from lexicon import limits
from lexicon.errors import BadInput, Impossible, OutOfBudget, WordquarryError
from lexicon.puzzles.model import Puzzle
from lexicon.store.lexicon import Lexicon
from lexicon.web import jobs
from lexicon.web.games import MENUS, read_variant
from lexicon.web.payloads import STATIC, file_address, site_json
from lexicon.web.worker import Worker

_JSON = "application/json"
_MEDIA = {"json": _JSON, "pdf": "application/pdf"}
_STATUSES: dict[type[Exception], int] = {BadInput: 400, Impossible: 422, OutOfBudget: 503}
_HEADERS = {
    "Cache-Control": "no-cache",  # the same address may serve another lexicon or release tomorrow
    "Content-Security-Policy": "frame-ancestors 'none'",  # the rest is in the page, which is also exported
    "X-Content-Type-Options": "nosniff",
}


class Site:
    """Endless puzzles from a lexicon, or else just the puzzles that were opened."""

    def __init__(self, source: Lexicon | Sequence[Puzzle]) -> None:
        self._address: jobs.LexiconAddress | None = None
        self._opened: dict[str, Puzzle] = {}
        if isinstance(source, Lexicon):
            self._address = jobs.LexiconAddress(source.workspace.root, source.build.folder)
        else:
            self._opened = {file_address(puzzle): puzzle for puzzle in source}
        # Two workers, so that a new Bee never waits behind a big crossword.
        self._quick, self._slow = Worker(), Worker()

    def application(self) -> Starlette:
        routes: list[BaseRoute] = [
            Route("/site.json", self._contents),
            Route("/puzzles/{game}/{variant}/{name}.{extension}", self._puzzle),
            Route("/solve", self._solve),
            Route("/words.json", self._words),
            Mount("/", StaticFiles(directory=STATIC, html=True)),
        ]
        application = guarded(routes, self._running)
        application.add_exception_handler(404, _not_found)
        application.add_exception_handler(WordquarryError, _players_refusal)
        return application

    def close(self) -> None:
        self._quick.close()
        self._slow.close()

    @asynccontextmanager
    async def _running(self, _: Starlette) -> AsyncIterator[None]:
        warming = asyncio.create_task(self._warm_up())
        try:
            yield
        finally:
            warming.cancel()
            self.close()

    async def _warm_up(self) -> None:
        """Makes one of each game, which loads its words and compiles its kernels before a player asks."""
        for game, menu in MENUS.items():
            with suppress(WordquarryError):  # a player who asks for it will be told
                await self._make(game, menu.usual, 0, jobs.Wanted())

    def _lexicon(self) -> jobs.LexiconAddress:
        if self._address is None:
            raise BadInput("Only the puzzles that were opened are here.")
        return self._address

    async def _make(self, game: str, variant: str, seed: int, wanted: jobs.Wanted) -> bytes:
        read_variant(game, variant)  # a wrong one is refused without waiting for a worker
        worker = self._quick if MENUS[game].quick else self._slow
        return await worker.run(partial(jobs.make, self._lexicon(), game, variant, seed, wanted))

    async def _contents(self, _: Request) -> Response:
        usual = {game: menu.usual for game, menu in MENUS.items() if self._address}
        opened = list(self._opened.values())
        return Response(site_json(served=True, usual=usual, stock={}, opened=opened), media_type=_JSON)

    async def _puzzle(self, request: Request) -> Response:
        game, variant, name, extension = request.path_params.values()
        opened = self._opened.get(f"{game}/{variant}/{name}")
        if extension not in _MEDIA or not (opened or (name.isdecimal() and len(name) < 16)):
            return JSONResponse({"error": "There is no such puzzle here."}, 404)
        query = request.query_params
        wanted = jobs.Wanted(extension, query.get("title", ""), query.get("solution") != "false")
        if opened is None:
            content = await self._make(game, variant, int(name), wanted)
        elif extension == "json":
            content = jobs.render(opened, wanted)
        else:
            content = await self._slow.run(partial(jobs.render, opened, wanted))
        return Response(content, media_type=_MEDIA[extension])

    async def _solve(self, request: Request) -> Response:
        board = request.query_params.get("board", "")
        limits.require_between("The length of a board", len(board), 1, 2 * limits.BOARD_SIDE**2)
        return Response(await self._quick.run(partial(jobs.solve, self._lexicon(), board)), media_type=_JSON)

    async def _words(self, _: Request) -> Response:
        return Response(await self._quick.run(partial(jobs.list_words, self._lexicon())), media_type=_JSON)


def guarded(routes: Sequence[BaseRoute], lifespan: Lifespan[Starlette] | None = None) -> Starlette:
    """An application that answers only this machine's own names, and gives each failure as JSON."""
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise
    guards = [
        Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"]),
        Middleware(BaseHTTPMiddleware, dispatch=_guard),
    ]
    handlers = {WordquarryError: _refusal, OSError: _refusal}
    return Starlette(routes=routes, middleware=guards, exception_handlers=handlers, lifespan=lifespan)


def _is_foreign(request: Request) -> bool:
    """A page on another port of this machine is of the same site, so a write must be of the same origin."""
    sender = request.headers.get("sec-fetch-site")
    if request.method in ("GET", "HEAD"):
        return sender == "cross-site" and request.url.path != "/"
    own = f"http://{request.headers['host']}"
    is_json = request.headers.get("content-type", "").startswith(_JSON)  # which no form can send
    return sender not in (None, "same-origin") or request.headers.get("origin", own) != own or not is_json


async def _guard(request: Request, respond: RequestResponseEndpoint) -> Response:
    """Another site may link to this one, but its pages may not set it to work."""
    if _is_foreign(request):
        return JSONResponse({"error": "Only this site's own pages may ask for that."}, 403)
    response = await respond(request)
    response.headers.update(_HEADERS)
    return response


async def _not_found(request: Request, _: Exception) -> Response:
    """`/solver` is a slip for `/#/solver`, and the page has its own notice for whatever else was typed."""
    if "text/html" in request.headers.get("accept", ""):
        return RedirectResponse(f"/#{quote(request.url.path)}")
    return JSONResponse({"error": "There is no such page here."}, 404)


async def _players_refusal(request: Request, error: Exception) -> Response:
    """A player has no command line, so is spared the sentences that name its options."""
    sentences = re.split(r"(?<=\.) ", str(error))
    kept = [sentence for sentence in sentences if " --" not in sentence] or ["That could not be made."]
    return await _refusal(request, type(error)(" ".join(kept)))


async def _refusal(_: Request, error: Exception) -> Response:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)
    return JSONResponse({"error": str(error)}, status)
