"""Lists as teachers, flash-card programs and spell checkers write them."""

import io

import pytest
from openpyxl import Workbook

from lexicon import BadInput, read_words

TOOLS = {"chisel": "Carving tool", "mallet": "Wooden hammer", "rasp": "Coarse file"}
NAMES = dict.fromkeys(TOOLS)


@pytest.fixture
def read(tmp_path):
    """The entries, and what the owner is told."""

    def from_content(content, name="list.txt", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        notes = []
        words = read_words(tmp_path / name, report=notes.append, **options)
        return {x: words.clues[x][0].text if x in words.clues else None for x in words}, notes[0]

    return from_content


def rows(template):
    lines = (
        template.format(w=w, W=w.upper(), c=c, n=n, a="abc"[n - 1])
        for n, (w, c) in enumerate(TOOLS.items(), 1)
    )
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize(
    "text",
    [
        "Spelling Word,Short definition\n" + rows("{w},{c}"),
        "#,Clue wording,Answer\n" + rows("{n},{c},{w}"),
        "Term,Word type,What it is for\n" + rows("{w},noun,{c}"),
        "Front\tBack\tTags\n" + rows("{w}\t{c}\ttools"),
        "English,German\n" + rows("{w},{c}"),
        rows("{w}\t[{w}]\t{c}"),
        rows("{w}\t{c}\tI bought a new {w} for the workshop"),
        rows("{w},{c},Things in a workshop"),
        rows("{w}–{c}"),
        rows("{n}.\xa0{w}\xa0-\xa0{c}"),
        "Pupil,Spelling,Definition\n" + rows("Ann{a},{w},{c}"),
        "Begriff;Erklärung\n" + rows("{w};{c}"),
        "Unit 2 Vocabulary\nName: ____  Date: ____\n\n" + rows("{n}. {w} (n.) – {c}"),
        rows("- **{w}**: {c}"),
        rows("{c} {W}"),
        rows("{w},{c}").replace("\n", ";"),
        rows("{w} => {c}"),
        rows("{w}:::{c}"),
        rows("{w:.<14}{c}"),
        rows("{w:10}noun    {c}"),
        rows("Workshop,{w},{c}"),
        rows("Word,Clue\n{w},{c}"),
        rows("Q{n}: {c}\nA{n}: {w}"),
        "Our tools\n" + rows("- word: {w}\n  level: {n}\n  clue: {c}\n"),
        rows("{a}) {w} - {c}"),
        rows("{w} (n.),{c}"),
        "ACROSS\n1. CHISEL: Carving tool\nDOWN:\n2. MALLET: Wooden hammer\n3. RASP: Coarse file\n",
        "#separator:semicolon\n#html:true\n#deck column:1\n"
        + rows("Shop;<i>{w}</i>;<p>{c}</p>[sound:x.ogg]"),
        rows('{{"term": "{w}", "id": {n}, "hint": "{c}"}}'),
        '{"title": "Tools", "words": [' + rows('["{w}", "{c}"],').rstrip(",\n") + "]}",
        "{\n" + rows('"{w}": "{c}",').rstrip(",\n") + "\n}",
    ],
)
def test_words_with_clues(read, text):
    assert read(text)[0] == TOOLS


@pytest.mark.parametrize(
    "text",
    [
        rows("{a}. {w}"),
        rows("{n}.{w}"),
        rows("☐ {w}"),
        "3\n" + rows("{w}/SM"),
        '["chisel", "mallet", "rasp"]',
    ],
)
def test_words_alone(read, text):
    assert read(text)[0] == NAMES


def test_a_guess_is_shown_with_the_way_to_change_it(read):
    entries, told = read("Tool,Use\nRasp,Shaping\nAwl,Piercing\n")
    assert "column 1 as the word" in told and "'tool', with the clue 'Use'" in told and "--header" in told
    assert list(entries) == ["tool", "rasp", "awl"]
    assert list(read("Tool,Use\nRasp,Shaping\nAwl,Piercing\n", header=True)[0]) == ["rasp", "awl"]
    assert list(read("Word,Clue\nRasp,Shaping\n", header=False)[0]) == ["word", "rasp"]


def test_all_that_is_left_out_is_named_and_nothing_is_glued(read):
    entries, told = read(
        "Word,Clue\n# mine\nmold/mould,Shaper,spare\nawl,Small, sharp tool\nton,1,000 kilos\n"
    )
    assert entries == {"mold": "Shaper", "awl": "Small, sharp tool", "ton": "1,000 kilos"}
    assert all(part in told for part in ("'# mine'", "'/mould'", "in column 3 (row 3, 'spare')"))


def test_a_clue_may_start_with_a_number_sign(read):
    assert read("Clue,Answer\n# of sides to a hex nut,six\nCoarse file,rasp\n")[0]["six"].startswith("# of")


def test_a_term_of_several_words_runs_on_to_its_sentence(read):
    text = "Rasp A coarse file.\nClaw Hammer A tool that pulls nails.\nAwl A pointed tool.\n"
    assert read(text)[0]["clawhammer"] == "A tool that pulls nails."


def test_two_likely_readings_are_refused_with_a_command_for_each(read):
    groups = "Saws: hack, coping, tenon, band\nPlanes: jack, block, rebate, bench\n"
    with pytest.raises(BadInput, match=r"--columns=-,list or --columns=word,clue"):
        read(groups)
    assert len(read(groups, columns="-,list")[0]) == 8
    with pytest.raises(BadInput, match=r"--columns=word,clue,- or --columns=word,-,clue"):
        read(
            "rasp\tCoarse file\tUsed before any fine sanding\nawl\tSharp point\tKeep it away from children\n"
        )


def test_a_workbook_is_read_from_its_first_visible_sheet(read):
    book = Workbook()
    book.active.append(["secret"])
    for title, word in ("Week 1", "rasp"), ("Week 2", "awl"):
        book.create_sheet(title).append([word])
    book["Week 1"]["XFD9"].number_format = "@"
    book.active, book.worksheets[0].sheet_state = 1, "hidden"
    book.save(content := io.BytesIO())
    entries, told = read(content.getvalue())
    assert list(entries) == ["rasp"] and "'Week 2'" in told
    assert list(read(content.getvalue(), sheet="week 2")[0]) == ["awl"]
    with pytest.raises(BadInput, match="It has 'Sheet', 'Week 1', 'Week 2'"):
        read(content.getvalue(), sheet="Week 3")


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        ("молоток,инструмент", "cp1251"),
        ("çekiç,ağır iş aleti", "cp1254"),
        ("ağaç,Kereste verir\nkeser,Yontma aracı", "cp1254"),
        ("śruba,Łączy dwie części", "iso8859-2"),
        ("tête,Extrémité d'une pointe à béton", "mac-roman"),
        ("tête,Head of a naïve nail", "cp1252"),
    ],
)
def test_old_encodings_are_read_and_named(read, word, encoding):
    entries, told = read(word.encode(encoding))
    assert (
        list(entries.values()) == [row.partition(",")[2] for row in word.splitlines()]
        and "--encoding" in told
    )


