"""A modern dictionary's definitions and examples are a million words of edited prose, with their capitals."""

import re
from collections import Counter
from operator import add

import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.parsed import Parsed, first_of_each, rows

_TOKEN = re.compile(r"(?<![\w'-])[A-Za-z]+(?![\w-])")
_WORD_OR_STOP = re.compile("[a-z]+|[.,;]")


def count_mentions(parsed: Parsed) -> pa.Table:
    """For each `word`, how many other words' senses use it: `plain`, and `other` (capitals, or a phrase)."""
    dictionary = parsed.table("dictionary", trust="edited", era="modern")
    plain: Counter[str] = Counter()
    other: Counter[str] = Counter()
    phrases = set(dictionary.filter(pc.field("word") != pc.field("spelling"))["word"].to_pylist())
    meanings = first_of_each(dictionary, "synset")
    for spelling, synonyms, text, examples in rows(meanings, "spelling", "synonyms", "text", "quotations"):
        prose = " . ".join((text, *examples))
        defined = "".join((spelling, *synonyms)).lower().replace(" ", "").replace("-", "")
        pieces = _WORD_OR_STOP.findall(prose.lower())
        marked = phrases.intersection(map(add, pieces, pieces[1:]))
        for token in set(_TOKEN.findall(prose)):
            if not token.islower():
                marked.add(token.lower())
            elif token not in defined:
                plain[token] += 1
        for word in marked:
            if word not in defined:
                other[word] += 1
    words = sorted(plain.keys() | other.keys())
    return pa.table({"word": words, "plain": [plain[x] for x in words], "other": [other[x] for x in words]})
