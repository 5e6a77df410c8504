"""Breaking lines and filling columns."""

from hypothesis import given
from hypothesis import strategies as st

from lexicon.export.printing.columns import PageFlow
from lexicon.export.printing.lettering import Font
from lexicon.export.printing.marks import Bookmark, Figure, flatten


@given(st.text("aeWmi -/,é"), st.floats(12, 200))
def test_lines_fit_and_lose_nothing(text, width):
    lines = Font(10).wrap(text, width)
    assert all(Font(10).width(line) <= width for line in lines)
    assert "".join("".join(lines).replace("-", "").split()) == "".join(text.replace("-", "").split())


def test_only_a_word_wider_than_the_line_is_hyphenated():
    assert Font(10).wrap("A Mediterranean island", 45) == ["A", "Mediter-", "ranean", "island"]
    assert Font(10).wrap("A Mediterranean island", 65) == ["A", "Mediterranean", "island"]
    assert Font(10).wrap("Self-important", 45) == ["Self-", "important"]
    assert not Font(10).breaks_well("strengths", 30)


@given(st.lists(st.tuples(st.integers(5, 30), st.booleans()), max_size=80), st.integers(1, 4))
def test_columns_hold_every_figure_in_order_and_on_the_page(shapes, count):
    figures = [Figure(1, height, [Bookmark(str(i))], 2, leads) for i, (height, leads) in enumerate(shapes)]
    flow = PageFlow(200, 100)
    flow.pour(figures, count)
    placed = [(y, int(mark.title)) for page in flow.pages for _, y, mark in flatten(page)]
    assert [i for _, i in placed] == list(range(len(figures)))
    assert all(y + figures[i].height <= 100 for y, i in placed)


def test_the_last_columns_are_balanced():
    flow = PageFlow(200, 100)
    flow.pour([Figure(1, 10)] * 42, 3)
    assert (len(flow.pages), flow.y) == (2, 40)
