import random

import pytest

from tests.puzzles.loose.lists import clued


@pytest.fixture(scope="session")
def dictionary():
    """Some 12,000 invented words with English's letter frequencies, in no order but chance's."""
    rng = random.Random(0)
    letters = "eeeeeeaaaaiiiioooottttnnnsssrrrlllddccuumphgbfywkv"
    lengths = rng.choices(range(3, 13), [3, 10, 16, 18, 17, 14, 10, 6, 4, 2], k=12_000)
    return clued(["".join(rng.choices(letters, k=length)) for length in lengths])
