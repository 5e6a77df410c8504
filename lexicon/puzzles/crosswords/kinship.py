"""Answers that a solver would feel to be the same word twice: EYE and EYEOPENER, or SELL and SALE."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from lexicon.curation.clues.rules import SLIGHT_WORDS
from lexicon.normalize import spaced
from lexicon.wordlist import WordList

SHORTEST = 3  # letters in a word that can give anything away
OVERLAP = 4  # EAR may share a grid with HEART, but not PLAY with PLAYER
COMMON_SCORE = 50
KNOWN_SCORE = 30  # below this lie the obscure tier, and the least used of the uncommon one
PLAIN_HALF = 4  # two words so long seldom make a third by chance, as CAR and PET do
_LITTLE = """
    all any are but can for get had how may might off our out say she too two use way were who why you your
    about after before have just like more much often only very will would abbr
    i am be do go he if me my no oh so up us we
"""
LITTLE_WORDS = SLIGHT_WORDS | set(_LITTLE.split())  # no clue can do without these
# Relatives that no affix explains, so the lexicon gives each a root of its own.
_RELATIVES = """
    sell/sale tell/tale sing/song more/most less/least good/better/best bad/worse/worst far/further/farther
    live/life/alive die/dead/death bear/birth/born lose/loss/lost choose/choice give/gift see/sight/seen
    fly/flight think/thought speak/speech feed/food bleed/blood sit/seat shoot/shot strike/stroke lend/loan
    hot/heat long/length strong/strength wide/width deep/depth high/height warm/warmth true/truth young/youth
    heal/health grow/growth weigh/weight prove/proof believe/belief relieve/relief grieve/grief thief/theft
    breathe/breath bathe/bath clothe/cloth save/safe halve/half shelve/shelf advise/advice devise/device
    proud/pride full/fill wake/awake sleep/asleep one/once two/twice three/third five/fifth
    nine/ninth twelve/twelfth late/latter/last old/elder/eldest hate/hatred know/knowledge do/deed/done
    he/him/his she/her/hers they/them/their we/our/ours you/your/yours
"""
_HEADS = {word: group.split("/")[0] for group in _RELATIVES.split() for word in group.split("/")}


def family(word: str, words: WordList) -> str:
    root = words.roots.get(word, word)
    return _HEADS.get(word) or _HEADS.get(root, root)


def stretches(word: str) -> Iterator[str]:
    """Every run of its letters that is too long to be another answer."""
    return (word[start:stop] for start in range(len(word)) for stop in range(start + OVERLAP, len(word) + 1))


def overlap(one: str, other: str) -> bool:
    return (one in other or other in one) and min(len(one), len(other)) >= OVERLAP


def parts(word: str, words: WordList, shortest: int = SHORTEST) -> set[str]:
    """The families of a phrase's words, or of whatever two words a compound may be made of."""
    if lengths := words.enumerations.get(word):
        found = re.split("[ -]", spaced(word, lengths))
    else:
        forms = {word, words.roots.get(word, word)}
        halves = ((form[:cut], form[cut:]) for form in forms for cut in range(2, len(form) - 1))
        found = [half for pair in halves if all(is_familiar(x, words) for x in pair) for half in pair]
    return {family(x, words) for x in found if len(x) >= shortest and x not in LITTLE_WORDS}


def is_familiar(word: str, words: WordList) -> bool:
    return words.scores.get(word, 0) >= COMMON_SCORE if len(word) >= SHORTEST else word in LITTLE_WORDS


def kin(answers: Collection[str], words: WordList) -> Iterator[tuple[str, str]]:
    """Pairs that a generator had better part. It errs towards parting them, as with CAR and CARPET."""
    holders: dict[str, list[str]] = defaultdict(list)
    for answer in answers:
        # A phrase surely has its words, but CARPET and CARROT share nothing.
        plain = parts(answer, words, SHORTEST if answer in words.enumerations else PLAIN_HALF)
        for head in sorted({family(answer, words), *plain}):
            yield from ((other, answer) for other in holders[head])
            holders[head].append(answer)
    heads = {family(answer, words): answer for answer in answers}
    for answer in answers:
        yield from (
            (heads[x], answer) for x in sorted(parts(answer, words)) if heads.get(x, answer) != answer
        )
