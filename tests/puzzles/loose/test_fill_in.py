import random
from itertools import combinations

import pytest

from lexicon import WordList
from lexicon.errors import BadInput
from lexicon.puzzles import fill_in
from lexicon.puzzles.crosswords import givens
from tests.puzzles.loose.lists import answers


def solutions(entries, revealed):
    """The obvious twin: every way to put the words in, as the letter in each cell."""

    def fills(slots, words, known):
        if not slots:
            yield known
            return
        slot = max(slots, key=lambda cells: sum(cell in known for cell in cells))
        for word in words:
            if len(word) == len(slot) and all(known.get(c, x) == x for c, x in zip(slot, word, strict=True)):
                yield from fills(slots - {slot}, words - {word}, known | dict(zip(slot, word, strict=True)))

    truth = {cell: x for entry in entries for cell, x in zip(entry.cells, entry.answer, strict=True)}
    slots, words = {tuple(entry.cells) for entry in entries}, {entry.answer for entry in entries}
    return list(fills(slots, words, {cell: truth[cell] for cell in revealed}))


def ambiguous(seed):
    """Few letters and few lengths, so that words can change places."""
    rng = random.Random(seed)
    words = {"".join(rng.choices("abc", k=5)): None for _ in range(150)}
    return fill_in(WordList(tuple(words)), size=(7, 5), occupancy=0, seed=seed)


@pytest.mark.parametrize("seed", range(8))
def test_the_givens_settle_the_grid_and_no_fewer_would(seed):
    puzzle = ambiguous(seed)
    [truth] = solutions(puzzle.entries, puzzle.givens)
    rivals = [rival for rival in solutions(puzzle.entries, ()) if rival != truth]
    assert bool(rivals) == bool(puzzle.givens)
    for fewer in combinations(truth, len(puzzle.givens) - 1) if rivals else ():
        assert any(all(rival[cell] == truth[cell] for cell in fewer) for rival in rivals)


@pytest.mark.parametrize("effort", [0, 30])
def test_the_solution_is_unique_even_if_the_fewest_cannot_be_proved(monkeypatch, effort):
    monkeypatch.setattr(givens, "EFFORT", effort)
    puzzles = [ambiguous(seed) for seed in range(4)]
    assert all(len(solutions(puzzle.entries, puzzle.givens)) == 1 for puzzle in puzzles)
    assert any(puzzle.givens for puzzle in puzzles)


def test_a_fill_in_needs_no_clues_and_can_be_made_again(dictionary):
    words = WordList(dictionary.words)
    puzzle = fill_in(words, occupancy=0.65, include=["zebra"])
    assert puzzle.complete and puzzle.occupancy >= 0.65 and len(puzzle.grid) == 20
    assert "zebra" in answers(puzzle) and not any(entry.clue for entry in puzzle.entries)
    assert fill_in(words, seed=puzzle.seed, **puzzle.options) == puzzle


def test_a_higher_target_brings_a_longer_search(dictionary):
    usual = fill_in(dictionary, size=10, seed=1)
    assert fill_in(dictionary, size=10, occupancy=usual.occupancy + 0.01, seed=1).complete


def test_a_small_sample_is_obeyed_and_falls_short_openly(dictionary):
    one, other = (fill_in(dictionary, sample=12, occupancy=0.9, seed=seed) for seed in (1, 2))
    assert len(one.entries) == 12 and not one.complete and not one.timed_out
    assert not set(answers(one)) & set(answers(other))


@pytest.mark.parametrize("options", [{"occupancy": 60}, {"occupancy": float("nan")}, {"sample": 1}])
def test_a_bad_target_or_sample_is_refused(dictionary, options):
    with pytest.raises(BadInput, match="must be from"):
        fill_in(dictionary, **options)
