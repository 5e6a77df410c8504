"""Making a board as requested, by simulated annealing over its letters.

The early rounds lower both faults and flaws. If they meet no faultless board, the rest lower faults alone.
"""

import logging
import random
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count
from math import inf

import numpy as np
from numpy.typing import NDArray

from lexicon.errors import Impossible, OutOfBudget
from lexicon.puzzles import clock
from lexicon.puzzles.letters import LISTS_KEPT
from lexicon.puzzles.model import GAP
from lexicon.puzzles.squaredles.boards import Board
from lexicon.puzzles.squaredles.judging import SHOWPIECE, BoardJudge, BoardTally, BoardVocabulary
from lexicon.puzzles.squaredles.kernel import GAVE_UP, NO_LETTER, Walker
from lexicon.puzzles.squaredles.placing import WordPlacer
from lexicon.puzzles.squaredles.request import SHORTEST_BARRED, BoardRequest, barred_within
from lexicon.wordlist import WordList

log = logging.getLogger(__name__)

Letters = NDArray[np.uint8]

_WORK = 1_200_000_000  # in steps of the kernel; a few seconds
_MOVE_WORK = 2_500  # what the rest of a move costs, in the same unit
_PLACING_STEPS = 5_000
_MOVES_A_CELL = 150  # in the first round; each round takes longer, up to the last of a cycle
_CYCLE = 12  # rounds
_PICKY_ROUNDS = 3  # that mind flaws
_HEATS = (0.5, 1.0, 0.25)  # taken in turn, since no one temperature suits every request
# A move swaps two letters, draws one by frequency, draws any letter, or else places a whole word.
_SWAP_BELOW, _USUAL_LETTER_BELOW, _ANY_LETTER_BELOW = 0.35, 0.85, 0.98

_WORDS_A_CELL = 2.2, 4.4  # each seed aims somewhere between, so that boards differ in difficulty
_NEAR_AIM = 0.87, 1.13
_VARIETY_A_CELL, _VARIETY_OF_ALPHABET = 0.7, 0.8  # different letters wanted: the lesser of the two

_vocabulary = lru_cache(LISTS_KEPT)(BoardVocabulary)


def anneal(words: WordList, request: BoardRequest, rng: random.Random, timeout: float) -> Board:
    # Nobody minds three offensive letters in the middle of a word that they asked for.
    excused = barred_within(request.include, words, SHORTEST_BARRED) if request.inoffensive else words.barred
    barred = frozenset(words.barred).difference(excused)
    vocabulary, given = _vocabulary(words, barred), "".join(request.include) + request.letters
    extra = tuple(word for word in request.include if word not in words)
    if extra or not set(given) <= set(vocabulary.trie.alphabet):
        vocabulary = _vocabulary(words, barred, extra, given)
    search = _Annealer(vocabulary, _judge(vocabulary, request, rng), rng, timeout)
    letters = next(found for found in map(search.run, count()) if found is not None)
    spelled = (GAP if code == NO_LETTER else vocabulary.trie.alphabet[code] for code in letters)
    return Board("".join(spelled), request.shape.width)


def _judge(vocabulary: BoardVocabulary, request: BoardRequest, rng: random.Random) -> BoardJudge:
    cells = len(request.shape.cells)
    aim = cells * rng.uniform(*_WORDS_A_CELL)
    variety = min(_VARIETY_A_CELL * cells, _VARIETY_OF_ALPHABET * len(vocabulary.trie.alphabet))
    bounded = request.min_words or request.max_words is not None
    return BoardJudge(
        request,
        gaps=len(request.shape.letters) - cells,
        liked=(0, inf) if bounded else (_NEAR_AIM[0] * aim, _NEAR_AIM[1] * aim),
        wants_showpiece=bool(vocabulary.showpieces) and cells > SHOWPIECE and not request.letters,
        variety=0 if request.letters else variety,
    )


