"""What no line of a word search may spell. It needs no lexicon, so a user's list is screened too."""

from collections.abc import Iterable
from functools import lru_cache

from lexicon.curation.screening import SPELLINGS
from lexicon.puzzles.letters import LISTS_KEPT
from lexicon.wordlist import WordList

# No dictionary bars these, but a class would be quick to spot them.
_PLAYGROUND = "azz cok dik fck fcuk fuc fuk fux kkk kys nig phuk prik stfu sux wtf xxx"
_SHORTEST = 3  # any two letters side by side are read as chance


class Spellings:
    """Runs of letters to look out for, whichever end they are read from."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self.runs: set[str] = set()
        self.beginnings: set[str] = set()
        for word in words:
            self.add(word)

    def add(self, word: str) -> None:
        for run in word, word[::-1]:
            self.runs.add(run)
            self.beginnings.update(run[:end] for end in range(1, len(run) + 1))

    def spans(self, text: str, through: int | None = None) -> list[range]:
        """Where they are in the text: all of them, or those that hold the letter at `through`."""
        found = []
        for start in range(len(text) if through is None else through + 1):
            end = start + 1
            while end <= len(text) and text[start:end] in self.beginnings:
                if text[start:end] in self.runs and (through is None or end > through):
                    found.append(range(start, end))
                end += 1
        return found


@lru_cache(LISTS_KEPT)
def offensive_words(words: WordList) -> frozenset[str]:
    """The project's own screen, even its mild words, and all that the list's lexicon objects to."""
    every = {*SPELLINGS, *_PLAYGROUND.split(), *words.barred, *words.mild}
    return frozenset(word for word in every if len(word) >= _SHORTEST)


@lru_cache(LISTS_KEPT)
def offensive_spellings(words: WordList) -> Spellings:
    return Spellings(offensive_words(words))
