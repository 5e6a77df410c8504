"""Works out a word list's layout: where its title and header end, and what each column holds.

docs/word-lists.md states these rules for users.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import mean

from lexicon.errors import BadInput
from lexicon.inputs.sheets import BULLET, SAMPLE, Row, Sheet
from lexicon.normalize import words_of

_HEADINGS = {
    "word": "word answer entry term solution headword phrase vocabulary vocab wordlist lemma front spelling "
    "begriff vokabel terme palabra respuesta wort losung antwort mot reponse "
    "parola palavra woord ord kelime слово ответ λεξη",
    "clue": "clue definition hint meaning description question gloss translation back pista definicion "
    "erklarung bedeutung significado significato betekenis "
    "hinweis frage indice definizione dica omschrijving ledtrad ipucu определение подсказка вопрос ορισμοσ",
    "score": "score point weight rating",
    "count": "count frequency freq occurrence",
    "rank": "rank",
    "display": "display",
    "list": "",
    "-": "id no number note comment category topic tag level length pos part type source date "
    "example sentence",
    # A column that is named for its language may be the word or the clue.
    "": "english spanish french german italian portuguese dutch swedish polish turkish greek russian hebrew "
    "arabic latin japanese chinese espanol francais deutsch",
}
ROLES = tuple(filter(None, _HEADINGS))
_ROLE_OF = {name + s: role for role, names in _HEADINGS.items() for name in names.split() for s in ("", "s")}
_FIGURES = {"score", "count", "rank"}
_TITLE_ROWS = 10
_ROWS_A_CATEGORY = 4  # at the least; a word may well come twice, with two clues
TITLE = re.compile(r":$|\b(words|list|vocabulary|crossword|puzzle|dictionary|glossary)\b", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?\d[\d.,' ]*(e[-+]?\d+)?%?", re.IGNORECASE)
_GROUP = re.compile(r"([\w' -]{1,20}, ){3,}[\w' -]+")
_PLAIN = re.compile(r"(?:[^\W\d_]|['’ -])+")  # an answer has no quotes, blanks, figures or commas
_PHONETIC = re.compile(r"/.+/|\[.+\]")
# `ICE CREAM Cold dessert`, `Tectonic Plate A slab`: a term in capitals runs on until a sentence starts.
_LONG_TERM = re.compile(
    r"(?:[A-Z][A-Z'-]+ )+(?=[A-Z][a-z]|[AI] [a-z])|(?:[A-Z][\w'-]+ )+(?=(?:An?|The|To) [a-z])"
)
# `Cold dessert ICE CREAM`, `Cold dessert (3,5) ICE CREAM`
_ANSWER_LAST = re.compile(r"(\S+ .*?[a-z][^\w ]*|.+ \([\d,-]+\)) ([A-Z][A-Z' -]{1,99})")


@dataclass(frozen=True)
class Layout:
    roles: tuple[str, ...]  # of each column
    preamble: tuple[Row, ...] = ()  # title and header
    spaced: bool = False  # nothing but a space follows the word

    def cells(self, row: Row) -> list[str]:
        if not self.spaced:
            return row.cells
        line = BULLET.sub("", row.cells[0])
        if self.roles == ("word", "clue") and (term := _LONG_TERM.match(line)):
            return [term[0].strip(), line[term.end() :]]
        if self.roles == ("clue", "word") and (found := _ANSWER_LAST.fullmatch(line)):
            return list(found.groups())
        split = line.rsplit if self.roles[-1] in _FIGURES else line.split
        return split(" ", len(self.roles) - 1)


def find_layout(
    sheet: Sheet, columns: str | Sequence[str] | None = None, header: bool | None = None
) -> Layout:
    """`columns` and `header` overrule what the rows suggest."""
    rows, given = list(islice(sheet.rows(), SAMPLE)), _parse_columns(columns) if columns else None
    start, names = 0, list(sheet.header)
    is_one_column = given == ("word",) and not sheet.separator
    if not names and header is not False:
        heads = [
            row.cells if sheet.separator else BULLET.sub("", row.cells[0]).split()
            for row in rows[:_TITLE_ROWS]
        ]
        start = next((at + 1 for at, x in enumerate(heads) if _is_header(x, rows[at + 1 :], at == 0)), 0)
        if not start and not is_one_column:
            start = _title_length(rows)
            start += not given and _is_lone_heading(rows[start:])
        elif start:
            names = heads[start - 1]
        if header and not start and rows:
            start, names = 1, heads[0] if sheet.separator else []
    body = rows[start:]
    roles = given or (
        _column_roles(names, body, sheet) if sheet.separator or names else _spaced_roles(body, sheet)
    )
    return Layout(roles, tuple(rows[:start]), spaced=not sheet.separator and len(roles) > 1)


def _parse_columns(columns: str | Sequence[str]) -> tuple[str, ...]:
    names = [name.strip().lower() for name in (columns.split(",") if isinstance(columns, str) else columns)]
    roles = tuple("-" if name in ("", "-", "_", "skip") else _ROLE_OF.get(name, name) for name in names)
    if not {"word", "list"} & set(roles) or not set(roles) <= set(ROLES):
        raise BadInput(f"Name each column as one of {', '.join(ROLES)}, with a word among them: word,-,clue.")
    return roles


def role_of(heading: str) -> str | None:
    """By its last telling word: `Clue text` is a clue, `Word length` no word, and `Part of speech` a part."""
    words = words_of(re.sub(r"\([^()]*\)| of .*", "", heading).replace("#", " number"))
    roles = [_ROLE_OF[word] for word in words if word in _ROLE_OF] if len(words) <= 3 else []
    return next(filter(None, reversed(roles)), "") if roles else None


def _is_header(names: Sequence[str], below: Sequence[Row], is_first: bool) -> bool:
    """It takes two signs: a known name, or a column that differs from it. `word,A unit of text` has one."""
    roles = [role_of(name) for name in names]
    if (
        len(names) < 2
        or any(map(_NUMBER.fullmatch, names))
        or (below and not below[0].cells[1:] and (None in roles or "word" not in roles))
    ):
        return False
    signs = len({role or at for at, role in enumerate(roles) if role is not None})
    if not is_first:  # a row of the list itself may hold a word such as TERM, beside the clue "Date"
        plain = {role for role, name in zip(roles, names, strict=True) if len(name.split()) <= 2}
        return "word" in plain and len(plain & set(ROLES[:5])) > 1
    for at, name in enumerate(names):
        cells = [row.cells[at] for row in below if at < len(row.cells) and row.cells[at]]
        if name and len(name.split()) <= 3 and len(cells) > 1:
            if all(map(_NUMBER.fullmatch, cells)):
                signs += 2
            elif roles[at] in _FIGURES and "word" not in roles and not any(map(_NUMBER.fullmatch, cells)):
                signs -= 1  # it is a clue such as "Proton count"
            elif name[0].isupper() and all(x[0].islower() for x in cells):
                signs += 1
    return signs > 1 and (any(roles) or not any(len(name.split()) > 3 for name in names))


def _title_length(rows: Sequence[Row]) -> int:
    """How many lone cells at the top are no entries."""
    head, body = rows[:3], rows[3:] or rows[-1:]
    in_columns = mean(len(row.cells) > 1 for row in body) > 0.9 if body else False
    single_words = all(" " not in BULLET.sub("", row.cells[0]) for row in body)
    gapless = len(body) > 1 and body[-1].number - body[0].number == len(body) - 1
    length = 0
    for at, (row, following) in enumerate(zip(head, rows[1:], strict=False)):
        text, set_apart = BULLET.sub("", row.cells[0]), gapless and following.number > row.number + 1
        announces = bool(TITLE.search(text)) and (single_words or text.istitle() or text.endswith(":"))
        if len(row.cells) == 1 and (
            (set_apart and _case(text) != _case(body[0].cells[0]))
            or (" " in text and (in_columns or set_apart))
            or (at == length and (" " in text or text.endswith(":")) and announces)
        ):
            length = at + 1
    return length + (0 < length < len(rows) and _is_header(rows[length].cells, rows[length + 1 :], True))


def _is_lone_heading(rows: Sequence[Row]) -> bool:
    """Whether a first row such as `Word` heads a single column, or is the first word of it."""
    if len(rows) < 2 or len(rows[0].cells) > 1 or role_of(heading := rows[0].cells[0]) != "word":
        return False
    words = [row.cells[0] for row in rows]
    differs = all(_case(word) != _case(heading) for word in words[1:])
    return differs or (heading.lower() in ("word", "words") and words != sorted(words))


def _case(text: str) -> tuple[bool, bool]:
    return text.isupper(), text.islower()


def _column_roles(names: Sequence[str], body: Sequence[Row], sheet: Sheet) -> tuple[str, ...]:
    """Those that the header names, and guesses for the word, the clue and a figure if it leaves them out."""
    parted = [row for row in body if len(row.cells) > 1]
    sure = (sheet.sure_width(sheet.lines[row.number - 1]) for row in parted)
    width = len(names) or max([min((len(row.cells) for row in parted), default=1), *sure])
    rows = parted or body  # a lone cell may be only a heading
    cells = [[row.cells[at] for row in rows if at < len(row.cells) and row.cells[at]] for at in range(width)]
    if parted and all(BULLET.match(x) for column in cells for x in column):
        return ("word",) * width  # a numbered list, set in columns
    # Of two names for one role, the shorter wins (`Word`, not `Word in context`), and else the first.
    ranked = sorted(range(len(names)), key=lambda at: len(names[at].split()))
    roles = {role: at for at in reversed(ranked) if (role := role_of(names[at])) and role != "-"}
    free = [at for at in range(width) if cells[at] and not (names and role_of(names[at]))]
    figures = [at for at in free if mean(bool(_NUMBER.fullmatch(x)) for x in cells[at]) > 0.5]
    texts = {at: mean(len(x.split()) for x in cells[at]) for at in free if at not in figures}
    single_words = len(texts) > 2 and max(texts.values()) == 1 and all(role_of(x) is None for x in names)
    if single_words and len(body) == 1 and not names:
        return ("word",) * width  # one line of words
    if not names:
        _refuse_groups(parted, sheet)
    if single_words:
        as_clues, as_words = "word,clue" + ",-" * (width - 2), ",".join(["word"] * width)
        raise _ambiguous(sheet, f"has {len(texts)} columns of single words", as_clues, as_words)
    if "word" not in roles:
        roles["word"] = _word_column(texts, cells) if texts else 0
    if "clue" not in roles and (others := _clue_columns(texts, cells, roles["word"])):
        roles["clue"] = max(others, key=texts.__getitem__)
        if roles["clue"] != others[0] and texts[others[0]] > 1.5:
            ways = (
                ",".join({roles["word"]: "word", x: "clue"}.get(at, "-") for at in range(width))
                for x in others
            )
            raise _ambiguous(sheet, "has several columns that may be its clues", *ways)
    if (
        not roles.keys() & _FIGURES
        and (at := next((x for x in figures if x > roles["word"] or not _is_numbering(cells[x])), None))
        is not None
    ):
        roles["count" if at < roles["word"] else _figure_role(cells[at])] = at
    by_column = {at: role for role, at in roles.items()}
    return tuple(by_column.get(at, "-") for at in range(width))


def _word_column(lengths: dict[int, float], cells: Sequence[Sequence[str]]) -> int:
    """The first column of text, unless it holds categories, letters or clues. `lengths` are in words."""
    varied = [at for at in lengths if len(set(cells[at])) > max(1, len(cells[at]) / _ROWS_A_CATEGORY)]
    # A dictionary repeats its words too, but then has nothing else that is short.
    has_categories = len(varied) > 1 and (varied[0] == min(lengths) or lengths[varied[0]] < 1.5)
    columns = varied if has_categories else list(lengths)
    first, shortest = columns[0], min(columns, key=lengths.__getitem__)
    if max(map(len, cells[first])) == 1:
        return shortest
    if lengths[first] <= 2:
        return first
    # Idioms are long too, and often no shorter than their meanings.
    capitals = [at for at in columns if all(map(str.isupper, cells[at]))]
    if capitals == [first] or (len(capitals) == 1 and len(columns) == 2):
        return capitals[0]
    is_plainer = _plain_share(cells[first]) > _plain_share(cells[shortest])
    return first if is_plainer and lengths[first] < lengths[shortest] + 1 else shortest


def _plain_share(column: Sequence[str]) -> float:
    return mean(bool(_PLAIN.fullmatch(text)) for text in column)


def _refuse_groups(rows: Sequence[Row], sheet: Sheet) -> None:
    """`Saws: hack, coping, tenon, band` and `hack, coping, tenon, band` may each be one entry, or four."""
    why = "may have groups of words, or words with their synonyms"
    if sheet.separator == ":" and rows and all(_GROUP.fullmatch(row.cells[1]) for row in rows):
        raise _ambiguous(sheet, why, "-,list", "word,clue")
    cells = [cell for row in rows for cell in row.cells]
    is_ragged = len({len(row.cells) for row in rows}) > 1 and len(cells) > 3.5 * len(rows)
    if sheet.separator == "," and is_ragged and mean(map(str.isalpha, cells)) > 0.9:
        raise _ambiguous(sheet, why, "list", "word,clue")


def _clue_columns(texts: dict[int, float], cells: Sequence[Sequence[str]], word: int) -> list[int]:
    """Pronunciations, a few categories that repeat, and sentences that use the word are the last resorts."""
    others = [at for at in texts if at != word]

    def is_likely(column: Sequence[str]) -> bool:
        examples = sum(x.lower() in text.lower() for x, text in zip(cells[word], column, strict=False))
        return not (_repeats(column) or 2 * examples >= len(column) or all(map(_PHONETIC.fullmatch, column)))

    return [at for at in others if is_likely(cells[at])] or others[:1]


def _repeats(column: Sequence[object]) -> bool:
    return 2 * len(set(column)) <= len(column)


def _ambiguous(sheet: Sheet, why: str, *ways: str) -> BadInput:
    return BadInput(f"{sheet.name} {why}. Say which with {' or '.join(f'--columns={way}' for way in ways)}.")


def _is_numbering(figures: Sequence[str]) -> bool:
    numbers = [to_number(figure) or 0 for figure in figures]
    return (
        numbers == sorted(numbers) and not _repeats(numbers) and numbers[-1] - numbers[0] < 9 * len(numbers)
    )


def _figure_role(figures: Sequence[str]) -> str:
    """Constructors' scores stay near 0 to 100; counts from a corpus go far beyond."""
    return "count" if any((to_number(figure) or 0) >= 1000 for figure in figures) else "score"


