"""Wording that every kind of puzzle shares, in any medium."""

from collections import defaultdict
from collections.abc import Iterable
from unicodedata import normalize

from lexicon import limits
from lexicon.languages import UNNAMED, Language
from lexicon.normalize import alphabetical
from lexicon.puzzles.model import Puzzle

_FAULTS_SHOWN = 10  # for one puzzle

_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), 0xFFFE, 0xFFFF], " ")
_CONTROLS |= dict.fromkeys(range(0xD800, 0xE000), "?")  # what a command line makes of bytes it cannot decode


def plain(text: str) -> str:
    """One line, with no control characters to upset a terminal or a file format."""
    return " ".join(normalize("NFC", text).translate(_CONTROLS).split())


def require_printable(title: str, author: str) -> None:
    limits.require_between("The length of a title", len(title), 0, limits.TITLE_LENGTH)
    limits.require_between("The length of an author's name", len(author), 0, limits.TITLE_LENGTH)


def counted(count: int, noun: str) -> str:
    plural = f"{noun}es" if noun.endswith("ch") else f"{noun}s"
    return f"1 {noun}" if count == 1 else f"{count:,} {plural}"


def fault_warnings(puzzle: Puzzle) -> list[str]:
    from lexicon.puzzles.crosswords.proofreading import faults_of

    messages = [plain(fault.message) for fault in faults_of(puzzle)]
    if (more := len(messages) - _FAULTS_SHOWN) > 1:
        return [*messages[:_FAULTS_SHOWN], f"There are {more:,} more faults. `wordquarry check` lists them."]
    return messages


def by_length(words: Iterable[str], language: Language = UNNAMED) -> dict[str, list[str]]:
    """Words in alphabetical order under headings such as `5 letters`, the shortest first."""
    lists = defaultdict(list)
    for word in sorted(alphabetical(words, language), key=len):
        lists[language.label("letters", len(word))].append(word)
    return dict(lists)
