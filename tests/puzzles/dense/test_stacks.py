import itertools
import math
import random

import numpy as np
import pytest

from lexicon import Impossible
from lexicon.puzzles.crosswords.dense.slots import slots_of
from lexicon.puzzles.crosswords.dense.solver import Solver
from lexicon.puzzles.crosswords.dense.stacks import shortlists
from lexicon.puzzles.crosswords.dense.word_table import word_table

PATTERN = ("." * 12,) * 3


def invented(seed, tiers, rungs):
    rng = random.Random(seed)
    long = {"".join(rng.choices("abcde", k=12)) for _ in range(tiers)}
    return sorted(long), rng.sample(list(map("".join, itertools.product("abcde", repeat=3))), rungs)


@pytest.mark.parametrize("seed", range(3))
def test_the_ways_to_stack_are_those_of_the_obvious_search(seed):
    long, short = invented(seed, tiers=70, rungs=65)
    table, slots, rungs = word_table(long + short, [50] * 135), slots_of(PATTERN), set(short)
    pools = [np.array(table.of_length(len(slot))) for slot in slots]
    ways = [
        way
        for way in itertools.product(long, repeat=3)
        if rungs.issuperset(map("".join, zip(*way, strict=True)))
    ]
    found = shortlists(slots, pools, table, lambda steps: None)
    assert ways and len(found) == len({way[0] for way in ways})
    for shortlist in found:
        tiers = [{table.words[word] for word in words} for words in shortlist.values()]
        assert tiers == [set(tier) for tier in zip(*(way for way in ways if way[0] in tiers[0]), strict=True)]


@pytest.mark.parametrize("seed", range(3))
def test_a_way_is_dropped_if_it_leaves_no_word_for_a_neighbour(seed):
    long, short = invented(seed, tiers=70, rungs=70)
    fours = random.Random(seed).sample(list(map("".join, itertools.product("abcde", repeat=4))), 250)
    words, slots = long + short + fours, slots_of((*PATTERN, "...#########"))
    table, rungs = word_table(words, [50] * len(words)), {*short, *fours}

    def ways(shortlist):
        return itertools.product(*([table.words[x] for x in tier] for tier in shortlist.values()))

    def fits(way):
        columns = list(map("".join, zip(*way, strict=True)))
        return rungs.issuperset(columns[3:]) and any(
            rungs.issuperset(map(str.__add__, columns, below)) for below in short
        )

    found = shortlists(slots, [np.array(table.of_length(len(slot))) for slot in slots], table, lambda _: None)
    wanted = set(filter(fits, itertools.product(long, repeat=3)))
    assert wanted and wanted == {way for shortlist in found for way in ways(shortlist) if fits(way)}
    assert len(found) == len({way[0] for way in wanted})


def by_stack(long, short):
    solver = Solver(word_table(long + short, [50] * len(long + short)), PATTERN, 0, math.inf)
    return solver._fill_by_stack()


def test_a_stack_is_filled_or_proved_impossible():
    assert by_stack(*invented(0, tiers=200, rungs=60))
    with pytest.raises(Impossible):
        by_stack(*invented(0, tiers=20, rungs=25))
