"""How widely each word is known, and why. docs/curation.md gives these rules in prose."""

import re
from collections.abc import Mapping
from functools import cache
from math import inf
from string import ascii_lowercase
from typing import NamedTuple

from lexicon.curation.evidence import Evidence, Known, ModernSense
from lexicon.curation.kinds import ROMAN_NUMERAL, Written
from lexicon.curation.labels import Labels
from lexicon.curation.lemmas import Inflection
from lexicon.curation.parsed import Parsed, rows
from lexicon.curation.screening import tokens
from lexicon.normalize import to_word
from lexicon.schema import TIERS

FREQUENT = 40_000  # ranks by frequency
FAMILIAR = 100_000

_TO_AMERICAN = [
    (re.compile(british), american)
    for british, american in {
        "our": "or", "re(?=s?$)": "er", "(?<=[iy])s(?=[aei])": "z", "[ao]e": "e", "ll": "l", "ence": "ense",
        "l(?=s?$|ment|ful)": "ll", "ou(?=l)": "o", "(?<=g)ue$|(?<=m)me$": "", "e(?=ing|ment|able)": "",
    }.items()
]  # fmt: skip
_MAY_BE_BRITISH = re.compile("|".join(british.pattern for british, _ in _TO_AMERICAN))
# No vowel, or a letter three times running.
_MISPRINT = "|".join(["^[^aeiouyw]+$", *(3 * letter for letter in ascii_lowercase)])
_DOUBLED = re.compile(r"(.{5,})\1s?")  # KESTRELKESTRELS
_FUNCTION_PARTS = frozenset({"pronoun", "preposition", "conjunction", "interjection"})
_LIVING_THINGS = ("noun.animal", "noun.plant")


class Verdict(NamedTuple):
    tier: str
    reason: str  # as the rules give it, it names sources by role: {speller}, {bulk}, {modern} and {old}


# These two are the verdicts on most words.
_UNLISTED = Verdict("rejected", "In no dictionary or word list: a typo, a name, slang or web jargon")
_ONLY_LISTED = Verdict("obscure", "In {bulk}, but no dictionary defines it")


