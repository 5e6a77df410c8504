"""Project Gutenberg's text of the dictionary: entries, and in each the senses among the other passages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise

from lexicon.errors import BadInput
from lexicon.sources.tally import Tally
from lexicon.sources.webster.entries import Article, Definition
from lexicon.sources.webster.heads import GRAMMAR, read_head, unbracket
from lexicon.sources.webster.labels import part_of_speech
from lexicon.sources.webster.prose import before_phrase, is_citation, is_cited, read_definition, starts_phrase
from lexicon.sources.webster.wrapping import passages

_START = re.compile(r"\*\*\* ?START OF TH(?:E|IS) PROJECT GUTENBERG EBOOK[^*]{0,200}\*\*\*", re.IGNORECASE)
_END = re.compile(r"\n(?:\*\*\* ?END OF TH(?:E|IS) PROJECT GUTENBERG|End of (?:the )?Project Gutenberg)")
_CAPITALS = r"[A-ZÀ-Þ0-9 ;,.'&()/-]{0,200}"
# A line of capitals after a blank one. With no line below it, or a closing stop, it may be a formula.
_HEADWORD = re.compile(rf"\n[ \t]*\n([-']?[A-ZÀ-Þ]{_CAPITALS}(?:(?<=;)\n{_CAPITALS})?)(?=\n(.?.?))")
_PARAGRAPH = re.compile(r"\n[ \t]*\n\s*")
_MARK = re.compile(
    r"(?P<number>[0-9]{1,2})(?:\.(?![0-9])|$)|\((?P<letter>[a-z])\)|(?P<defn>Defn:)|(?P<note>Note:)"
    rf"|(?P<syn>Syn[.:])|-- ?(?P<grammar>{GRAMMAR})|(?P<dash>--)"
)
# A definition may open with its own grammar: `imp. of Run.`, `v. i. To ply`
_OWN_GRAMMAR = re.compile(rf"[,.]? ?(?:or |& )?(?!pl\.|sing\.)({GRAMMAR}),? ")
_STRESSED = re.compile(r"(?:^|(?<=, )|(?<=or ))[A-Z][^\W\d]*+[*\"`][\w*\"`'-]*+(?=,| \(| [a-z]+\.|\.)")
_LEAD_IN = re.compile(
    r"(?:^|(?<=[.;,])) ?(?i:(?:specif\w*+|esp\w*+|hence|formerly|particularly|as|fig)[.,]? ?)+:$"
)


def entries(text: str, tally: Tally) -> Iterator[Article]:
    if not (start := _START.search(text, 0, 100_000)):
        raise BadInput("it lacks the line `*** START OF THE PROJECT GUTENBERG EBOOK`")
    if not (end := _END.search(text, start.end())):
        raise BadInput("it is truncated: it lacks the line `*** END OF THE PROJECT GUTENBERG EBOOK`")
    headwords = filter(_is_headword, _HEADWORD.finditer(text, start.end(), end.start()))
    line, counted = 1, 0
    for headword, following in pairwise(chain(headwords, [end])):
        line, counted = line + text.count("\n", counted, headword.start(1)), headword.start(1)
        spellings = [name for part in headword[1].lower().split(";") if (name := part.strip(" ,\n"))]
        reader = _Reader(Article(list(dict.fromkeys(spellings)), f"line {line}"), tally)
        yield reader.read(text[headword.end() : following.start()])


def _is_headword(found: re.Match[str]) -> bool:
    """Beyond plain letters, it must be borne out by the pronunciation below, which starts alike."""
    line = found[1].rstrip()
    return not re.search(r"[0-9.,()]", line) or line[0] in found[2]


@dataclass
class _Reader:
    """Reads an entry passage by passage, and counts what becomes of each."""

    entry: Article
    tally: Tally
    grammar: str | None = None
    is_lettered: bool = False  # the sense under way has a letter: (a), (b)
    labels: list[list[str]] = field(default_factory=lambda: [[], [], []])  # the entry's, number's, letter's
    sense: Definition | None = None  # the one under way, once it has a definition
    aside: str | None = None  # why passages are being passed over, if they are
    aside_has_letters: bool = False

    def read(self, body: str) -> Article:
        spelling = self.entry.spellings[0]
        paragraphs = [passages(text, spelling) for text in _PARAGRAPH.split(body.rstrip()) if text]
        found = [passage for paragraph in paragraphs for passage in paragraph]
        self.tally.read += len(found)
        opening = next((at for at, passage in enumerate(found) if _MARK.match(passage)), len(found))
        opening = min(opening, len(paragraphs[0])) if paragraphs else 0
        head = read_head(" ".join(found[:opening]))
        self.grammar, self.entry.inflections, self.labels[0] = head.grammar, head.inflections, head.labels
        for passage in found[opening:]:
            self._take(passage)
        if not self.entry.definitions and head.rest.strip("."):
            self.is_lettered, self.aside = False, None
            self._define(head.rest)
            opening -= 1
        self.tally.merged["pronunciation and grammar"] += opening
        return self.entry

    def _take(self, passage: str) -> None:
        mark = _MARK.match(passage)
        rest = passage[mark.end() :].strip() if mark else passage
        match mark and mark.lastgroup:
            case "number":
                self.is_lettered, self.labels[1:] = False, [[], []]
                self._begin(rest)
            case "letter" if mark and self.aside and (self.aside_has_letters or mark["letter"] == "a"):
                self.aside_has_letters = True
                self.tally.dropped[self.aside] += 1
            case "letter":
                self.is_lettered, self.labels[2] = True, []
                self._begin(rest)
            case "grammar" if mark:  # `-- n.` turns the same headword into another part of speech
                self.grammar, self.is_lettered = mark["grammar"], False
                self.labels[1:] = [[], []]
                self._begin(rest)
            case "defn" if self.aside in (None, "a note"):
                self._continue(rest)
            case "note":
                self._pass_over("a note")
            case "syn":
                self._pass_over("synonyms")
            case "dash":
                self._run_on(rest)
            case _:
                self._follow(rest)

    def _begin(self, text: str) -> None:
        self.sense = self.aside = None
        self._define(text)

    def _continue(self, text: str) -> None:
        """`Defn:` opens a sense, unless a field label broke one off in mid-sentence."""
        if (mark := _MARK.match(text)) and mark.lastgroup in ("number", "letter"):
            self._take(text)
        elif self.sense and not self.aside and self.sense.text.endswith((",", ";", ":")):
            more = self._read(text)
            self.sense.text = f"{self.sense.text} {more.text}".strip()
            self.sense.labels += [label for label in more.labels if label not in self.sense.labels]
            self.sense.quotations += more.quotations
            self.tally.merged["the rest of a definition"] += 1
        else:
            self._begin(text)

    def _define(self, text: str) -> None:
        if text.startswith("Etym:") or " Etym:" in text[:12]:
            text = unbracket(text)[0]
        if stated := _OWN_GRAMMAR.match(text):
            self.grammar = self.grammar if part_of_speech(self.grammar) else stated[1]
            text = text[stated.end() :] if text[stated.end() :][:1].isupper() else text
        sense = self._read(text)
        sense.text = _LEAD_IN.sub("", sense.text).rstrip(";, ") if sense.text.endswith(":") else sense.text
        if not any(map(str.isalpha, sense.text)):
            self.labels[2 if self.is_lettered else 1] += sense.labels
            self.tally.merged["a number or a label"] += 1
            return
        sense.labels = list(dict.fromkeys(chain(*self.labels, sense.labels)))
        sense.grammar = self.grammar
        self.sense = sense
        self.entry.definitions.append(sense)

    def _read(self, text: str) -> Definition:
        definition, runs_on = read_definition(text, self.entry.spellings[0])
        if runs_on:
            self._pass_over("a run-on phrase", counted=False)
        return definition

    def _run_on(self, text: str) -> None:
        if _STRESSED.search(text):
            self._pass_over("a run-on phrase", counted=False)
            self.tally.dropped["a derivative"] += 1
        else:
            self._pass_over("synonyms" if self.aside == "synonyms" else "a run-on phrase")

    def _follow(self, text: str) -> None:
        """A passage with no mark of its own."""
        if self.aside:
            self.tally.dropped[self.aside] += 1
        elif not self.sense:
            self._define(text)
        elif _LEAD_IN.fullmatch(text):
            self.tally.merged["a number or a label"] += 1
        elif is_citation(text):
            if self.sense.quotations:
                self.sense.quotations[-1] += f" {text}"
            self.tally.merged["an author"] += 1
        elif starts_phrase(text, 0, self.entry.spellings[0]) and not is_cited(text):
            self._pass_over("a run-on phrase")
        else:
            self.sense.quotations.append(quotation := before_phrase(text, self.entry.spellings[0]))
            if quotation != text:
                self._pass_over("a run-on phrase", counted=False)
            self.tally.merged["a quotation"] += 1

    def _pass_over(self, reason: str, *, counted: bool = True) -> None:
        self.aside, self.aside_has_letters = reason, False
        if counted:
            self.tally.dropped[reason] += 1
