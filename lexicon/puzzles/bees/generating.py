"""Choosing hives. A hive is the letter set of a pangram, and its answers are filed under its subsets."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf
from typing import Any, Literal

from lexicon import limits
from lexicon.errors import BadInput, Impossible
from lexicon.languages import Language
from lexicon.normalize import letter_set
from lexicon.puzzles.bees.check import check_bee
from lexicon.puzzles.bees.model import Bee
from lexicon.puzzles.bees.solving import USUAL_ANSWERS, points, read_hive, solved, spelled
from lexicon.puzzles.letters import LISTS_KEPT, SHORTEST
from lexicon.puzzles.seeds import choose_seed
from lexicon.wordlist import DEFAULT_SCORE, WordList

Mood = Literal["laconic", "garrulous"]
Bounds = tuple[float, float]
WordsByLetterSet = dict[str, list[str]]


def bee(
    words: WordList,
    *,
    seed: int | None = None,
    hive_size: int = 7,
    mood: Mood | None = None,
    min_answers: int | None = None,
    max_answers: int | None = None,
    min_points: int | None = None,
    max_points: int | None = None,
    allow_s: bool = False,
    history: Iterable[str] = (),
    skip: int = 0,
) -> Bee:
    """A Spelling Bee of 5 to 9 letters, with a common pangram, and with no S unless it is allowed.

    Seven letters give 25 to 60 answers, 12 to 24 if `laconic`, and more than 60 if `garrulous`. Any bound
    takes the place of the usual range, or narrows a mood's. `history` holds hives not to repeat, each with
    its centre first. `skip` passes over that many of the seed's hives, to make one of a series again.
    """
    options = {
        "hive_size": hive_size, "mood": mood, "min_answers": min_answers, "max_answers": max_answers,
        "min_points": min_points, "max_points": max_points, "allow_s": allow_s,
    }  # fmt: skip
    return next(bee_series(words, seed=seed, history=history, skip=skip, **options))


def bee_series(
    words: WordList, *, seed: int | None = None, history: Iterable[str] = (), skip: int = 0, **options: Any
) -> Iterator[Bee]:
    """One Bee after another, to the options of `bee`, until no hive is left. Raises Impossible for none.

    No hive comes twice, and the same letters come with another centre only after all others have come.
    """
    request, seed = _HiveRequest(**options), choose_seed(seed)
    past = _read_history(history, words.language)
    index, made = _index(words), 0
    for place, hive in _unplayed(enumerate(_hives(index, request, random.Random(seed))), past):
        if place >= skip:
            answers = _answers(index.required, hive)
            # Filing the bonus words pays only from the second hive on.
            bonus = _answers(index.bonus, hive) if made else spelled(hive, words.bonus)
            puzzle = solved(words, hive, answers, bonus, seed=seed, options=vars(request) | {"skip": place})
            check_bee(puzzle, words, answers=request.answers(), points=request.points(), pangram=True)
            made += 1
            yield puzzle
    if not made:
        raise Impossible(_why_none(index, request, bool(past or skip)))


@dataclass(frozen=True)
class _HiveRequest:
    hive_size: int = 7
    mood: Mood | None = None
    min_answers: int | None = None
    max_answers: int | None = None
    min_points: int | None = None
    max_points: int | None = None
    allow_s: bool = False

    def __post_init__(self) -> None:
        limits.require_between("The hive's size", self.hive_size, min(USUAL_ANSWERS), max(USUAL_ANSWERS))
        if self.mood not in (None, "laconic", "garrulous"):
            raise BadInput(f"The mood is laconic or garrulous, not {self.mood!r}.")
        for what, (least, most) in {"answers": self.answers(), "points": self.points()}.items():
            if least > most:
                way_out = "Leave out the mood, or a bound" if self.mood else "Change a bound"
                raise BadInput(f"A hive cannot have at least {least} {what} and at most {most}. {way_out}.")

    def answers(self) -> Bounds:
        few, many = USUAL_ANSWERS[self.hive_size]
        if {self.mood, self.min_answers, self.max_answers, self.min_points, self.max_points} == {None}:
            return few, many
        by_mood = {None: (0, inf), "laconic": (few // 2, few - 1), "garrulous": (many + 1, inf)}
        least, most = by_mood[self.mood]
        return max(least, self.min_answers or 0), min(most, _or_infinity(self.max_answers))

    def points(self) -> Bounds:
        return self.min_points or 0, _or_infinity(self.max_points)


def _or_infinity(bound: int | None) -> float:
    return inf if bound is None else bound


class _HiveIndex:
    """A list's words, filed under their letter sets."""

    def __init__(self, words: WordList) -> None:
        self._words = words
        self.required = _by_letter_set(words)
        self.barred = _by_letter_set(words.barred)

    @cached_property
    def bonus(self) -> WordsByLetterSet:
        return _by_letter_set(self._words.bonus)

    def pangram_sets(self, request: _HiveRequest) -> list[str]:
        sets = [x for x in self.required if len(x) == request.hive_size and (request.allow_s or "s" not in x)]
        return [letters for letters in sets if any(map(self._is_common, self.required[letters]))]

    def _is_common(self, word: str) -> bool:
        words = self._words
        if words.policy.screen_offensive and (word in words.barred or word in words.mild):
            return False
        return not words.policy.lexicon_scores or words.score(word) >= DEFAULT_SCORE


