"""`--topic` and `--prefer`, for the kinds of puzzle that can be about something."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typer import Option

from lexicon.cli import session
from lexicon.cli.options import Topic, WordSource
from lexicon.puzzles.recipes import Vocabulary
from lexicon.topics.finding import topic_words
from lexicon.wordlist import WordList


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
        words = super().load(usual, clued=clued)
        if self.topic is not None and not self.words:
            profile = self.profile or usual.profile
            words = words.preferring(
                topic_words(session.lexicon(), self.topic, profile, kinds=self.kinds, report=session.note)
            )
        if self.prefer:
            words = words.preferring(self.read(self.prefer))
        return words
