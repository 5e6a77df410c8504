"""What can be wrong with a clue.

`defects` reads the text alone and spares the habits of human setters (`___ Lanka`, `See 17-Across`,
`[sigh]`), so the audit can use it on anybody's clues. Our own must also get past `leaks`.
"""

import re
from functools import lru_cache

from lexicon.normalize import to_word
from lexicon.schema import CLUE_LENGTH

DEFECTS = {
    "empty": "There is no clue.",
    "leak": "It holds the answer, or a form or root of it.",
    "citation": "It names the dictionary's authority, or quotes one.",
    "cross-reference": "It points to another entry instead of giving a meaning.",
    "cut off": "It stops in the middle of a phrase.",
    "markup": "It holds a dictionary's labels or typesetting marks.",
    "unbalanced": "A bracket or a quotation mark is left open.",
    "long": f"It runs past {CLUE_LENGTH} characters.",
    "vague": "It fits too many answers to be solved.",
    # `defects` does not find these, which need more than the text.
    "offensive": "Its wording could offend.",
    "obsolete": "The meaning is obsolete, rare or dialect.",
    "minor meaning": "Few readers would think of this meaning.",
    "disagreement": "It cannot be put in the answer's number, tense or degree.",
}

_AUTHORS = (
    "Shak|Milton|Dryden|Chaucer|Spenser|Pope|Bacon|Tennyson|Locke|Addison|Macaulay|Swift|Cowper|Burke|"
    "Johnson|Longfellow|Wordsworth|Coleridge|Byron|Blackstone|Hooker|Holland|Fuller|Halliwell|Totten"
)
_CLASSES = "plant|animal|bird|fish|tree|shrub|herb|insect|mineral|person|thing|disease|tool|game|color|name"
_PATTERNS = {
    # An author stands after the definition's full stop; "Poem by Milton." is a fair clue.
    "citation": rf"""\bShak\.|[.;!?]["”]? +(?:{_AUTHORS}|(?:Sir|Bp\.) [A-Z][\w. ]+)\.|\. [ivxl]+\. \d""",
    "cross-reference": (
        r"^(?:Same as [A-Z]\w+\.|See [A-Z][a-z]+(?:[.,]|$))|[.;,(] ?See (?:the )?[A-Z]|\b[Ss]ee under\b"
        r"|\b[Cc]f\. |\bq\. ?v\.|\b(?:imp|p\. ?pr?|pl|sing)\. of\b|^(?:Alt\.|of) (?:of )?[A-Z]\w+\.?$"
    ),
    "cut off": r"[,;(]$|(?<![_\"'-] )(?<![\w\"'-])(?:the|an?|and|or|such as|especially|whose)$",
    "markup": (
        r"\b(?:Defn|Etym):|1913 Webster|\b(?:Obs|Colloq|Prov)\.|\[(?:R\.|Archaic|Low|Scot\.)\]|; -- |; as, "
        r"|\((?!Abbr|Var)[A-Z][a-zö]{2,}\.\)|</?[a-z]+>|&[a-z]+;|[{}`\ufffd]"
    ),
    "vague": (
        r"(?i)^(?:an?|(?:an? )?(?:certain|(?:kind|sort|type|species|genus|variety) of)) "
        rf"(?:{_CLASSES})e?s?\.?$"
    ),
}
_FAULTS = {name: re.compile(pattern) for name, pattern in _PATTERNS.items()}
_TOKEN = re.compile(r"[^\W\d_]+")
_SUFFIXES = "s|es|d|ed|r|er|rs|ers|st|est|ing|ings|ly|y|ness|ful|less|ment|ments|ish|al|ion|ions|able|or|ors"
_SUFFIX = re.compile(rf"(?:{_SUFFIXES})$")
# Too slight to give anything away, unless one of them is the answer.
SLIGHT_WORDS = frozenset(
    "a an the and or for of to in on as at by is it its was has his her not one with that this from into "
    "over some than them they what when where which there".split()
)


def defects(word: str, clue: str) -> tuple[str, ...]:
    """The names, from `DEFECTS`, of what is wrong with a clue for a word."""
    if not (clue := clue.strip()):
        return ("empty",)
    answer = to_word(word)
    if any(is_form(answer, to_word(token)) for token in _TOKEN.findall(clue)):
        return ("leak", *wording_defects(clue))
    return wording_defects(clue)


def wording_defects(clue: str) -> tuple[str, ...]:
    """The defects that do not depend on the answer."""
    found = [name for name, pattern in _FAULTS.items() if pattern.search(clue)]
    if clue.count("(") != clue.count(")") or clue.count("[") != clue.count("]") or _open_quote(clue):
        found.append("unbalanced")
    if len(clue) > CLUE_LENGTH:
        found.append("long")
    return tuple(found)


def _open_quote(clue: str) -> bool:
    """An odd mark after a digit is an inch."""
    return clue.count('"') % 2 == 1 and not re.search(r'\d"', clue)


def is_form(answer: str, token: str) -> bool:
    """The answer itself, the answer with or without an ending, or half of a compound."""
    if token == answer:
        return bool(token)
    short, long = sorted((answer, token), key=len)
    if len(short) < 3 or token in SLIGHT_WORDS:
        return False
    if len(short) >= 4 and (long.startswith(short) or (len(short) >= 5 and long.endswith(short))):
        return True
    return shares_stem(short, long)


def shares_stem(one: str, other: str) -> bool:
    """Whether they are the same word but for an ending, as `baker` and `baking` are."""
    return one[:2] == other[:2] and not _stems(one).isdisjoint(_stems(other))


@lru_cache(maxsize=1 << 12)
def _stems(word: str) -> frozenset[str]:
    """The word, and what it may have been before an ending was added: `tried` gives `try`."""
    stems = {word}
    for cut in range(3, len(word)):
        stem, ending = word[:cut], word[cut:]
        # Three letters start too many unrelated words (CAR, CARD, CARES) to trust any ending but these.
        if _SUFFIX.match(ending) and (cut > 3 or ending in ("s", "ed", "ing") or word[2:] == "ies"):
            stems.add(stem)
            if ending[0] in "aeio":
                stems.add(stem + "e")
            if stem[-1] == stem[-2]:
                stems.add(stem[:-1])
            if stem[-1] == "i":
                stems.add(stem[:-1] + "y")
    return frozenset(stems)