_index = lru_cache(LISTS_KEPT)(_HiveIndex)


def _by_letter_set(words: Iterable[str]) -> WordsByLetterSet:
    index, largest = defaultdict(list), max(USUAL_ANSWERS)
    for word in words:
        if len(word) >= SHORTEST and len(letters := letter_set(word)) <= largest:
            index[letters].append(word)
    return dict(index)


def _subsets(letters: str) -> list[str]:
    subsets = [""]
    for letter in sorted(letters):
        subsets += [subset + letter for subset in subsets]
    return subsets


def _answers(index: WordsByLetterSet, hive: str) -> list[str]:
    """Words spelled from the hive's letters that use its centre."""
    return [word for subset in _subsets(hive) if hive[0] in subset for word in index.get(subset, ())]


def _totals_by_center(index: WordsByLetterSet, letters: str) -> dict[str, tuple[int, int]]:
    """The number of answers and of points with each of these letters as the centre."""
    counts, scores = dict.fromkeys(letters, 0), dict.fromkeys(letters, 0)
    for subset in filter(index.__contains__, _subsets(letters)):
        count, score = len(index[subset]), sum(points(word, len(letters)) for word in index[subset])
        for center in subset:
            counts[center] += count
            scores[center] += score
    return {center: (counts[center], scores[center]) for center in letters}


def _hives(index: _HiveIndex, request: _HiveRequest, rng: random.Random) -> Iterator[str]:
    """Every hive that meets the request, centre first, in the order that an editor would use them."""
    (fewest, most), (lowest, highest) = request.answers(), request.points()
    sets = index.pangram_sets(request)
    rng.shuffle(sets)
    later = []
    for letters in sets:
        hives = [
            center + letters.replace(center, "")
            for center, (count, score) in _totals_by_center(index.required, letters).items()
            if fewest <= count <= most and lowest <= score <= highest
        ]
        rng.shuffle(hives)
        # Players would try the offensive words that a hive spells, though none is an answer.
        for turn, (offensive, hive) in enumerate(_inoffensive_first(index, hives)):
            if turn or offensive:
                later.append((turn, offensive, hive))
            else:
                yield hive
    yield from (hive for *_, hive in sorted(later, key=lambda waiting: waiting[:2]))


def _inoffensive_first(index: _HiveIndex, hives: list[str]) -> list[tuple[bool, str]]:
    """Hives of one letter set, each with whether it spells a barred word."""
    if not hives:
        return []
    centers = "".join(subset for subset in _subsets(hives[0]) if subset in index.barred)
    return sorted(((hive[0] in centers, hive) for hive in hives), key=lambda judged: judged[0])


def _read_history(history: Iterable[str], language: Language) -> list[str]:
    past = []
    for hive in [history] if isinstance(history, str) else history:
        try:
            past.append(read_hive(hive, language))
        except BadInput as error:
            raise BadInput(f"In the history, {hive[:40]!r}: {error}") from None
    return past


def _unplayed(hives: Iterable[tuple[int, str]], past: list[str]) -> Iterator[tuple[int, str]]:
    """Drops the hives that were played, and puts last those that only move the centre of one."""
    centers = defaultdict(set)
    for hive in past:
        centers[letter_set(hive)].add(hive[0])
    later = []
    for place, hive in hives:
        if letter_set(hive) not in centers:
            yield place, hive
        elif hive[0] not in centers[letter_set(hive)]:
            later.append((place, hive))
    yield from later


def _why_none(index: _HiveIndex, request: _HiveRequest, some_passed_over: bool) -> str:
    size, sets = request.hive_size, index.pangram_sets(request)
    if not sets:
        no_s, or_s = ("", "") if request.allow_s else (" and no S", ", --allow-s")
        return f"No word has just {size} different letters{no_s}. Try another size{or_s} or more words."
    if some_passed_over and any(_hives(index, request, random.Random(0))):
        return "Every hive within the bounds has been used. Widen the bounds, or shorten the history."
    counts, scores = zip(
        *(x for letters in sets for x in _totals_by_center(index.required, letters).values()), strict=True
    )
    return (
        f"No hive of {size} letters is within the bounds. These words give {min(counts)} to {max(counts)} "
        f"answers, and {min(scores)} to {max(scores)} points: set --min-answers or another bound to suit."
    )
