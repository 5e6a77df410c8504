"""WordNet's database files: synsets in `data.*`, each word's order of senses in `index.*`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lexicon.errors import BadInput
from lexicon.sources.archives import read_members
from lexicon.sources.rows import SenseRow
from lexicon.sources.source import Source
from lexicon.sources.tally import Tally

_PARTS = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_KEY_TYPES = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
_NOUN_FILES = (
    "Tops act animal artifact attribute body cognition communication event feeling food group location "
    "motive object person phenomenon plant possession process quantity relation shape state substance time"
)
_VERB_FILES = (
    "body change cognition communication competition consumption contact creation emotion motion "
    "perception possession social stative weather"
)
LEXFILES = [
    "adj.all", "adj.pert", "adv.all", *(f"noun.{name}" for name in _NOUN_FILES.split()),
    *(f"verb.{name}" for name in _VERB_FILES.split()), "adj.ppl",
]  # fmt: skip
_SHADE_OF = "&"  # from a satellite adjective, to the one that heads its cluster
_BROADER = ("@", "@i")
_LABELS = (";u", ";c", ";r")  # usage, topic and region
_DERIVATIONS = ("+", "\\")
_ANTONYM = "!"
_RELATIONS = {
    "@": "kind of", "@i": "instance of", "#p": "part of", "#m": "member of", "#s": "substance of",
    ";c": "topic", ";r": "region", "&": "similar to", "!": "opposite of",
    "+": "derivation", "\\": "derivation",
}  # fmt: skip
_POINTERS = {*_RELATIONS, *_LABELS}
# An example opens after a stop. A quotation that the definition needs, as in `the word "the"`, does not.
_EXAMPLES = re.compile(r'(?:[;:]|,? e\.g\.,?|^)\s*(?=")|(?<=[).,]) (?="[^"]*"(?:;|$))')
_EXAMPLE = re.compile(r'"([^"]+)"?(?:\s*-+\s*([^;"]+))?')


class _Pointer(NamedTuple):
    symbol: str
    target: str
    here: int  # which of this synset's words it leads from, or 0 for all
    there: int  # and which of the target's it leads to


class _Synset(NamedTuple):
    type: str
    lexfile: int
    spellings: list[str]
    lex_ids: list[str]
    pointers: list[_Pointer]
    gloss: str


def parse(path: Path, source: Source, tally: Tally) -> Iterator[SenseRow]:
    texts: defaultdict[str, str] = defaultdict(str)
    for member in sorted(read_members(path, source.members)):
        texts[member.name.rstrip("12")] += f"{member.text}\n"  # the mirror cuts data.noun in two
    needed = [f"{kind}.{file}" for kind in ("data", "index") for file in _FILES.values()]
    if missing := [name for name in needed if name not in texts]:
        raise BadInput(f"it should be an archive of WordNet's dict folder, and lacks {missing[0]}")
    try:
        synsets = dict(
            _synset(line, pos) for pos in _FILES for line in _records(texts[f"data.{_FILES[pos]}"])
        )
        orders = {pos: _orders(texts[f"index.{file}"]) for pos, file in _FILES.items()}
        counts = _counts(texts["index.sense"] or texts["cntlist.rev"])
        texts.clear()
        indexed = {pos + offset for pos in orders for offsets in orders[pos].values() for offset in offsets}
        if lost := indexed - synsets.keys():
            raise BadInput(f"it is truncated: its index names {len(lost):,} synsets that its data lacks")
        for name in synsets:
            yield from _senses(name, synsets, orders[name[0]], counts, tally)
    except BadInput:
        raise
    except (ValueError, LookupError) as error:
        raise BadInput(f"it is truncated or damaged, at {error}") from None


def _records(text: str) -> list[str]:
    return [line for line in text.split("\n") if line and line[0] != " "]  # the licence is indented


def _synset(line: str, pos: str) -> tuple[str, _Synset]:
    head, gloss = line.split(" |", 1)
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = [
        _pointer(*fields[i : i + 4])
        for i in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
        if fields[i] in _POINTERS
    ]
    # An adjective may carry its position, as in `galore(ip)`.
    spellings = [field.partition("(")[0].replace("_", " ") for field in fields[4:end:2]]
    return pos + fields[0], _Synset(fields[2], int(fields[1]), spellings, fields[5:end:2], pointers, gloss)


def _pointer(symbol: str, offset: str, pos: str, words: str) -> _Pointer:
    return _Pointer(symbol, pos.replace("s", "a") + offset, int(words[:2], 16), int(words[2:], 16))


def _orders(text: str) -> dict[str, list[str]]:
    """Each lemma's synsets, its commonest sense first."""
    rows = map(str.split, _records(text))
    return {row[0].replace("_", " "): row[-int(row[2]) :] for row in rows}


def _counts(text: str) -> dict[str, int]:
    """By sense key, less the key's last field. Most senses were never tagged, and are left out."""
    rows = (line.split() for line in _records(text) if not line.endswith(" 0"))
    return {row[0].rpartition(":")[0].partition("(")[0].replace("_", " "): int(row[-1]) for row in rows}


def _senses(
    name: str, synsets: dict[str, _Synset], orders: dict[str, list[str]], counts: dict[str, int], tally: Tally
) -> Iterator[SenseRow]:
    kind, lexfile, spellings, lex_ids, pointers, text = synsets[name]
    gloss, examples = split_gloss(text)
    broader = [each.target for each in pointers if each.symbol in ((_SHADE_OF,) if kind == "s" else _BROADER)]
    head = synsets[broader[0]].spellings[0].lower() if kind == "s" and broader else ""
    links = [f"{_RELATIONS[each.symbol]}:{each.target}" for each in pointers if each.symbol in _RELATIONS]
    tally.read += len(spellings)
    for place, (spelling, lex_id) in enumerate(zip(spellings, lex_ids, strict=True), 1):
        if not (word := tally.admit(spelling)):
            continue
        related = defaultdict(list)
        for symbol, target, here, there in pointers:
            if here in (0, place):
                related[symbol].append(synsets[target].spellings[max(there, 1) - 1])
        lemma = spelling.lower()
        tally.kept += 1
        yield SenseRow(
            word,
            spelling,
            gloss,
            _PARTS[name[0]],
            order=orders[lemma].index(name[1:]) + 1,
            labels=[label.lower() for symbol in _LABELS for label in related.get(symbol, ())],
            quotations=examples,
            location=f"data.{_FILES[name[0]]}, offset {name[1:]}",
            synset=name,
            tags=counts.get(f"{lemma}%{_KEY_TYPES[kind]}:{lexfile:02}:{int(lex_id, 16):02}:{head}", 0),
            category=LEXFILES[lexfile],
            synonyms=spellings[: place - 1] + spellings[place:],
            broader=broader,
            antonyms=related.get(_ANTONYM, ()),
            derivations=[other for symbol in _DERIVATIONS for other in related.get(symbol, ())],
            links=links,
        )
        links = []


def split_gloss(text: str) -> tuple[str, list[str]]:
    """The definition, and the examples that follow it, each with its author if it has one."""
    text = text.strip()
    if text.count('"') == 1 and text.endswith('"'):  # a few examples have lost their opening mark
        text = '; "'.join(text.rsplit("; ", 1))
    if '"' not in text or not (start := _EXAMPLES.search(text, 1)):
        return text.rstrip(";, "), []
    examples = [
        " ".join(part.strip() for part in found if part) for found in _EXAMPLE.findall(text, start.end())
    ]
    return text[: start.start()].rstrip(";:, "), examples
