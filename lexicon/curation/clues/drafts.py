"""Every way that we know to word a sense, each with its worth from 0 to 1, before any answer is in view."""

import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from lexicon.curation.clues import tidying
from lexicon.curation.clues.cutting import EMPTY_NOUNS, cuts, opens_as
from lexicon.curation.clues.meanings import Meanings
from lexicon.curation.dictionary import Dictionary, Sense
from lexicon.curation.english.agreement import renumber
from lexicon.curation.english.grammar import CLOSED, Phrase, Tagger
from lexicon.curation.english.readings import English
from lexicon.normalize import to_word
from lexicon.schema import CLUE_LENGTH

_ONE_OF = re.compile(
    r"(?:any|one|either|each) (?:one )?of "
    r"(?:(?:a|the) (?:\w+ )?(?:class|group|family|genus|number|pair|series|set) of |the )?"
    r"(?:(?:various|several|numerous|many|certain|two|three|four) )*(?:(?:species|kinds|varieties) of )?"
    r"|(?:any|a) (?:species|kind|sort|type|variety) of (?:the |an? )?"
)
_OLD_WORDING = 0.82  # the worth of a definition that is a century old
_TITLES = frozenset("Sir Lord Lady Dame Count Baron Saint Marshal General Prince Princess President".split())
# Words of the dictionary's trade or of the laboratory, which no setter would use.
_JARGON = frozenset(
    "genus genera family subfamily species type specified specific characterized denoting designating "
    "pertaining consisting term word name plural etc thereof therein same latter former "
    "flesh abbreviation colloquial slang informal such entity artifact etc. e.g. i.e. this these".split()
)
# What is left when an aside or half of a series is lost: `relating to in a river`, `plant native`.
_BROKEN = re.compile(r"\b(?:to|with|by) (?:to|by|of|from|during|near|in|with|for) |\w native$")
_SOUNDS = str.maketrans("kqzj", "ccsg", "aeiouyhw")
_ENOUGH = 2.1  # of `_information`: about three ordinary words, or two telling ones
_FILLER = 0.3  # the information in an empty noun, and the share of its own that a word keeps after `or`
_RAREST = 20_000  # a word past this rank says no more
_UNLISTED = 10_000  # the rank of a word that has none
# What multiplies the worth of a cut.
_LATER_STATEMENT, _LATER_NOUN_STATEMENT = 0.92, 0.8
_BRIEF, _PER_CHARACTER = 25, 1 / 250  # each character past the first count costs the second
_PER_JARGON, _PER_EXTRA_JOINT, _PER_HEDGE, _CLUMSY = 0.75, 0.88, 0.93, 0.7
_LOSS = 0.25  # the cost of dropping all that the statement said, beyond that of saying too little
_UNCONFIRMED, _UNCONFIRMABLE = 0.65, 0.9  # an old one-word definition, with and without modern senses
# The worth of other kinds of draft.
_SYNONYM, _WITH_FIRST_NAME, _OPPOSITE = 0.97, 0.85, 0.8
_ATTESTED_PHRASE, _UNATTESTED_PHRASE, _UNATTESTED_WORD = 0.9, 0.62, 0.9  # as a synonym, by the corpus
_LEAST_PRIMACY = 0.2  # the share of a synonym's uses that the meaning must have
_PRIMACY = 0.55  # a synonym's worth starts there, and gains as much again by the root of that share
_EASY_RANK = 15_000  # a synonym within it is never too hard
_ROOM_FOR_SUBJECT = 45  # characters, for a clue that ends `, as hair`
_LONE_TAGS = {"noun": "N", "verb": "V", "adjective": "A", "adverb": "R"}


class Draft(NamedTuple):
    worth: float
    phrase: Phrase
    origin: str  # drafts cut from one statement share it, and give one clue between them
    suffix: str = ""