class Judge:
    """Gives each word its verdict. An inflection's or a derivative's depends on that of its base."""

    def __init__(
        self,
        known: Known,
        parsed: Parsed,
        labels: Labels,
        kinds: Mapping[str, Written],
        lemmas: Mapping[str, Inflection],
        bases: Mapping[str, str],
    ) -> None:
        self._known, self._kinds, self._lemmas, self._bases = known, kinds, lemmas, bases
        self._labels = labels
        self._labelled_kinds = {label.kind for label in labels.values()}
        self._floors = _floors(parsed)
        self._tiers: dict[str, str] = {}
        # Absence from a source that was left out tells nothing.
        self._has_ranks = any(evidence.seen for evidence in known.values())
        self._has_speller = any(evidence.in_speller for evidence in known.values())
        self._has_modern_senses = any(evidence.senses for evidence in known.values())
        self._titles = {
            "speller": parsed.title("words", trust="edited") or "a speller",
            "bulk": parsed.title("words", trust="unedited"),
            "modern": parsed.title("dictionary", trust="edited", era="modern") or "a modern dictionary",
            "old": parsed.title("dictionary", era="historical"),
        }
        self._misprints = set(known.matching(_MISPRINT))

    def verdicts(self) -> tuple[list[str], list[str]]:
        """The words' tiers, and the reasons."""

        @cache
        def naming_sources(reason: str) -> str:
            return reason.format_map(self._titles)

        tiers, reasons = [], []
        for tier, reason in map(self._verdict, self._known.values()):
            tiers.append(tier)
            reasons.append(naming_sources(reason) if "{" in reason else reason)
        return tiers, reasons

    def _verdict(self, evidence: Evidence) -> Verdict:
        if not (evidence.listed or evidence.word in self._lemmas or evidence.word in self._kinds):
            return _UNLISTED
        label = self._labels.get(evidence.word)
        if label and label.tier:
            verdict = Verdict(
                label.tier, f"Model-labelled as {label.note or label.tier} in the editorial source"
            )
        else:
            verdict = self._by_rule(evidence)
        floor = self._floors.get(evidence.word)
        return floor if floor and TIERS.index(floor.tier) < TIERS.index(verdict.tier) else verdict

    def _by_rule(self, evidence: Evidence) -> Verdict:
        if inflection := self._lemmas.get(evidence.word):
            verdict = self._inflection(evidence, inflection)
        elif evidence.word not in self._kinds:
            return self._word(evidence)
        else:
            verdict = _other_kind(evidence, self._kinds[evidence.word], self._known)
        # No public source can tell a famous bearer from a lesser one, or a set phrase from a description.
        written = self._kinds.get(evidence.word)
        if written and verdict.tier == "common" and written.kind in self._labelled_kinds:
            return Verdict("uncommon", f"Not among the editorial source's well-known {written.kind}s")
        return verdict

    def _word(self, evidence: Evidence) -> Verdict:
        if evidence.in_speller:
            return self._in_speller(evidence)
        if evidence.senses:
            return self._in_modern_dictionary(evidence)
        return self._in_old_dictionary(evidence) if evidence.old_parts else self._undefined(evidence)

    def _tier(self, base: str) -> str:
        if base not in self._tiers:
            self._tiers[base] = "obscure"  # in case two words lead to each other
            self._tiers[base] = self._verdict(self._known[base]).tier
        return self._tiers[base]

    def _in_speller(self, evidence: Evidence) -> Verdict:
        if evidence.senses:
            return Verdict("common", "In {speller} and {modern}")
        # WordNet has nearly every short word, so one that it lacks may be an abbreviation, which Webster or
        # a gloss shares by chance: CIT, MUN.
        length = len(evidence.word) if self._has_modern_senses else inf
        if evidence.mentions >= (2 if length <= 3 else 1):
            return Verdict("common", "In {speller}, and used in modern edited prose")
        if evidence.possessive and self._seen(evidence):
            return Verdict("common", "A noun in {speller}, and seen on the web")
        defined = any(length > 4 or part in _FUNCTION_PARTS for part in evidence.old_parts)
        if defined and self._seen(evidence):
            return Verdict("common", "In {speller} and {old}, and seen on the web")
        if makings := self._common_base(evidence) or self._common_halves(evidence):
            return Verdict("common", f"In {{speller}}, and made from {makings}")
        if evidence.other_senses:
            return Verdict("uncommon", "In {speller} as a plain word, which {modern} writes another way")
        return Verdict("uncommon", "In {speller} but not {modern}: jargon, slang, or an old or regional word")

    def _in_modern_dictionary(self, evidence: Evidence) -> Verdict:
        if american := self._american(evidence):
            return Verdict("uncommon", f"A British or rarer spelling of {american.upper()}")
        used = evidence.mentions or evidence.tags()
        if not self._has_speller and (used or (evidence.old_parts and evidence.rank <= FAMILIAR)):
            return Verdict("common", "In {modern}, and in use")
        if evidence.rank <= FAMILIAR and len(evidence.word) > 3 and not evidence.speller_name:
            if evidence.senses[0].category == "noun.food":  # menus teach words ahead of spelling lists
                return Verdict("common", "A food in {modern}, and frequent on the web")
            if evidence.other_senses and (makings := self._common_halves(evidence)):
                return Verdict("common", f"In {{modern}}, frequent on the web, and made from {makings}")
        return Verdict("uncommon", "In {modern}, but not among {speller}'s everyday spellings")

    def _in_old_dictionary(self, evidence: Evidence) -> Verdict:
        if not self._has_speller and evidence.mentions > 2:
            return Verdict("common", "In {old}, and used in modern edited prose")
        if evidence.seen and len(evidence.word) > 3:  # any three letters are seen on the web
            return Verdict("uncommon", "In {old}, and seen on the web")
        if len(evidence.word) <= 5 and self._has_listed_plural(evidence):
            return Verdict("uncommon", "In {old}, and {bulk} lists it with its plural")
        return Verdict("obscure", "In the {old} of 1913, with no sign of use today")

    def _undefined(self, evidence: Evidence) -> Verdict:
        if not (evidence.in_bulk_list or evidence.in_old_dictionary):
            return _UNLISTED
        if evidence.word in self._misprints or _is_doubled(evidence.word):
            return Verdict("rejected", "Listed, but not spelled like a word")
        plural = self._has_listed_plural(evidence)  # names, which bulk lists write in lower case, have none
        if (evidence.seen or plural) and (makings := self._common_base(evidence)):
            return Verdict("uncommon", f"Listed, and made from {makings}")
        if evidence.seen and plural and len(evidence.word) > 3:
            return Verdict("uncommon", "Seen on the web, and {bulk} lists it with its plural")
        if evidence.in_old_dictionary:
            return Verdict("obscure", "{old} marks it as obsolete, rare or dialect")
        return _ONLY_LISTED

    def _inflection(self, evidence: Evidence, inflection: Inflection) -> Verdict:
        tier = self._tier(inflection.lemma)
        form = f"{inflection.form.capitalize()} of {inflection.lemma.upper()}"
        if tier not in ("common", "uncommon"):
            return Verdict("uncommon" if evidence.in_speller else tier, form)
        if not (inflection.sure or evidence.seen or evidence.in_speller or evidence.senses):
            return Verdict("obscure", f"{form}, but not its usual one")
        if tier == "common" and not self._is_familiar_form(evidence, inflection):
            return Verdict("uncommon", f"{form}, but seldom used")
        return Verdict(tier, form)

    def _is_familiar_form(self, evidence: Evidence, inflection: Inflection) -> bool:
        word, lemma = evidence.word, self._known[inflection.lemma]
        if word in self._kinds:
            return bool(evidence.speller_name and evidence.other_mentions)
        if not evidence.in_speller:
            expected = inflection.part_of_speech == "verb" or evidence.mentions > 0 or not lemma.in_speller
            return expected and inflection.sure and evidence.seen and not self._american(evidence)
        if evidence.mentions or evidence.tags():
            return True
        if inflection.form == "plural" and len(lemma.word) == 2:  # XIS, OMS
            return False
        if inflection.form == "plural" and not word.endswith(("s", "men")):  # CLOACAE
            return evidence.rank <= FREQUENT or (inflection.sure and evidence.seen)
        # Most three-letter nouns are verbs too, but only just: CODDED.
        if inflection.part_of_speech == "verb":
            return self._seen(evidence) or len(lemma.word) > 3
        return self._seen(evidence) or lemma.rank <= FAMILIAR

    def _seen(self, evidence: Evidence) -> bool:
        return evidence.seen or not self._has_ranks

    def _has_listed_plural(self, evidence: Evidence) -> bool:
        return evidence.in_bulk_list and self._known[evidence.word + "s"].in_bulk_list

    def _american(self, evidence: Evidence) -> str | None:
        if not _MAY_BE_BRITISH.search(evidence.word):
            return None
        spellings = (british.sub(american, evidence.word) for british, american in _TO_AMERICAN)
        return next((spelling for spelling in spellings if self._known[spelling].in_speller), None)

    def _common_base(self, evidence: Evidence) -> str | None:
        base = self._bases.get(evidence.word)
        if base and base not in self._kinds and self._tier(base) == "common":
            return f"the common word {base.upper()}"
        return None

    def _common_halves(self, evidence: Evidence) -> str | None:
        """LUNCHBOX and ANYTIME are too plain, or too new, for the dictionaries."""
        word = evidence.word
        for cut in range(3, len(word) - 2) if evidence.rank <= FAMILIAR else ():
            if min(self._known[word[:cut]].mentions, self._known[word[cut:]].mentions) >= 10:
                return f"the common words {word[:cut].upper()} and {word[cut:].upper()}"
        return None


