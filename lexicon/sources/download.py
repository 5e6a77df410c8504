"""Gets one edition of a source, over HTTP or from the package index, and verifies it."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from lexicon import limits
from lexicon.errors import WordquarryError
from lexicon.sources.source import Edition

Progress = Callable[[int, int | None], None]  # bytes so far, and in all; it may raise, to cancel

TIMEOUT = (4.0, 10.0)  # to connect, and between bytes
ATTEMPTS = 3
FIRST_PAUSE = 0.5
LONGEST_PAUSE = 30.0
PIP_SECONDS = 900.0
_WORTH_RETRYING = {408, 425, 429, 500, 502, 503, 504}
_TICK = 0.1


class Unavailable(WordquarryError):
    """This origin cannot supply the file."""


class _Hiccup(Unavailable):
    """It may yet, after a pause."""

    def __init__(self, cause: str, pause: float = 0) -> None:
        super().__init__(cause)
        self.pause = pause


def download(edition: Edition, folder: Path, progress: Progress) -> Path:
    """The edition's file, in `folder`, where it appears only once it is whole."""
    with tempfile.TemporaryDirectory(dir=folder) as drafts:
        draft = Path(drafts, edition.file)
        (_from_index if edition.wheel else _from_address)(edition, draft, progress)
        if fault := edition.fault_in(draft):
            raise Unavailable(fault)
        return draft.replace(folder / edition.file)


def _from_address(edition: Edition, draft: Path, progress: Progress) -> None:
    for attempt in range(1, ATTEMPTS + 1):
        try:
            _get(edition.url, draft, progress)
            break
        except _Hiccup as hiccup:
            if attempt == ATTEMPTS or hiccup.pause > LONGEST_PAUSE:
                raise
            until = time.monotonic() + max(hiccup.pause, FIRST_PAUSE * attempt)
        while time.monotonic() < until:
            progress(0, None)
            time.sleep(_TICK)


def _get(url: str, draft: Path, progress: Progress) -> None:
    try:
        response = requests.get(url, stream=True, timeout=TIMEOUT)
    except requests.Timeout:  # neither is tried again, so that being offline costs seconds
        raise Unavailable("it did not answer in time") from None
    except requests.RequestException:
        raise Unavailable("it cannot be reached") from None
    with response, draft.open("wb") as file:
        if response.status_code != 200:
            cause = f"it answered with HTTP {response.status_code}"
            raise (
                _Hiccup(cause, _asked_pause(response))
                if response.status_code in _WORTH_RETRYING
                else Unavailable(cause)
            )
        try:
            for chunk in response.iter_content(1 << 16):
                file.write(chunk)
                if file.tell() > limits.FILE_BYTES:
                    raise Unavailable(f"it sent more than {limits.FILE_BYTES // 10**6:,} MB")
                received, left = response.raw.tell(), response.raw.length_remaining
                progress(received or file.tell(), None if left is None else received + left)
        except requests.RequestException:
            raise _Hiccup("the download broke off") from None


def _asked_pause(response: requests.Response) -> float:
    with suppress(InvalidHeader):
        return Retry().parse_retry_after(response.headers.get("Retry-After", "0"))
    return 0


def _from_index(edition: Edition, draft: Path, progress: Progress) -> None:
    """By pip, so that the user's own index settings apply. The wheel is never installed."""
    command = [
        sys.executable,
        "-P",
        "-m",
        "pip",
        "download",
        "--no-deps",
        "--only-binary",
        ":all:",
        "--no-input",
    ]
    command += [
        "--quiet",
        "--disable-pip-version-check",
        "--retries",
        "2",
        "--dest",
        str(draft.parent),
        edition.wheel,
    ]
    deadline = time.monotonic() + PIP_SECONDS
    with tempfile.TemporaryFile() as log:
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log) as pip:
            try:
                while pip.poll() is None and time.monotonic() < deadline:
                    progress(0, None)
                    time.sleep(_TICK)
            finally:
                pip.kill()
        wheels = list(draft.parent.glob("*.whl"))
        if pip.returncode or not wheels:
            log.seek(0)
            said = log.read().decode(errors="replace").strip().splitlines() or ["it took too long"]
            raise Unavailable(f"pip failed: {said[-1].removeprefix('ERROR: ').rstrip('.')}")
    wheels[0].replace(draft)
