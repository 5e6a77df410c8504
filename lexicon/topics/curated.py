"""The curated topics, which ship with the package. `lexicon/editorial/README.md` describes their files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from lexicon.normalize import to_word
from lexicon.wordlist import Clue, Theme, sized_clue

FOLDER = Path(__file__).parents[1] / "editorial" / "topics"

_LITTLE_WORDS = {"a", "an", "the", "and", "of", "in", "on", "at"}
_MOST_SUGGESTED = 3
_ALIKE = 0.75  # the share of letters that a slip of the keys leaves in place


class TopicWord(NamedTuple):
    display: str
    clues: tuple[Clue, ...]  # in the topic's sense
    is_curated: bool = True


@dataclass(frozen=True, eq=False)
class Topic:
    """A curated subject. `name` is what `--topic` takes, as do the title and the aliases."""

    name: str
    title: str
    aliases: tuple[str, ...]
    lines: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<Topic {self.name}>"

    @cached_property
    def words(self) -> Mapping[str, TopicWord]:
        """The closest to the subject first."""
        cells = (line.split("|") for line in self.lines)
        return {to_word(display): TopicWord(display, _graded(*clues)) for display, *clues in cells}


def curated_topics() -> tuple[Topic, ...]:
    """The subjects that need no model, in the order of their names."""
    return _read_folder(FOLDER)


def find_topic(text: str) -> Topic | None:
    """The one that this names, whatever its case, articles, plurals and hyphens."""
    exact = (topic for topic in curated_topics() if text.strip().lower() in _names(topic))
    alike = (topic for topic in curated_topics() if _key(text) in map(_key, _names(topic)))
    return next(exact, None) or next(alike, None)


def theme_of(text: str, words: tuple[str, ...] = ()) -> Theme:
    """With the title and name of the curated topic, or else of the text as it was typed."""
    if topic := find_topic(text):
        return Theme(words, topic.title, topic.name)
    parts = text.split()
    title = (x if at and x in _LITTLE_WORDS else x[0].upper() + x[1:] for at, x in enumerate(parts))
    return Theme(words, " ".join(title), " ".join(parts))


def topics_spelled_like(text: str) -> list[Topic]:
    """Those whose names are a slip away from this, or share a word with it, or that list it as a word."""
    named = {name: topic for topic in curated_topics() for name in _names(topic)}
    found = [named[name] for name in get_close_matches(text.lower(), named, cutoff=_ALIKE)]
    found += [topic for name, topic in named.items() if set(_stems(name)) & set(_stems(text))]
    found += [topic for topic in curated_topics() if to_word(text) in topic.words]
    return list(dict.fromkeys(found))[:_MOST_SUGGESTED]


@cache
def _read_folder(folder: Path) -> tuple[Topic, ...]:
    return tuple(map(_read, sorted(folder.glob("*.topic"), key=lambda path: path.stem)))


def _read(path: Path) -> Topic:
    lines = path.read_text(encoding="utf-8").splitlines()
    title, aliases, *entries = (line for line in lines if line.strip() and not line.startswith("#"))
    return Topic(
        path.stem,
        title.removeprefix("title:").strip(),
        tuple(alias.strip() for alias in aliases.removeprefix("aliases:").split(",")),
        tuple(entries),
    )


def _graded(easy: str, *harder: str) -> tuple[Clue, ...]:
    return sized_clue(easy, "easy"), *(sized_clue(text, "medium") for text in harder)


def _names(topic: Topic) -> tuple[str, ...]:
    return topic.name, topic.title.lower(), *topic.aliases


def _key(text: str) -> str:
    return "".join(_stems(text))


def _stems(text: str) -> list[str]:
    """Its words, cut so that a singular and its plural are the same."""
    words = (to_word(part) or part for part in re.findall(r"[^\W_]+(?:['’]s)?", text.lower()))
    return [re.sub(r"(?<=..)(ie|y|e)?s?$", "", word) for word in words if word not in _LITTLE_WORDS]
