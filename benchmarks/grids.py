"""Every grid style's time and density, beside the first greedy placing that the loose styles start from."""

import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median

from harness import data_file, table, wordquarry

from lexicon import Lexicon, read_words
from lexicon.export import from_json
from lexicon.puzzles import uniform
from lexicon.puzzles.crosswords.loose.indexing import index_words
from lexicon.puzzles.crosswords.loose.search import LooseSearch
from lexicon.puzzles.crosswords.request import Request
from lexicon.puzzles.crosswords.samplers import PRESETS

SEEDS = range(1, 6)


def density(layouts, area):
    """Cells with a letter, letters in two words, and words of three letters."""
    uses = [Counter(cell for entry in entries for cell in entry.cells) for entries in layouts]
    crossed = fmean(count == 2 for cells in uses for count in cells.values())
    short = fmean(len(entry.answer) == 3 for entries in layouts for entry in entries)
    return f"{fmean(map(len, uses)) / area:.0%}", f"{crossed:.0%}", f"{short:.0%}"


def greedy(words, width, height, seed, *, sampler, clue_cells=False, whole=False):
    """Grows one grid, and repairs nothing."""
    words = words.filter(min_length=3, max_length=max(width, height))
    request = Request(words=words, width=width, height=height, seed=seed, sampler=sampler, deadline=0)
    search = LooseSearch(request, index_words(request, clue_cells, whole=whole))
    while not search.letters:
        search.repair(1)
    return search.entries()


def made(*arguments, seeds=SEEDS):
    wordquarry(*arguments, "--seed", 0, "--json")  # compiles any kernel
    runs = [wordquarry(*arguments, "--seed", seed, "--json") for seed in seeds]
    cost = f"{median(run.seconds for run in runs):.1f}", f"{max(run.megabytes for run in runs):.0f}"
    return [from_json(run.out) for run in runs], cost


def styles(common):
    clued, enable = common.where(common.clues.__contains__), data_file("enable2k.txt")
    listed, fill_in = read_words(enable), ["fill-in", "--words", enable]
    sample = replace(listed, words=listed.words[:: len(listed) // 1000])
    for name, side, command, words in [
        ("arrow", 15, ["crossword"], clued),
        ("arrow", 100, ["crossword"], clued),
        ("freeform", 15, ["crossword", "--style", "freeform"], clued),
        ("swedish", 15, ["crossword", "--style", "swedish"], None),
        ("american", 5, ["crossword", "--style", "american"], None),
        ("american", 15, ["crossword", "--style", "american"], None),
        ("american", 21, ["crossword", "--style", "american"], None),
        ("fill-in, ENABLE", 20, [*fill_in, "--occupancy", 0.65], listed),
        ("fill-in, 1,000 words", 20, [*fill_in, "--occupancy", 0.55, "--sample", 1000], sample),
    ]:
        seeds = SEEDS[:1] if side == 100 else SEEDS
        puzzles, cost = made(*command, "--size", side, seeds=seeds)
        baseline = "-"
        if words:
            sampler = PRESETS["medium"] if words.curated else uniform
            plain = [greedy(words, side, side, x, sampler=sampler, clue_cells=name == "arrow") for x in seeds]
            baseline = ", ".join(density(plain, side**2)[:2])
        yield f"{name} {side}x{side}", *cost, *density([p.entries for p in puzzles], side**2), baseline


def lessons(common, folder):
    for count in 10, 30, 60:
        words = common.filter(min_length=3, max_length=12).words[1000::150][:count]
        (path := Path(folder, "lesson.csv")).write_text(
            "".join(f"{x},A clue\n" for x in words), encoding="utf-8"
        )
        puzzles, cost = made("crossword", "--style", "freeform", "--words", path)
        plain = [
            greedy(read_words(path), p.width, p.height, p.seed, sampler=uniform, whole=True) for p in puzzles
        ]
        placed = fmean(len(p.entries) for p in puzzles)
        yield (
            count,
            cost[0],
            f"{placed:.1f}",
            f"{fmean(p.occupancy for p in puzzles):.0%}",
            f"{fmean(map(len, plain)):.1f}",
        )


if __name__ == "__main__":
    common = Lexicon.open().words("common")
    headings = (
        "Grid",
        "Seconds",
        "MB",
        "Letters",
        "Crossed",
        "3-letter words",
        "Greedy alone: letters, crossed",
    )
    table("Grids, whole process", headings, styles(common))
    with tempfile.TemporaryDirectory() as folder:
        headings = "Words", "Seconds", "Placed", "Letters", "Placed by greedy alone at that size"
        table("A teacher's list, sized to fit", headings, lessons(common, folder))
