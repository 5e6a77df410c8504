"""Works out a word list's layout: where its title and header end, and what each column holds.

docs/word-lists.md states these rules for users.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import mean, median

from lexicon.errors import BadInput
from lexicon.inputs.sheets import SAMPLE, Row, Sheet
from lexicon.normalize import to_word

_HEADINGS = {
    "word": "word answer entry term solution headword phrase vocabulary wordlist lemma "
    "palabra respuesta wort losung antwort mot reponse parola palavra woord слово ответ λεξη",
    "clue": "clue definition hint meaning description question gloss "
    "pista definicion hinweis frage indice definizione dica omschrijving "
    "определение подсказка вопрос ορισμοσ",
    "score": "score point weight rating",
    "count": "count frequency freq occurrence",
    "rank": "rank",
    "display": "display",
    "-": "id no number note comment category length pos partofspeech type source date",
}
ROLES = tuple(_HEADINGS)
_ROLE_OF = {name + s: role for role, names in _HEADINGS.items() for name in names.split() for s in ("", "s")}
_TITLE_ROWS = 10
_TITLE = re.compile(r":$|\b(words|list|vocabulary|crossword|puzzle|dictionary|glossary)\b", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?\d[\d.,' ]*(e[-+]?\d+)?%?", re.IGNORECASE)
_BULLET = re.compile(r"(\d+[.)]|[-*•])\s+")
# `ICE CREAM Cold dessert`: an answer in capitals runs on for as long as the next word starts a sentence.
_SHOUTED = re.compile(r"((?:[A-Z][A-Z'-]+ )+)(?=[A-Z][a-z]|[AI] [a-z])")


@dataclass(frozen=True)
class Layout:
    roles: tuple[str, ...]  # of each column
    preamble: tuple[Row, ...] = ()  # title and header
    spaced: bool = False  # nothing but a space follows the word

    def cells(self, row: Row) -> list[str]:
        return _part_at_space(row.cells[0], self.roles) if self.spaced else row.cells


def find_layout(sheet: Sheet, columns: str | Sequence[str] | None = None) -> Layout:
    rows = list(islice(sheet.rows(), SAMPLE))
    given = _parse_columns(columns) if columns else None
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        names = row.cells if sheet.separator else unbulleted(row.cells[0]).split()
        if roles := _header_roles(names, rows[at + 1 :]):
            return Layout(given or roles, tuple(rows[: at + 1]), spaced=not sheet.separator)
    if given == ("word",) and not sheet.separator:
        return Layout(given)
    start = _title_length(rows)
    if not given and _is_lone_heading(rows[start:]):
        start += 1
    body = [row.cells for row in rows[start:]]
    if sheet.separator:
        return Layout(given or _guess_roles(body, sheet), tuple(rows[:start]))
    roles = given or _guess_spaced_roles([unbulleted(cells[0]) for cells in body], sheet.name)
    return Layout(roles, tuple(rows[:start]), spaced=len(roles) > 1)


def unbulleted(text: str) -> str:
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


def _parse_columns(columns: str | Sequence[str]) -> tuple[str, ...]:
    names = [name.strip().lower() for name in (columns.split(",") if isinstance(columns, str) else columns)]
    roles = tuple("-" if name in ("", "-", "_", "skip") else _ROLE_OF.get(name, name) for name in names)
    if "word" not in roles or not set(roles) <= set(ROLES):
        raise BadInput(f"Name each column as one of {', '.join(ROLES)}, with a word among them: word,-,clue.")
    return roles


def _role(heading: str) -> str | None:
    return _ROLE_OF.get(to_word(re.sub(r"\(.*\)|[:*#]", "", heading)))


def _header_roles(names: Sequence[str], below: Sequence[Row]) -> tuple[str, ...] | None:
    """A header names the word column and one other: `word,A unit of speech` and `WORD;50` are entries."""
    roles = [_role(name) for name in names]
    if "word" not in roles or len(names) < 2 or any(_NUMBER.fullmatch(name) for name in names):
        return None
    known = len({role for role in roles if role}) > 1 and all(len(name.split()) <= 3 for name in names)
    if not known or (len(below) > 0 and len(below[0].cells) == 1 and None in roles):
        return None
    return tuple(role if role and role not in roles[:at] else "-" for at, role in enumerate(roles))


def _title_length(rows: Sequence[Row]) -> int:
    """How many rows at the top are no entries: a title, or a header in words that we do not know."""
    head, body = rows[:3], rows[3:] or rows[-1:]
    in_columns = mean(len(row.cells) > 1 for row in body) > 0.9 if body else False
    numbered = in_columns and all(any(map(_NUMBER.fullmatch, row.cells)) for row in body)
    single_words = all(" " not in unbulleted(row.cells[0]) for row in body)
    gapless = len(body) > 1 and body[-1].number - body[0].number == len(body) - 1
    length = 0
    for at, (row, following) in enumerate(zip(head, rows[1:], strict=False)):
        text = unbulleted(row.cells[0])
        if len(row.cells) > 1:
            is_title = numbered and at == length and not any(map(_NUMBER.fullmatch, row.cells))
        else:
            set_apart = gapless and following.number > row.number + 1
            announces = bool(_TITLE.search(text)) and (single_words or text.istitle() or text.endswith(":"))
            is_title = (
                (set_apart and _case(text) != _case(body[0].cells[0]))
                or (" " in text and (in_columns or set_apart))
                or (at == length and (" " in text or text.endswith(":")) and announces)
            )
        length = at + 1 if is_title else length
    return length


def _is_lone_heading(rows: Sequence[Row]) -> bool:
    """Whether a first row such as `Word` heads the list, or is the first word of it."""
    if len(rows) < 2 or _role(heading := rows[0].cells[0]) != "word":
        return False
    rest = [row.cells[0] for row in rows[1:]]
    if len(rows[0].cells) > 1 and (len(rows[0].cells[1].split()) > 2 or _NUMBER.fullmatch(rows[0].cells[1])):
        return False
    if all(_case(word) != _case(heading) for word in rest):
        return True
    return (
        len(rows[0].cells) == 1
        and heading.lower() in ("word", "words")
        and [heading, *rest] != sorted([heading, *rest])
    )


def _case(text: str) -> tuple[bool, bool]:
    return text.isupper(), text.islower()


def _guess_roles(body: Sequence[Sequence[str]], sheet: Sheet) -> tuple[str, ...]:
    # A column that few rows reach is the overflow of a clue with an unquoted separator in it.
    width = max(2, int(median(map(len, body)))) if body else 1
    columns = [[row[at] for row in body if row[at:] and row[at]] for at in range(width)]
    numeric = [
        at
        for at, cells in enumerate(columns)
        if cells and mean(bool(_NUMBER.fullmatch(x)) for x in cells) > 0.5
    ]
    texts = {
        at: mean(len(x.split()) for x in cells)
        for at, cells in enumerate(columns)
        if cells and at not in numeric
    }
    if not texts:
        return ("word",)
    if len(texts) > 2 and max(texts.values()) == 1:
        if len(body) == 1:
            return ("word",) * width  # one line of words
        raise BadInput(
            f"{sheet.name} has {len(texts)} columns of single words, and no header. "
            "Say what each holds, as in --columns word,clue,- or --columns word,word,word."
        )
    first, shortest = min(texts), min(texts, key=lambda at: texts[at])
    word = (
        shortest
        if texts[first] > 2 or len(columns[first][0]) == 1 == len(max(columns[first], key=len))
        else first
    )
    roles = {word: "word"}
    if others := [at for at in texts if at != word]:
        ragged = len({len(row) for row in body} - {1}) > 1 and min(others) > max([word, *numeric])
        roles[min(others) if ragged else max(others, key=lambda at: texts[at])] = "clue"
        width = min(others) + 1 if ragged else width
    if figures := [at for at in numeric if at > word]:
        roles[figures[0]] = _figure_role(columns[figures[0]])
    return tuple(roles.get(at, "-") for at in range(width))


def _figure_role(figures: Sequence[str]) -> str:
    """Constructors' scores stay near 0 to 100; counts from a corpus go far beyond."""
    return "count" if any((to_number(figure) or 0) >= 1000 for figure in figures) else "score"


