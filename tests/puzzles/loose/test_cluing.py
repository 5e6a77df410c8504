import random
from dataclasses import replace

import pytest

from lexicon import Clue, WordList
from lexicon.errors import BadInput
from lexicon.puzzles import Entry, crossword
from lexicon.puzzles.crosswords.cluing import choose_clues
from lexicon.wordlist import Policy
from tests.puzzles.loose.lists import answers, clued


def choose(clues, keep=(), short=False, room=60, seed=1, **facts):
    clues = {
        word: tuple(Clue(*text.split("/")) for text in texts.split("|")) for word, texts in clues.items()
    }
    entries = [Entry(word.upper(), 0, 0, "right") for word in clues]
    words = WordList(tuple(clues), clues=clues, **facts)
    cluing = choose_clues(entries, words, keep, short=short, room=room, seed=seed)
    return [entry.clue for entry in cluing.entries], cluing.blamed


def test_the_word_with_no_other_clue_gets_the_shared_one():
    assert choose({"big": "Huge|Grown up", "vast": "Huge"}) == (["Grown up", "Huge"], set())
    assert choose({"big": "Huge", "vast": "HUGE"})[1] == {"vast"}


def test_a_clue_that_holds_an_answer_is_passed_over():
    assert choose({"otter": "River's hunter|Holt dweller", "river": "Nile"})[0][0] == "Holt dweller"
    phrase = {"cone": "Ice cream holder|Fir fruit", "icecream": "Sundae"}
    assert choose(phrase, enumerations={"icecream": "3,5"})[0][0] == "Fir fruit"
    assert (
        choose({"elvis": "Rock's King|Graceland resident", "rocks": "Stones"})[0][0] == "Graceland resident"
    )


def test_a_clue_that_only_hints_at_an_answer_is_a_last_resort():
    roots = {"rivers": "river"}
    assert (
        choose({"otter": "Hunter of rivers|Holt dweller", "river": "Nile"}, roots=roots)[0][0]
        == "Holt dweller"
    )
    assert choose({"otter": "Sea hunter", "sea": "Ocean"}) == (["Sea hunter", "Ocean"], set())


def test_the_fewest_answers_are_blamed_and_never_one_to_keep():
    one = {"person": "Soul", "chef": "Person who cooks"}
    assert choose(one)[1] == {"chef"}
    assert choose(one, keep={"chef"})[1] == {"person"}
    assert choose(one | {"poet": "Person who rhymes"})[1] == {"person"}
    assert choose(one | {"poet": "Person who rhymes"}, keep={"person"})[1] == {"chef", "poet"}


def test_short_forms_come_before_better_clues_that_have_none():
    clues = {"otter": "Sleek hunter of fish|Holt dweller, in Britain/Holt dweller", "eel": "Long fish"}
    assert choose(clues, short=True)[0] == ["Holt dweller", "Long fish"]


def test_an_arrow_clue_is_shortened_only_if_it_would_not_fit_its_cell():
    clues = {
        "otter": f"{'Very ' * 9}sleek/Sleek",
        "eel": "Long thin fish/Fish",
        "cod": f"{'x' * 46}|Food fish",
    }
    assert choose(clues, room=45)[0] == ["Sleek", "Long thin fish", "Food fish"]


def test_the_lexicons_short_words_vary_their_clues_from_seed_to_seed():
    clues = {"ice": "Rink|Floe|Cubes|Poor", "glacier": "Best|Worse"}
    chosen = {clue for seed in range(30) for clue in choose(clues, seed=seed, curated=True)[0]}
    assert chosen == {"Rink", "Floe", "Cubes", "Best"}


@pytest.mark.parametrize("size", [9, 30])
def test_a_grid_is_mended_until_every_clue_is_fair(dictionary, size):
    rng, short = random.Random(1), [word for word in dictionary if len(word) == 4][:400]
    clues = {word: (Clue(f"Like {rng.choice(short)}"),) for word in dictionary}
    puzzle = crossword(replace(dictionary, clues=clues, curated=True), size=size, seed=1)
    held = [entry.clue.split()[1] for entry in puzzle.entries if entry.answer.lower() not in entry.clue]
    assert len(set(held)) == len(held) and not set(held) & set(answers(puzzle))
    assert puzzle.occupancy > 0.55


def test_a_users_own_clues_stand_as_they_are():
    words = clued("cat tan", clues={"cat": (Clue("Same"),), "tan": (Clue("Same"),)})
    assert [entry.clue for entry in crossword(words, seed=1).entries] == ["Same", "Same"]


def test_mild_words_go_in_only_when_asked_for(dictionary):
    words = replace(dictionary, curated=True, mild=set(dictionary.words[::2]))
    asked = next(word for word in words if word in words.mild and len(word) == 5)
    assert words.mild & set(answers(crossword(words, include=[asked], seed=1))) == {asked}


def test_no_barred_word_can_be_read_in_either_direction(dictionary):
    barred = {*dictionary.words[::9], *(word[::-1] for word in dictionary.words[1::9])}
    words = replace(dictionary, curated=True, barred=barred)
    puzzle = crossword(words, directions=(0, 0, 1, 1), seed=1)
    assert not barred & {reading for word in answers(puzzle) for reading in (word, word[::-1])}
    with pytest.raises(BadInput, match="offensive"):
        crossword(words, include=[dictionary.words[0]])


def test_words_may_be_screened_while_their_clues_stand(dictionary):
    clues, mild = dict.fromkeys(dictionary, (Clue("Same"),)), set(dictionary.words[::2])
    words = replace(dictionary, clues=clues, mild=mild, custom_policy=Policy(screen_offensive=True))
    puzzle = crossword(words, size=9, seed=1)
    assert {entry.clue for entry in puzzle.entries} == {"Same"}
    assert not mild & set(answers(puzzle))


@pytest.mark.parametrize(
    ("difficulty", "expected"), [("easy", {"Plain"}), ("medium", {"Plain", "Middling"}), ("hard", {"Sly"})]
)
def test_a_puzzle_takes_the_clue_that_suits_its_difficulty(difficulty, expected):
    graded = Clue("Plain", None, "easy"), Clue("Middling", None, "medium"), Clue("Sly", None, "hard")
    words = WordList(("cat",), curated=True, clues={"cat": graded})
    entries = [Entry("CAT", 0, 0, "right")]
    cluings = (
        choose_clues(entries, words, (), short=False, seed=seed, difficulty=difficulty) for seed in range(20)
    )
    assert {cluing.entries[0].clue for cluing in cluings} == expected
