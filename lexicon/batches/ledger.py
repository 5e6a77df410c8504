"""What a run of puzzles has used, and so what the next should avoid."""

import random
from collections import Counter, deque
from collections.abc import Iterable
from copy import copy
from typing import Self

from lexicon.batches.order import Batch
from lexicon.errors import Impossible
from lexicon.normalize import to_upper, to_word
from lexicon.puzzles.model import Puzzle, style_of
from lexicon.puzzles.recipes import recipe_of
from lexicon.puzzles.seeds import derive_seed
from lexicon.puzzles.wear import SPENT, dealt_words, pack_wear
from lexicon.wordlist import WordList

_REMEMBERED = 400  # puzzles that a new one is compared with, one by one
_NEAR_REPEAT = 0.4  # the share of the shorter list of answers that two puzzles may have in common
_FIRST_HAND = 20  # dealt words that a puzzle is expected to take, until one has shown how many
_LUCK = 4  # of two equally used words, the one further down a list may still come first, up to so many times
_CLOSEST = 15  # the first places in a list count as about equal
_SHORT_WORD = 3  # letters; a dense grid cannot do without such words
_SHORT_SHARE = 0.14  # of its answers, over many grids
_SHORT_WORDS_OF_USE = 0.7  # the share of them that cross well enough to be placed


class Ledger:
    def __init__(self, batch: Batch, earlier: Iterable[Puzzle] = ()) -> None:
        self._batch = batch
        self._answers: Counter[str] = Counter()
        self._clues: Counter[str] = Counter()
        self._recent: deque[frozenset[str]] = deque(maxlen=_REMEMBERED)
        self._hands: dict[int, list[str]] = {}  # what each puzzle that is under way was dealt, by number
        self._hand_size = _FIRST_HAND
        for puzzle in earlier:
            self._count(puzzle)

    def branch(self) -> Self:
        """A ledger that starts from this one."""
        other = copy(self)
        other._answers, other._clues = self._answers.copy(), self._clues.copy()
        other._recent, other._hands = self._recent.copy(), {}
        return other

    def deal(self, words: WordList, number: int, attempt: int) -> None:
        """Sets aside the least used of a short list or a theme, so that puzzles made at once differ."""
        self._hands.pop(number, None)
        if self._batch.variety and (dealt := dealt_words(words)):
            expected, rng = (
                self._expected(),
                random.Random(derive_seed(self._batch.seed, number, attempt, "hand")),
            )
            turns = {x: (expected[x], (i + _CLOSEST) * rng.uniform(1, _LUCK)) for i, x in enumerate(dealt)}
            self._hands[number] = sorted(dealt, key=turns.__getitem__)[: self._hand_size]

    def wear(self, words: WordList, number: int, barred: Iterable[str] = ()) -> str:
        """For the generator of a puzzle that has been dealt its hand."""
        wear = self._expected(but=number) if self._batch.variety else Counter()
        if hand := self._hands.get(number):
            wear.update(set(dealt_words(words)).difference(hand))
        levels = {word: min(level, SPENT - 1) for word, level in wear.items()}
        cap = self._batch.max_uses
        spent = [word for word, uses in self._answers.items() if uses >= cap] if cap else []
        return pack_wear(levels | dict.fromkeys([*spent, *barred], SPENT), words)

    def _expected(self, but: int | None = None) -> Counter[str]:
        uses = self._answers.copy()
        for number, hand in self._hands.items():
            if number != but:
                uses.update(hand)
        return uses

    def overused(self, puzzle: Puzzle) -> list[str]:
        cap = self._batch.max_uses
        return [word for word in puzzle.required_words() if self._answers[word] >= cap] if cap else []

    def nearly_repeats(self, puzzle: Puzzle) -> bool:
        """Whether it shares its longest answer with a recent puzzle, or much of its list.

        This is for hives and boards, whose answers follow from their letters and so cannot be steered.
        """
        if (
            not self._batch.variety
            or self._batch.takes_wear
            or not (answers := frozenset(puzzle.required_words()))
        ):
            return False
        longest = max(sorted(answers), key=len)
        return any(
            len(answers & other) > _NEAR_REPEAT * min(len(answers), len(other))
            or (longest in other and len(longest) == max(map(len, other)))
            for other in self._recent
        )

    def refreshed(self, puzzle: Puzzle, words: WordList) -> Puzzle:
        """With fresher clues, if it has any that were used."""
        rotate = recipe_of(puzzle.kind).rotate_clues
        return rotate(puzzle, words, self._clues) if rotate and self._batch.variety else puzzle

    def add(self, puzzle: Puzzle | None, words: WordList, number: int) -> None:
        """None, if no puzzle of this number could be made."""
        was_dealt = self._hands.pop(number, None)
        if puzzle:
            self._count(puzzle)
            if was_dealt:
                self._hand_size = max(1, len(self._recent[-1].intersection(dealt_words(words))))

    def _count(self, puzzle: Puzzle) -> None:
        self._recent.append(frozenset(puzzle.required_words()))
        self._answers.update(self._recent[-1])
        self._clues.update(puzzle.clues())

    def require_enough(self, sample: Puzzle, lists: Iterable[WordList]) -> None:
        """Refuses a cap that a batch of puzzles like this one could not keep."""
        cap, count = self._batch.max_uses, self._batch.count
        if not cap:
            return
        answers, remedy = sample.required_words(), "Raise --max-uses, lower --count, or give more words."
        left = {word: max(0, cap - self._answers[word]) for words in lists for word in words}
        for given in self._batch.options.get("include") or ():
            if cap - self._answers[word := to_word(given.partition("=")[0])] < count:
                raise Impossible(f"{to_upper(word)} is included in all {count:,} puzzles. Raise --max-uses.")
        if (needed := count * len(answers)) > (there := sum(left.values())):
            raise Impossible(
                f"{count:,} such puzzles take about {needed:,} answers, and with --max-uses {cap} "
                f"these words give {there:,}. {remedy}"
            )
        if style_of(sample) in ("american", "swedish"):
            short = max(sum(len(word) <= _SHORT_WORD for word in answers), _SHORT_SHARE * len(answers))
            needed = int(count * short)
            there = int(_SHORT_WORDS_OF_USE * sum(n for word, n in left.items() if len(word) <= _SHORT_WORD))
            if needed > there:
                raise Impossible(
                    f"{count:,} such grids take about {needed:,} answers of three letters or fewer, and with "
                    f"--max-uses {cap} these words can give about {there:,}. {remedy}"
                )
