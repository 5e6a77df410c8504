import re

import pytest

from lexicon import BadInput
from tests.miniature import WEBSTER, mirror_files, upstream_files

WRAPPER = (
    "*** START OF THIS PROJECT GUTENBERG EBOOK X ***\n\n{}\n\n*** END OF THIS PROJECT GUTENBERG EBOOK X ***\n"
)


@pytest.fixture
def senses(parsed):
    """Some columns of a word's rows in the miniature dictionary."""
    rows, _ = parsed("webster", upstream_files()["webster"])
    return lambda word, *columns: [
        tuple(row[name] for name in columns) for row in rows if row["word"] == word
    ]


def test_a_definition_is_set_apart_from_what_surrounds_it(senses):
    assert senses("anchor", "order", "text", "labels", "quotations") == [
        (
            1,
            "A weight of iron which is let down from a vessel, and keeps her from drifting; a mooring.",
            [],
            [],
        ),
        (2, "A metal tie which binds two walls together.", ["architecture"], []),
        (
            3,
            "Fig.: That which gives safety; as, hope is an anchor.",
            [],
            ["The anchor of my days. Sir W. Scott.", "Cast anchor here, and let the tempest rave. Dryden."],
        ),
    ]


def test_run_on_phrases_and_their_letters_are_not_senses(senses):
    assert senses("cat", "text", "labels") == [("A small animal kept in houses to catch mice.", ["zoology"])]


def test_homographs_keep_their_order_and_marks_though_a_bracket_is_left_open(senses):
    assert senses("clean", "homograph", "order", "part_of_speech", "text", "labels") == [
        (1, 1, "adverb", "Wholly; quite.", ["obsolete", "dialect"]),
        (2, 1, "adjective", "Free from dirt or stain; as, clean hands.", []),
        (
            2,
            2,
            "adjective",
            "Having nothing left over; complete; -- said of a sweep.",
            ["colloquial", "american"],
        ),
    ]
    assert senses("clean", "inflections")[1] == (["cleaner", "cleanest"],)


def test_a_quotation_is_found_after_a_full_line(senses):
    assert senses("dawn", "text", "inflections", "quotations") == [
        (
            "To begin to grow light in the morning, before the sun is risen.",
            ["dawned", "dawning"],
            ["When the day dawned we saw the distant shore before us. Longfellow."],
        )
    ]


def test_each_variant_has_the_senses(senses):
    text = "A low bench on which a sitter rests the feet; a well-worn hassock."
    assert senses("footstool", "spelling", "text") == [
        ("footstool", text),
        ("foot stool", text),
    ]


def test_lettered_senses_inherit_labels(senses):
    assert senses("graveling", "labels") == [(["zoology"],), (["zoology", "scottish"],)]
    assert senses("mouse", "labels", "inflections") == [
        (["zoology"], ["mice"]),
        (["plural", "nautical"], ["mice"]),
        (["plural", "nautical", "mining", "rare"], ["mice"]),
    ]


def test_unusual_entries(senses):
    assert senses("ottar", "text") == [("See Attar.",)]
    assert senses("ran", "part_of_speech", "text") == [("verb", "imp. of Run.")]
    assert senses("red", "part_of_speech") == [("adjective",), ("noun",)]
    assert not any("Written also" in text for (text,) in senses("red", "text"))
    assert senses("sub", "text") == []


@pytest.mark.parametrize(
    ("body", "texts"),
    [
        ("Defn: A monk of St. Benedict.", ["A monk of St. Benedict."]),
        ("Defn: A post in the U. S. Army.", ["A post in the U. S. Army."]),
        ("Defn: A pin. See Tack.", ["A pin. See Tack."]),
        ("Defn: A pin. Beau. & Fl.", ["A pin."]),
        ("Defn: A pin. [Obs.] Robynson (More's Utopia).", ["A pin."]),
        ('Defn: A pin "To drive a peg." Prov. xx. 3.', ["A pin"]),
        ('Defn: What is called a "pin."', ['What is called a "pin."']),
        ("Defn: A pin. It is made of wood.", ["A pin. It is made of wood."]),
        ("Defn: A pin. To take down a peg, to humble.", ["A pin."]),
        ("1. A pin.\nDrive the peg home. Jer. xvii.\n11.\nHis peg is out. Pope.", ["A pin."]),
        ("1. To fix; esp. (Law),\n\nDefn: to fix a price.", ["To fix; esp., to fix a price."]),
        ("1.\n\n(Surg.)\n\nDefn: A splint.", ["A splint."]),
        (
            "1. A stake; as: (a) One for a tent. (b) One for a net.",
            ["A stake", "One for a tent.", "One for a net."],
        ),
        ("Defn: A gas.\n\nCH3.CO.CH3\n\n2. A pin.", ["A gas.", "A pin."]),
    ],
)
def test_where_a_definition_ends(parsed, body, texts):
    rows, _ = parsed("webster", WRAPPER.format(f"PEG\nPeg, n.\n\n{body}"))
    assert [(row["word"], row["text"]) for row in rows] == [("peg", text) for text in texts]


def test_a_headword_may_wrap(parsed):
    rows, _ = parsed("webster", WRAPPER.format("PEG; PEGG;\nPEGGE\nPeg, Pegg, Pegge, n.\n\nDefn: A pin."))
    assert [row["word"] for row in rows] == ["peg", "pegg", "pegge"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_any_encoding_gives_the_same_rows(parsed, encoding):
    assert parsed("webster", WEBSTER.encode(encoding)) == parsed("webster", upstream_files()["webster"])


def test_a_text_with_no_end_is_truncated(parsed):
    with pytest.raises(BadInput, match="truncated"):
        parsed("webster", WEBSTER[:2000])


def test_the_mirror_loses_its_scraps_and_owns_to_its_gaps(parsed):
    rows, tally = parsed("webster", mirror_files()["webster"])
    assert [(row["word"], row["homograph"], row["text"], row["labels"]) for row in rows] == [
        ("clean", 1, "Wholly; quite.", []),
        ("clean", 2, "Free from dirt.", ["obsolete"]),
        ("clean", 2, "Whole.", []),
        ("mouse", 1, "A small gnawing anim", ["truncated"]),
    ]
    assert rows[3]["quotations"] == ["An example of it."]
    assert tally.dropped == {"a prefix or suffix": 1, "no definition": 1}


def test_the_real_excerpt(parsed, real_data):
    content = (real_data / "pg29765_excerpt.txt").read_bytes()
    rows, _ = parsed("webster", content)
    lines = re.findall(r"\n\r\n([A-Z][A-Z' ;-]*)\r\n", content.decode().partition("*** END")[0])
    headwords = {name.strip().lower() for line in lines for name in line.split(";")}
    missed = {name for name in headwords if name == name.strip("-")} - {row["spelling"] for row in rows}
    assert missed == {"remission"}  # it heads only an essay on synonyms
    assert sum("obsolete" in row["labels"] for row in rows) > 650
    assert sum(row["part_of_speech"] is None for row in rows) < len(rows) / 50
    leftovers = re.compile(r"Defn:|Etym:|Syn\.|Note:|\[Obs|\[R\.|[*`]|\. (Shak|Milton|Chaucer|Dryden)\.")
    assert len([row["text"] for row in rows if leftovers.search(row["text"])]) <= 3
