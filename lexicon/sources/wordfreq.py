"""wordfreq's list: gzipped MessagePack, with a header and then the words in bands of falling frequency.

Only each word's place is kept. Its author asks that the figures not be copied without their credits.
"""

import gzip
import io
import zlib
from collections.abc import Iterator
from pathlib import Path

import msgspec

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.sources.archives import read_members
from lexicon.sources.rows import FrequencyRow
from lexicon.sources.source import Source
from lexicon.sources.tally import Tally


def parse(path: Path, source: Source, tally: Tally) -> Iterator[FrequencyRow]:
    seen: set[str] = set()
    for member in read_members(path, source.members):
        for band in _bands(member.content):
            tally.read += len(band)
            for spelling in band:
                if "'" in spelling:  # `he'll` would lend its rank to HELL
                    tally.dropped["a contraction or a possessive"] += 1
                elif (word := tally.admit(spelling)) in seen:
                    tally.merged["ranked with another spelling"] += 1
                elif word:
                    seen.add(word)
                    tally.kept += 1
                    yield FrequencyRow(word, len(seen))


def _bands(content: bytes) -> list[list[str]]:
    try:
        packed = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limits.FILE_BYTES)
        _, *bands = msgspec.msgpack.decode(packed, type=list[object])
        return msgspec.convert(bands, list[list[str]])
    except (OSError, EOFError, zlib.error, ValueError, msgspec.MsgspecError):
        raise BadInput("it should be wordfreq's wheel, and is truncated or something else") from None
