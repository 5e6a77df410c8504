"""How widely each word is known, and why. docs/curation.md gives these rules in prose."""

import re
from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from lexicon.curation.evidence import Dossier, Evidence, Meaning
from lexicon.curation.kinds import ROMAN_NUMERAL, Entry
from lexicon.curation.lemmas import Reading
from lexicon.curation.screening import tokens
from lexicon.normalize import to_word

FREQUENT = 40_000  # ranks in Norvig's list
FAMILIAR = 100_000

_TO_AMERICAN = [
    (re.compile(british), american)
    for british, american in {
        "our": "or", "re(?=s?$)": "er", "(?<=[iy])s(?=[aei])": "z", "[ao]e": "e", "ll": "l", "ence": "ense",
        "l(?=s?$|ment|ful)": "ll", "ou(?=l)": "o", "(?<=g)ue$|(?<=m)me$": "", "e(?=ing|ment|able)": "",
    }.items()
]  # fmt: skip
_MISPRINT = re.compile(r"(.)\1\1|^(.{5,})\2s?$|^[^aeiouyw]+$")
_NOT_IN_WORDNET = frozenset({"pronoun", "preposition", "conjunction", "interjection"})
_LIVING_THINGS = ("noun.animal", "noun.plant")


class Verdict(NamedTuple):
    tier: str
    reason: str


