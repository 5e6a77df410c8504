"""Applying corrections to finished tables, which is quick enough to repeat on every change."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexicon.curation.corrections import Correction
from lexicon.curation.english.inflections import inflect
from lexicon.curation.scores import band
from lexicon.curation.screening import tokens
from lexicon.normalize import anagram_key, enumeration, letter_mask, letter_set
from lexicon.schema import SHORT_CLUE_LENGTH, TIERS

Record = dict[str, Any]

_INHERITED = ("allow", "add", "block", "tier", "kind", "offensive")


def apply_corrections(
    words: pa.Table, clues: pa.Table, corrections: Sequence[Correction]
) -> tuple[pa.Table, pa.Table]:
    """The `words` and `clues` tables as the user wants them."""
    words = amend_words(words, corrections)
    flagged = [each.word for each in corrections if each.action == "offensive" and each.value != "none"]
    banned = words.filter(_among(words, flagged, "word", "lemma")).filter(pc.field("offensive") != "none")
    return words, _amend_clues(clues, corrections, set(banned["word"].to_pylist()))


def _among(table: pa.Table, words: Iterable[str], *columns: str) -> NDArray[np.bool_]:
    """Which rows have one of the words in one of the columns."""
    wanted = pa.array(words, pa.string())
    return np.asarray(np.any([pc.is_in(table[column], wanted) for column in columns], axis=0))


def amend_words(words: pa.Table, corrections: Sequence[Correction]) -> pa.Table:
    """A lemma's corrections reach its inflections first, so that an inflection's own have the last word."""
    near = _among(words, [correction.word for correction in corrections], "word", "lemma", "root")
    found = words.filter(near).to_pylist()
    records = {record["word"]: record for record in found}
    families = defaultdict(list)
    for record in found:
        for head in {record["lemma"], record["root"]} - {record["word"]}:
            families[head].append(record)
    tiers = {word: record["tier"] for word, record in records.items()}
    for correction in corrections:
        records.setdefault(correction.word, _new_record(correction))
        if correction.action in _INHERITED:
            for record in families[correction.word]:
                _inherit(record, correction, as_good=tiers[record["word"]] == tiers[correction.word])
    for correction in corrections:
        _amend(records[correction.word], correction)
    # An amended row takes the place of the old one, and a new word goes last.
    places = np.arange(len(words))
    places[near] = len(words) + np.arange(len(found))
    both = pa.concat_tables([words, pa.Table.from_pylist(list(records.values()), words.schema)])
    return both.take(np.append(places, np.arange(len(words) + len(found), len(both))))


def _new_record(correction: Correction) -> Record:
    word, phrase = correction.word, enumeration(correction.written) is not None
    return {
        **dict.fromkeys(("word", "lemma", "root"), word),
        "display": correction.written if phrase else word,
        "length": len(word),
        "letter_set": letter_set(word),
        "letter_mask": letter_mask(word),
        "anagram_key": anagram_key(word),
        "form": "base",
        "sources": [],
        "kind": "phrase" if phrase else "word",
        "tier": "rejected",
        "reason": "No source lists it, and no correction adds it",
        "score": 0,
        "offensive": "none",
        "corrections": [],
    }


def _inherit(record: Record, correction: Correction, *, as_good: bool) -> None:
    """Keeping a word out reaches all its forms; letting it in, only those that were as good as it."""
    head, tier = correction.word, _tier(correction)
    demotes = tier is not None and TIERS.index(tier) > TIERS.index(record["tier"])
    if demotes or (correction.action == "offensive" and correction.value != "none"):
        # KILLING is a lemma in its own right, yet whoever blocks KILL means it too.
        forms = (form for part in ("noun", "verb") for form, _ in inflect(head, part))
        follows = record["lemma"] == head or record["word"] in forms
    else:
        follows = record["lemma"] == head and (tier is None or as_good)
    if follows:
        value = (tier or "") if correction.action in ("allow", "add") else correction.value
        by = f"{correction.by}, through {head.upper()}"
        _amend(record, replace(correction, value=value, by=by))


def _tier(correction: Correction) -> str | None:
    if correction.action in ("allow", "add"):
        return correction.value if correction.value in TIERS else "common"
    return {"block": "rejected", "tier": correction.value}.get(correction.action)


def _amend(record: Record, correction: Correction) -> None:
    action, value = correction.action, correction.value
    record["corrections"] = [*record["corrections"], str(correction)]
    reason, before = f"Corrected by {correction}", band(record["tier"], record["offensive"])
    if tier := _tier(correction):
        record.update(tier=tier, reason=reason)
    if action in ("allow", "add"):  # lift whatever kept it out of the profiles
        record["kind"] = "phrase" if enumeration(correction.written) else "word"
        record.update(offensive="none", offensive_reason=None)
    elif action == "offensive":
        record.update(offensive=value, offensive_reason=None if value == "none" else reason)
    elif action in ("kind", "score"):
        record[action] = int(value) if action == "score" else value
    least, most = after = band(record["tier"], record["offensive"])
    if after != before:
        record["score"] = min(most, max(least, record["score"]))


def _amend_clues(clues: pa.Table, corrections: Sequence[Correction], banned: set[str]) -> pa.Table:
    """The user's clues go first, in the file's order. Dropped ones stay, last, with the reason."""
    touched = {correction.word for correction in corrections}
    if banned:
        spoiled = pc.match_substring_regex(clues["text"], "|".join(banned), ignore_case=True)
        touched.update(clues["word"].filter(spoiled).to_pylist())
    is_touched = _among(clues, touched, "word")
    by_word: dict[str, list[Record]] = defaultdict(list)
    for correction in corrections:
        if correction.adds_clue:
            by_word[correction.word].append(_new_clue(correction))
    unwanted = {(each.word, each.value.lower()) for each in corrections if each.action == "unclue"}
    for clue in clues.filter(is_touched).to_pylist():
        word, text, defects = clue["word"], clue["text"], clue["defects"]
        if (word, "") in unwanted or (word, text.lower()) in unwanted:
            defects.append("unwanted")
        if "offensive" not in defects and not banned.isdisjoint(tokens(f"{text} {clue['short']}")):
            defects.append("offensive")
        by_word[word].append(clue)
    for correction in corrections:
        if correction.action == "best":
            _put_first(by_word[correction.word], _new_clue(correction))
        elif correction.action == "drop":
            for clue in by_word[correction.word]:
                if clue["text"].lower() == correction.value.lower() and "unwanted" not in clue["defects"]:
                    clue["defects"].append("unwanted")
    records = [
        clue | {"order": order}
        for listed in by_word.values()
        for order, clue in enumerate(sorted(listed, key=lambda clue: bool(clue["defects"])), 1)
    ]
    amended = pa.concat_tables([clues.filter(~is_touched), pa.Table.from_pylist(records, clues.schema)])
    return amended.sort_by([("word", "ascending"), ("order", "ascending")])


def _put_first(clues: list[Record], chosen: Record) -> None:
    """A sound clue that the word has already keeps its source, its difficulty and its age."""
    same = [clue for clue in clues if clue["text"] == chosen["text"] and not clue["defects"]]
    if same and chosen["short"] in (None, same[0]["short"]):
        chosen = same[0]
    clues[:] = [chosen, *(clue for clue in clues if clue not in same)]


def _new_clue(correction: Correction) -> Record:
    text, _, short = (part.strip() for part in correction.value.partition("|"))
    return {
        "word": correction.word,
        "text": text,
        "short": short or (text if len(text) <= SHORT_CLUE_LENGTH else None),
        "source": "correction",
        "defects": [],
        "score": 100,
        "difficulty": "easy",
        "age": 1,  # the user knows who will read it
    }
