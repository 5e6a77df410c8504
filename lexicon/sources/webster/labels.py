"""The dictionary's abbreviations, spelled out: parts of speech, marks of usage, and fields."""

import re
from functools import lru_cache

_PARTS_OF_SPEECH = {
    "n": "noun", "pl": "noun", "a": "adjective", "adj": "adjective", "compar": "adjective",
    "superl": "adjective", "v": "verb", "t": "verb", "i": "verb", "imp": "verb", "pret": "verb",
    "pres": "verb", "pers": "verb", "adv": "adverb", "pron": "pronoun", "prep": "preposition",
    "conj": "conjunction", "interj": "interjection", "p": "participle", "vb": "participle",
}  # fmt: skip

# What stands in square brackets, misprints included.
_USAGES = {
    "obsolete": r"obs?|obsolete|obsoles\w*|0bs|o[bp]s\w?|obc",
    "rare": r"r|rare(ly)?|little used|unusual",
    "archaic": r"archa\w+|antiq\w*|old|latinism|gallicism",
    "colloquial": r"coll?o[qg]\w*|informal|familiar",
    "dialect": r"prov\w*|dial\w*|north of eng",
    "local": r"local\w*",
    "slang": r"slang",
    "cant": r"cant",
    "low": r"low|illiterate",
    "vulgar": r"vulgar\w*|obscene|coarse",
    "disparaging": r"contempt\w*|disparag\w+|derog\w*|offensive|opprobrious\w*",
    "humorous": r"humorous\w*|joc\w+|ludicrous\w*|burlesque|sportive",
    "poetic": r"poet\w*",
    "recent": r"recent",
    "scottish": r"scot\w*",
    "irish": r"ireland|irish",
    "british": r"(?<!prov\. )(?<!prov\.)(?<!new )eng\w*|brit\w*",
    "american": r"u\. ?s|new eng\w*",
    "australian": r"austral\w*",
}
_USAGE = re.compile(r"\b(?:" + "|".join(f"(?P<{name}>{forms})" for name, forms in _USAGES.items()) + r")\b")

# What stands in round brackets. A field that is not here keeps its own name.
_FIELDS = {
    "agric": "agriculture", "alg": "algebra", "anat": "anatomy", "anc": "ancient", "angl": "anglican",
    "antiq": "antiquity", "arch": "architecture", "archaeol": "archaeology", "arith": "arithmetic",
    "astrol": "astrology", "astron": "astronomy", "bacteriol": "bacteriology", "bib": "bible",
    "biol": "biology", "bot": "botany", "carp": "carpentry", "ch": "church", "chem": "chemistry",
    "chron": "chronology", "class": "classical", "com": "commerce", "crystallog": "crystallography",
    "eccl": "ecclesiastical", "econ": "economy", "elec": "electricity", "eng": "english",
    "engin": "engineering", "ethnol": "ethnology", "far": "farriery", "fort": "fortification",
    "geog": "geography", "geol": "geology", "geom": "geometry", "gr": "greek", "gram": "grammar",
    "gun": "gunnery", "her": "heraldry", "hist": "history", "hort": "horticulture", "hydraul": "hydraulics",
    "internat": "international", "mach": "machinery", "man": "manege", "manuf": "manufacture",
    "math": "mathematics", "mech": "mechanics", "med": "medicine", "metal": "metallurgy",
    "metaph": "metaphysics", "meteor": "meteorology", "mil": "military", "min": "mineralogy", "mus": "music",
    "myth": "mythology", "nat": "natural", "naut": "nautical", "nav": "navigation", "numis": "numismatics",
    "o": "old", "opt": "optics", "paint": "painting", "paleon": "paleontology", "persp": "perspective",
    "pharm": "pharmacy", "philol": "philology", "philos": "philosophy", "phon": "phonetics",
    "photog": "photography", "phren": "phrenology", "phys": "physical", "physiol": "physiology",
    "pol": "political", "polit": "political", "print": "printing", "pron": "pronunciation", "pros": "prosody",
    "psychol": "psychology", "r": "roman", "c": "catholic", "rhet": "rhetoric", "rom": "roman",
    "scand": "scandinavian", "script": "scripture", "sculp": "sculpture", "surg": "surgery",
    "surv": "surveying", "teleg": "telegraphy", "theol": "theology", "trig": "trigonometry",
    "veter": "veterinary", "zool": "zoology", "pl": "plural",
}  # fmt: skip
_PLAIN = str.maketrans({"ö": "o", "ë": "e", "æ": "ae", ".": " "})


@lru_cache(maxsize=1024)
def part_of_speech(grammar: str | None) -> str | None:
    """The first that is named: `adv. & a.` is an adverb."""
    names = re.findall("[a-z]+", grammar or "")
    return next((_PARTS_OF_SPEECH[name] for name in names if name in _PARTS_OF_SPEECH), None)


@lru_cache(maxsize=4096)
def usages(bracketed: str) -> tuple[str, ...]:
    """`Obs. or Prov. Eng.` -> `obsolete`, `dialect`. Nothing for a bracket that is not a mark of usage."""
    if len(bracketed) > 60 or bracketed.startswith(("See ", "Cf.")) or "ritten " in bracketed:
        return ()
    return tuple(str(found.lastgroup) for found in _USAGE.finditer(bracketed.lower()))


@lru_cache(maxsize=4096)
def fields(bracketed: str) -> tuple[str, ...]:
    """`Bot. & Zoöl.` -> `botany`, `zoology`."""
    names = (part.lower().translate(_PLAIN).split() for part in re.split("&|,| and ", bracketed))
    spelled = (" ".join(_FIELDS.get(word, word) for word in name) for name in names)
    return tuple(label for name in spelled if name not in ("", "etc") for label in _dated(name))


def _dated(field: str) -> tuple[str, ...]:
    """`old chemistry` is chemistry, and out of date; `college slang` is slang."""
    if field.startswith("old "):
        return "archaic", field.removeprefix("old ")
    return usages(field) if field.endswith(("slang", "cant")) and usages(field) else (field,)


def is_abbreviated_field(bracketed: str) -> bool:
    """In mid-sentence, only such a bracket can be told from an aside."""
    words = bracketed.lower().translate(_PLAIN).split()
    return bool(words) and (words[-1] == "law" or (words[-1] in _FIELDS and bracketed.endswith(".")))
