import random
from dataclasses import replace

import pytest

from lexicon.puzzles import crossword
from tests.puzzles.loose.lists import LESSON, answers, clued


def most_that_fit(words):
    """The obvious twin: try every way to add a word across one that is placed."""
    seen = set()

    def grow(placed, cells):
        top, left = (min(line) for line in zip(*cells, strict=True))
        if (key := frozenset((w, r - top, c - left, down) for w, r, c, down in placed)) in seen:
            return 0
        seen.add(key)
        best = len(placed)
        for word in set(words) - {w for w, *_ in placed}:
            for (row, col), (letter, ways) in cells.items():
                down, across = 1 - ways[0], ways[0]
                for at in (i for i, x in enumerate(word) if x == letter and len(ways) == 1):
                    line = [
                        (row + (i - at) * down, col + (i - at) * across) for i in range(-1, len(word) + 1)
                    ]
                    new = dict(zip(line[1:], word, strict=False))
                    if cells.keys().isdisjoint([line[0], line[-1]]) and all(
                        cells[r, c] == (x, (across,))
                        if (r, c) in cells
                        else cells.keys().isdisjoint([(r + across, c + down), (r - across, c - down)])
                        for (r, c), x in new.items()
                    ):
                        added = {cell: (x, (down, *cells.get(cell, ("", ()))[1])) for cell, x in new.items()}
                        best = max(best, grow([*placed, (word, *line[1], down)], cells | added))
        return best

    return max(grow([(w, 0, 0, 0)], {(0, i): (x, (0,)) for i, x in enumerate(w)}) for w in words)


def test_a_lesson_is_all_placed_in_a_grid_that_just_holds_it():
    puzzle = crossword(clued(f"{LESSON} ox"), style="freeform", seed=1)
    edges = puzzle.grid[0], puzzle.grid[-1], [row[0] for row in puzzle.grid], [row[-1] for row in puzzle.grid]
    assert sorted(answers(puzzle)) == sorted(f"{LESSON} ox".split()) and not puzzle.unplaced
    assert puzzle.occupancy > 0.45 and all(set(edge) != {"#"} for edge in edges)
    assert crossword(clued(f"{LESSON} ox"), seed=1, **puzzle.options) == puzzle


def test_sixty_words_are_all_placed(dictionary):
    puzzle = crossword(clued(dictionary.words[:60]), style="freeform", seed=1)
    assert len(puzzle.entries) == 60 and puzzle.occupancy > 0.45


@pytest.mark.parametrize("seed", range(6))
def test_as_many_awkward_words_are_placed_as_can_be(seed):
    rng = random.Random(seed)
    words = clued(["".join(rng.choices("abcdefghijklm", k=3)) for _ in range(8)])
    assert len(crossword(words, style="freeform", seed=1).entries) == most_that_fit(words.words)


def test_words_that_cannot_go_in_are_named():
    words = clued(f"{LESSON} jjj a cactus")
    words = replace(words, clues={word: clues for word, clues in words.clues.items() if word != "cactus"})
    assert crossword(words, style="freeform", seed=1).unplaced == ("JJJ", "A", "CACTUS")


def test_a_size_is_kept_even_if_words_must_stay_out():
    puzzle = crossword(clued(LESSON), style="freeform", size=(9, 8), include=["germinate"], seed=1)
    assert (puzzle.width, puzzle.height) == (9, 8) and "PHOTOSYNTHESIS" in puzzle.unplaced
    assert sorted([*answers(puzzle), *map(str.lower, puzzle.unplaced)]) == sorted(LESSON.split())
    assert "germinate" in answers(puzzle)


@pytest.mark.parametrize("style", ["freeform", "arrow"])
def test_a_short_list_in_a_large_grid_is_gathered_in_its_middle(style):
    puzzle = crossword(clued(LESSON), style=style, size=40, seed=1)
    assert len(puzzle.entries) == 20
    assert all(10 <= x < 30 for entry in puzzle.entries for cell in entry.cells for x in cell)


def test_numbers_follow_the_reading_order_and_are_shared_by_words_that_start_together():
    puzzle = crossword(clued("cat cow", enumerations={"cow": "1,2"}), style="freeform", seed=1)
    assert [(entry.number, entry.direction) for entry in puzzle.entries] == [(1, "right"), (1, "down")]
    assert {entry.answer: entry.enumeration for entry in puzzle.entries} == {"CAT": None, "COW": "1,2"}
