"""Applying corrections to finished tables, which is quick enough to repeat on every change."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from lexicon.curation.corrections import Correction
from lexicon.curation.inflections import inflect
from lexicon.curation.scores import band
from lexicon.curation.screening import tokens
from lexicon.normalize import anagram_key, enumeration, letter_mask, letter_set
from lexicon.schema import CLUES, SHORT_CLUE_LENGTH, TIERS

Record = dict[str, Any]

_AMENDED = ("kind", "tier", "reason", "score", "offensive", "offensive_reason", "corrections")
_INHERITED = ("allow", "add", "block", "tier", "kind", "offensive")


def apply_corrections(
    words: pd.DataFrame, clues: pd.DataFrame, corrections: Sequence[Correction]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The `words` and `clues` tables as the user wants them."""
    if not corrections:
        return words, clues
    words = amend_words(words, corrections)
    flagged = {c.word for c in corrections if c.action == "offensive" and c.value != "none"}
    banned = words.loc[words["word"].isin(flagged) | words["lemma"].isin(flagged), ["word", "offensive"]]
    return words, _amend_clues(clues, corrections, set(banned.loc[banned["offensive"] != "none", "word"]))


def amend_words(words: pd.DataFrame, corrections: Sequence[Correction]) -> pd.DataFrame:
    """A lemma's corrections reach its inflections first, so that an inflection's own have the last word."""
    named = {correction.word for correction in corrections}
    near = words["word"].isin(named) | words["lemma"].isin(named) | words["root"].isin(named)
    found: list[Any] = words[near].to_dict("records")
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
    amended = pd.DataFrame(list(records.values()), columns=words.columns).astype(words.dtypes)
    words = pd.concat([words, amended[len(found) :]], ignore_index=True)
    rows = near.index[near]
    for column in _AMENDED:
        words.loc[rows, column] = amended[column][: len(found)].set_axis(rows)
    return words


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


def _amend_clues(clues: pd.DataFrame, corrections: Sequence[Correction], banned: set[str]) -> pd.DataFrame:
    """The user's clues go first, in the file's order. Dropped ones stay, last, with the reason."""
    touched = clues["word"].isin({correction.word for correction in corrections})
    if banned:
        spoiled = [not banned.isdisjoint(tokens(text)) for text in clues["text"].tolist()]
        touched |= clues["word"].isin(clues.loc[spoiled, "word"])
    by_word: dict[str, list[Record]] = defaultdict(list)
    removed = {(c.word, c.value.lower()) for c in corrections if c.action == "unclue"}
    for c in corrections:
        if c.action in ("clue", "add", "allow") and c.value not in ("", *TIERS):
            by_word[c.word].append(_new_clue(c))
    found: list[Any] = clues[touched].to_dict("records")
    for clue in found:
        word, text = clue["word"], clue["text"]
        unwanted = {(word, ""), (word, text.lower())} & removed
        offends = not banned.isdisjoint(tokens(f"{text} {clue['short']}"))
        defects = [*clue["defects"], *["unwanted"] * bool(unwanted), *["offensive"] * offends]
        by_word[word].append(clue | {"defects": list(dict.fromkeys(defects))})
    records = [
        clue | {"order": order}
        for listed in by_word.values()
        for order, clue in enumerate(sorted(listed, key=lambda clue: bool(clue["defects"])), 1)
    ]
    amended = pd.DataFrame(records, columns=CLUES.column_names).astype(
        {"sense": "Int64", "order": int, "score": int}
    )
    return pd.concat([clues[~touched], amended]).sort_values(["word", "order"], ignore_index=True)


def _new_clue(correction: Correction) -> Record:
    text, _, short = (part.strip() for part in correction.value.partition("|"))
    return {
        "word": correction.word,
        "text": text,
        "short": short or (text if len(text) <= SHORT_CLUE_LENGTH else None),
        "source": "correction",
        "defects": [],
        "score": 100,
    }