def test_an_encoding_can_be_given(read):
    assert read("rasp,Râpe".encode("mac_roman"), encoding="mac-roman")[0] == {"rasp": "Râpe"}
    with pytest.raises(BadInput, match="no encoding 'klingon'"):
        read("rasp", encoding="klingon")


def test_counts_may_come_first_and_what_they_rank_is_told(tmp_path):
    (tmp_path / "words.txt").write_text(rows("{w}"), encoding="utf-8")
    (tmp_path / "counts.txt").write_text("     40 chisel\n    700 mallet\n    300 mk2\n", encoding="utf-8")
    notes = []
    words = read_words(tmp_path / "words.txt", frequencies=tmp_path / "counts.txt", report=notes.append)
    assert words.words == ("mallet", "chisel", "rasp")
    assert "ranks 2 of the 3 words, 'mallet' first" in notes[1] and "'mk2'" in notes[1]


@pytest.mark.parametrize(
    "template", ["{w},{c}", "{w}, {c}", "{w} - {c}", "{w}: {c}", "{w},idiom,{c}", "{c},{W}", "{w:17} {c}"]
)
def test_a_list_may_be_all_idioms(read, template):
    idioms = {
        "bury the hatchet": "Make peace at last",
        "on the level": "Quite honest",
        "go hammer and tongs": "Fight 1-on-1",
    }
    text = "".join(template.format(w=w, W=w.upper(), c=c) + "\n" for w, c in idioms.items())
    assert read(text)[0] == {w.replace(" ", ""): c for w, c in idioms.items()}


@pytest.mark.parametrize("row", ["Description,Picture in words", 'rat,Inform, with "on"'])
def test_an_ordinary_row_changes_nothing_around_it(read, row):
    word, _, clue = row.partition(",")
    assert read(rows("{w},{c}") + row)[0] == TOOLS | {word.lower(): clue}


