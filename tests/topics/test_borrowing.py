import json

from lexicon import Clue, WordList, borrow_clues


def best(words):
    return {word: clues[0].text for word, clues in words.clues.items() if word in words}


def test_a_list_keeps_its_clues_and_borrows_in_its_own_subject(lexicon):
    said = []
    listed = WordList(("crane", "owl", "eagle", "seed", "zzz"), clues={"owl": (Clue("Mine"),)})
    assert best(borrow_clues(lexicon, listed, report=said.append)) == {
        "crane": "Tall wading flier",
        "owl": "Mine",
        "eagle": "Bald flier",
        "seed": "Feeder filler",
    }
    assert "birds-and-berries" in said[0]


def test_a_named_topic_wins_over_the_inferred_one(lexicon):
    clues = best(borrow_clues(lexicon, WordList(("crane", "owl", "eagle", "seed")), "farm"))
    assert (clues["seed"], clues["crane"]) == ("What a grower sows", "Tall wading flier")


def test_a_list_with_no_subject_gets_the_usual_clues(lexicon):
    listed = WordList(("crane", "piano", "hotel", "salad"))
    assert best(borrow_clues(lexicon, listed)) == best(lexicon.with_clues(listed))


def test_capitals_choose_a_name(lexicon, cli, tmp_path):
    def clue(spelling):
        (listed := tmp_path / "list.txt").write_text(f"{spelling}\nseed\nhoney\n", encoding="utf-8")
        made = cli("crossword", "--style", "freeform", "--words", listed, "--seed", 1, "--json")
        return next(x["clue"] for x in json.loads(made.out)["entries"] if x["answer"] == "STONE")

    assert clue("Stone") == "Emma of the movies" != clue("stone")


def test_the_command_names_what_it_borrowed(lexicon, cli, tmp_path):
    (listed := tmp_path / "list.csv").write_text("otter,Raft swimmer\nhoney,\nstone,\n", encoding="utf-8")
    made = cli("crossword", "--style", "freeform", "--words", listed, "--seed", 1, "--json")
    clues = {entry["answer"]: entry["clue"] for entry in json.loads(made.out)["entries"]}
    assert clues.keys() == {"OTTER", "HONEY", "STONE"} and clues["OTTER"] == "Raft swimmer"
    assert "Borrowed the lexicon's English clues for HONEY, STONE." in made.err


def test_a_list_in_another_language_borrows_nothing(lexicon, cli, tmp_path):
    (listed := tmp_path / "list.csv").write_text("perro,dog\nrojo,red\ncaro,dear\nred,\n", encoding="utf-8")
    made = cli("crossword", "--style", "freeform", "--words", listed, "--seed", 1, "--json")
    assert "RED" not in [entry["answer"] for entry in json.loads(made.out)["entries"]]


def test_a_topics_list_can_be_edited_and_brought_back(lexicon, cli, tmp_path):
    cli("words", "--topic", "farm", "-o", sheet := tmp_path / "farm.csv")
    sheet.write_text(sheet.read_text(encoding="utf-8").replace("Egg layer", "Coop queen"), encoding="utf-8")
    made = cli("crossword", "--style", "freeform", "--words", sheet, "--seed", 1, "--json")
    entries = {entry["answer"]: entry for entry in json.loads(made.out)["entries"]}
    assert (entries["HEN"]["clue"], entries["ICECREAM"]["enumeration"]) == ("Coop queen", "3,5")