def _is_doubled(word: str) -> bool:
    return word[:5] in word[5:] and bool(_DOUBLED.fullmatch(word))


def _floors(parsed: Parsed) -> dict[str, Verdict]:
    """The least tier of each word in the user's own sources."""
    sources = *parsed.sources("words", trust="own"), *parsed.sources("dictionary", trust="own")
    return {
        word: Verdict(source.tier, f"In your source {source.name}")
        for source in sorted(sources, key=lambda source: -TIERS.index(source.tier))
        for (word,) in rows(parsed.tables[source], "word")
    }


def _other_kind(evidence: Evidence, written: Written, known: Known) -> Verdict:
    if written.kind == "abbreviation":
        return _abbreviation(evidence)
    return _name(evidence, known) if written.display.isalpha() else _phrase(evidence, written, known)


def _name(evidence: Evidence, known: Known) -> Verdict:
    senses = evidence.other_senses
    if senses and not evidence.speller_name and all(sense.category in _LIVING_THINGS for sense in senses):
        return Verdict("obscure", "A scientific name")
    described = any(_is_well_known(evidence, sense, known) for sense in senses)
    if described and evidence.speller_name and (evidence.rank <= FREQUENT or evidence.other_mentions > 2):
        return Verdict("common", "A name in {speller} and {modern}, and in frequent use")
    if evidence.speller_name or (senses and evidence.rank <= FAMILIAR):
        return Verdict("uncommon", "A name that is little used, or whose bearer in {modern} is little known")
    return Verdict("obscure", "A name with no sign of wide use")


