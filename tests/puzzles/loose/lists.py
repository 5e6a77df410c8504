from lexicon import Clue, WordList

LESSON = (
    "photosynthesis chlorophyll stomata root leaf stem pollen nectar seed germinate xylem phloem sunlight "
    "oxygen carbon water petal sepal stamen ovary"
)


def clued(words, **facts):
    words = tuple(dict.fromkeys(words.split() if isinstance(words, str) else words))
    return WordList(words, **{"clues": {word: (Clue(f"No. {i}"),) for i, word in enumerate(words)}} | facts)


def answers(puzzle):
    return [entry.answer.lower() for entry in puzzle.entries]


def crossed(puzzle):
    """The share of letters that are in two words."""
    cells = [cell for entry in puzzle.entries for cell in entry.cells]
    return len(cells) / len(set(cells)) - 1
