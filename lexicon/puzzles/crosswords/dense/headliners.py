"""A theme's longest words, which a pattern is designed around: in a symmetric grid, pairs of one length."""

import random
from collections import defaultdict
from collections.abc import Collection

from lexicon.puzzles.crosswords.request import SCARCE, Request
from lexicon.puzzles.crosswords.theming import HALF_AS_CLOSE

HEADLINER = 7  # letters or more; any pattern has slots for shorter words
_MOST_LETTERS = 12  # a longer word of a topic is hard to cross well
_CELLS_A_WORD = {True: 55, False: 80}  # by symmetry: four in an American 15x15, and two in a Swedish 13x13
_CELLS_AN_OWN_WORD = 35  # whoever lists words would rather see them than a smoother fill
_FAILURES_A_WORD = 2  # patterns that do not fill, before one word fewer is asked for
_LONGER = 5  # an exponent: a word of 10 letters is three times as likely to be chosen as one of 8


def headliners(request: Request, symmetric: bool, failures: int, rng: random.Random) -> list[tuple[str, ...]]:
    """Single words, and pairs that should mirror each other. The user's own come before a topic's."""
    own, chances = request.own, {}
    for place, word in enumerate(request.theme):
        if HEADLINER < len(word) <= _MOST_LETTERS or (word in own and len(word) >= HEADLINER):
            chances[word] = (word in own, (1 + rng.random()) * len(word) ** _LONGER / (HALF_AS_CLOSE + place))
    long = sorted((x for x in chances if x not in request.include), key=chances.__getitem__, reverse=True)
    room = max(request.area // (_CELLS_AN_OWN_WORD if own else _CELLS_A_WORD[symmetric]), 1 + symmetric)
    if symmetric and len(request.words) < SCARCE:
        room = max(room // 2, 2)
    room = min(room, len(long)) - failures // _FAILURES_A_WORD
    room -= sum(len(word) >= HEADLINER for word in request.include)
    chosen = []
    for group in _paired(long, own) if symmetric else [(word,) for word in long]:
        if len(group) <= room:
            chosen.append(group)
            room -= len(group)
    return chosen


def _paired(words: list[str], own: Collection[str]) -> list[tuple[str, ...]]:
    """In the order of each pair's first word. Only a word of the user's may go without a partner."""
    by_length = defaultdict(list)
    for word in words:
        by_length[len(word)].append(word)
    groups = [tuple(alike[at : at + 2]) for alike in by_length.values() for at in range(0, len(alike), 2)]
    wanted = (group for group in groups if len(group) == 2 or group[0] in own)
    return sorted(wanted, key=lambda group: (group[0] not in own, -len(group), words.index(group[0])))
