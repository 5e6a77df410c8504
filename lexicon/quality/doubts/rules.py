"""Reasons for doubt that need no model. The strengths were set by reading what each rule finds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from lexicon.curation.screening import tokens
from lexicon.quality.doubts.facts import READABLE_RANK, Facts, Shown, Word
from lexicon.quality.doubts.model import Reason

_FREQUENT_RANK = 12_000  # nearly every plain word before it is common
_UNUSED_RANK = 200_000
_HARDER = 5  # times its answer's rank, past which a word of the clue is harder
_CHILD_AGE = 7
_USUAL_SENSES = 3

_DICTIONARY_SPEAK = re.compile(
    r"^(?:the |an? )?(?:act|state|quality|condition|property|process) of (?:\w+ing|an?|the)\b"
    r"|\b(?:of or \w+ing to|pertaining to|characterized by|that which|he who|any of various"
    r"|thereof|wherein|whereby|esp\.|of the genus|in an? \w+ manner)(?!\w)"
    r"|(?<= )(?:especially|or other)(?= )",
    re.IGNORECASE,
)
# Subjects, where screening.toml has words: a harmless word can still be about one of these.
_ADULT = re.compile(
    r"\b(?:sexual\w*|erotic\w*|intercourse|genital\w*|prostitut\w+|brothels?|porn\w*|adulter(?:y|ers?|ous)"
    r"|seduc\w+|lust(?:ful\w*)?|strip(?:tease|pers?)|venereal|castrat\w+|contracepti\w+|abortions?"
    r"|cocaine|heroin|marijuana|cannabis|opium|hallucinogen\w*|amphetamines?|(?:illegal|street) drugs?"
    r"|suicid\w+|tortur\w+|behead\w*|disembowel\w*|dismember\w*|genocid\w+|lynch\w*)\b",
    re.IGNORECASE,
)
_LOWER_CASE_WORD = re.compile(r"(?<![\w'’-])[a-z]{4,}(?![\w'’-])")


def about_clue(shown: Shown, facts: Facts) -> Iterator[Reason]:
    if shown.inflects:  # all else is asked of the lemma's clue
        yield from _odd_inflection(shown, shown.inflects, facts)
        return
    word = facts.words.get(shown.word)
    if found := _DICTIONARY_SPEAK.search(shown.clue):
        yield Reason("dictionary-speak", f"“{found[0]}” is a dictionary's wording", 0.25)
    if (word is None or word.is_family) and (found := _ADULT.search(shown.clue)):
        yield Reason("adult", f"“{found[0]}” may not suit a family", 0.35)
    if word:
        yield from _hard_wording(shown, word, facts)
        yield from _late_sense(shown, facts)


def _odd_inflection(shown: Shown, original: Shown, facts: Facts) -> Iterator[Reason]:
    for token in sorted(set(tokens(shown.clue)) - set(tokens(original.clue))):
        if len(token) > 3 and (token not in facts.words or facts.words[token].tier != "common"):
            text = f"“{token}” is seldom written; the clue was made from {original.display.upper()}'s"
            yield Reason("inflection", text, 0.4)


def _hard_wording(shown: Shown, word: Word, facts: Facts) -> Iterator[Reason]:
    if shown.difficulty == "hard" or not shown.is_best or word.tier != "common":
        return
    bar = max(READABLE_RANK, _HARDER * (word.frequency_rank or READABLE_RANK))
    for token in _LOWER_CASE_WORD.findall(shown.clue[:1].lower() + shown.clue[1:]):
        used = facts.words.get(facts.lemma(token))
        if used is None or used.kind != "word":
            continue
        is_plain = used.root != used.word and used.root in facts.words  # STEERER is rare, but easy to read
        if used.tier != "common" and not is_plain and (used.frequency_rank or _UNUSED_RANK) > bar:
            yield Reason("hard wording", f"“{token}” is a far rarer word than the answer", 0.3)
            return
        if word.age and word.age <= _CHILD_AGE and used.age is None and used.tier == "common":
            yield Reason("hard wording", f"A child of {word.age} knows the answer, but not “{token}”", 0.2)
            return


def _late_sense(shown: Shown, facts: Facts) -> Iterator[Reason]:
    if shown.sense is None or not shown.is_best:
        return
    listed = [sense.sense for sense in facts.senses_of(shown.word) if sense.source == shown.source]
    if shown.sense in listed[_USUAL_SENSES:]:
        text = f"It is sense {listed.index(shown.sense) + 1} of {len(listed)} in {shown.source}"
        yield Reason("lesser sense", text, 0.3)
    elif facts.editors and facts.words[shown.word].tier == "common":
        yield Reason("dictionary-speak", "It was cut from a dictionary, for want of a written clue", 0.35)


def shared_clues(clues: Iterable[Shown], facts: Facts) -> Iterator[tuple[Shown, Reason]]:
    """Answers of one length whose best clues are the same, so that only a crossing tells them apart."""
    sharers = defaultdict(list)
    for shown in clues:
        is_common = shown.word not in facts.words or facts.words[shown.word].tier == "common"
        if shown.is_best and is_common and not shown.inflects:
            sharers[len(shown.word), shown.clue.lower()].append(shown)
    for first, *others in sharers.values():
        for shown in others:
            if facts.root(shown.word) != facts.root(first.word):
                text = f"{first.display.upper()} has the same length and the same clue"
                yield shown, Reason("rival", text, 0.08)


def about_word(word: Word, facts: Facts, *, is_clued: bool) -> Iterator[Reason]:
    if len(word.word) < 3:
        return
    if word.is_family and not is_clued:
        yield Reason("unclued", "It is common, and has no clue", 0.6)
    if word.lemma != word.word or word.kind != "word":
        return
    senses = facts.senses.get(word.word, [])
    is_judged = not facts.editors.isdisjoint(word.sources.split(","))
    if word.is_family and senses and (found := _ADULT.search(senses[0].text)):
        meanings = [sense.text for sense in senses if sense.source == senses[0].source]
        if 2 * sum(bool(_ADULT.search(text)) for text in meanings) > len(meanings):
            text = f"It is in family, but is defined in terms such as “{found[0]}”"
            yield Reason("adult", text, 0.15 if is_judged else 0.3)
    yield from _disputed_tier(word, is_judged=is_judged, is_defined=bool(senses) or word.root != word.word)


def _disputed_tier(word: Word, *, is_judged: bool, is_defined: bool) -> Iterator[Reason]:
    rank = word.frequency_rank
    if word.tier == "common":
        if not is_defined and (rank is None or rank > _UNUSED_RANK):
            yield Reason(
                "tier",
                "It is common, but is hardly used, and no dictionary defines it",
                0.1 if is_judged else 0.3,
            )
    elif rank and rank <= _FREQUENT_RANK and word.offensive == "none":
        strength = 0.1 if is_judged else 0.24
        if word.tier == "uncommon":
            yield Reason("tier", f"It is uncommon, but is number {rank:,} by frequency", strength)
        else:
            yield Reason("missing", f"It is {word.tier}, but is number {rank:,} by frequency", strength)
