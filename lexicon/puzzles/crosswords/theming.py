"""Chooses the theme words that one grid may draw on, and says which entries they became.

A subject's clues are full of its own words: "Planet closest to the sun" gives PLANET away. So each seed first
settles on words that can all share a grid, and no layout has to be mended at the theme's cost.
"""

import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from lexicon.normalize import to_lower, words_of
from lexicon.puzzles.crosswords.cluing import LONG, words_in
from lexicon.puzzles.crosswords.request import Request
from lexicon.puzzles.model import Cell, Entry
from lexicon.puzzles.seeds import derive_seed
from lexicon.wordlist import Clue, WordList, over

HALF_AS_CLOSE = 15  # the place in a topic at which a word is worth half as much as the first
_LUCK = 3  # a seed may value a word so many times more than another seed does


def with_theme(request: Request, *, clued: bool, short: bool) -> Request:
    """The request with its `theme`, and without the words that would clash with it."""
    words = request.words
    if not (words.theme and (wanted := words.theme_words())):
        return request
    given = {*words.theme.own, *request.include}
    clues = {x: _suited(words.clues[x], request, short) for x in wanted if clued and x not in given}
    words = replace(words, clues=over(clues, words.clues))
    candidates = tuple(dict.fromkeys((*wanted, *request.include)))
    clashes = _clashes(candidates, words, clued=clued)
    dropped = _fewest_to_drop(candidates, clashes, given, random.Random(derive_seed(request.seed, "theme")))
    theme = tuple(word for word in wanted if word not in dropped)
    kept, roots = {*theme, *given}, {words.roots.get(word, word) for word in wanted}
    words = words.where(lambda word: word in kept or words.roots.get(word, word) not in roots)
    return replace(request, words=words, theme=theme)


def marked(entries: Sequence[Entry], words: WordList) -> tuple[Entry, ...]:
    theme = set(words.theme_words())
    return tuple(
        replace(entry, theme=True) if to_lower(entry.answer, words.language) in theme else entry
        for entry in entries
    )


def theme_cells(entries: Sequence[Entry]) -> tuple[Cell, ...]:
    return tuple(sorted({cell for entry in entries if entry.theme for cell in entry.cells}))


def _suited(clues: Sequence[Clue], request: Request, short: bool) -> tuple[Clue, ...]:
    """The one clue that the word will have: the topic's harder one, unless the puzzle is easy."""
    fitting = [clue for clue in clues if clue.short or not short] or clues
    harder = [clue for clue in fitting if clue.difficulty == "medium" and request.difficulty != "easy"]
    return ((harder or fitting)[0],)


def _clashes(theme: Sequence[str], words: WordList, *, clued: bool) -> dict[str, set[str]]:
    """For each word, those that share its root or a part with it, or a clue's words."""
    clashes: dict[str, set[str]] = {word: set() for word in theme}
    for word in theme:
        root = words.roots.get(word, word)
        held = words_in(words.clues[word][0].text, words) if clued and words.policy.fair_clues else set()
        parts = [part for part in (word, *words_of(words.display(word))) if len(part) >= LONG]
        for other in theme:
            gives_away = (len(other) >= LONG and other in held) or any(part in other for part in parts)
            if other != word and (gives_away or words.roots.get(other, other) == root):
                clashes[word].add(other)
                clashes[other].add(word)
    return clashes


def _fewest_to_drop(
    theme: Sequence[str], clashes: Mapping[str, set[str]], given: Collection[str], rng: random.Random
) -> set[str]:
    """Time and again, the word that clashes with most for its worth. The user's own words all stay."""
    worth = {word: rng.uniform(1, _LUCK) / (place + HALF_AS_CLOSE) for place, word in enumerate(theme)}
    dropped = {other for word in theme if word in given for other in clashes[word] if other not in given}
    while True:
        costs = {
            word: sum(worth[other] for other in sorted(clashes[word] - dropped)) / worth[word]
            for word in theme
            if word not in dropped and word not in given
        }
        if not any(costs.values()):
            break
        dropped.add(max(costs, key=costs.__getitem__))
    for word in theme:  # a word may have gone for the sake of others that went later
        if word in dropped and clashes[word] <= dropped:
            dropped.remove(word)
    return dropped
