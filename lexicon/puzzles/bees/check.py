"""Spelling Bee's rules written the obvious way, sharing nothing with the solver or the generator."""

from collections.abc import Collection, Iterable
from math import inf

from lexicon.puzzles.bees.model import Bee


def check_bee(
    bee: Bee,
    words: Collection[str],
    *,
    answers: tuple[float, float] = (0, inf),
    points: tuple[float, float] = (0, inf),
    pangram: bool = False,
) -> None:
    """Raises AssertionError if a word or the score is wrong, or a bound is not met: that would be a bug."""
    hive, accepted = bee.center + bee.outer, [*bee.answers, *bee.bonus]
    pangrams = [word for word in bee.answers if set(word) == set(hive)]
    score = sum(len(word) if len(word) > 4 else 1 for word in bee.answers) + len(hive) * len(pangrams)
    rules = {
        "a letter is repeated": len(set(hive)) == len(hive),
        "a word breaks the rules": obvious_answers(hive, accepted) == accepted,
        "a word is listed twice": len(set(accepted)) == len(accepted),
        "an answer is not in the list": all(word in words for word in bee.answers),
        "the pangrams are wrong": list(bee.pangrams) == pangrams,
        "the score is wrong": bee.max_score == score == max(bee.ranks.values()),
        "there is no pangram": bool(pangrams) or not pangram,
        "too few or too many answers": answers[0] <= len(bee.answers) <= answers[1],
        "too few or too many points": points[0] <= score <= points[1],
    }
    if broken := [rule for rule, holds in rules.items() if not holds]:
        raise AssertionError(f"Hive {hive}: {'; '.join(broken)}.")


def obvious_answers(hive: str, words: Iterable[str]) -> list[str]:
    """The twin of the letter-set index: a look at every word. The hive starts with its centre."""
    letters = set(hive)
    return [word for word in words if hive[0] in word and len(word) >= 4 and letters.issuperset(word)]
