"""Takes one sense apart. Nothing marks where its definition ends, or where a quotation, an author or a
run-on phrase begins, so each sentence is known by its shape."""

import re

from lexicon.sources.webster.entries import Definition
from lexicon.sources.webster.labels import fields, is_abbreviated_field, usages

# `Shak.`, `Sir W. Scott.`, `Beau. & Fl.`, `1 Kings v. 9.`, `Moore (Encyc. of Music).`
_NAME = r"(?!See )(?:[dl]')?[A-ZÆÉ](?:[^\W\d]|['’-])*+(?![0-9])(?:\.| \.$)?+"
_PARTICLE = r"(?:&|of|the|de|la|du|van|von|and|on|in|[ivxlc]+\.|[0-9]+[.,]?+|\([^()]{1,40}\)(?: ?\.)?+)"
_NOT_A_NAME = r"(?!(?:See|Cf|Same|Called|Also|Compare|Symbol|Hence|Specif\w*|Fig|Esp|Contr|Abbrev\w*|Dim)\b)"
AUTHOR = rf"{_NOT_A_NAME}(?:[123] )?{_NAME}(?:,? ?(?:{_NAME}|{_PARTICLE}(?![a-z]))){{0,9}}"
_AUTHOR = re.compile(rf"{AUTHOR}(?:$|(?<=\.)(?= [A-Z\[\"(-]))")
# The text has lost its question marks, and some stops, so either one will do.
_CITED = re.compile(rf'(?:^|[.!?]"? ){AUTHOR}$|[a-z] {AUTHOR}(?<=\.)$')
_QUOTED = re.compile(r'"[^"]{2,400}"[.,]?')
_BRACKET = re.compile(r" ?(?:Etym: )?\[([^\[\]]{1,200})\]\.?")
_ROUND = re.compile(r" ?\(([A-Z][^()]{1,40})\)")
_OPENING = re.compile(r"(?:\(((?:[A-ZÆ]|pl\.|law\b)[^()]{0,50})\)|((?:sing\. (?:or|&) )?pl)\.)[.,:]? ?")
# A stop that ends a sentence, and not an initial or a title.
_STOP = re.compile(
    r"(?:\.(?<![ (.][A-Z]\.)(?<!\b(?:St|Mt|Dr|Mr|Cf|cf|Gr|No|fr)\.)(?<!\b(?:esp|viz|Mrs|See)\.)"
    r"(?<![ie]\. [eg]\.)(?<![ie]\.[eg]\.)\)?|[\]!?])"
    r' (?=[A-Z"\[]|[123] [A-Z]|-- ?[A-Z])|\.(?<![ (.][A-Z]\.)(?="[A-Z])'
    rf'|\." (?=[A-Z"\[])| (?="[A-Z][^"]{{2,400}}" {AUTHOR}$)'
)
# `Panic grass (Bot.), any grass`, `At par, at the original price`, `Sink hole. (a) The opening`
_PHRASE = re.compile(
    r"(?!(?:See|Called|Cf|Same|Also|Hence|It|Its|They|This|These|When|If)\b)"
    r"([A-Z][\w'-]*+(?:, or [A-Z][\w-]*+, \w++)?+(?:,? (?:[\w'-]++|\([a-z' ]+\))){0,8}?)"
    r"(?:, (?:An? |(?![A-Z]))| \([A-Z(]| \(,"
    r"|(?: \(.{0,30}?)? Etym:|\. \(|\. (?:See|Same) |(?P<stop>\.?$|\. [A-Z]))"
)
_FINITE = re.compile(r"\b(?:is|are|was|were|has|have)\b")


def stem_of(spelling: str) -> str:
    """Enough of a headword to know it by in a quotation or a phrase."""
    return spelling[: max(3, min(6, len(spelling) - 1))]


def read_definition(text: str, spelling: str, *, run_ons: bool = True) -> tuple[Definition, bool]:
    """The definition in one unwrapped line, and whether a run-on phrase ended it."""
    definition = Definition()
    labels = definition.labels
    kept: list[str] = []
    at = 0
    while at < len(text):
        if found := _BRACKET.match(text, at):
            labels += usages(found[1])
        elif not kept and (found := _OPENING.match(text, at)):
            labels += fields(found[1]) if found[1] else ["plural"]
        elif kept and (found := _QUOTED.match(text, at)):
            cited = _AUTHOR.match(text, found.end() + 1)
            definition.quotations.append(
                found[0].replace('"', "").strip() + (f" {cited[0]}" if cited else "")
            )
            found = cited or found
        elif kept and run_ons and starts_phrase(text, at, spelling):
            break
        elif kept and (found := _AUTHOR.match(text, at)):
            pass  # an author is no part of the definition
        elif kept and text.startswith("--", at):
            break
        else:
            found = _STOP.search(text, at)
            kept.append(text[at : found.end() if found else None].strip())
        at = found.end() + text.startswith(" ", found.end()) if found else len(text)
    definition.text = _unlabelled(" ".join(kept), labels)
    return definition, at < len(text)


def starts_phrase(text: str, at: int, spelling: str) -> bool:
    """A run-on phrase holds the headword and another word, and makes no statement."""
    found = _PHRASE.match(text, at)
    if not found or stem_of(spelling) not in (phrase := found[1].lower()) or phrase == spelling:
        return False
    if found["stop"] is not None:  # its own definition follows as a sentence, or in lettered senses
        return phrase.startswith((stem_of(spelling), "to ")) or phrase.count(" ") == 1
    return not _FINITE.search(phrase)


def before_phrase(quotation: str, spelling: str) -> str:
    """The quotation, less a run-on phrase that follows its author on the same line."""
    for stop in _STOP.finditer(quotation):
        if starts_phrase(quotation, stop.end(), spelling) and is_cited(
            cut := quotation[: stop.end()].strip()
        ):
            return quotation if is_cited(quotation) and "," not in quotation[stop.end() :] else cut
    return quotation


def is_citation(text: str) -> bool:
    return bool(_AUTHOR.fullmatch(text))


def is_cited(text: str) -> bool:
    """Whether an author closes the text."""
    return bool(_CITED.search(text, max(len(text) - 80, 0)))


def _unlabelled(text: str, labels: list[str]) -> str:
    """Moves the marks that stand inside a definition to its labels."""

    def square(found: re.Match[str]) -> str:
        labels.extend(marks := usages(found[1]))
        return found[0].rpartition("]")[2] if marks else found[0]

    def round_(found: re.Match[str]) -> str:
        if not is_abbreviated_field(found[1]):
            return found[0]
        labels.extend(fields(found[1]))
        return ""

    if "[" in text:
        text = _BRACKET.sub(square, text)
    if "(" in text:
        text = _ROUND.sub(round_, text)
    return text.replace("Ant: ", "").replace(" ;", ";").lstrip(".,;:) ")
