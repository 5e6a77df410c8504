"""`--topic` and `--prefer`, for the kinds of puzzle that can be about something."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from lexicon.cli import session
from lexicon.cli.options import Topic, WordSource
from lexicon.errors import NoLexicon
from lexicon.normalize import to_lower, to_upper
from lexicon.puzzles.recipes import Vocabulary
from lexicon.topics.borrowing import borrow_clues
from lexicon.topics.curated import theme_of
from lexicon.topics.finding import topic_words
from lexicon.wordlist import WordList

_MOST_NAMED = 200  # words in a note
_NOT_ENGLISH = "For a list in another language, give --language."
_ENGLISH = 0.6  # the least share of a partly clued list that the lexicon must know, to lend it clues

Topics = Annotated[
    list[str] | None, Option(metavar="TEXT", help="A subject, such as gardening. Several are taken in turn.")
]


@dataclass(frozen=True)
class ThemedSource(WordSource):
    topic: Topic = None
    prefer: Annotated[
        Path | None, Option(metavar="FILE", help="Use as many of these words as can be, and then others.")
    ] = None

    @property
    def names_a_file(self) -> bool:
        return self.words is not None or self.prefer is not None

    def load(self, usual: Vocabulary, *, clued: bool = False) -> WordList:
        preferred = self.read(self.prefer) if self.prefer else None
        words = super().load(usual, clued=clued)
        if self.topic is not None and self.words:
            words = replace(words, theme=theme_of(self.topic))
        elif self.topic is not None:
            profile = self.profile or usual.profile
            words = words.preferring(
                topic_words(session.lexicon(), self.topic, profile, kinds=self.kinds, report=session.note)
            )
        if preferred is None:
            return words
        if barred := [word for word in preferred if word in words.barred]:
            session.note(f"Left out, since the lexicon bars them as offensive: {named(barred, preferred)}.")
        return words.preferring(self.clued(preferred) if clued else preferred)

    def clued(self, words: WordList) -> WordList:
        """A list with some clues of its own may be in any language, and needs no lexicon."""
        if len(words.clues) == len(words) or not words.language.is_english:
            return words
        try:
            lexicon = session.lexicon(build=not words.clues)
        except NoLexicon:
            session.note("Words with no clue can borrow one, once you have run `wordquarry build`.")
            return words
        if words.clues and not self.prefer:
            english = lexicon.words("standard", kinds="word,name,phrase")
            if sum(word in english for word in words) < _ENGLISH * len(words):
                return words
        clued = borrow_clues(lexicon, words, self.topic, self.profile or "standard", report=session.note)
        if borrowed := [word for word in words if word in clued.clues and word not in words.clues]:
            session.note(f"Borrowed the lexicon's English clues for {named(borrowed, clued)}. {_NOT_ENGLISH}")
        return clued


@dataclass(frozen=True)
class BatchSource(ThemedSource):
    topic: Topics = None  # type: ignore[assignment]  # each goes to a ThemedSource of its own

    def for_batch(self, kind: str, options: Mapping[str, Any]) -> list[WordList]:
        given: list[dict[str, Any]] = [vars(self) | {"topic": topic} for topic in self.topic or ()]
        return [
            ThemedSource(**each).for_kind(kind, options) for each in given or [vars(self) | {"topic": None}]
        ]


def named(some: list[str], words: WordList) -> str:
    if len(some) > _MOST_NAMED:
        return f"{len(some):,} words"
    return ", ".join(to_upper(to_lower(words.display(word), words.language), words.language) for word in some)