class _Annealer:
    def __init__(
        self, vocabulary: BoardVocabulary, judge: BoardJudge, rng: random.Random, timeout: float
    ) -> None:
        self._vocabulary, self._judge, self._request, self._rng = vocabulary, judge, judge.request, rng
        self._walker, self._placer = Walker(vocabulary.trie), WordPlacer(judge.request.shape, rng)
        self._pinned: dict[int, str] = {}  # the cells of the included words
        self._free: list[int] = []
        self._work, self._timeout = 0, timeout
        self._deadline = clock.now() + timeout

    def run(self, round_: int) -> Letters | None:
        """The least flawed of the faultless boards that one round of cooling meets."""
        letters = self._start()
        picky = round_ < _PICKY_ROUNDS
        moves = _MOVES_A_CELL * len(self._free) * (1 + round_ % _CYCLE) + 1
        heat = _HEATS[round_ % len(_HEATS)]
        best, least_flaws, cost, trial = None, inf, inf, letters
        for move in range(moves):
            tally = self._tally(trial)
            faults = self._judge.faults(tally)
            flaws = self._judge.flaws(tally, trial.tobytes()) if picky else 0
            if not faults and flaws < least_flaws:
                best, least_flaws = trial, flaws
            if best is not None and (not least_flaws or self._work > _WORK):
                break
            self._require_budget()
            if faults + flaws <= cost + self._allowance(heat, move / moves):
                letters, cost = trial, faults + flaws
            trial = self._moved(letters) if self._free else letters
        log.debug("Round %d ended after %d steps, with flaws of %.2f", round_ + 1, self._work, least_flaws)
        return best

    def _allowance(self, heat: float, progress: float) -> float:
        """How much worse a board may be and still be taken. It falls to about a tenth over a round.

        The curve stands in for annealing's usual -log(x), whose last digit differs between machines.
        """
        return heat * (1.1 - progress) * (1 / (self._rng.random() + 0.1) - 0.9) / 1.5

    def _start(self) -> Letters:
        request, encode = self._request, self._vocabulary.trie.encode
        while (letters := self._pin()) is None:
            self._require_budget()
        self._free = [cell for cell in request.shape.cells if cell not in self._pinned]
        if request.letters:
            spare = Counter(request.letters) - Counter(self._pinned.values())
            letters[self._rng.sample(self._free, len(self._free))] = encode("".join(spare.elements()))
        else:
            letters[self._free] = self._rng.choices(self._vocabulary.letter_bag, k=len(self._free))
            if self._judge.wants_showpiece and max(map(len, request.include), default=0) < SHOWPIECE:
                self._place_one(letters, self._vocabulary.showpieces)
        return letters

    def _pin(self) -> Letters | None:
        """A board of just the included words, laid afresh; None if that came to nothing."""
        request = self._request
        pinned = self._placer.place(sorted(request.include, key=len, reverse=True), {}, _PLACING_STEPS)
        self._work += _MOVE_WORK * (_PLACING_STEPS // 4 if pinned is None else 2 * len(pinned))
        if pinned is None or (request.letters and not Counter(pinned.values()) <= Counter(request.letters)):
            return None
        self._pinned, letters = pinned, np.full(len(request.shape.letters), NO_LETTER, np.uint8)
        letters[list(pinned)] = self._vocabulary.trie.encode("".join(pinned.values()))
        return None if self._judge.hopeless(self._tally(letters)) else letters

    def _moved(self, letters: Letters) -> Letters:
        """The board with two letters swapped, with one replaced, or now and then with a new word on it."""
        moved, choice, roll = letters.copy(), self._rng.choice, self._rng.random()
        cell = choice(self._free)
        if self._request.letters or roll < _SWAP_BELOW:
            other = choice(self._free)
            moved[cell], moved[other] = moved[other], moved[cell]
        elif roll < _USUAL_LETTER_BELOW:
            moved[cell] = choice(self._vocabulary.letter_bag)
        elif roll < _ANY_LETTER_BELOW:
            moved[cell] = self._rng.randrange(len(self._vocabulary.trie.alphabet))
        else:
            self._place_one(moved, self._vocabulary.words)
        return moved

    def _place_one(self, letters: Letters, choices: Sequence[str]) -> None:
        word = self._rng.choice(choices)
        if len(word) <= len(self._free) + len(self._pinned) and self._vocabulary.trie.left_out.isdisjoint(
            word
        ):
            with suppress(Impossible):
                laid = self._placer.place([word], self._pinned, 4 * len(word)) or {}
                letters[list(laid)] = self._vocabulary.trie.encode("".join(laid.values()))

    def _tally(self, letters: Letters) -> BoardTally:
        tally = BoardTally._make(
            self._walker.tally(letters[np.newaxis], self._request.shape.width)[0].tolist()
        )
        self._work += _MOVE_WORK + (_WORK // 100 if tally.steps == GAVE_UP else tally.steps)
        return tally

    def _require_budget(self) -> None:
        way_out = "Widen the range of words, include fewer, or try another seed or size."
        if self._work > _WORK:
            raise OutOfBudget(f"No such board was found, though one may exist. {way_out}")
        if clock.now() > self._deadline:
            raise OutOfBudget(
                f"The search for a board was cut short at {self._timeout:g} s. Raise --timeout."
            )
