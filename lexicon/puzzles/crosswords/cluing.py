"""Chooses a clue for each answer, so that no clue is used twice and none gives another answer away."""

import math
import random
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from lexicon.normalize import to_lower, to_word
from lexicon.puzzles.crosswords.kinship import LITTLE_WORDS, PLAIN_HALF, SHORTEST, family, parts
from lexicon.puzzles.model import Difficulty, Entry
from lexicon.puzzles.seeds import derive_seed
from lexicon.wordlist import Clue, WordList

LONG = 4  # a clue may not hold an answer of so many letters; shorter ones are only avoided
_PHRASE_WORDS = 4  # the most that a phrase in a clue is looked for in
# Short words recur from puzzle to puzzle, so they often take any one of their best few clues.
_RECURRING_LENGTH, _VARYING_CHANCE, _BEST_FEW = 5, 0.6, 3
# For a puzzle of each difficulty, how ill a clue of another suits it.
MISMATCH = {"easy": {"medium": 1, "hard": 2}, "medium": {"hard": 1}, "hard": {"medium": 1, "easy": 2}}
_TOKEN = re.compile(r"[^\W\d_]+")
_POSSESSIVE = re.compile(r"[^\W\d_]+['’]s\b")  # "Rock's Boss" spells ROCKS


@dataclass(frozen=True)
class Cluing:
    entries: tuple[Entry, ...]  # each with the least bad clue, if it has no good one
    blamed: frozenset[str]  # answers that must go before every clue can be good
    clue_words: frozenset[str]  # the words in the clues, which had better not become answers
    hints: tuple[tuple[str, str], ...]  # an answer, and another that its clue has a form or a part of


def choose_clues(
    entries: Sequence[Entry],
    words: WordList,
    keep: Collection[str],
    *,
    short: bool,
    room: float = math.inf,
    seed: int = 0,
    difficulty: Difficulty = "medium",
) -> Cluing:
    """The best clue of each answer that breaks no rule. Answers to `keep` are never blamed.

    A clue's short form is used if `short`, or if the clue has more characters than there is `room` for.
    """
    answers = [to_lower(entry.answer, words.language) for entry in entries]
    long = {word for word in answers if len(word) >= LONG}
    by_family = {family(word, words): word for word in answers}
    graded = {word: _graded(_varied(words, word, seed), difficulty) for word in answers}
    options = {word: _texts(clues, short, room) for word, clues in graded.items()}
    chosen: dict[str, str] = {}
    used: set[str] = set()
    held: dict[str, set[str]] = {}
    blamed = set()

    def hinted(word: str, text: str) -> list[str]:
        telling = {x for x in words_in(text, words) if len(x) >= SHORTEST and x not in LITTLE_WORDS}
        families = {head for x in telling for head in (family(x, words), *parts(x, words, PLAIN_HALF))}
        return sorted({by_family[head] for head in families & by_family.keys()} - {word})

    def faults(word: str, text: str) -> tuple[bool, int, bool]:
        return text.casefold() in used, len((words_in(text, words) & long) - {word}), bool(hinted(word, text))

    for word in sorted(answers, key=lambda word: (word not in keep, len(options[word]))):
        text = chosen[word] = min(options[word], key=lambda text: faults(word, text))
        if text.casefold() in used:
            blamed.add(word)
        elif others := (words_in(text, words) & long) - {word}:
            held[word] = others
        used.add(text.casefold())

    clued = [
        replace(entry, clue=chosen[word], enumeration=words.enumerations.get(word))
        for entry, word in zip(entries, answers, strict=True)
    ]
    blamed |= _answers_to_drop(held, keep)
    clue_words = {x for text in chosen.values() for x in words_in(text, words)}
    telling = frozenset(x for x in clue_words if len(x) >= LONG or x not in LITTLE_WORDS)
    hints = tuple((word, other) for word, text in chosen.items() for other in hinted(word, text))
    return Cluing(tuple(clued), frozenset(blamed.difference(keep)), telling, hints)


def _varied(words: WordList, word: str, seed: int) -> list[Clue]:
    clues, rng = list(words.clues[word]), random.Random(derive_seed(seed, word))
    if words.policy.vary_clues and len(word) <= _RECURRING_LENGTH and rng.random() < _VARYING_CHANCE:
        best = clues[:_BEST_FEW]
        clues[:_BEST_FEW] = rng.sample(best, len(best))
    return clues


def _graded(clues: list[Clue], difficulty: Difficulty) -> list[Clue]:
    """Those that suit the puzzle first. A clue with no grade suits any."""
    return sorted(clues, key=lambda clue: MISMATCH[difficulty].get(clue.difficulty or "", 0))


def _texts(clues: Sequence[Clue], short: bool, room: float) -> list[str]:
    if short and (forms := [clue.short for clue in clues if clue.short]):
        return forms
    texts = [clue.text if len(clue.text) <= room else clue.short or clue.text for clue in clues]
    return sorted(texts, key=lambda text: len(text) > room)


def words_in(text: str, words: WordList) -> set[str]:
    """The words of a clue, and the phrases that it has the words of."""
    tokens = [to_word(token, words.language) for token in _TOKEN.findall(text)]
    joined = (run for i in range(len(tokens)) for run in accumulate(tokens[i : i + _PHRASE_WORDS]))
    possessives = (to_word(token, words.language) for token in _POSSESSIVE.findall(text))
    return {*tokens, *possessives, *(run for run in joined if run in words.enumerations)}


def _answers_to_drop(held: dict[str, set[str]], keep: Collection[str]) -> set[str]:
    """Of an answer and those that its clue holds, the side to drop. One PERSON spoils a dozen clues."""
    spoils = Counter(other for others in held.values() for other in others)
    blamed: set[str] = set()
    for word, others in held.items():
        if word in keep or all(spoils[other] > 1 and other not in keep for other in others):
            blamed |= others
        else:
            blamed.add(word)
    return blamed
