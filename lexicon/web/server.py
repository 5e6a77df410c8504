"""Serving the site on this machine alone."""

import socket
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import Protocol

import uvicorn
from starlette.applications import Starlette

from lexicon import limits
from lexicon.errors import WordquarryError
from lexicon.puzzles.model import Puzzle
from lexicon.store.lexicon import Lexicon
from lexicon.web.payloads import file_address
from lexicon.web.routes import Site

HOST = "127.0.0.1"
USUAL_PORTS = range(8642, 8662)  # browsers keep saved games by port, so it should seldom change


def serve(
    source: Lexicon | Sequence[Puzzle],
    *,
    port: int | None = None,
    browser: bool = True,
    report: Callable[[str], object] = print,
) -> None:
    """Serves endless puzzles from a lexicon, or else the puzzles given, until Ctrl-C or SIGTERM.

    Port 0 takes any that is free. `report` is given the site's address, and `browser` opens it.
    """
    start = f"#/{file_address(source[0])}" if not isinstance(source, Lexicon) and len(source) == 1 else ""
    serve_site(partial(Site, source), port=port, browser=browser, report=report, start=start)


class Served(Protocol):
    def application(self) -> Starlette: ...

    def close(self) -> None: ...


def serve_site(
    open_site: Callable[[], Served],
    *,
    port: int | None,
    browser: bool,
    report: Callable[[str], object],
    start: str = "",
) -> None:
    """The port is taken first, so that one in use is refused before a site is slow to open."""
    with _listen(port) as listener, closing(open_site()) as site, suppress(KeyboardInterrupt):
        address = f"http://{HOST}:{listener.getsockname()[1]}/{start}"
        report(address)
        if browser:  # a terminal's browser would not return until it was closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        _Server(site).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, site: Served) -> None:
        super().__init__(
            uvicorn.Config(site.application(), log_level="warning", ws="none", timeout_graceful_shutdown=2)
        )
        self._site = site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.close()  # first, or uvicorn would wait for the puzzles that are being made
        await super().shutdown(sockets)


def _listen(port: int | None) -> socket.socket:
    if port is not None:
        limits.require_between("The port", port, 0, 65535)
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        with suppress(OSError):
            listener = socket.create_server((HOST, candidate))
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or small replies wait 40 ms
            return listener
    raise WordquarryError(f"Port {port} is in use or not allowed. Choose another, or leave it out.")
