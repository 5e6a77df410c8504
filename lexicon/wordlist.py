"""What every generator takes: words in order of frequency, and what is known about them."""

import fnmatch
import math
import re
import time
from collections import ChainMap
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, TypeVar

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.languages import UNNAMED, Language, with_script_of
from lexicon.normalize import anagram_key, spaced, to_word
from lexicon.schema import SHORT_CLUE_LENGTH

T = TypeVar("T")

DEFAULT_SCORE = 50
_SCRIPT_SAMPLE = 50  # words
_MATCH_SECONDS_A_WORD = 50e-6  # more than a sane expression needs, so a long list alone never runs out
_BLANKS = str.maketrans("._", "??", " -")


@dataclass(frozen=True)
class Clue:
    text: str
    short: str | None = None  # fits inside a cell
    difficulty: str | None = None  # easy, medium or hard, if it has been graded


def sized_clue(text: str, difficulty: str | None = None, short: str | None = None) -> Clue:
    """A clue that fits a cell is its own short form."""
    return Clue(text, short or (text if len(text) <= SHORT_CLUE_LENGTH else None), difficulty or None)


@dataclass(frozen=True, kw_only=True)
class Policy:
    """What a generator may do to a list for the puzzle's sake. By default, it uses the list as given."""

    screen_offensive: bool = False  # no grid or hive is built on a barred or mild word
    lexicon_scores: bool = False  # scores say how familiar a word is, and are not a setter's own marks
    distinct_roots: bool = False  # `fill` uses two words of one root only if it must
    fair_clues: bool = False  # an answer goes if its clue repeats another, or gives another answer away
    vary_clues: bool = False  # a short word does not always get its first clue
    short_clues_only: bool = False  # a Swedish grid takes no word whose clues are all too long for a cell


AS_GIVEN = Policy()
CURATED = Policy(
    screen_offensive=True,
    lexicon_scores=True,
    distinct_roots=True,
    fair_clues=True,
    vary_clues=True,
    short_clues_only=True,
)


@dataclass(frozen=True)
class Theme:
    """The words that a puzzle should hold as many of as it can, and what they came from."""

    words: tuple[str, ...]  # the most wanted first
    title: str = ""
    topic: str = ""  # as `--topic` takes it
    prefer: str = ""  # the hash of the user's file
    own: frozenset[str] = frozenset()  # those from that file, which are used as given

    @property
    def record(self) -> dict[str, str]:
        """As a puzzle stores it."""
        return {name: value for name, value in (("topic", self.topic), ("prefer", self.prefer)) if value}

    def before(self, other: "Theme") -> "Theme":
        return Theme(
            tuple(dict.fromkeys((*self.words, *other.words))),
            self.title or other.title,
            self.topic or other.topic,
            self.prefer or other.prefer,
            self.own | other.own,
        )


class PackedClues(Mapping[str, tuple[Clue, ...]]):
    """Each word's clues as one string, unpacked when asked for: a puzzle reads few of a dictionary's."""

    def __init__(self, packed: Mapping[str, str]) -> None:
        self._packed = packed

    @staticmethod
    def pack(text: str, short: str | None = None, difficulty: str | None = None) -> str:
        """Packed clues join by addition."""
        return f"{text}\x1f{short or ''}\x1f{difficulty or ''}\x1e"

    def __getitem__(self, word: str) -> tuple[Clue, ...]:
        clues = (clue.rsplit("\x1f", 2) for clue in self._packed[word].split("\x1e")[:-1])
        return tuple(sized_clue(text, difficulty, short) for text, short, difficulty in clues)

    def __contains__(self, word: object) -> bool:
        return word in self._packed

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


