import pytest

from lexicon import Clue, WordList

WORDS = "cat cap pea tea cot cut dot dip pie tie hot hip mat map pet tat toe poe"


@pytest.fixture(scope="session")
def few():
    """Words for the three-by-three `MINI`, each with two clues."""
    words = tuple(WORDS.split())
    return WordList(
        words,
        clues={word: (Clue(f"First of no. {i}"), Clue(f"Second of no. {i}")) for i, word in enumerate(words)},
        scores={"cut": 90},
        credits=("Words by a test.",),
    )
