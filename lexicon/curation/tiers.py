"""How widely each word is known, and why. docs/curation.md gives these rules in prose."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from lexicon.curation.evidence import Dossier, Evidence
from lexicon.curation.inflections import tabled
from lexicon.curation.kinds import ROMAN_NUMERAL, Entry
from lexicon.curation.lemmas import Reading
from lexicon.curation.screening import tokens

FREQUENT = 40_000  # ranks in Norvig's list
FAMILIAR = 100_000

_TO_AMERICAN = [
    (re.compile(british), american)
    for british, american in {
        "our": "or", "re$": "er", "(?<=[iy])s(?=[aei])": "z", "[ao]e": "e", "ll": "l", "l(?=$|ment|ful)": "ll",
        "ence": "ense", "ou(?=l)": "o", "(?<=g)ue$|(?<=m)me$": "", "e(?=ing|ment|able)": "",
    }.items()
]  # fmt: skip
_MISPRINT = re.compile(r"(.)\1\1|^(.{5,})\2s?$|^[^aeiouyw]+$")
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
        self._verdicts: dict[str, Verdict] = {}
        self._ranked = any(evidence.seen for evidence in dossier.values())
        self._forms: dict[str, list[Evidence]] = defaultdict(list)
        for word, reading in lemmas.items():
            if reading.sure:
                self._forms[reading.lemma].append(dossier[word])

    def verdict(self, word: str) -> Verdict:
        if word not in self._verdicts:
            self._verdicts[word] = Verdict("obscure", "")  # in case two words lead to each other
            self._verdicts[word] = self._judge(self._dossier[word])
        return self._verdicts[word]

    def _judge(self, evidence: Evidence) -> Verdict:
        entry = self._kinds.get(evidence.word)
        if reading := self._lemmas.get(evidence.word):
            return self._inflection(evidence, reading)
        if entry and entry.kind == "abbreviation":
            return self._abbreviation(evidence)
        if entry:
            return self._name(evidence) if entry.display.isalpha() else self._phrase(evidence, entry)
        if evidence.spelled:
            return self._in_scowl(evidence)
        if evidence.meanings:
            return self._in_wordnet(evidence)
        return self._in_webster(evidence) if evidence.webster_parts else self._undefined(evidence)

    def _in_scowl(self, evidence: Evidence) -> Verdict:
        used = evidence.uses or evidence.tags()
        if evidence.meanings or evidence.webster_parts:
            if used or self._seen(evidence) or any(form.seen for form in self._forms[evidence.word]):
                return Verdict("common", "In SCOWL and a dictionary, and in use")
        elif used or (evidence.possessive and self._seen(evidence)):
            return Verdict("common", "In SCOWL and in use, though neither dictionary defines it")
        if base := self._common_base(evidence):
            return Verdict("common", f"In SCOWL, and made from the common word {base.upper()}")
        if evidence.meanings or evidence.webster_parts:
            return Verdict("uncommon", "In SCOWL and a dictionary, but with no sign of use")
        return Verdict("uncommon", "In SCOWL, but undefined: jargon, slang or a regional word")

    def _in_wordnet(self, evidence: Evidence) -> Verdict:
        word = evidence.word
        for british, american in _TO_AMERICAN:
            if (spelling := british.sub(american, word)) != word and self._shares_meaning(evidence, spelling):
                return Verdict("uncommon", f"A British or rarer spelling of {spelling.upper()}")
        if evidence.seen and len(word) > 3 and not evidence.scowl_name:
            # Norvig's list ignores capitals, so a rank alone may be a name's.
            if evidence.rank <= FAMILIAR and evidence.meanings[0].category == "noun.food":
                return Verdict("common", "A food that WordNet defines, frequent on the web")
            if evidence.rank <= FAMILIAR and (evidence.uses or evidence.tags()) and self._inflects(evidence):
                return Verdict("common", "In WordNet, and in use both in edited prose and on the web")
        return Verdict("uncommon", "In WordNet, but not in SCOWL's everyday spelling list")

    def _in_webster(self, evidence: Evidence) -> Verdict:
        if evidence.uses > 10 and evidence.rank <= FREQUENT:
            return Verdict("common", "In Webster, and in use both in edited prose and on the web")
        if evidence.seen and len(evidence.word) > 3:  # any three letters are frequent on the web
            return Verdict("uncommon", "In Webster, and still seen on the web")
        if base := self._common_base(evidence, suffixed=True):
            return Verdict("uncommon", f"In Webster, and made from the common word {base.upper()}")
        if self._has_listed_plural(evidence) and "dwyl" in evidence.sources and len(evidence.word) <= 5:
            return Verdict("uncommon", "In Webster, and dwyl lists it with its plural")
        return Verdict("obscure", "In the Webster of 1913, with no sign of use today")

    def _undefined(self, evidence: Evidence) -> Verdict:
        if "webster" in evidence.sources:
            return Verdict("obscure", "Webster marks it as obsolete, rare or dialect")
        if "dwyl" not in evidence.sources:
            return Verdict("rejected", "In no dictionary or word list: a typo, a name or web jargon")
        if _MISPRINT.search(evidence.word):
            return Verdict("rejected", "Only dwyl lists it, and it is not spelled like a word")
        plural = self._has_listed_plural(evidence)
        if (evidence.seen or plural) and (base := self._common_base(evidence)):
            return Verdict("uncommon", f"In dwyl, and made from the common word {base.upper()}")
        if evidence.seen and plural and len(evidence.word) > 3:
            return Verdict("uncommon", "Seen on the web, and dwyl lists it with its plural")
        return Verdict("obscure", "In dwyl, but no dictionary defines it")

    def _inflection(self, evidence: Evidence, reading: Reading) -> Verdict:
        tier = self.verdict(reading.lemma).tier
        form = f"{reading.form.capitalize()} of {reading.lemma.upper()}"
        if not {"webster", "wordnet", "scowl", "dwyl"}.intersection(evidence.sources) and not reading.sure:
            return Verdict(
                "rejected", f"Spelled like the {reading.form} of {reading.lemma.upper()}, but in no word list"
            )
        if tier not in ("common", "uncommon") or evidence.word in self._kinds:
            return Verdict("uncommon" if evidence.spelled and tier != "common" else tier, form)
        if not (
            evidence.spelled
            or evidence.meanings
            or reading.sure
            or (evidence.seen and "dwyl" in evidence.sources)
        ):
            return Verdict("obscure", f"{form}, but not a usual form")
        if tier == "common" and not self._is_familiar_form(evidence, reading):
            return Verdict("uncommon", f"{form}, but seldom used")
        return Verdict(tier, form)

    def _is_familiar_form(self, evidence: Evidence, reading: Reading) -> bool:
        lemma = self._dossier[reading.lemma]
        if not evidence.spelled:
            return (
                reading.sure
                and evidence.seen
                and (not lemma.spelled or evidence.uses > 0)
                and not self._respells(evidence)
            )
        if evidence.uses:
            return True
        if reading.form == "plural" and not evidence.word.endswith(("s", "men")):
            return evidence.rank <= FREQUENT  # a Latin plural, such as CLOACAE
        if self._seen(evidence):
            return True
        if reading.part_of_speech == "verb":  # COD is common, but not as a verb
            return any(form.seen and not form.word.endswith("s") for form in self._forms[lemma.word])
        return reading.sure and lemma.seen

    def _name(self, evidence: Evidence) -> Verdict:
        meanings = evidence.other_meanings
        if meanings and all(m.category in _LIVING_THINGS for m in meanings) and not evidence.scowl_name:
            return Verdict("obscure", "A scientific name")
        drug = any("trade name" in meaning.usages for meaning in meanings)
        if (
            meanings
            and evidence.scowl_name
            and not drug
            and (evidence.rank <= FREQUENT or evidence.other_uses > 2)
        ):
            return Verdict("common", "A name that WordNet and SCOWL both know, and in frequent use")
        if evidence.scowl_name or (meanings and evidence.rank <= FAMILIAR):
            return Verdict("uncommon", "A name that is little known, or that WordNet does not describe")
        return Verdict("obscure", "A name with little sign of use")

    def _phrase(self, evidence: Evidence, entry: Entry) -> Verdict:
        if not evidence.other_meanings:
            return Verdict("uncommon" if evidence.scowl_name else "obscure", "Listed, but not in WordNet")
        parts = [self._dossier[token] for token in tokens(entry.display)]
        if not all(part.spelled or part.scowl_name for part in parts) or entry.display.startswith(
            ("genus ", "family ")
        ):
            return Verdict("obscure", "In WordNet, but made of unfamiliar words")
        tags = sum(meaning.tags for meaning in evidence.other_meanings)
        run_together = evidence.seen and len(evidence.word) > 6  # as in a web address
        if run_together or tags + evidence.other_uses >= 2:
            return Verdict("common", "In WordNet, made of familiar words, and in use")
        return Verdict("uncommon", "In WordNet and made of familiar words, with little sign of use")

    def _abbreviation(self, evidence: Evidence) -> Verdict:
        listed = evidence.spelled or bool(evidence.scowl_name)
        defined = bool(evidence.meanings or evidence.other_meanings)
        if ROMAN_NUMERAL.fullmatch(evidence.word) and not evidence.scowl_name:
            return Verdict("uncommon" if listed else "obscure", "A Roman numeral")
        if listed and defined and evidence.rank <= FREQUENT and len(evidence.word) > 1:
            return Verdict("common", "An abbreviation that WordNet and SCOWL both know, and in frequent use")
        if listed or (defined and evidence.rank <= FREQUENT):
            return Verdict(
                "uncommon", "An abbreviation that is little known, or that WordNet does not explain"
            )
        return Verdict("obscure", "An abbreviation with little sign of use")

    def _seen(self, evidence: Evidence) -> bool:
        """With Norvig's list left out, absence from it tells nothing."""
        return evidence.seen or not self._ranked

    def _inflects(self, evidence: Evidence) -> bool:
        return any(form.seen and not form.scowl_name for form in self._forms[evidence.word])

    def _has_listed_plural(self, evidence: Evidence) -> bool:
        return "dwyl" in self._dossier[evidence.word + "s"].sources

    def _shares_meaning(self, evidence: Evidence, spelling: str) -> bool:
        return self._dossier[spelling].spelled

    def _respells(self, evidence: Evidence) -> bool:
        return any(
            (s := b.sub(a, evidence.word)) != evidence.word and self._dossier[s].spelled
            for b, a in _TO_AMERICAN
        )

    def _common_base(self, evidence: Evidence, suffixed: bool = False) -> str | None:
        base = self._bases.get(evidence.word)
        if base is None or base in self._kinds or (suffixed and base[:3] != evidence.word[:3]):
            return None
        return base if self.verdict(base).tier == "common" else None
