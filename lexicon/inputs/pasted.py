"""Lists that were laid out for the eye, as documents and web pages have them, turned into plain rows."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice, pairwise
from statistics import mean

from lexicon.inputs.layout import TITLE, role_of
from lexicon.inputs.sheets import BULLET, SAMPLE_WIDTH, Sheet, separator_of, tabbed

_BOLD = re.compile(r"(?<![\w*])\*\*(\w[^*]*)\*\*")
_NUMBERED_ENTRY = re.compile(r"\s*\d+[.)] (\S+ ){3}")  # long enough to have a clue, which may have wrapped
_CONTINUATION = re.compile(r"\s*[a-z](?![.)] )")
_WRAPPED_LINES = 6
_FIELD = re.compile(r"\s*([A-Za-z]{1,20}) ?\d*: +(\S.*)")  # `Clue: Small pet`, `Q1: Small pet`
_INITIALS = {"q": "question", "a": "answer"}
# Leaders or spaces, but not those before an aside or a blank.
_GAP = re.compile(r"(?<=[^\s.])(?: ?\.{4,} *| {2,})(?=[^\s#/(._])")
_CELL_END = re.compile(r" |(?<=\.)\.")
_LEADER = re.compile(r"(?<!\.)\.{2,} *$")
_SAMPLE = 100  # lines


def as_rows(sheet: Sheet, *, only_words: bool) -> Sheet:
    """With `only_words`, its owner has said that it has no clues to look for."""
    if any(map(_BOLD.search, sheet.lines[:_SAMPLE])):
        sheet = replace(sheet, lines=[_BOLD.sub(r"\1", line) for line in sheet.lines])
    sample = list(islice(filter(None, (line[:SAMPLE_WIDTH].rstrip() for line in sheet.lines)), _SAMPLE))
    if only_words or len(sample) < 2:
        return sheet
    fields = [field for field in map(_field, sample) if field]
    labels = Counter(label for label, _ in fields)
    are_records = len(fields) > len(sample) / 2 and len(fields) >= 2 * len(labels)
    if are_records and {"word", "clue"} <= set(map(role_of, labels)):
        return _from_fields(sheet, tuple(labels))
    if not sheet.separator:
        if starts := _column_starts(sample):
            return _from_aligned(sheet, starts)
        for titles in 0, 1:
            if _alternates(sample[titles:]):
                return _from_alternating(sheet, titles)
    # A few numbered lines among many others are headings, and what follows each is no part of it.
    is_numbered = 2 * sum(bool(_NUMBERED_ENTRY.match(line)) for line in sample) >= len(sample)
    return _unwrapped(sheet) if is_numbered else sheet


def _field(line: str) -> tuple[str, str] | None:
    found = _FIELD.fullmatch(BULLET.sub("", line))
    return found and (_INITIALS.get(found[1].lower(), found[1].lower()), found[2])


def _from_fields(sheet: Sheet, labels: tuple[str, ...]) -> Sheet:
    """Records with a labelled field on each line. A label that comes again starts the next record."""
    lines, start = list(sheet.lines), 0
    record: dict[str, str] = {}
    for at, line in enumerate(sheet.lines):
        if (field := _field(line)) and field[0] in labels:
            label, value = field
            if not record or label in record or label == labels[0]:
                start, record = at, {}
            record[label], lines[at] = value, ""
            lines[start] = tabbed(map(record.get, labels))
        elif line.strip():
            lines[at] = f"# {line}"
    return replace(sheet, lines=lines, separator="\t", header=labels)


def _column_starts(lines: list[str]) -> list[int]:
    """The places where most lines go on after a gap. A last column of figures is found without this."""
    gaps = [gap for line in lines for gap in _GAP.finditer(line) if not BULLET.fullmatch(line, 0, gap.end())]
    counts = Counter(gap.end() for gap in gaps)
    starts = sorted(start for start, count in counts.items() if count > len(lines) / 2)
    is_padded = any(len(gap[0]) > 2 for gap in gaps)
    ends_in_figures = all(line[-1].isdigit() for line in lines[1:])
    return starts if is_padded and not (ends_in_figures and len(starts) == 1) else []


def _from_aligned(sheet: Sheet, starts: list[int]) -> Sheet:
    """A cell ends at the first space or dot that reaches the next column, since a long one may overrun."""
    lines = []
    for at, line in enumerate(sheet.lines):
        is_title = at == 0 and not _GAP.search(line) and (TITLE.search(line) or not sheet.lines[1].strip())
        ends = (_CELL_END.search(line, start - 1) for start in starts if not is_title)
        cuts = [0, *(end.end() for end in ends if end), len(line)]
        lines.append(tabbed(_LEADER.sub("", line[start:end]) for start, end in pairwise(cuts)))
    return replace(sheet, lines=lines, separator="\t")


def _alternates(lines: list[str]) -> bool:
    """Whether each short line has a longer one below it, as flash cards do when copied from a page."""
    lengths = [len(BULLET.sub("", line).split()) for line in lines]
    pairs = list(zip(lengths[::2], lengths[1::2], strict=False))
    return (
        len(pairs) >= 3
        and all(term <= 3 for term, _ in pairs)
        and mean(line.split()[-1].islower() for line in lines[1::2]) > 0.5  # unlike titles and names
        and mean(term < clue for term, clue in pairs) >= 0.8
        and mean(clue for _, clue in pairs) >= max(3, 2.5 * mean(term for term, _ in pairs))
    )


def _from_alternating(sheet: Sheet, titles: int) -> Sheet:
    lines = list(sheet.lines)
    filled = [at for at, line in enumerate(lines) if line.strip()][titles:]
    for term, clue in zip(filled[::2], filled[1::2], strict=False):
        lines[term], lines[clue] = tabbed([lines[term], lines[clue]]), ""
    note = "Every second line was taken as the clue of the one above. --columns=word reads both as words."
    return replace(sheet, lines=lines, separator="\t", notes=(*sheet.notes, note))


def _unwrapped(sheet: Sheet) -> Sheet:
    """With each numbered entry on one line."""
    lines, last = list(sheet.lines), None
    for at, line in enumerate(lines):
        if _NUMBERED_ENTRY.match(line):
            last = at
        elif last is not None and at - last < _WRAPPED_LINES and _CONTINUATION.match(line):
            lines[last], lines[at] = f"{lines[last]} {line}", ""
        else:
            last = None
    return sheet if lines == sheet.lines else replace(sheet, lines=lines, separator=separator_of(lines))
