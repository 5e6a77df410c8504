import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon import Impossible, OutOfBudget
from lexicon.puzzles.crosswords.dense import solver
from lexicon.puzzles.crosswords.dense.slots import slots_of, text_of, written_in
from lexicon.puzzles.crosswords.dense.solver import Solver
from lexicon.puzzles.crosswords.dense.word_table import word_table

CORNERS = ("....#....",) * 3 + (".........", "###...###", ".........") + ("....#....",) * 3


def obvious_fill(pattern, words):
    """The kernel's twin: tries every word in the slot that has the fewest."""
    texts = {slot: text_of(slot, pattern) for slot in slots_of(pattern)}

    def search(grid, slots, unused):
        if not slots:
            return grid
        options = {slot: [word for word in unused if fits(word, text_of(slot, grid))] for slot in slots}
        slot = min(slots, key=lambda slot: len(options[slot]))
        fills = (search(written_in(grid, {slot: w}), slots - {slot}, unused - {w}) for w in options[slot])
        return next(filter(None, fills), None)

    return search(pattern, {slot for slot in texts if "." in texts[slot]}, set(words) - set(texts.values()))


def fits(word, text):
    return len(word) == len(text) and all(x in (".", y) for x, y in zip(text, word, strict=True))


def solver_for(pattern, words, seed=0, **rules):
    scores = random.Random(seed).choices(range(100), k=len(words))
    return Solver(word_table(list(words), scores, **rules), pattern, seed, math.inf)


def assert_fills(fill, pattern, words):
    grid = written_in(pattern, fill)
    found = [text_of(slot, grid) for slot in slots_of(pattern) if "." in text_of(slot, pattern)]
    assert all(map(fits, grid, pattern)) and "." not in "".join(fill.values())
    assert set(found) <= set(words) and len(set(found)) == len(found)


@settings(max_examples=200)
@given(st.integers(0, 10**9))
def test_the_kernel_agrees_with_its_twin(seed):
    rng = random.Random(seed)
    width, height = rng.randint(2, 4), rng.randint(3, 4)
    pattern = tuple("".join(rng.choices(".#aя", (20, 4, 1, 1), k=width)) for _ in range(height))
    words = sorted({"".join(rng.choices("abcя", k=rng.randint(2, 4))) for _ in range(rng.randint(5, 110))})
    if obvious_fill(pattern, words):
        assert_fills(solver_for(pattern, words, seed).solve(), pattern, words)
    else:
        with pytest.raises(Impossible):
            solver_for(pattern, words, seed).solve()


def test_a_proof_outlasts_the_restarts():
    search = solver_for(("a.", "##") * 8, ["zz", *("a" + x for x in "bcdefgh")])  # thousands of dead ends
    with pytest.raises(Impossible, match="tightest at"):
        search.solve()


def test_pausing_does_not_change_the_search(made_up, monkeypatch):
    whole = solver_for(CORNERS, made_up.words).solve()
    monkeypatch.setattr(solver, "_SLICE", 1000)
    assert solver_for(CORNERS, made_up.words).solve() == whole
    assert_fills(whole, CORNERS, made_up.words)


def test_a_budget_of_steps_is_kept(made_up):
    search = solver_for(("." * 9,) * 9, made_up.words)
    with pytest.raises(OutOfBudget):
        search.solve(steps=5_000_000)
    assert 5_000_000 <= search.steps < 5_100_000


def test_words_of_one_family_do_not_meet():
    pattern, words = ("...", "###", "..."), ["run", "ran"]
    assert set(solver_for(pattern, words).solve().values()) == {"run", "ran"}
    for rows in pattern, ("run", "###", "..."):
        with pytest.raises(Impossible):
            solver_for(rows, words, roots={"ran": "run"}).solve()


def test_a_long_answer_does_not_lie_inside_another():
    pattern, words = ("....##", "######", "......"), ["play", "replay"]
    assert len(solver_for(pattern, words, overlap=5).solve()) == 2
    with pytest.raises(Impossible):
        solver_for(pattern, words, overlap=4).solve()


def test_polishing_gains_score(made_up):
    search = Solver(word_table(made_up.words, list(map(made_up.score, made_up))), CORNERS, 1, math.inf)
    rough = search.solve()
    polished = search.polish(rough, 20_000_000)
    assert_fills(polished, CORNERS, made_up.words)
    assert sum(map(made_up.score, polished.values())) > sum(map(made_up.score, rough.values()))


def test_a_draft_is_changed_only_near_the_word_that_must_go(made_up):
    draft = solver_for(CORNERS, made_up.words).solve()
    words = [word for word in made_up if word != draft[slots_of(CORNERS)[0]]]
    mended = solver_for(CORNERS, words, seed=5).solve(draft=draft)
    assert_fills(mended, CORNERS, words)
    assert written_in(CORNERS, mended)[-3:] == written_in(CORNERS, draft)[-3:]