def _spaced_roles(body: Sequence[Row], sheet: Sheet) -> tuple[str, ...]:
    """Tells a list of words and phrases from words that a space parts from their clues or figures."""
    lines = (re.sub(r" #.*| \([^()]*\)$", "", BULLET.sub("", row.cells[0])) for row in body)
    several = [words for words in map(str.split, lines) if len(words) > 1]
    if len(several) <= len(body) / 2:
        return ("word",)
    if mean(bool(_NUMBER.fullmatch(words[-1])) for words in several) > 0.8:
        return ("word", _figure_role([words[-1] for words in several]))
    if mean(words[0].isdigit() for words in several) > 0.8:
        return ("-" if _is_numbering([words[0] for words in several]) else "count", "word")
    if mean(bool(_ANSWER_LAST.fullmatch(" ".join(words))) for words in several) > 0.7:
        return ("clue", "word")
    case_changes = mean(
        (x[0].isupper() and not " ".join(x).isupper()) or (x[0].islower() and x[1][0].isupper())
        for x in several
    )
    if case_changes <= 0.5 and mean(map(len, several)) < 2.5:
        return ("word",)
    lengths = [len(BULLET.sub("", row.cells[0]).split()) for row in body]  # a clue may end in brackets
    if case_changes > 0.5 or mean(length for length in lengths if length > 1) >= 3.5:
        return ("word", "clue")
    raise _ambiguous(
        sheet, f"has {' '.join(several[0])!r}: a phrase, or a word and its clue", "word", "word,clue"
    )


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
