"""Scoring boards in bulk, a batch at a time, on every core."""

import os
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Literal

from lexicon.errors import BadInput
from lexicon.puzzles.letters import LISTS_KEPT, SHORTEST
from lexicon.puzzles.squaredles.boards import Board, read_board
from lexicon.puzzles.squaredles.solving import Tracer
from lexicon.wordlist import WordList

Rules = Literal["squaredle", "boggle"]
Score = tuple[str, int, int]  # the board, its points and its number of words

_BOGGLE_POINTS = {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}  # and 11 for any longer word
_BATCH = 2048  # boards: few enough that Ctrl-C waits for no more than a moment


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

    scorer, cores = _scorer(words, rules), _cores()
    parsed = _read(boards, words.keep_letters, report)
    waiting: deque[Future[list[Score]]] = deque()
    pool = ThreadPoolExecutor(cores)
    try:
        while batch := list(islice(parsed, _BATCH)):
            waiting.append(pool.submit(scorer.score, batch))
            while waiting and (len(waiting) > 2 * cores or waiting[0].done()):
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _read(
    lines: Iterable[str], keep: str, report: Callable[[str], None] | None
) -> Iterator[tuple[str, Board]]:
    """Each board, after the name to print for it, which has no spaces."""
    for number, line in enumerate(lines, 1):
        text = line if line.isalpha() else line.partition("#")[0].strip(" \t\r\n\xa0,;\"'")
        if not text:
            continue
        try:
            board = read_board(text, keep)
        except BadInput as error:
            fault = f"Line {number:,}, {text[:40]!r}: {error}"
            if report is None:
                raise BadInput(fault) from None
            report(fault)
        else:
            yield text if text.isalpha() or len(text.split()) == 1 else "/".join(board.rows), board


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
        values = np.ones((len(self._points), 2), np.int32)
        values[:, 0] = list(self._points.values())
        self._trie = Trie(list(self._points), values)
        self._local = threading.local()

    def score(self, batch: list[tuple[str, Board]]) -> list[Score]:
        import numpy as np

        from lexicon.puzzles.squaredles.kernel import GAVE_UP, Walker

        names, boards = zip(*batch, strict=True)
        sizes = defaultdict(list)
        for at, (letters, width) in enumerate(boards):
            sizes[width, len(letters) // width].append(at)
        tallies = np.empty((len(boards), 4), np.int64)
        for size, places in sizes.items():
            if getattr(self._local, "size", None) != size:
                self._local.size, self._local.walker = size, Walker(self._trie, *size)
            codes = self._trie.encode("".join([boards[at].letters for at in places]))
            tallies[places] = self._local.walker.tally(codes.reshape(len(places), -1))
        if left_out := self._trie.left_out:
            tallies[[not left_out.isdisjoint(board.letters) for board in boards], -1] = GAVE_UP
        for at in np.flatnonzero(tallies[:, -1] == GAVE_UP).tolist():
            found = Tracer(boards[at]).spelled(self._points, shortest=1)
            tallies[at, :2] = sum(self._points[word] for word in found), len(found)
        return list(zip(names, tallies[:, 0].tolist(), tallies[:, 1].tolist(), strict=True))


_scorer = lru_cache(LISTS_KEPT)(_Scorer)
