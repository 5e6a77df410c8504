import random
from itertools import product

import pytest

from lexicon.wordlist import Clue, WordList


@pytest.fixture(scope="session")
def language():
    """A made-up language of syllables, with words enough for any puzzle, and some bonus and barred ones."""
    dice = random.Random(1)
    syllables = ["".join(pair) for pair in product("bdgklmnprst", "aeiou")] + list("nrst")
    drawn = ("".join(dice.choices(syllables, k=dice.choice([2, 2, 3, 3, 4, 5]))) for _ in range(14_000))
    words = list(dict.fromkeys(drawn))
    return WordList(
        tuple(words[:8000]),
        origin="made-up",
        bonus=frozenset(words[8000:]),
        barred=frozenset(["aeae", "nana", "tetet", "oto"]) - set(words),
        clues={word: (Clue(f"Sense {at}"),) for at, word in enumerate(words)},
    )


@pytest.fixture(scope="session")
def language_file(language, tmp_path_factory):
    path = tmp_path_factory.mktemp("words") / "language.txt"
    path.write_text("\n".join(language), encoding="utf-8")
    return path


@pytest.fixture
def save(tmp_path):
    def saved(content, name="file.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return saved
