import random

import pytest

from lexicon import Clue, WordList


@pytest.fixture(scope="session")
def made_up():
    """Clued and scored words of an invented language, about as easy to cross as English."""
    rng = random.Random(0)
    sizes = {3: 500, 4: 2000, 5: 4000, 6: 5000, 7: 5000, 8: 4000, 9: 3000, 10: 2000, 11: 1000, 12: 500}
    drawn = ("".join(rng.choices("aeiostnrldm", k=k)) for k, count in sizes.items() for _ in range(count))
    words = list(dict.fromkeys(drawn))
    rng.shuffle(words)
    return WordList(
        tuple(words),
        clues={word: (Clue(f"Clue {i}", f"No. {i}"),) for i, word in enumerate(words)},
        scores={word: rng.randrange(30, 100) for word in words},
        roots={word: word[:3] for word in words if len(word) < 6},
    )
