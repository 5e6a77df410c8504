"""What a word may be (LEAVES: more than one leaf, or what somebody does), and how likely each reading is."""

import math
from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from lexicon.curation.dictionary import Dictionary
from lexicon.curation.english.inflections import inflect, regular, tabled, variants
from lexicon.normalize import to_word

# The share of a lemma's uses that each inflection takes, roughly, in running text.
_USE = {
    "plural": 0.3, "present": 0.1, "past": 0.4, "participle": 0.2, "gerund": 0.2,
    "comparative": 0.1, "superlative": 0.1,
}  # fmt: skip
_BASE_USE = {"verb": 0.35, "noun": 0.7}
_OTHER_BASE_USE = 0.9
_LISTED_FORM_USE = 0.25  # of an inflection that has an entry of its own
_OLD_SENSE = 0.3  # its weight beside a modern one
_OLD_PART = 0.1  # the weight of a part of speech, or a whole word, that only an old dictionary has
# A verb's weight is multiplied by the first, plus the second times its forms' share of uses, up to the third.
_LEAST_VERB, _VERB_PER_USE, _MOST_VERB = 0.05, 12, 8
# Familiarity, as (the rank that a word must be within, its value).
_Steps = tuple[tuple[float, float], ...]
_NAME_FAMILIARITY: _Steps = ((25_000, 1), (50_000, 0.8), (math.inf, 0.5))
_UNCOMMON_FAMILIARITY: _Steps = ((50_000, 0.7), (math.inf, 0.5))
_COMMON_FAMILIARITY: _Steps = ((15_000, 1), (30_000, 0.97), (60_000, 0.92), (math.inf, 0.85))
_UNKNOWN_FAMILIARITY = 0.3
_HYPHENATED = 0.97  # beside its least familiar part
_USUAL_DEGREE = 50_000  # uses in Norvig's corpus
_GUESSES = 5  # our guess at a lemma's parts of speech weighs as much as this many corpus tags


class Reading(NamedTuple):
    lemma: str
    part_of_speech: str
    form: str
    share: float


