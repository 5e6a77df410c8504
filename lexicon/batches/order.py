"""A batch as it was ordered, and how any one of its puzzles follows from that."""

import hashlib
import inspect
import json
import math
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, Any, Literal

from lexicon import limits
from lexicon.errors import BadInput, OutOfBudget
from lexicon.export import formats
from lexicon.export.wording import require_printable
from lexicon.puzzles.crosswords.samplers import sampler_name
from lexicon.puzzles.model import Puzzle
from lexicon.puzzles.recipes import recipe_of
from lexicon.puzzles.seeds import derive_seed
from lexicon.registry import KINDS
from lexicon.wordlist import WordList

if TYPE_CHECKING:
    KindName = str
else:
    KindName = Literal[tuple(KINDS)]  # so that Prefect's forms offer the choice

FORMAT = 2  # a batch with no variety, cap or avoided puzzles is still stored as format 1
ATTEMPTS = 30  # for a puzzle that keeps repeating others
TRIES = 3  # seeds to try where a search runs out of steps


@dataclass(frozen=True, kw_only=True)
class Batch:
    kind: str
    count: int
    seed: int
    lexicon: str  # the build's id, or the word file's hash
    words: str  # a hash of the words that were chosen from it
    options: Mapping[str, Any]
    title: str = ""
    author: str = ""
    formats: tuple[str, ...] = ()  # beside JSON
    printing: Mapping[str, Any] = field(default_factory=dict)  # the keywords of `export.save`
    variety: bool = False
    max_uses: int | None = None
    avoid: str = ""  # a hash of the puzzles that count as used

    def __post_init__(self) -> None:
        limits.require_between("The count", self.count, 1, limits.COUNT)
        if self.max_uses is not None:
            limits.require_between("The most uses of an answer", self.max_uses, 1, limits.COUNT)
        require_printable(self.title, self.author)
        if unknown := self.options.keys() - self._defaults.keys():
            raise BadInput(f"A {self.kind} has no option {min(unknown)}. It has {', '.join(self._defaults)}.")
        style = {**self._defaults, **self.options}.get("style", self.kind)
        for extension in self.formats:
            formats.require_fit(extension, style)

    @property
    def takes_wear(self) -> bool:
        """Whether its generator can be steered away from worn words."""
        return "wear" in self._defaults

    @property
    def timeout(self) -> float:
        return float({**self._defaults, **self.options}.get("timeout", math.inf))

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        parameters = inspect.signature(recipe_of(self.kind).generate).parameters.values()
        return storable({p.name: p.default for p in parameters if p.name not in ("words", "seed")})

    @property
    def record(self) -> dict[str, Any]:
        """All that decides the puzzles. Two batches with one record are the same batch."""
        usual = self._defaults | {"timeout": self.options.get("timeout")}  # a timeout decides no puzzle
        options = {name: value for name, value in self.options.items() if value != usual[name]}
        names = "kind", "count", "seed", "lexicon", "words", "title", "author"
        record = {"format": 1, **{name: getattr(self, name) for name in names}, "options": options}
        spread = {"variety": self.variety, "max_uses": self.max_uses, "avoid": self.avoid}
        return record | {"format": FORMAT, **spread} if any(spread.values()) else record


@dataclass(frozen=True, slots=True)
class Order:
    """One attempt at one puzzle. A later attempt replaces a puzzle that repeats too much."""

    number: int
    attempt: int = 0
    wear: str = ""
    barred: tuple[str, ...] = ()  # words that `wear` marks as spent, though no earlier puzzle spent them


def storable(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options as JSON gives them back, since a batch's record and its workers both need that."""
    plain = dict(options)
    if callable(sampler := plain.get("sampler")) and sampler_name(sampler) != "custom":
        plain["sampler"] = sampler_name(sampler)
    try:
        return dict(json.loads(json.dumps(plain)))
    except TypeError:
        raise BadInput(
            "A batch stores its options, so give plain values, and gamma() or uniform as a sampler."
        ) from None


def extensions(asked: str | Iterable[str]) -> tuple[str, ...]:
    """`pdf,.PUZ` -> pdf and puz. JSON is always written, so need not be asked for."""
    names = (
        name.strip() for text in ([asked] if isinstance(asked, str) else asked) for name in text.split(",")
    )
    return tuple(sorted({formats.require_fit(name) for name in names} - {"json"}))


def words_hash(*lists: WordList) -> str:
    lines: list[str] = []
    for words in lists:
        lines += words.words
        if words.theme:
            lines += ("", words.theme.topic, words.theme.prefer, *words.theme.words)
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def words_for(lists: Sequence[WordList], number: int) -> WordList:
    """Several lists, such as one for each topic, are taken in turn."""
    return lists[(number - 1) % len(lists)]


def attempt_of(batch: Batch, number: int, puzzle: Puzzle) -> int:
    """The attempt that made a puzzle, which its seed shows."""
    for attempt, trial in product(range(ATTEMPTS), range(TRIES)):
        if puzzle.seed == derive_seed(batch.seed, number, attempt, trial):
            return attempt
    return 0


def make(batch: Batch, words: WordList, order: Order) -> Puzzle:
    """The same puzzle wherever it is made."""
    options = {**batch.options, "wear": order.wear} if order.wear else batch.options
    for trial in range(TRIES):
        start = time.monotonic()
        try:
            seed = derive_seed(batch.seed, order.number, order.attempt, trial)
            puzzle = recipe_of(batch.kind).generate(words, seed=seed, **options)
            if shortfall := puzzle.shortfall():
                raise OutOfBudget(shortfall)
            return replace(puzzle, title=batch.title or puzzle.title, author=batch.author)
        except OutOfBudget as error:
            failure = error
            # A faster machine might have succeeded, so another seed here would make the batches differ.
            if time.monotonic() - start >= batch.timeout:
                break
    raise failure


def fingerprint(puzzle: Puzzle) -> bytes:
    """A puzzle's identity, small enough to keep for every puzzle of a batch."""
    return hashlib.sha256(" ".join(puzzle.identity()).encode()).digest()[:12]


def rendered(batch: Batch, puzzle: Puzzle, wanted: Iterable[str]) -> dict[str, bytes]:
    return {extension: formats.render(puzzle, extension, **batch.printing) for extension in wanted}
