"""Pages for the kinds in which a solver hunts for words among a few letters, such as a board or a hive."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from lexicon.export.printing.columns import (
    Listing,
    PageFlow,
    column_width,
    columns_across,
    heading,
    listed,
    paragraphs,
)
from lexicon.export.printing.lettering import RIGHT, Font
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Figure, rule, stack
from lexicon.export.printing.printer import Printed, Printer
from lexicon.export.wording import by_length

_GAP = 18


class WordHuntPrinter(Printer[Printed]):
    @abstractmethod
    def picture(self, span: float) -> Figure:
        """The letters, no wider or higher than `span`."""

    @abstractmethod
    def targets(self) -> tuple[str, list[tuple[str, str]]]:
        """What there is to find: the title and the rows of a table."""

    @abstractmethod
    def extras(self) -> dict[str, Sequence[str]]:
        """Lists of words that follow the answers, by name."""

    def length(self) -> int:
        return len(self.puzzle.required_words())

    def cover_picture(self, span: float, look: Look) -> Figure:
        return self.picture(span)

    def add_puzzle(self, flow: PageFlow, look: Look) -> None:
        """The letters, what there is to find beside or under them, and lines to write on."""
        title, targets = self.targets()
        narrowest = max((Font(look.body).width(f"{a} {b}") for a, b in targets), default=0) + 2 * look.body
        narrowest = max(narrowest, Font(look.body, 900).width(title) + 1)
        side = max(narrowest, 0.26 * flow.width)
        table = stack([heading(title, look.body, side), *_table(targets, look.body, side)])
        beside = side <= 0.45 * flow.width and table.height < 0.6 * flow.room
        room = flow.width - side - 1.5 * _GAP if beside else flow.width
        span = min(room, 0.5 * flow.room)
        picture = self.picture(span)
        if beside:
            height = max(picture.height, table.height)
            marks = [
                picture.at((room - picture.width) / 2, (height - picture.height) / 2),
                table.at(flow.width - side, (height - table.height) / 2),
            ]
            flow.add(Figure(flow.width, height, marks, _GAP))
        else:
            count = columns_across(flow.width, narrowest)
            flow.add(picture.centered(flow.width, _GAP))
            flow.add(heading(title, look.body, flow.width))
            flow.pour(_table(targets, look.body, column_width(flow.width, count)), count, above=4)
        flow.add_writing_lines(look.body, columns_across(flow.width, 70 + 4 * look.body))

    def add_solution(self, flow: PageFlow, look: Look) -> None:
        words = self.puzzle.required_words()
        lists = [
            Listing(name, [("", word) for word in group])
            for name, group in by_length(words, self.puzzle.locale).items()
        ]
        size = 12 if len(words) <= 100 else 9.5
        longest = max((Font(size).width(word) for word in words), default=0)
        count = columns_across(flow.width, max(longest + 1, 7 * size))
        flow.pour(listed(lists, size, column_width(flow.width, count)), count, above=16)
        extras = [Listing(name, [("", text)]) for name, text in self._joined_extras().items()]
        flow.pour(listed(extras, size, flow.width), above=16)

    def add_book_solution(self, flow: PageFlow, look: Look, caption: Figure) -> None:
        ruled = replace(caption, marks=[*caption.marks, rule(look.width, caption.height - 1)])
        lists = [", ".join(sorted(self.puzzle.required_words())) or "No words"]
        lists += [f"{name}: {text}" for name, text in self._joined_extras().items()]
        figures = [ruled, *paragraphs(lists, look.caption, look.width)]
        together = stack(figures, above=caption.above)
        flow.pour([together] if together.height < look.height / 2 else figures, above=caption.above)

    def _joined_extras(self) -> dict[str, str]:
        return {name: ", ".join(sorted(words)) for name, words in self.extras().items() if words}


def _table(rows: Sequence[tuple[str, str]], size: float, width: float) -> list[Figure]:
    height = 9 + 0.9 * size
    return [
        Figure(
            width,
            height,
            [
                Font(size).at(0, height / 2, name),
                Font(size, 700).at(width, height / 2, value, RIGHT),
                rule(width, height, "faint", 0.3),
            ],
        )
        for name, value in rows
    ]
