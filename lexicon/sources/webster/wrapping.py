"""Undoes Gutenberg's hard wrapping, keeping the line ends that the printed page had."""

import re

from lexicon.sources.webster.heads import GRAMMAR
from lexicon.sources.webster.prose import AUTHOR, is_cited, stem_of

_WIDTH = 69
_LONGEST_QUOTATION = 7  # lines
_ENDS_SENTENCE = re.compile(r"""(?:[\]"'!?:)]|\.(?<![ (.][A-Z]\.)(?<!\b(?:Dr|Mr|St|Bp|Cf)\.))$""")
_OPENS_SENTENCE = re.compile(r"""["']?[A-ZÆ]|\[[A-Z][\w ]*\],? [a-z]|\. \. \.""")
_MARKED = re.compile(r" -- | ?\([a-z]\)[ (]|Defn:|Note:|Syn\.|[0-9]{1,2}\. [A-Z(]")
_MARKED_WITHIN = re.compile(
    rf"(?<=[.\]]) (?=-- ?(?!See )[A-Z]|-- ?{GRAMMAR})| (?=Defn: |Note: |Syn\. ?-)"
    r"|(?:(?<=[.:;\])])|(?<= as,)) (?=\([a-h]\)[ (])(?![^\[\]]{0,300}\])"
)
_AUTHOR_ALONE = re.compile(rf"{AUTHOR}(?:$|(?<=\.) )")
_CHAPTER = re.compile(r"\b[ivxlc]+\.$")  # so the number that follows is a verse
_PAGE_NUMBER = re.compile(r"\sp\. [0-9]+$")


def passages(paragraph: str, spelling: str) -> list[str]:
    """A definition, a quotation, a run-on phrase and so on: each on one line."""
    lines = (_PAGE_NUMBER.sub("", paragraph) if paragraph[-1].isdigit() else paragraph).split("\n")
    found = [[lines[0]]]
    for at in range(1, len(lines)):
        before, line = lines[at - 1], lines[at]
        if _is_marked(before, line) or _is_printed_break(lines, at, spelling):
            found.append([line])
        else:
            # The wrapper breaks after any hyphen, even in the middle of a dash.
            broken = before.endswith("-") and not before.endswith("--")
            found[-1].append(line if broken else f" {line}")
    whole = (" ".join("".join(pieces).split()) for pieces in found)
    return [piece for passage in whole for piece in _split_within(passage) if piece]


def _is_marked(before: str, line: str) -> bool:
    if not _MARKED.match(line):
        return False
    if line[0].isdigit() and _CHAPTER.search(before):
        return False
    return line[0] == " " or before.endswith((".", ":", ";", "]", ")"))  # or it is an aside that wrapped


def _is_printed_break(lines: list[str], at: int, spelling: str) -> bool:
    before, line = lines[at - 1], lines[at]
    if not _OPENS_SENTENCE.match(line) or not _ENDS_SENTENCE.search(before, max(len(before) - 4, 0)):
        return False
    if before.rfind("[") > before.rfind("]") and "]" in line:
        return False
    if len(before) + 1 + len(line.split(None, 1)[0].partition("-")[0]) < _WIDTH:
        return True  # the next word would have fitted
    # The line was full, so only the look of what follows can tell: the headword in use, then an author.
    if _AUTHOR_ALONE.match(line) or line.startswith(('"', "See ", "Called ")):
        return False
    ahead = lines[at : at + _LONGEST_QUOTATION]
    last = next((place for place, text in enumerate(ahead, 1) if is_cited(text)), 0)
    return stem_of(spelling) in " ".join(ahead[:last]).lower()


def _split_within(passage: str) -> list[str]:
    if "-" not in passage and "(" not in passage and ": " not in passage[5:]:
        return [passage]
    return _MARKED_WITHIN.split(re.sub(r": ?-- ?(?=\(a\)|$)", ": ", passage).strip())