class Lazy(Mapping[str, T]):
    """A mapping that loads on first use, so that a puzzle pays only for the facts that it reads."""

    def __init__(self, load: Callable[[], Mapping[str, T]]) -> None:
        self._load = load

    @cached_property
    def _loaded(self) -> Mapping[str, T]:
        return self._load()

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self._loaded),)  # so that a list can be sent to another process

    def __getitem__(self, word: str) -> T:
        return self._loaded[word]

    def __contains__(self, word: object) -> bool:
        return word in self._loaded

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaded)

    def __len__(self) -> int:
        return len(self._loaded)


@dataclass(frozen=True, eq=False, repr=False)
class WordList(Collection[str]):
    """Distinct lower-case words, the most frequent first.

    Each mapping may lack a word, and may know words beyond the list.
    """

    words: tuple[str, ...]
    origin: str = ""  # the build's id, or the file's hash
    curated: bool = False  # drawn from the lexicon; this only picks the `policy`
    credits: tuple[str, ...] = ()
    keep_letters: str = ""  # accented letters that were not folded
    clues: Mapping[str, tuple[Clue, ...]] = field(default_factory=dict)  # the best first
    scores: Mapping[str, int] = field(default_factory=dict)  # 0 to 100
    roots: Mapping[str, str] = field(default_factory=dict)
    enumerations: Mapping[str, str] = field(default_factory=dict)  # of phrases, such as "3,5"
    bonus: Collection[str] = ()  # beyond the list: letter games accept these, but never require them
    mild: Collection[str] = ()  # fair answers to find, but no generator builds a puzzle on them
    barred: Collection[str] = ()  # strong words and slurs, which no grid or board may spell
    custom_policy: Policy | None = field(default=None, kw_only=True)  # for a list that is a mixture
    theme: Theme | None = field(default=None, kw_only=True)
    displays: Mapping[str, str] = field(default_factory=dict, kw_only=True)  # as written: St. John's
    capitalized: Collection[str] = field(default=(), kw_only=True)  # in a file whose other words are not
    language: Language = field(default=UNNAMED, kw_only=True)

    def __post_init__(self) -> None:
        language = with_script_of(
            "".join(self.words[:_SCRIPT_SAMPLE]), self.language.keeping(self.keep_letters)
        )
        object.__setattr__(self, "language", language)

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self._members

    def __repr__(self) -> str:
        more = ", ..." if len(self) > 5 else ""
        return f"<WordList of {len(self):,}: {', '.join(self.words[:5])}{more}>"

    @property
    def policy(self) -> Policy:
        return self.custom_policy or (CURATED if self.curated else AS_GIVEN)

    @cached_property
    def _members(self) -> frozenset[str]:
        return frozenset(self.words)

    @cached_property
    def places(self) -> Mapping[str, int]:
        """Each word's place in the list, from 0."""
        return {word: place for place, word in enumerate(self.words)}

    @property
    def envelope(self) -> dict[str, Any]:
        """What every puzzle records of the list that it was made from."""
        return {"lexicon": self.origin, "credits": self.credits, "language": self.language.code or None}

    def score(self, word: str) -> int:
        return self.scores.get(word, DEFAULT_SCORE)

    def display(self, word: str) -> str:
        """The word as it is written, with its spaces, and any accents and apostrophes that are known."""
        return self.displays.get(word) or spaced(word, self.enumerations.get(word))

    def where(self, wanted: Callable[[str], object]) -> Self:
        """The words that pass a test, with all that is known about them."""
        return replace(self, words=tuple(filter(wanted, self.words)))

    def preferring(self, preferred: "WordList") -> Self:
        """This list with those words as its theme, and their clues in place of its own.

        Grids and word searches use as many of them as they can. Barred words stay out.
        """
        theme = preferred.theme or Theme((), prefer=preferred.origin, own=frozenset(preferred))
        theme = replace(theme, words=tuple(word for word in preferred if word not in self.barred))
        clues = {word: preferred.clues[word] for word in theme.words if word in preferred.clues}
        lengths = preferred.enumerations
        return replace(
            self,
            words=(*self.words, *(word for word in theme.words if word not in self)),
            credits=tuple(dict.fromkeys((*self.credits, *preferred.credits))),
            keep_letters=self.keep_letters or preferred.keep_letters,
            language=self.language if self.language.code else preferred.language,
            clues=over(clues, self.clues),
            enumerations=over({x: lengths[x] for x in theme.words if x in lengths}, self.enumerations),
            displays=over({x: preferred.display(x) for x in theme.words}, self.displays),
            mild=frozenset(self.mild) - theme.own,
            theme=theme.before(self.theme) if self.theme else theme,
        )

    def theme_words(self) -> tuple[str, ...]:
        """Those that the list still holds, the most wanted first."""
        return tuple(word for word in self.theme.words if word in self) if self.theme else ()

    def filter(
        self,
        *,
        min_length: int = 1,
        max_length: int | None = None,
        min_score: int = 0,
        match: str | None = None,
    ) -> Self:
        """The words within these bounds. `match` is a regular expression, searched for in either case."""
        kept, longest = self, limits.WORD_LENGTH if max_length is None else max_length
        if min_length > 1 or max_length is not None:
            kept = replace(
                self, words=tuple(word for word in self.words if min_length <= len(word) <= longest)
            )
        if min_score:
            kept = kept.where(lambda word: self.score(word) >= min_score)
        return kept.where(matcher(match)) if match else kept

    def like(self, pattern: str) -> Self:
        """The words that fit a pattern such as `c?t`: `?` or `.` is one letter, and `*` any number."""
        spelled = "".join(x if x in "?*" else self._letters(x) for x in pattern.strip().translate(_BLANKS))
        return self.where(re.compile(fnmatch.translate(spelled)).match)

    def anagrams(self, text: str) -> Self:
        """The words made of exactly these letters."""
        key = anagram_key(self._letters(text))
        return self.where(lambda word: len(word) == len(key) and anagram_key(word) == key)

    def spelled_from(self, letters: str) -> Self:
        """The words that use no other letters than these, each as often as need be."""
        return self.where(frozenset(self._letters(letters)).issuperset)

    def _letters(self, text: str) -> str:
        if not (letters := to_word(text, self.language)):
            raise BadInput(f"Expected letters, not {text!r}.")
        return letters


