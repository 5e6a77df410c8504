"""A hive's answers, their points, the ranks and the hint sheet."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.languages import UNNAMED, Language
from lexicon.puzzles.bees.check import check_bee
from lexicon.puzzles.bees.model import Bee
from lexicon.puzzles.letters import SHORTEST, define, rate, read_letters
from lexicon.wordlist import WordList

RANKS = {
    "Beginner": 0, "Good Start": 2, "Moving Up": 5, "Good": 8, "Solid": 15, "Nice": 25, "Great": 40,
    "Amazing": 50, "Genius": 70, "Queen Bee": 100,
}  # fmt: skip
USUAL_ANSWERS = {5: (10, 24), 6: (16, 40), 7: (25, 60), 8: (40, 100), 9: (60, 150)}  # by the hive's size
_EFFORT_AN_ANSWER = 1.55  # in a Bee of middling difficulty


@dataclass(frozen=True)
class Hints:
    """What a player may know of a Bee's answers without seeing one."""

    words: int
    points: int
    pangrams: int
    perfect_pangrams: int  # those that use each letter just once
    bingo: bool  # every letter of the hive starts an answer
    lengths: Mapping[str, Mapping[int, int]]  # answers by first letter, then by length
    starts: Mapping[str, int]  # answers by their first two letters


def read_hive(text: str, language: Language = UNNAMED) -> str:
    """The letters, centre first."""
    hive = read_letters("".join(x for x in text if not x.isspace() and x not in ",;:/-"), language)
    limits.require_between("The number of letters in a hive", len(hive), SHORTEST, limits.HIVE_LETTERS)
    if repeated := [letter for letter, count in Counter(hive).items() if count > 1]:
        accents = "" if text.isascii() else " Accents are folded, unless kept with --keep-letters."
        raise BadInput(f"The hive {hive} repeats {', '.join(repeated)}. Give each letter once.{accents}")
    return hive


def solve_bee(words: WordList, letters: str) -> Bee:
    """The Bee on any hive, whose `letters` start with its centre."""
    hive = read_hive(letters, words.language)
    answers, bonus = spelled(hive, words), spelled(hive, words.bonus)
    puzzle = solved(words, hive, answers, bonus, seed=None, options={"letters": hive})
    check_bee(puzzle, words)
    return puzzle


def spelled(hive: str, words: Iterable[str]) -> list[str]:
    """For one hive, a look at every word is quicker than filing them all."""
    return [x for x in filter(frozenset(hive).issuperset, words) if hive[0] in x and len(x) >= SHORTEST]


def solved(
    words: WordList,
    hive: str,
    answers: list[str],
    bonus: list[str],
    *,
    seed: int | None,
    options: dict[str, object],
) -> Bee:
    answers, bonus = sorted(answers), sorted(bonus)
    total = sum(points(word, len(hive)) for word in answers)
    usual = USUAL_ANSWERS[min(USUAL_ANSWERS, key=lambda size: abs(size - len(hive)))]
    return Bee(
        center=hive[0],
        outer="".join(sorted(hive[1:])),
        answers=tuple(answers),
        bonus=tuple(bonus),
        pangrams=tuple(word for word in answers if len(set(word)) == len(hive)),
        max_score=total,
        ranks={name: (total * percent + 50) // 100 for name, percent in RANKS.items()},
        definitions=define(words, answers + bonus),
        seed=seed,
        **words.envelope,
        right_to_left=words.language.right_to_left,
        options=options,
        title="Spelling Bee",
        difficulty=rate(words, answers, _EFFORT_AN_ANSWER * sum(usual) / 2),
    )


def points(word: str, hive_size: int) -> int:
    earned = 1 if len(word) == SHORTEST else len(word)
    is_pangram = len(set(word)) == hive_size
    return earned + hive_size if is_pangram else earned


def bee_points(bee: Bee) -> dict[str, int]:
    """Each answer's points: 1 for four letters, else its length, and the hive's size more for a pangram."""
    return {word: points(word, 1 + len(bee.outer)) for word in bee.answers}


def bee_hints(bee: Bee) -> Hints:
    """The hint sheet, which counts the answers and not the bonus words."""
    lengths: dict[str, dict[int, int]] = {}
    for (first, length), count in sorted(Counter((word[0], len(word)) for word in bee.answers).items()):
        lengths.setdefault(first, {})[length] = count
    return Hints(
        words=len(bee.answers),
        points=bee.max_score,
        pangrams=len(bee.pangrams),
        perfect_pangrams=sum(len(word) == 1 + len(bee.outer) for word in bee.pangrams),
        bingo=len(lengths) == 1 + len(bee.outer),
        lengths=lengths,
        starts=dict(sorted(Counter(word[:2] for word in bee.answers).items())),
    )