@pytest.mark.parametrize(
    ("text", "first", "clue"),
    [
        (
            "Tool that makes holes,awl\nTool with a curved blade,adze\nPatron of joiners,St. Joseph\n",
            "awl",
            "Tool that makes holes",
        ),
        ("claw hammer,Nail puller,A1\njack plane,Board smoother,B2\n", "clawhammer", "Nail puller"),
        ("New York,NY\nNew Mexico,NM\n", "newyork", "NY"),
        (
            "AWL\tPiercer\tone\nAWL\tPunch\ttwo\nRASP\tGrate\tthree\nRASP\tCoarse file\tfour\n",
            "awl",
            "Piercer",
        ),
        ("AWL An ...... makes holes\nRASP A coarse ...... for wood\n", "awl", "An ...... makes holes"),
        (rows("{w} {c}. Example: use one"), "chisel", "Carving tool. Example: use one"),
        (rows("{W} {c} (1850–1900)"), "chisel", "Carving tool (1850–1900)"),
        (rows("{w} - {c} with no -er ending"), "chisel", "Carving tool with no -er ending"),
        (rows("{w},{c}") + "front,Back in reverse\n", "chisel", "Carving tool"),
        ("Word in context,Word,Clue\n" + rows("Pass the {w},{w},{c}"), "chisel", "Carving tool"),
        ("sierra,hand saw,noun,tools\nlima,file,noun,tools\n", "sierra", "hand saw"),
        ("Heat\nThe Money Pit\nSaw\nIf I Had a Hammer\nTools\nWalk the Plank\n", "heat", None),
        (rows("-   {w}"), "chisel", None),
        (rows("{n})  {w} - {c}"), "chisel", "Carving tool"),
        ("Grinling  Gibbons\nThomas  Sheraton\n", "grinlinggibbons", None),
    ],
)
def test_a_likeness_to_another_layout_does_not_mislead(read, text, first, clue):
    assert next(iter(read(text)[0].items())) == (first, clue)


def test_a_first_row_of_familiar_names_may_be_an_entry(read):
    assert read("Part number,Stock count\n" + rows("{W},{c}"))[0] == {"partnumber": "Stock count"} | TOOLS
    assert read("date back\n" + rows("{w}"))[0] == {"dateback": None} | NAMES


def test_short_and_long_lines_in_turn_are_still_words_with_clues(read):
    text = "awl Piercer\nrasp Very coarse file\nadze Axe\nvise Jaws that grip\nsaw Cutter\nnail It is hit\n"
    assert list(read(text)[0]) == ["awl", "rasp", "adze", "vise", "saw", "nail"]


def test_aligned_columns_keep_a_term_of_several_words_whole(read):
    text = "awl         hole maker\njack plane  board smoother\nclaw hammer nail puller\n"
    assert read(text)[0] == {"awl": "hole maker", "jackplane": "board smoother", "clawhammer": "nail puller"}
    assert read("awl  Hole maker\nrasp  Coarse file\nadze Curved axe\n")[0]["adze"] == "Curved axe"


@pytest.mark.parametrize("start", ["", "Our workshop\n\n"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_clue_may_stand_below_its_word(read, start, between):
    cards = {"awl": "It makes holes", "rasp": "A very coarse file", "adze": "An axe that is curved"}
    text = start + between.join(f"{word}\n{clue}" for word, clue in cards.items())
    entries, told = read(text)
    assert entries == cards and "--columns=word reads" in told
    assert len(read(text.removeprefix(start), columns="word")[0]) == 6


def test_an_answer_may_follow_its_lengths(read):
    entries, _ = read("1. File (4) RASP\n2. Nail puller (4,6) CLAW HAMMER\n")
    assert list(entries) == ["rasp", "clawhammer"] and entries["clawhammer"] == "Nail puller"


def test_entries_that_are_unlike_the_rest_are_named(read):
    _, told = read(rows("{w}\t{c}") + "adze, adz\tCurved axe\nWritten by Class Four\n")
    assert "no clue: 'Written by Class Four'" in told and "one answer: 'adze, adz'" in told
    assert "The last is 'total'" in read("Word,Count\n" + rows("{w},{n}") + "Total,6\n")[1]


def test_several_words_to_a_line_are_not_taken_for_clues(read):
    paragraph = "awl, adze, rasp, claw hammer, vise, file,\nchisel, mallet, plane, saw, drill\n"
    with pytest.raises(BadInput, match=r"--columns=list or --columns=word,clue"):
        read(paragraph)
    assert len(read(paragraph, columns="list")[0]) == 11
    weeks = "Week 1,Week 2,Week 3\nawl,adze,rasp\nvise,file,saw\n"
    with pytest.raises(BadInput, match=r"--columns=word,clue,- or --columns=word,word,word"):
        read(weeks)
    assert len(read(weeks, columns="word,word,word")[0]) == 6


def test_lists_that_were_pasted_from_a_document(read):
    assert read("1. chisel\t3. rasp\n2. mallet\n")[0] == NAMES
    entries, _ = read(
        "1. rasp - a file that is\nvery coarse\n2. awl - a tool for\n  holes\n3. adze - an axe\n"
    )
    assert entries == {"rasp": "a file that is very coarse", "awl": "a tool for holes", "adze": "an axe"}
    entries, _ = read("Across\n1. Very coarse file - rasp\n3. Hole maker - awl\nDown\n2. Curved axe - adze\n")
    assert list(entries) == ["rasp", "awl", "adze"]


def test_the_rows_under_a_numbered_heading_are_not_joined_to_it(read):
    assert read("1. Tools of the joiner\n" + rows("{w},{c}"))[0] == TOOLS
    assert read("1. Tools of the joiner\n" + rows("{w}"))[0].keys() >= TOOLS.keys()
