"""SCOWL, as a Hunspell dictionary: stems in the `.dic` file, and in the `.aff` file what each flag adds."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lexicon.errors import BadInput
from lexicon.sources.archives import read_members
from lexicon.sources.rows import SpellingRow
from lexicon.sources.source import Source
from lexicon.sources.tally import Tally, english_word, lines_of

_CONDITION = re.compile(r"(\[\^?\w+\]|[\w.'])+")


class _Affix(NamedTuple):
    is_prefix: bool
    combines: bool  # with an affix at the other end
    strip: str
    add: str
    condition: re.Pattern[str]

    def apply(self, stem: str) -> str:
        if self.is_prefix:
            return self.add + stem.removeprefix(self.strip)
        return stem.removesuffix(self.strip) + self.add


def parse(path: Path, source: Source, tally: Tally) -> Iterator[SpellingRow]:
    american_last = sorted(read_members(path, source.members), key=lambda member: "en_US." in member.name)
    texts = {Path(member.name).suffix: member.text for member in american_last}
    if not texts.keys() >= {".dic", ".aff"}:
        raise BadInput("it should be a zip file that holds both en_US.dic and en_US.aff")
    affixes = _affixes(texts[".aff"])
    for entry in _entries(texts[".dic"]):
        tally.read += 1
        stem, _, flags = entry.partition("\t")[0].partition("/")
        if not (headword := tally.admit(stem)):
            continue
        tally.kept += 1
        fitting = [
            affix
            for flag in dict.fromkeys(flags)
            for affix in affixes.get(flag, ())
            if affix.condition.search(stem)
        ]
        endings = [affix for affix in fitting if affix.add != "'s"]
        taboo = "!" in flags
        yield SpellingRow(headword, stem, bool(endings), len(endings) < len(fitting), taboo)
        for spelling in _affixed(stem, endings):
            if word := english_word(spelling):
                yield SpellingRow(word, spelling, affixed=True, taboo=taboo)


def _entries(text: str) -> list[str]:
    promised, *entries = lines_of(text) or [""]
    if not re.fullmatch("[0-9]{1,9}", promised):
        raise BadInput("its .dic file does not open with a count of its entries")
    if len(entries) < 0.99 * int(promised):  # Hunspell lets the count be approximate
        raise BadInput(f"its .dic file is truncated: it has {len(entries):,} of {int(promised):,} entries")
    return entries


def _affixes(text: str) -> dict[str, list[_Affix]]:
    combines: dict[str, bool] = {}
    affixes = defaultdict(list)
    for line in lines_of(text):
        match line.split():
            case ["FLAG", "long" | "num"]:
                raise BadInput("its .aff file has flags of several characters, which SCOWL's does not")
            case ["PFX" | "SFX", flag, "Y" | "N" as cross, _]:
                combines[flag] = cross == "Y"
            case ["PFX" | "SFX" as end, flag, strip, add, condition, *_] if _CONDITION.fullmatch(condition):
                strip, add = ("" if text == "0" else text.partition("/")[0] for text in (strip, add))
                pattern = re.compile(f"^{condition}" if end == "PFX" else f"{condition}$")
                affixes[flag].append(_Affix(end == "PFX", combines.get(flag, False), strip, add, pattern))
            case ["PFX" | "SFX", *_]:
                raise BadInput(f"its .aff file has a damaged rule: {line[:40]!r}")
    return affixes


def _affixed(stem: str, affixes: list[_Affix]) -> Iterator[str]:
    for affix in affixes:
        yield affix.apply(stem)
        if affix.is_prefix and affix.combines:
            for suffix in affixes:
                if suffix.combines and not suffix.is_prefix:
                    yield affix.apply(suffix.apply(stem))
