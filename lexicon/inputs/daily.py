"""The day's board, from the script in which Squaredle's site sets out its puzzles.

The script is parsed as data, and never run. It is JSON on some days and looser JavaScript on others.
"""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from lexicon.errors import BadInput, WordquarryError
from lexicon.files import decode, read_text

URL = "https://squaredle.app/api/today-puzzle-config.js"

_SECONDS = 20
_MOST_BYTES = 20_000_000  # the script has about 400,000
_DEEPEST = 50
_TOKEN = re.compile(
    r"""//[^\n]*+ | /\*.*?(?:\*/|\Z)
      | ( (["'`]) (?:\\.?|(?!\2)[^\\])*+ \2? | [\w$]++ | \S )""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.DOTALL)


@dataclass(frozen=True)
class DailyBoard:
    date: str  # such as 2025-04-14
    rows: tuple[str, ...]  # with `_` for a gap
    author: str


class _Unexpected(Exception):
    """The script is not laid out as it used to be."""


def daily_board(*, express: bool = False, config: str | Path | None = None, url: str = URL) -> DailyBoard:
    """The board that Squaredle calls today's, from its site or from a saved copy of its `config` script."""
    try:
        return _parse(_fetch(url) if config is None else read_text(Path(config)), express)
    except _Unexpected as fault:
        if config is not None:
            raise BadInput(
                f"{config} is not Squaredle's config script, or its format has changed: {fault}."
            ) from None
        raise WordquarryError(
            f"The format of {url} has changed: {fault}. Type the board into `wordquarry squaredle solve`."
        ) from None


def _fetch(url: str) -> str:
    import requests

    content, deadline = bytearray(), time.monotonic() + _SECONDS
    try:
        with requests.get(url, timeout=_SECONDS, stream=True) as response:
            response.raise_for_status()
            for chunk in response.iter_content(1 << 12):
                content += chunk
                if len(content) > _MOST_BYTES:
                    raise _Unexpected("it is far too long")
                if time.monotonic() > deadline:
                    raise requests.Timeout
        return decode(bytes(content), url)
    except BadInput:
        raise _Unexpected("it is not text") from None
    except requests.RequestException as error:
        slow = "it is too slow" if isinstance(error, requests.Timeout) else "there is no connection"
        cause = slow if error.response is None else f"it answers with status {error.response.status_code}"
        raise WordquarryError(
            f"Squaredle's site is unreachable at {url}: {cause}. "
            "Try later, or give a saved copy with --config."
        ) from None


def _parse(script: str, express: bool) -> DailyBoard:
    tokens = [token for token, _ in _TOKEN.findall(script) if token]
    today = _assigned(tokens, "gTodayDateStr")
    if not isinstance(today, str) or not re.fullmatch(r"[0-9]{4}.[0-9]{2}.[0-9]{2}", today):
        raise _Unexpected("gTodayDateStr is not a date")
    puzzle = _inside(_assigned(tokens, "gPuzzleConfig"), "puzzles", today + "-xp" * express)
    if puzzle is None:
        raise _Unexpected(f"it has no {'express ' * express}puzzle for {today}")
    rows, author = _inside(puzzle, "board"), _inside(puzzle, "credits", "author")
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise _Unexpected("the board is not a list of rows")
    rows = [
        "".join(x if x.isalpha() or x.isascii() else " " for x in row) for row in rows
    ]  # an arrow is a gap
    if not "".join(rows).replace(" ", "").isalpha():
        raise _Unexpected("the board is not made of letters and spaces")
    width = max(map(len, rows))
    return DailyBoard(
        re.sub("[^0-9]", "-", today),
        tuple(row.ljust(width).replace(" ", "_") for row in rows),
        author if isinstance(author, str) else "",
    )


def _inside(value: object, *keys: str) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _assigned(tokens: list[str], name: str) -> object:
    for at, pair in enumerate(pairwise(tokens)):
        if pair == (name, "=") and tokens[at + 2 : at + 3] != ["="]:
            rest = iter(tokens[at + 2 :])
            return _value(next(rest, ""), rest, 0)
    raise _Unexpected(f"it does not set {name}")


def _value(token: str, rest: Iterator[str], depth: int) -> object:
    """The text, list or object that starts with `token`. A name, number or sign comes as bytes."""
    if not (closer := {"[": "]", "{": "}", "(": ")"}.get(token)):
        return _text(token[1:-1]) if token.startswith(('"', "'", "`")) else token.encode()
    if depth > _DEEPEST:
        raise _Unexpected("it is nested too deeply")
    items: list[list[object]] = [[]]  # the values between one comma and the next
    for following in rest:
        if following == closer:
            if closer == "}":
                return {_key(item[0]): item[2] for item in items if len(item) == 3 and item[1] == b":"}
            return [item[0] if len(item) == 1 else None for item in items if item]
        if following == ",":
            items.append([])
        else:
            items[-1].append(_value(following, rest, depth + 1))
    raise _Unexpected("it is cut short")


def _key(value: object) -> str:
    return value.decode() if isinstance(value, bytes) else str(value)


def _text(quoted: str) -> str:
    def unescaped(escape: re.Match[str]) -> str:
        if escape[3] is None:
            return chr(int(escape[1] or escape[2], 16))
        return " " if escape[3] in "nrt" else escape[3]

    # JavaScript writes an emoji as two escapes, which UTF-16 joins.
    return _ESCAPE.sub(unescaped, quoted).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