class Judge:
    """Gives each word its verdict. An inflection's or a derivative's depends on that of its base."""

    def __init__(
        self,
        dossier: Dossier,
        kinds: Mapping[str, Entry],
        lemmas: Mapping[str, Reading],
        bases: Mapping[str, str],
    ) -> None:
        self._dossier, self._kinds, self._lemmas, self._bases = dossier, kinds, lemmas, bases
        self._tiers: dict[str, str] = {}
        # Absence from a source that was left out tells nothing.
        self._has_norvig = any(evidence.seen for evidence in dossier.values())
        self._has_scowl = any(evidence.spelled for evidence in dossier.values())
        self._has_wordnet = any(evidence.meanings for evidence in dossier.values())

    def verdict(self, evidence: Evidence) -> Verdict:
        if reading := self._lemmas.get(evidence.word):
            return self._inflection(evidence, reading)
        if entry := self._kinds.get(evidence.word):
            if entry.kind == "abbreviation":
                return _abbreviation(evidence)
            if entry.display.isalpha():
                return _name(evidence, self._dossier)
            return _phrase(evidence, entry, self._dossier)
        if evidence.spelled:
            return self._in_scowl(evidence)
        if evidence.meanings:
            return self._in_wordnet(evidence)
        return self._in_webster(evidence) if evidence.webster_parts else self._undefined(evidence)

    def _tier(self, base: str) -> str:
        if base not in self._tiers:
            self._tiers[base] = "obscure"  # in case two words lead to each other
            self._tiers[base] = self.verdict(self._dossier[base]).tier
        return self._tiers[base]

    def _in_scowl(self, evidence: Evidence) -> Verdict:
        if evidence.meanings:
            return Verdict("common", "In SCOWL and WordNet")
        # WordNet has nearly every short word, so one that it lacks may be an abbreviation, which Webster or
        # a gloss shares by chance: CIT, MUN.
        length = len(evidence.word) if self._has_wordnet else inf
        if evidence.uses >= (2 if length <= 3 else 1):
            return Verdict("common", "In SCOWL, and used in modern edited prose")
        if evidence.possessive and self._seen(evidence):
            return Verdict("common", "A noun in SCOWL, and seen on the web")
        defined = any(length > 4 or part in _NOT_IN_WORDNET for part in evidence.webster_parts)
        if defined and self._seen(evidence):
            return Verdict("common", "In SCOWL and Webster, and seen on the web")
        if makings := self._common_base(evidence) or self._common_halves(evidence):
            return Verdict("common", f"In SCOWL, and made from {makings}")
        return Verdict("uncommon", "In SCOWL but not WordNet: jargon, slang, or an old or regional word")

    def _in_wordnet(self, evidence: Evidence) -> Verdict:
        if american := self._american(evidence):
            return Verdict("uncommon", f"A British or rarer spelling of {american.upper()}")
        used = evidence.uses or evidence.tags()
        if not self._has_scowl and (used or (evidence.webster_parts and evidence.rank <= FAMILIAR)):
            return Verdict("common", "In WordNet, and in use")
        if evidence.rank <= FAMILIAR and len(evidence.word) > 3 and not evidence.scowl_name:
            if evidence.meanings[0].category == "noun.food":  # menus teach words ahead of spelling lists
                return Verdict("common", "A food in WordNet, and frequent on the web")
            if evidence.other_meanings and (makings := self._common_halves(evidence)):
                return Verdict("common", f"In WordNet, frequent on the web, and made from {makings}")
        return Verdict("uncommon", "In WordNet, but not among SCOWL's everyday spellings")

    def _in_webster(self, evidence: Evidence) -> Verdict:
        if not self._has_scowl and evidence.uses > 2:
            return Verdict("common", "In Webster, and used in modern edited prose")
        if evidence.seen and len(evidence.word) > 3:  # any three letters are seen on the web
            return Verdict("uncommon", "In Webster, and seen on the web")
        if len(evidence.word) <= 5 and self._has_listed_plural(evidence):
            return Verdict("uncommon", "In Webster, and dwyl lists it with its plural")
        return Verdict("obscure", "In the Webster of 1913, with no sign of use today")

    def _undefined(self, evidence: Evidence) -> Verdict:
        if "dwyl" not in evidence.sources and "webster" not in evidence.sources:
            return Verdict("rejected", "In no dictionary or word list: a typo, a name, slang or web jargon")
        if _MISPRINT.search(evidence.word):
            return Verdict("rejected", "Listed, but not spelled like a word")
        plural = self._has_listed_plural(evidence)  # names, which dwyl writes in lower case, have none
        if (evidence.seen or plural) and (makings := self._common_base(evidence)):
            return Verdict("uncommon", f"Listed, and made from {makings}")
        if evidence.seen and plural and len(evidence.word) > 3:
            return Verdict("uncommon", "Seen on the web, and dwyl lists it with its plural")
        if "webster" in evidence.sources:
            return Verdict("obscure", "Webster marks it as obsolete, rare or dialect")
        return Verdict("obscure", "In dwyl, but no dictionary defines it")

    def _inflection(self, evidence: Evidence, reading: Reading) -> Verdict:
        tier = self._tier(reading.lemma)
        form = f"{reading.form.capitalize()} of {reading.lemma.upper()}"
        if tier not in ("common", "uncommon"):
            return Verdict("uncommon" if evidence.spelled else tier, form)
        if not (reading.sure or evidence.seen or evidence.spelled or evidence.meanings):
            return Verdict("obscure", f"{form}, but not its usual one")
        if tier == "common" and not self._is_familiar_form(evidence, reading):
            return Verdict("uncommon", f"{form}, but seldom used")
        return Verdict(tier, form)

    def _is_familiar_form(self, evidence: Evidence, reading: Reading) -> bool:
        word, lemma = evidence.word, self._dossier[reading.lemma]
        if word in self._kinds:
            return bool(evidence.scowl_name and evidence.other_uses)
        if not evidence.spelled:
            expected = reading.part_of_speech == "verb" or evidence.uses > 0 or not lemma.spelled
            return expected and reading.sure and evidence.seen and not self._american(evidence)
        if evidence.uses or evidence.tags():
            return True
        if reading.form == "plural" and len(lemma.word) == 2:  # XIS, OMS
            return False
        if reading.form == "plural" and not word.endswith(("s", "men")):  # CLOACAE
            return evidence.rank <= FREQUENT or (reading.sure and evidence.seen)
        if reading.part_of_speech == "verb":  # most three-letter nouns are verbs too, but only just: CODDED
            return self._seen(evidence) or len(lemma.word) > 3
        return self._seen(evidence) or lemma.rank <= FAMILIAR

    def _seen(self, evidence: Evidence) -> bool:
        return evidence.seen or not self._has_norvig

    def _has_listed_plural(self, evidence: Evidence) -> bool:
        return "dwyl" in evidence.sources and "dwyl" in self._dossier[evidence.word + "s"].sources

    def _american(self, evidence: Evidence) -> str | None:
        spellings = (british.sub(american, evidence.word) for british, american in _TO_AMERICAN)
        return next((spelling for spelling in spellings if self._dossier[spelling].spelled), None)

    def _common_base(self, evidence: Evidence) -> str | None:
        base = self._bases.get(evidence.word)
        if base and base not in self._kinds and self._tier(base) == "common":
            return f"the common word {base.upper()}"
        return None

    def _common_halves(self, evidence: Evidence) -> str | None:
        """LUNCHBOX and ANYTIME are too plain, or too new, for the dictionaries."""
        word = evidence.word
        for cut in range(3, len(word) - 2) if evidence.rank <= FAMILIAR else ():
            if min(self._dossier[word[:cut]].uses, self._dossier[word[cut:]].uses) >= 10:
                return f"the common words {word[:cut].upper()} and {word[cut:].upper()}"
        return None