def _is_well_known(evidence: Evidence, sense: ModernSense, known: Known) -> bool:
    """The web's many Stellas do not make WordNet's painter famous. Its trade names are mostly drugs."""
    full_names = [name for name in sense.synonyms if name.endswith(" " + sense.spelling)]
    if sense.category == "noun.person" and full_names:
        return bool(evidence.other_mentions or sense.tags) or any(known[to_word(x)].seen for x in full_names)
    return "trade name" not in sense.labels


def _phrase(evidence: Evidence, written: Written, known: Known) -> Verdict:
    """Names of several words are judged as phrases are."""
    senses, parts = evidence.other_senses, [known[token] for token in tokens(written.display)]
    if not senses:
        return Verdict("uncommon" if evidence.speller_name else "obscure", "Listed, but not in {modern}")
    if parts[0].word in ("genus", "family") and written.kind == "name":
        return Verdict("obscure", "A scientific name")
    if not all(part.in_speller or part.speller_name or part.mentions > 2 for part in parts):
        return Verdict("obscure", "In {modern}, but made of unfamiliar words")
    if evidence.seen and len(evidence.word) > 6:
        return Verdict("common", "In {modern}, and so set that the web writes it as one word")
    # Glosses are full of mere descriptions, such as "acoustic device", so they vouch for no common noun.
    vouched = written.kind == "name" or senses[0].part_of_speech in ("verb", "adverb")
    used = sum(sense.tags for sense in senses) >= 2 or (vouched and evidence.other_mentions >= 3)
    if used and parts[0].word != "be" and parts[-1].word not in ("this", "that"):
        return Verdict("common", "In {modern}, and used in modern edited prose")
    return Verdict("uncommon", "In {modern}, with no sign of wide use")


def _abbreviation(evidence: Evidence) -> Verdict:
    listed = evidence.in_speller or bool(evidence.speller_name)
    explained = bool(evidence.senses or evidence.other_senses) and evidence.rank <= FREQUENT
    if ROMAN_NUMERAL.fullmatch(evidence.word) and not evidence.speller_name:
        return Verdict("uncommon" if listed else "obscure", "A Roman numeral")
    if listed and explained and len(evidence.word) > 1:
        return Verdict("common", "An abbreviation in {speller} and {modern}, and in frequent use")
    if listed or explained:
        return Verdict("uncommon", "An abbreviation that is little used, or that {modern} does not explain")
    return Verdict("obscure", "An abbreviation with no sign of wide use")