def _guess_spaced_roles(lines: Sequence[str], name: str) -> tuple[str, ...]:
    """Tells a list of words and phrases from words that a space parts from their clues or figures."""
    parts = [line.partition(" #")[0].split() for line in lines]
    several = [words for words in parts if len(words) > 1]
    if len(several) <= len(parts) / 2:
        return ("word",)
    if mean(bool(_NUMBER.fullmatch(words[-1])) for words in several) > 0.8:
        return ("word", _figure_role([words[-1] for words in several]))
    if mean(words[0].isdigit() for words in several) > 0.8:
        return ("-", "word")
    case_changes = mean(
        (words[0].isupper() and not " ".join(words).isupper())
        or (words[0].islower() and words[1][0].isupper())
        for words in several
    )
    if case_changes > 0.5 or mean(map(len, several)) >= 3.5:
        return ("word", "clue")
    if mean(map(len, several)) < 2.5:
        return ("word",)
    raise BadInput(
        f"{name}: {' '.join(several[0])!r} could be a phrase, or a word and its clue. "
        "Say which with --columns word or --columns word,clue."
    )


def _part_at_space(line: str, roles: Sequence[str]) -> list[str]:
    line = unbulleted(line)
    if roles == ("word", "clue") and (answer := _SHOUTED.match(line)):
        return [answer[1].strip(), line[answer.end() :]]
    if roles[-1] in ("score", "count", "rank"):
        return line.rsplit(" ", len(roles) - 1)
    return line.split(" ", len(roles) - 1)


def to_number(text: str) -> float | None:
    """`1,234`, `1 234`, `0,5` or `50%`, as a spreadsheet in any locale writes them."""
    if not _NUMBER.fullmatch(text):
        return None
    digits = re.sub(r"[ '%]", "", text)
    if grouped := re.fullmatch(r"([-+]?[1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)([.,]\d+)?", digits):
        digits = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    try:
        return max(-1e18, min(1e18, float(digits.replace(",", "."))))
    except ValueError:
        return None