class Drafter:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.english = English(dictionary)
        self.tagger = Tagger(self.english)
        self.meanings = Meanings(dictionary)
        self.drafts = lru_cache(maxsize=1 << 9)(self._drafts)
        self._defining = lru_cache(maxsize=1 << 13)(self._from_definition)
        self._primacies = cache(self._find_primacies)

    def _drafts(self, lemma: str, sense: Sense) -> tuple[Draft, ...]:
        """The best first."""
        found = self._defining(sense.text, sense.part_of_speech, sense.modern)
        if sense.modern:
            found = [*self._with_first_name(sense, found), *self._from_relations(lemma, sense)]
        else:
            found = [
                each._replace(worth=each.worth * self._confirmation(lemma, each.phrase)) for each in found
            ]
        return tuple(sorted(found, key=lambda draft: -draft.worth))

    def own_drafts(self, sense: Sense) -> list[Draft]:
        """The fullest first, since the user's definition is to be cut no more than it must be."""
        text, part = sense.text.strip(), sense.part_of_speech
        if text.count(".") == 1:  # or its last stop may be an abbreviation's
            text = text.removesuffix(".")
        if not text:
            return []
        lowered = text[0].lower() + text[1:] if part or text[1:].islower() else text
        whole = self.tagger.parse(lowered.removeprefix("to ") if part == "verb" else lowered, part)
        parts = [part] if part else list(_LONE_TAGS)
        found = [draft for each in parts for draft in self._from_definition(lowered, each, True)]
        first_statement = found[0].origin if found else None
        found.sort(key=lambda draft: (draft.origin != first_statement, -len(draft.phrase.words)))
        return [Draft(1, whole, text), *(draft._replace(worth=1) for draft in found)]

    def _from_definition(self, text: str, part: str, modern: bool) -> list[Draft]:
        found = []
        about = tidying.subject(text) if part == "adjective" else None
        for place, statement in enumerate(tidying.statements(text, part, capitalised=not modern)):
            if not (whole := self._parse(statement, part)):
                continue
            trust = 1 if modern else _OLD_WORDING
            if place > 0:
                trust *= _LATER_NOUN_STATEMENT if part == "noun" else _LATER_STATEMENT
            meant = self._information(whole)
            for phrase, left in cuts(whole, part).items():
                # A noun alone is only a class (`plant`), unless Webster gave it whole, as a synonym.
                if part == "noun" and len(phrase.tags.lstrip("D")) == 1 and (modern or left < 1):
                    continue
                if opens_as(phrase, part) and (worth := self._worth(phrase, meant)):
                    suffix = f", as {about}" if about and len(phrase.text + about) < _ROOM_FOR_SUBJECT else ""
                    found.append(Draft(trust * left * worth, phrase, statement, suffix))
        return found

    def _parse(self, statement: str, part: str) -> Phrase | None:
        """A noun's statement is about one thing, whatever `any of various` made of it."""
        one_of = _ONE_OF.match(statement) if part == "noun" else None
        if not (statement := statement[one_of.end() :] if one_of else statement):
            return None
        phrase = self.tagger.parse(statement, part)
        return renumber(phrase, self.tagger, plural=False) if one_of and "S" in phrase.tags else phrase

    def _worth(self, phrase: Phrase, meant: float) -> float:
        """How well a phrase would serve as a clue: brief, plain, and still saying enough."""
        text = " ".join(phrase.words)
        length = len(text)
        if length > CLUE_LENGTH + len("the ") or _BROKEN.search(text):
            return 0
        worth = 1 - max(0, length - _BRIEF) * _PER_CHARACTER
        worth *= math.prod(map(self.english.familiarity, phrase.words))
        worth *= _PER_JARGON ** len(_JARGON.intersection(phrase.words))
        worth *= _PER_EXTRA_JOINT ** max(0, phrase.tags.count("C") + phrase.tags.count(",") - 1)
        worth *= _PER_HEDGE ** phrase.tags.count("H")
        # `Dispose of in a lottery` has lost its object, and `battle in a battle` stammers.
        stems = [word[:5] for word in phrase.words if len(word) > 4 and word not in CLOSED]
        if re.search("[TO][PT]", phrase.tags) or len(set(stems)) < len(stems):
            worth *= _CLUMSY
        said = self._information(phrase)
        if said < meant:
            worth *= min(1, said / min(meant, _ENOUGH)) * (1 - _LOSS + _LOSS * said / meant)
        return worth * min(1, _FILLER + said)

    def _information(self, phrase: Phrase) -> float:
        """Rarer words say more."""
        total = 0.0
        for word, before in zip(phrase.words, " " + phrase.tags, strict=False):
            if word in CLOSED:
                continue
            headword = self.dictionary.headwords.get(word.lower())
            rank = min(headword.rank, _RAREST) if headword else _UNLISTED
            said = _FILLER if word in EMPTY_NOUNS else math.log(rank, _UNLISTED)
            total += said * _FILLER if before == "C" else said
        return total

    def _with_first_name(self, sense: Sense, drafts: list[Draft]) -> list[Draft]:
        """There is many a `U.S. inventor`, but only OTIS is `U.S. inventor Elisha`."""
        synset = self.dictionary.synset(sense)
        if synset.category != "noun.person" or not sense.spelling.istitle():
            return drafts
        names = (spelling.split() for spelling in synset.spellings)
        firsts = (name[0] for name in names if name[1:] and name[-1] == sense.spelling)
        first = next((each for each in firsts if each.isalpha() and each not in _TITLES), None)
        return [
            draft._replace(suffix=f" {first}", worth=max(draft.worth, _WITH_FIRST_NAME))
            if first and re.fullmatch("D?[AM]+N(CN)?", draft.phrase.tags)
            else draft
            for draft in drafts
        ]

    def _confirmation(self, lemma: str, phrase: Phrase) -> float:
        """Webster's one-word definitions have often drifted, so WordNet must still connect the two words."""
        words = [word for word in phrase.words if word not in CLOSED]
        if len(words) != 1:
            return 1
        modern = [each for each in self.dictionary.senses(lemma) if each.modern]
        near = (name for each in modern for name in (*self.dictionary.neighbours(each), *each.text.split()))
        if words[0] in near:
            return 1
        return _UNCONFIRMED if modern else _UNCONFIRMABLE

    def _from_relations(self, lemma: str, sense: Sense) -> Iterator[Draft]:
        """Synonyms and opposites. What a word is only a kind of is too vague: OVERWINTER is not `spend`."""
        part = sense.part_of_speech
        for spelling in self.dictionary.synset(sense).spellings:
            if worth := self._stands_for(spelling, sense.synset, lemma):
                yield Draft(_SYNONYM * worth, self._lone(spelling, part), spelling)
        for spelling in sense.antonyms:
            usual = [(each.lemma, each.part_of_speech) for each in self.english.readings(spelling)[:1]]
            mirrors = spelling[-4:] == lemma[-4:] or spelling.startswith(("un", "non", "in", "im", "dis"))
            if self.dictionary.is_common(spelling) and usual == [(spelling, part)] and not mirrors:
                opposite = Phrase(("opposite", "of", spelling), "DOM")
                yield Draft(_OPPOSITE * self.english.familiarity(spelling), opposite, spelling)

    def _lone(self, spelling: str, part: str) -> Phrase:
        return self.tagger.parse(spelling, part) if " " in spelling else Phrase((spelling,), _LONE_TAGS[part])

    def _stands_for(self, spelling: str, synset: str, lemma: str) -> float:
        """How surely a synonym, seen alone, calls up this meaning."""
        word = to_word(spelling)
        headword = self.dictionary.headwords.get(word)
        if (
            not headword
            or headword.offensive != "none"
            or word == lemma
            or not spelling.islower()
            or word in CLOSED
        ):
            return 0
        if (
            headword.display != spelling
            or headword.kind == "abbreviation"
            or (headword.tier != "common" and " " not in spelling)
        ):
            return 0
        # A clue should not be a harder word than its answer.
        if " " not in spelling and headword.rank > max(_EASY_RANK, 2 * self.dictionary.headwords[lemma].rank):
            return 0
        primacy, tagged = self._primacies(word).get(synset, (0, 0))
        if primacy < _LEAST_PRIMACY or _respells(lemma, word):
            return 0
        if " " in spelling:
            known = _ATTESTED_PHRASE if tagged > 1 else _UNATTESTED_PHRASE
            known *= math.prod(map(self.english.familiarity, spelling.split()))
        else:
            known = self.english.familiarity(spelling) ** 2 * (1 if tagged else _UNATTESTED_WORD)
        return known * min(1, _PRIMACY * (1 + math.sqrt(primacy)))

    def _find_primacies(self, word: str) -> dict[str, tuple[float, int]]:
        """For each of a word's synsets, its share of the word's uses and its corpus count."""
        return {
            meaning.sense.synset: (reading.share * meaning.share, meaning.sense.tags)
            for reading in self.english.readings(word)
            if reading.lemma == word
            for meaning in self.meanings.of(word, reading.part_of_speech)
            if meaning.sense.synset
        }


def _respells(word: str, other: str) -> bool:
    """`grey` is no clue for GRAY."""
    return _consonants(word) == _consonants(other) or (word[:2], word[-3:]) == (other[:2], other[-3:])


def _consonants(word: str) -> str:
    return "".join(dict.fromkeys(word.translate(_SOUNDS)))
