"""Gets one edition of a source, over HTTP or from the package index, and verifies it."""

import logging
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path

import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from lexicon import limits
from lexicon.errors import WordquarryError
from lexicon.sources.source import Edition, Validators

log = logging.getLogger(__name__)

Progress = Callable[[int, int | None], None]  # bytes so far, and in all; it may raise, to cancel

TIMEOUT = (4.0, 10.0)  # to connect, and between bytes
LONGEST_PAUSE = 30.0  # a server that asks for more is given up
PIP_SECONDS = 900.0
_WORTH_RETRYING = {408, 425, 429, 500, 502, 503, 504}
_TICK = 0.1


class Unavailable(WordquarryError):
    """This origin cannot supply the file."""


class TemporaryFailure(Unavailable):
    """It may yet, after a pause of so many seconds."""

    def __init__(self, cause: str, pause: float = 0) -> None:
        super().__init__(cause)
        self.pause = pause

    def wait(self, progress: Progress) -> None:
        until = time.monotonic() + self.pause
        while time.monotonic() < until:
            progress(0, None)
            time.sleep(_TICK)


class NotModified(Exception):
    """The server's file is still the one that the validators describe."""


def download(
    edition: Edition, folder: Path, progress: Progress, known: Validators | None = None
) -> tuple[Path, Validators | None]:
    """The edition's file, in `folder`, where it appears only once it is whole. `known` is a kept copy's."""
    with tempfile.TemporaryDirectory(dir=folder) as drafts:
        draft, validators = Path(drafts, edition.file), None
        if edition.wheel:
            _from_index(edition, draft, progress)
        else:
            validators = _from_address(edition.url, draft, progress, known)
        if fault := edition.fault_in(draft):
            raise Unavailable(fault)
        return draft.replace(folder / edition.file), validators


def _user_agent() -> str:
    return f"wordquarry/{version('wordquarry')}"


def _from_address(url: str, draft: Path, progress: Progress, known: Validators | None) -> Validators:
    conditions = {}
    if known and known.url == url:
        if known.etag:
            conditions["If-None-Match"] = known.etag
        if known.last_modified:
            conditions["If-Modified-Since"] = known.last_modified
    log.info("Asking for %s", url)
    try:
        headers = {"User-Agent": _user_agent(), **conditions}
        response = requests.get(url, headers=headers, stream=True, timeout=TIMEOUT)
    except requests.Timeout:  # neither is tried again, so that being offline costs seconds
        raise Unavailable("it did not answer in time") from None
    except requests.RequestException:
        raise Unavailable("it cannot be reached") from None
    with response, draft.open("wb") as file:
        if conditions and response.status_code == HTTPStatus.NOT_MODIFIED:
            raise NotModified
        _require_success(response)
        try:
            for chunk in response.iter_content(1 << 16):
                file.write(chunk)
                if file.tell() > limits.FILE_BYTES:
                    raise Unavailable(f"it sent more than {limits.FILE_BYTES // 10**6:,} MB")
                received, left = response.raw.tell(), response.raw.length_remaining
                progress(received or file.tell(), None if left is None else received + left)
        except requests.RequestException:
            raise TemporaryFailure("the download broke off") from None
    return Validators(url, response.headers.get("ETag", ""), response.headers.get("Last-Modified", ""))


def _require_success(response: requests.Response) -> None:
    if response.status_code == HTTPStatus.OK:
        return
    cause, pause = f"it answered with HTTP {response.status_code}", _asked_pause(response)
    if response.status_code in _WORTH_RETRYING and pause <= LONGEST_PAUSE:
        raise TemporaryFailure(cause, pause)
    raise Unavailable(cause)


def _asked_pause(response: requests.Response) -> float:
    with suppress(InvalidHeader):
        return Retry().parse_retry_after(response.headers.get("Retry-After", "0"))
    return 0


def _from_index(edition: Edition, draft: Path, progress: Progress) -> None:
    """By pip, so that the user's own index settings apply. The wheel is never installed."""
    log.info("Asking pip for %s", edition.wheel)
    options = "--no-deps --only-binary :all: --no-input --quiet --disable-pip-version-check --retries 2"
    command = [sys.executable, "-P", "-m", "pip", "download", *options.split()]
    command += ["--dest", str(draft.parent), edition.wheel]
    deadline = time.monotonic() + PIP_SECONDS
    with tempfile.TemporaryFile() as output:
        environment = os.environ.copy()  # another thread may be changing the live one
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=environment
        ) as pip:
            try:
                while pip.poll() is None and time.monotonic() < deadline:
                    progress(0, None)
                    time.sleep(_TICK)
            finally:
                pip.kill()
        wheels = list(draft.parent.glob("*.whl"))
        if pip.returncode or not wheels:
            output.seek(0)
            said = output.read().decode(errors="replace").strip().splitlines() or ["it took too long"]
            raise Unavailable(f"pip failed: {said[-1].removeprefix('ERROR: ').rstrip('.')}")
    wheels[0].replace(draft)
