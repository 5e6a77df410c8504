"""Why a word is in, or out, and why it has its clue."""

from difflib import get_close_matches
from typing import Any

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.normalize import to_word
from lexicon.store.lexicon import Lexicon
from lexicon.store.profiles import PROFILES, Profile, find_profile, own_profiles
from lexicon.wordlist import matcher

_SUGGESTIONS = 5


def explain(word: str, lexicon: Lexicon | None = None) -> dict[str, Any]:
    """All that the lexicon, by default the current one, holds on a word. The result can be saved as JSON.

    A `known` word has its row of the `words` table, its `senses` (with its lemma's) and its `clues`, kept and
    dropped. `profiles` says whether each holds it, or why not. A likely typo has `suggestions`.
    """
    key = to_word(word)
    if not 0 < len(key) <= limits.WORD_LENGTH:
        raise BadInput(
            f"{word[:40]!r} is not a word. Give 1 to {limits.WORD_LENGTH} letters, with no digits."
        )
    lexicon = lexicon or Lexicon.open()
    names = PROFILES | own_profiles(lexicon.workspace, lexicon.build)
    profiles = {name: find_profile(name, lexicon.workspace, lexicon.build) for name in names}
    row = next(iter(lexicon.rows("words", key)), None)
    objections = {name: _objection(row, profile) for name, profile in profiles.items()}
    report = {
        "word": key,
        "build": lexicon.id,
        "known": row is not None,
        "profiles": {name: {"in": why is None, "why_not": why} for name, why in objections.items()},
        "suggestions": _similar(key, lexicon) if row is None or row["tier"] == "rejected" else [],
    }
    if row is None:
        return report | {"reason": "No source lists it"}
    senses = [sense for each in dict.fromkeys((key, row["lemma"])) for sense in lexicon.rows("senses", each)]
    clues = [clue | {"kept": not clue["defects"]} for clue in lexicon.rows("clues", key)]
    return report | row | {"senses": senses, "clues": sorted(clues, key=lambda clue: clue["order"])}


def _objection(row: dict[str, Any] | None, profile: Profile) -> str | None:
    if row is None:
        return "no source lists it"
    objections = {
        f"its tier is {row['tier']}": row["tier"] not in profile.tiers,
        f"its offensive level is {row['offensive']}": row["offensive"] not in profile.offensive,
        f"its kind is {row['kind']}": row["kind"] not in profile.kinds,
        "it is too short": row["length"] < profile.min_length,
        "it is too long": profile.max_length is not None and row["length"] > profile.max_length,
        f"it scores under {profile.min_score}": row["score"] < profile.min_score,
        "it is not frequent enough": _is_past(row["frequency_rank"], profile.max_rank),
        f"it is not known by the age of {profile.max_age}": _is_past(row["age"], profile.max_age),
        f"it does not match {profile.match}": profile.match and not matcher(profile.match)(row["word"]),
    }
    return " and ".join(objection for objection, holds in objections.items() if holds) or None


def _is_past(value: int | None, most: int | None) -> bool:
    return most is not None and (value is None or value > most)


def _similar(word: str, lexicon: Lexicon) -> list[str]:
    near = lexicon.words(
        "family", min_length=max(1, len(word) - 1), max_length=min(len(word) + 1, limits.WORD_LENGTH)
    )
    return get_close_matches(word, near.words, _SUGGESTIONS, cutoff=0.8)