def over(own: dict[str, T], rest: Mapping[str, T]) -> Mapping[str, T]:
    """A few words' facts in front of many, which are not copied."""
    return ChainMap(own, rest) if own else rest  # type: ignore[arg-type]  # never written to


def _repeats(pattern: str) -> int:
    """At most how many copies of a part its counts ask for. Compiling makes every one of them."""
    counts = re.findall(r"(\)?)\s*\{\s*(\d+)", pattern)
    of_groups = math.prod(max(1, int(count)) for closer, count in counts if closer)
    return of_groups * max((int(count) for closer, count in counts if not closer), default=1)


def matcher(pattern: str) -> Callable[[str], bool]:
    """A test for a user's regular expression, which gives up on one that backtracks without end."""
    import regex

    limits.require_between("The length of a regular expression", len(pattern), 0, limits.REGEX_LENGTH)
    limits.require_between(
        "The number of repeats in a regular expression", _repeats(pattern), 0, limits.REGEX_REPEATS
    )
    try:
        compiled = regex.compile(pattern, regex.IGNORECASE)
    except (regex.error, RecursionError, OverflowError) as error:
        raise BadInput(f"{pattern!r} is not a regular expression: {error}.") from None
    allowance = limits.REGEX_SECONDS

    def matches(word: str) -> bool:
        nonlocal allowance
        start = time.process_time()
        try:
            found = compiled.search(word, timeout=max(allowance, 0))
        except TimeoutError:
            raise BadInput(f"{pattern!r} takes too long to match. Simplify its nested repeats.") from None
        spent = time.process_time() - start
        allowance = min(limits.REGEX_SECONDS, allowance + _MATCH_SECONDS_A_WORD - spent)
        return found is not None

    return matches
