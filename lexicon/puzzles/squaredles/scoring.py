"""Scoring boards in bulk, a chunk at a time, on every core."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Literal

from lexicon.errors import BadInput
from lexicon.puzzles.letters import LISTS_KEPT, SHORTEST
from lexicon.puzzles.squaredles.boards import Board
from lexicon.puzzles.squaredles.chunks import BoardChunk, read_chunks
from lexicon.puzzles.squaredles.solving import Tracer
from lexicon.wordlist import WordList

Rules = Literal["squaredle", "boggle"]
Score = tuple[str, int, int]  # the board, its points and its number of words

_BOGGLE_POINTS = {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}  # and 11 for any longer word


def score_boards(
    words: WordList,
    boards: Iterable[str],
    *,
    rules: Rules = "squaredle",
    report: Callable[[str], None] | None = None,
) -> Iterator[Score]:
    """Each board with its points and its number of words, in order, reading only a little way ahead.

    Squaredle counts words of four letters or more, at a point a letter. Boggle counts those of three or
    more, at 1 to 11 points, and reads a `q` as `qu`. Blank lines and `#` comments are passed over. Any
    other line that is no board raises BadInput, unless there is a `report` to tell.
    """
    from concurrent.futures import Future, ThreadPoolExecutor

    from lexicon.processes import usable_cores

    scorer, cores = _scorer(words, rules), usable_cores()
    waiting: deque[Future[list[Score]]] = deque()
    pool = ThreadPoolExecutor(cores)
    try:
        for chunk in read_chunks(boards, words.language, report, qu=rules == "boggle"):
            waiting.append(pool.submit(scorer.score, chunk))
            while waiting and (len(waiting) > 2 * cores or waiting[0].done()):
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def word_points(words: Iterable[str], rules: Rules) -> dict[str, int]:
    """The points for each word that counts, spelled a letter to a cell."""
    if rules == "squaredle":
        return {word: len(word) for word in words if len(word) >= SHORTEST}
    if rules == "boggle":
        return {
            word.replace("qu", "q"): _BOGGLE_POINTS.get(len(word), 11)
            for word in words
            if len(word) >= 3 and ("q" not in word or word.count("q") == word.count("qu"))
        }
    raise BadInput(f"The rules are squaredle or boggle, not {rules!r}.")


class _Scorer:
    def __init__(self, words: WordList, rules: Rules) -> None:
        import numpy as np

        from lexicon.puzzles.squaredles.kernel import Trie

        self._points = word_points(words, rules)
        values = np.ones((len(self._points), 2), np.int8)
        values[:, 0] = list(self._points.values())
        self._trie = Trie(list(self._points), values)
        self._local = threading.local()

    def score(self, chunk: BoardChunk) -> list[Score]:
        """The kernel does nearly all. The tracer takes what it cannot: rare letters, and endless paths."""
        import numpy as np

        from lexicon.puzzles.squaredles.kernel import GAVE_UP, STEPS, Walker

        if not hasattr(self._local, "walker"):
            self._local.walker = Walker(self._trie)
        scores: list[Score] = [("", 0, 0)] * len(chunk.names)
        for width, places in chunk.groups:
            boards = [chunk.letters[at] for at in places]
            codes = self._trie.encode("".join(boards)).reshape(len(boards), -1)
            tallies = self._local.walker.tally(codes, width)
            if left_out := self._trie.left_out:
                tallies[[not left_out.isdisjoint(letters) for letters in boards], STEPS] = GAVE_UP
            for at in np.flatnonzero(tallies[:, STEPS] == GAVE_UP).tolist():
                found = Tracer(Board(boards[at], width)).spelled(self._points, shortest=1)
                tallies[at, :2] = sum(self._points[word] for word in found), len(found)
            for at, points, count in zip(places, tallies[:, 0].tolist(), tallies[:, 1].tolist(), strict=True):
                scores[at] = chunk.names[at], points, count
        return scores


_scorer = lru_cache(LISTS_KEPT)(_Scorer)
