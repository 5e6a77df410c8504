"""How likely a word is to leave its crossing slots something to be filled with."""

from lexicon.puzzles.crosswords.dense.slots import OPEN, Pattern, Slot, is_across, slots_of, text_of
from lexicon.puzzles.crosswords.dense.word_table import WordTable

_AMPLE_CHOICE = 30  # words for a crossing slot; with so many, it is taken to have an even chance of filling


class CrossingOdds:
    def __init__(self, pattern: Pattern, table: WordTable) -> None:
        self._pattern, self._table = pattern, table
        self._through = {
            (cell, is_across(slot)): (text, place)
            for slot in slots_of(pattern)
            for text in [text_of(slot, pattern)]
            for place, cell in enumerate(slot)
        }

    def ease(self, slot: Slot, word: str) -> float:
        """From 0, if the word cannot go in the slot, to 1."""
        chance, other_way = 1.0, not is_across(slot)
        for (r, c), x in zip(slot, word, strict=True):
            if self._pattern[r][c] != OPEN:
                if self._pattern[r][c] != x:
                    return 0
            elif found := self._through.get(((r, c), other_way)):
                fitting = self._table.letters_at(*found).get(x, 0)
                chance *= fitting / (fitting + _AMPLE_CHOICE)
        return chance
