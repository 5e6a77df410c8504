"""The `senses` table: every dictionary's definitions in one shape, each with how offensive it is."""

import re
from collections.abc import Collection

import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.parsed import Parsed, rows
from lexicon.curation.screening import SUSPECT, text_level, worst
from lexicon.schema import SENSES
from lexicon.sources.parsing import tabulate
from lexicon.sources.rows import SenseRow

_DEFINITION = "word", "spelling", "definition", "location"

# A dictionary's own warning about a meaning, as in "obscene terms for ..." or "a term of contempt".
_TERM = r"(?:\w+ ){0,2}(?:terms?|names?|words?|slang|epithets?|appellations?|nicknames?|reference)\b"
_OBSCENE = re.compile(r"\b(?:obscene terms?|vulgar (?:slang|term)) for\b")
_OFFENSIVE = re.compile(rf"\boffensive {_TERM}|(?:considered|regarded as) offensive")
_DISPARAGING = re.compile(
    rf"\b(?:derogatory|disparaging|pejorative|contemptuous|opprobrious|insulting)\)? {_TERM}"
    r"|\b(?:term|name|word) of (?:\w+ ){0,2}(?:abuse|contempt|reproach|derision|disparagement)"
    r"|\b(?:in|by way of|slight) (?:contempt|derision|reproach)(?:$|[.,;)]| to| for a)|\bopprobriously"
    r"|\b(?:used|applied|called) (?:contemptuously|derisively|disparagingly)|"
    r"contemptuously (?:called|applied)"
)
_A_PEOPLE = re.compile(
    r"\b(?:jew|black|white|negro|asian|british|irish|indian|foreigner|catholic|church|descent|races?\b"
    r"|homosexual|lesbian|chinese|italian|spani|mexican|dark skin)",
    re.IGNORECASE,
)
_EXPLICIT = re.compile(
    r"\bsexual(?:ly)? (?:intercourse|activit|arous|excit|desire|pleasure|gratif|stimul|relations|perver)"
    r"|\b(?:prostitut|masturbat|pornograph|copulat|orgasm|erotic)"
)
_SUSPECT = "|".join([SUSPECT, *(rule.pattern for rule in (_OBSCENE, _OFFENSIVE, _DISPARAGING, _EXPLICIT))])


def warning_level(text: str, labels: Collection[str]) -> str:
    """How offensive it is to use a word in this sense, by the dictionary's labels and warnings."""
    if "obscenity" in labels or _OBSCENE.search(text):
        return "strong"
    if "ethnic slur" in labels:
        return "slur"
    if "disparagement" in labels or _OFFENSIVE.search(text) or _DISPARAGING.search(text):
        return "slur" if _A_PEOPLE.search(text) else "mild"
    return "mild" if "vulgar" in labels or _EXPLICIT.search(text) else "none"


def senses_table(parsed: Parsed) -> pa.Table:
    """The schema's columns, with `modern`, and `warning`: the level of the sense apart from its wording."""
    tables = []
    for source in sorted(parsed.sources("dictionary"), key=lambda source: source.era != "modern"):
        table = parsed.tables[source]
        if source.era == "modern":
            table = table.sort_by([("tags", "descending"), ("order", "ascending")])
        tables.append(_from(table, source.name, source.era == "modern"))
    for source in parsed.sources("editorial"):
        lines = rows(parsed.tables[source].filter(pc.field("definition") != ""), *_DEFINITION)
        defined = (SenseRow(word, spelling, text, location=place) for word, spelling, text, place in lines)
        tables.append(_from(tabulate("dictionary", defined), source.name, True))
    senses = pa.concat_tables([_from(tabulate("dictionary"), "", False), *tables]).sort_by("word")
    is_suspect = pc.or_(
        pc.match_substring_regex(pc.utf8_lower(senses["text"]), _SUSPECT),
        pc.greater(pc.list_value_length(senses["labels"]), 0),
    ).combine_chunks()
    warnings, levels = [], []
    for text, labels in rows(senses.filter(is_suspect), "text", "labels"):
        warnings.append(warning_level(text, labels))
        levels.append(worst((warnings[-1], text_level(text))))
    for name, values in (("warning", warnings), ("offensive", levels)):
        column = pc.replace_with_mask(
            pa.repeat("none", len(senses)), is_suspect, pa.array(values, pa.string())
        )
        senses = senses.append_column(name, column)
    return senses.append_column("sense", pa.array(range(len(senses)), pa.int64()))


def _from(table: pa.Table, source: str, is_modern: bool) -> pa.Table:
    table = table.select([name for name in SENSES.column_names if name in table.column_names])
    table = table.append_column("source", pa.repeat(source, len(table)))
    return table.append_column("modern", pa.repeat(is_modern, len(table)))


def warned_senses(senses: pa.Table) -> pa.Table:
    """Every sense of the words that have a warning on any."""
    warned = senses.filter(pc.field("warning") != "none")["word"]
    return senses.filter(pc.is_in(senses["word"], warned)).select(["word", "spelling", "modern", "warning"])