class English:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.readings = lru_cache(maxsize=1 << 15)(self._readings)
        self.familiarity = cache(self._familiarity)
        self.inflected = cache(self._inflected)
        self._parts = lru_cache(maxsize=1 << 14)(self._weigh_parts)
        self._forms = cache(inflect)

    def _readings(self, word: str) -> tuple[Reading, ...]:
        """The likeliest first."""
        from lemminflect import getAllLemmas

        if not (headword := self.dictionary.headwords.get(word)):
            return ()
        lemmas = {headword.lemma}
        if self.dictionary.is_common(word):
            lemmas.update(*getAllLemmas(word).values())
        found = [
            Reading(lemma, part, form, weight * _USE[form])
            for lemma in sorted(lemmas - {word})
            for part, weight in self._parts(lemma).items()
            if (form := self.form_of(word, lemma, part))
        ]
        # WordNet lists EGGS and ROOTS as nouns of their own, and may define them in the singular.
        plural = any(each.form == "plural" for each in found) and not word.endswith("ics")
        inflects = bool(found) and headword.lemma != word
        for part, weight in self._parts(word).items():
            form = "plural" if plural and part == "noun" else "base"
            # It also lists HOWLING and MINCED, in meanings that are seldom the first to come to mind.
            found.append(
                Reading(
                    word,
                    part,
                    form,
                    weight * (_LISTED_FORM_USE if inflects else _BASE_USE.get(part, _OTHER_BASE_USE)),
                )
            )
        total = sum(each.share for each in found)
        found.sort(key=lambda each: -each.share)
        return tuple(Reading(lemma, part, form, weight / total) for lemma, part, form, weight in found)

    def form_of(self, word: str, lemma: str, part: str) -> str | None:
        """Which inflection of the lemma, as that part of speech, the word is, if any."""
        listed = next((form for spelling, form in self._forms(lemma, part) if spelling == word), None)
        headword = self.dictionary.headwords[word]
        if listed or lemma != headword.lemma:
            return listed
        if headword.form in ("plural", "present"):
            ordinary = word in (lemma + "s", lemma + "es", regular(lemma, "plural"))
            if part == "verb":
                return "present" if ordinary else None
            # MANS and WOLFS are only verbs, since the plurals are otherwise.
            is_verb_only = ordinary and "verb" in tabled(lemma) and "noun" in tabled(lemma)
            return "plural" if part == "noun" and not is_verb_only else None
        wanted = "adjective" if headword.form in ("comparative", "superlative") else "verb"
        return headword.form if part == wanted else None

    def _weigh_parts(self, lemma: str) -> dict[str, float]:
        """How much a lemma is used as each part of speech, in corpus tags."""
        tags: dict[str, float] = defaultdict(float)
        guess: dict[str, float] = defaultdict(float)
        senses = self.dictionary.senses(lemma)
        for sense in senses:
            tags[sense.part_of_speech] += sense.tags
            guess[sense.part_of_speech] += (1 if sense.modern else _OLD_SENSE) / sense.order
        modern = {sense.part_of_speech for sense in senses if sense.modern}
        for part in guess.keys() - modern:
            guess[part] *= _OLD_PART
        if "verb" in guess and len(guess) > 1 and self.dictionary.uses(lemma):
            # Only a verb has a past and a gerund, so their counts tell how much of a verb this is.
            forms = {spelling for spelling, form in self._forms(lemma, "verb") if form in ("past", "gerund")}
            ratio = min(map(self.dictionary.uses, forms), default=0) / self.dictionary.uses(lemma)
            guess["verb"] *= min(_MOST_VERB, _LEAST_VERB + _VERB_PER_USE * ratio)
        scale = _GUESSES * (1 if modern else _OLD_PART) / (sum(guess.values()) or 1)
        return {part: tags[part] + scale * guess[part] for part in guess}

    def _inflected(self, lemma: str, part_of_speech: str, form: str) -> str | None:
        """The lemma's usual spelling in that form, if it is one that readers know."""
        if form == "base":
            return lemma
        forms = self._forms(lemma, part_of_speech)
        spellings = [spelling for spelling, each in forms if each == form]
        if form == "participle" and not spellings:
            return self.inflected(lemma, part_of_speech, "past")
        if part_of_speech == "verb":  # the table has only `programed`, `mimiced` and `broadcasted`
            spellings += variants(lemma, form)
            if form == "past" and (lemma, "participle") in forms:
                spellings.append(lemma)
        # `juster` is a word, but we would say `more just`.
        if form in ("comparative", "superlative") and not lemma.endswith("y"):
            spellings = [word for word in spellings if self.dictionary.uses(word) >= _USUAL_DEGREE]
        if form == "plural":
            spellings = sorted(set(spellings) - {lemma}, key=lambda word: (-self.dictionary.uses(word), word))
        return next(filter(self.dictionary.is_common, spellings), None)

    def _familiarity(self, token: str) -> float:
        """From 1 for a word that everybody knows, down to 0.3."""
        if "-" in token.strip("-"):
            return _HYPHENATED * min(map(self.familiarity, filter(None, token.split("-"))))
        word = to_word(token.removesuffix("'s"))
        if len(word) < 3:
            return 1
        if not (headword := self.dictionary.headwords.get(word)):
            return _UNKNOWN_FAMILIARITY
        lemma = self.dictionary.headwords.get(headword.lemma, headword)
        rank = min(headword.rank, 2 * lemma.rank)
        steps = _COMMON_FAMILIARITY if headword.tier == "common" else _UNCOMMON_FAMILIARITY
        if token[0].isupper():
            steps = _NAME_FAMILIARITY
        return next(familiarity for limit, familiarity in steps if rank < limit)