def _name(evidence: Evidence, dossier: Dossier) -> Verdict:
    meanings = evidence.other_meanings
    if meanings and not evidence.scowl_name and all(m.category in _LIVING_THINGS for m in meanings):
        return Verdict("obscure", "A scientific name")
    described = any(_is_well_known(evidence, meaning, dossier) for meaning in meanings)
    if described and evidence.scowl_name and (evidence.rank <= FREQUENT or evidence.other_uses > 2):
        return Verdict("common", "A name in SCOWL and WordNet, and in frequent use")
    if evidence.scowl_name or (meanings and evidence.rank <= FAMILIAR):
        return Verdict("uncommon", "A name that is little used, or whose bearer in WordNet is little known")
    return Verdict("obscure", "A name with no sign of wide use")


def _is_well_known(evidence: Evidence, meaning: Meaning, dossier: Dossier) -> bool:
    """The web's many Stellas do not make WordNet's painter famous. Its trade names are mostly drugs."""
    full_names = [name for name in meaning.synonyms if name.endswith(" " + meaning.spelling)]
    if meaning.category == "noun.person" and full_names:
        return bool(evidence.other_uses or meaning.tags) or any(dossier[to_word(x)].seen for x in full_names)
    return "trade name" not in meaning.usages


def _phrase(evidence: Evidence, entry: Entry, dossier: Dossier) -> Verdict:
    """Names of several words are judged as phrases are."""
    meanings, parts = evidence.other_meanings, [dossier[token] for token in tokens(entry.display)]
    if not meanings:
        return Verdict("uncommon" if evidence.scowl_name else "obscure", "Listed, but not in WordNet")
    if parts[0].word in ("genus", "family") and entry.kind == "name":
        return Verdict("obscure", "A scientific name")
    if not all(part.spelled or part.scowl_name or part.uses > 2 for part in parts):
        return Verdict("obscure", "In WordNet, but made of unfamiliar words")
    if evidence.seen and len(evidence.word) > 6:
        return Verdict("common", "In WordNet, and so set that the web writes it as one word")
    # Glosses are full of mere descriptions, such as "acoustic device", so they vouch for no common noun.
    vouched = entry.kind == "name" or meanings[0].part_of_speech in ("verb", "adverb")
    used = sum(meaning.tags for meaning in meanings) >= 2 or (vouched and evidence.other_uses >= 3)
    if used and parts[0].word != "be" and parts[-1].word not in ("this", "that"):
        return Verdict("common", "In WordNet, and used in modern edited prose")
    return Verdict("uncommon", "In WordNet, with no sign of wide use")


def _abbreviation(evidence: Evidence) -> Verdict:
    listed = evidence.spelled or bool(evidence.scowl_name)
    explained = bool(evidence.meanings or evidence.other_meanings) and evidence.rank <= FREQUENT
    if ROMAN_NUMERAL.fullmatch(evidence.word) and not evidence.scowl_name:
        return Verdict("uncommon" if listed else "obscure", "A Roman numeral")
    if listed and explained and len(evidence.word) > 1:
        return Verdict("common", "An abbreviation in SCOWL and WordNet, and in frequent use")
    if listed or explained:
        return Verdict("uncommon", "An abbreviation that is little used, or that WordNet does not explain")
    return Verdict("obscure", "An abbreviation with no sign of wide use")
