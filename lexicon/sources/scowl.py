"""SCOWL, as a Hunspell dictionary: stems in the `.dic` file, and in the `.aff` file what each flag adds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lexicon.errors import BadInput
from lexicon.sources.archives import Member
from lexicon.sources.tally import Tally, english_word, lines_of

_CONDITION = re.compile(r"(\[\^?\w+\]|[\w.'])+")


class Form(NamedTuple):
    word: str
    spelling: str
    stem: str
    flags: str  # those applied to the stem: none, one, or a prefix's and then a suffix's
    taboo: bool
    possessive: bool  # the stem takes 's


class _Affix(NamedTuple):
    flag: str
    is_prefix: bool
    combines: bool  # with an affix at the other end
    strip: str
    add: str
    condition: re.Pattern[str]

    def apply(self, stem: str) -> str:
        if self.is_prefix:
            return self.add + stem.removeprefix(self.strip)
        return stem.removesuffix(self.strip) + self.add


def parse(members: Iterable[Member], tally: Tally) -> Iterator[Form]:
    texts = {name[-4:]: text for name, text in sorted(members, key=lambda member: "en_US." in member.name)}
    if not texts.keys() >= {".dic", ".aff"}:
        raise BadInput("it should be a zip file that holds both en_US.dic and en_US.aff")
    affixes = _affixes(texts[".aff"])
    for entry in _entries(texts[".dic"]):
        tally.read += 1
        stem, _, flags = entry.partition("\t")[0].partition("/")
        if not tally.admit(stem):
            continue
        tally.kept += 1
        fitting = [
            affix
            for flag in dict.fromkeys(flags)
            for affix in affixes.get(flag, ())
            if affix.condition.search(stem)
        ]
        possessive = any(affix.add == "'s" for affix in fitting)
        for spelling, applied in _expand(stem, [affix for affix in fitting if affix.add != "'s"]):
            if word := english_word(spelling):
                yield Form(word, spelling, stem, applied, "!" in flags, possessive)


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
                affixes[flag].append(
                    _Affix(flag, end == "PFX", combines.get(flag, False), strip, add, pattern)
                )
            case ["PFX" | "SFX", *_]:
                raise BadInput(f"its .aff file has a damaged rule: {line[:40]!r}")
    return affixes


def _expand(stem: str, affixes: list[_Affix]) -> Iterator[tuple[str, str]]:
    yield stem, ""
    for affix in affixes:
        yield affix.apply(stem), affix.flag
        if affix.is_prefix and affix.combines:
            for suffix in affixes:
                if suffix.combines and not suffix.is_prefix:
                    yield affix.apply(suffix.apply(stem)), affix.flag + suffix.flag
