import pytest

from lexicon.schema import CLUES, SHORT_CLUE_LENGTH

WEBSTER = {"source": "webster"}
WRITTEN = """
    are||Exist|"You ___ here"
    boy||n lad||Interjection after "oh"
    mend||v make good||v put right, informally
"""
LANTERN = ("lantern", "noun", "a small device that emits light in a mine", {})


def kept(table, word):
    return [row.text for row in table.itertuples() if row.word == word and not row.defects]


def dropped(table, word):
    return [defect for row in table.itertuples() if row.word == word for defect in row.defects]


def test_a_clue_agrees_with_its_answer_and_has_a_short_form(clue_table):
    table = clue_table(LANTERN, ("gobble", "verb", "eat or consume greedily", {}))
    assert list(table.columns) == CLUES.column_names
    assert kept(table, "lantern") == ["Small device that emits light in a mine"]
    assert kept(table, "lanterns") == ["Small devices that emit light in a mine"]
    assert kept(table, "gobbled") == ["Ate or consumed greedily"]
    assert 0 < table["short"].str.len().max() <= SHORT_CLUE_LENGTH


def test_an_obsolete_homograph_gives_way_and_says_why(clue_table):
    table = clue_table(
        ("agree", "adverb", "In good part; kindly.", {**WEBSTER, "labels": ["obsolete"]}),
        ("agree", "verb", "To be of one opinion; as, all parties agree.", WEBSTER),
    )
    assert kept(table, "agree") == ["Be of one opinion"]
    assert dropped(table, "agree") == ["obsolete"]


def test_the_commonest_meaning_comes_first(clue_table):
    table = clue_table(
        ("pippin", "noun", "a small coin", {}),
        ("pippin", "noun", "a cider fruit", {"tags": 30}),
        ("Pippin", "noun", "a young servant", {"tags": 99}),
    )
    assert kept(table, "pippin") == ["Cider fruit"]
    assert dropped(table, "pippin") == ["minor meaning"]


def test_a_cross_reference_is_followed(clue_table):
    table = clue_table(
        ("abele", "noun", "Same as Aspen.", WEBSTER),
        ("aspen", "noun", "A poplar with trembling leaves.", WEBSTER),
    )
    assert kept(table, "abele") == ["Poplar with trembling leaves"]


def test_half_a_compound_and_an_irregular_form_are_leaks(clue_table):
    table = clue_table(
        ("seabird", "noun", "a large animal of the sea", {}), ("eat", "verb", "have eaten fruit", {})
    )
    assert kept(table, "seabird") == kept(table, "ate") == []
    assert dropped(table, "seabird") == dropped(table, "ate") == ["leak"]


def test_a_derived_word_borrows_its_base_s_clue(clue_table):
    table = clue_table(
        ("restive", "adjective", "edgy", {}), ("restively", "adverb", "in a restive manner", {})
    )
    assert kept(table, "restively") == ["In an edgy way"]


def test_a_synonym_is_a_clue_but_another_spelling_is_not(clue_table):
    spellings = ["gizmo", "gadget", "gismo"]
    table = clue_table(
        *((each, "noun", "", {"synset": "one", "synonyms": spellings[1:]}) for each in spellings)
    )
    assert kept(table, "gizmos") == ["Gadgets"]


def test_an_offensive_sense_gives_no_clue(clue_table):
    table = clue_table(("spade", "noun", "a young servant", {**WEBSTER, "labels": ["ethnic slur"]}))
    assert table[table["word"] == "spade"].empty


def test_names_and_abbreviations_say_what_they_are(clue_table):
    table = clue_table(
        (
            "Otis",
            "noun",
            "United States worker (1811-1861)",
            {"kind": "name", "category": "noun.person", "synonyms": ["Elisha Otis"]},
        ),
        ("LED", "noun", "a device that emits light", {"kind": "abbreviation"}),
    )
    assert kept(table, "otis") == ["U.S. worker Elisha"]
    assert kept(table, "led") == ["Device that emits light: Abbr."]


def test_a_clue_that_fits_many_lemmas_is_left_to_a_few(clue_table):
    birds = ["pipit", "linnet", "junco", "vireo", "serin", "twite"]
    table = clue_table(*((bird, "noun", "a small bird", {}) for bird in birds), parts=2)
    assert sorted(dropped(table, bird) for bird in birds) == [[]] * 4 + [["vague"]] * 2


def test_a_written_clue_stays_however_many_lemmas_share_it(clue_table):
    birds = ["junco", "linnet", "pipit", "serin", "twite", "vireo"]
    written = "\n".join(f"{bird}||Small singer" for bird in birds)
    table = clue_table(*((bird, "noun", "", {}) for bird in birds), written=written)
    assert [kept(table, bird) for bird in birds] == [["Small singer"]] * 6


def test_written_clues_lead_and_are_inflected(clue_table):
    table = clue_table(
        ("are", "noun", "a unit of area", {}),
        ("boy", "noun", "a large horse", {}),
        ("lad", "noun", "", {}),
        ("mend", "verb", "", {}),
        written=WRITTEN,
    )
    assert kept(table, "are") == ["Exist", '"You ___ here"']
    assert kept(table, "boys") == ["Lads"]
    assert kept(table, "mended") == ["Made good", "Put right, informally"]
    assert list(table["difficulty"][table["word"] == "boy"]) == ["easy", "hard"]
    assert table[table["source"] == "editorial"]["sense"].isna().all()


def test_parts_make_the_same_table_as_the_whole(clue_table):
    assert clue_table(LANTERN, written=WRITTEN).equals(clue_table(LANTERN, parts=3, written=WRITTEN))


@pytest.mark.parametrize(
    ("spelling", "part", "definition"),
    [("hyperkind", "adjective", "overkind"), ("fru-ci", "noun", "fruit cider")],
)
def test_a_shared_part_is_a_leak(clue_table, spelling, part, definition):
    table = clue_table((spelling, part, definition, {}), ("overkind", "adjective", "", {}))
    assert kept(table, spelling.replace("-", "")) == [] and "leak" in dropped(
        table, spelling.replace("-", "")
    )


def test_a_verb_with_its_particle_turned_round_is_a_leak(clue_table):
    table = clue_table(("uphold", "verb", "hold up", {}), ("hold", "verb", "", {}))
    assert dropped(table, "upholds") == ["leak"]


def test_clues_need_no_frequencies(clue_table):
    assert kept(clue_table(LANTERN, ranked=False), "lanterns") == ["Small devices that emit light in a mine"]


def test_a_class_alone_is_no_clue(clue_table):
    table = clue_table(("aspen", "noun", "a poplar", {}), ("abele", "noun", "a poplar with soft leaves", {}))
    assert kept(table, "aspen") == []
    assert kept(table, "abele") == ["Poplar with soft leaves"]


def test_a_phrase_that_lost_its_aside_is_no_clue(clue_table):
    table = clue_table(("tether", "verb", "connect to (a horse) with a cloth", {}))
    assert not [clue for clue in kept(table, "tether") if "to with" in clue]


def test_a_form_takes_only_the_clues_for_its_own_use(clue_table):
    written = "man||n servant;v take on"
    table = clue_table(("man", "noun", "", {}), ("man", "verb", "", {}), written=written)
    assert [kept(table, word) for word in ("men", "mans")] == [["Servants"], ["Takes on"]]
