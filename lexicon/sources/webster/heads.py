"""The line that opens an entry: pronunciation, part of speech, inflections, etymology and marks."""

import re
from typing import NamedTuple

from lexicon.sources.webster.labels import fields, usages

_PART = (
    r"(?:n|a|v|t|i|[pP]|pr|vb|pl|imp|adv|adj|prep|conj|pron|interj|sing|pers|pres|pret|compar|superl|prop|obs"
    r"|masc|fem|m|f|impers|possessive|indic)\b"
)
GRAMMAR = rf"(?:[123](?:st|d) )?{_PART}(?:\.|(?= &|$))(?:,? ?(?:& |or |and )?{_PART}\.?){{0,8}}"
_GRAMMAR = re.compile(rf"(?<=[ ,]){GRAMMAR}")
_INFLECTED = re.compile(r"\b(?:imp|p\. ?p|p\. ?pr|pl|[Cc]ompar|[Ss]uperl|vb\. ?n)\b")
_INFLECTION = re.compile(r"(?<![\w-])(?<!See )[A-Z][a-zæœëéö]+(?:-[a-zA-Z]+)*\b(?![\w:-]|\.?\)$| [a-z]{3})")
_NOT_INFLECTIONS = {
    "compar",
    "superl",
    "obs",
    "see",
    "etym",
    "imp",
    "eng",
    "gr",
    "it",
    "sp",
    "heb",
    "archaic",
    "poetic",
}
_CLOSING_FIELD = re.compile(r"\(([A-Z][^()]{1,50})\)[.,:]?$")
_TOKEN = re.compile(r"(?:Etym: ?)?\[|\]")


class Head(NamedTuple):
    grammar: str | None
    inflections: list[str]
    labels: list[str]
    rest: str  # in a few entries, the whole definition: `See Abacus.`


def read_head(text: str) -> Head:
    labels: list[str] = []
    if closing := _CLOSING_FIELD.search(text, max(len(text) - 60, 0)):
        labels += fields(closing[1])
        text = text[: closing.start()]
    outside, brackets = unbracket(text)
    grammar = _GRAMMAR.search(outside)
    rest = outside[grammar.end() :] if grammar else "".join(re.split(r"(?=\b(?:See|Same as) )", outside)[1:])
    lists = (
        [re.split(r"(?<=[a-z)]{2})\. |\)\. ", rest[plural.end() :])[0]]
        if (plural := re.match(r"[^A-Z]{0,12}\bpl\.", rest))
        else []
    )
    for bracket in brackets:
        if _INFLECTED.search(bracket, 0, 16):
            lists.append(bracket)
        else:
            labels += usages(bracket)
    forms = (form.lower() for listed in lists for form in _INFLECTION.findall(listed))
    inflections = [form for form in dict.fromkeys(forms) if form not in _NOT_INFLECTIONS]
    return Head(grammar[0] if grammar else None, inflections, labels, "" if plural else rest.strip(" ,;:"))


def unbracket(text: str) -> tuple[str, list[str]]:
    """The text outside square brackets, and that of each bracket but etymologies. One may be left open."""
    outside: list[str] = []
    brackets: list[str] = []
    depth = start = 0
    is_etymology = False
    for token in _TOKEN.finditer(text):
        if token[0] != "]":
            if not depth or token[0] != "[":
                (brackets if depth else outside).append(text[start : token.start()])
                depth, start, is_etymology = 0, token.end(), token[0] != "["
            depth += 1
        elif depth and not (depth := depth - 1):
            brackets += [] if is_etymology else [text[start : token.start()]]
            start = token.end()
    if not (depth and is_etymology):
        (brackets if depth else outside).append(text[start:])
    return " ".join("".join(outside).split()), brackets
