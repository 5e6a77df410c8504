"""From a dictionary's prose to the plain statements in it, in the register of a crossword."""

import re

_ASIDE = re.compile(r"\s*(?:\([^()]*\)|\[[^\[\]]*\])")
_SUBJECT = re.compile(r"\((?:used )?(?:especially |chiefly )?of ([a-z]+(?: [a-z]+)?)(?: or [a-z ]+)?\)")
_SUBJECT_FIRST = re.compile(r"(?:used |especially )*of (?!or |and )[\w' ]{1,24}")  # `of a tire; needing no tube`
# Whatever follows these is an example, a remark on usage, or another sentence.
_TAIL = re.compile(r"""[;,:]? *--|[;,:] as,|;? *"|: |(?<!\be\.g)(?<!\bi\.e)(?<!\b[A-Z])(?<!\besp)(?<!\bSt)\.(?: |$)""")
_REMARK = re.compile(
    r"(?:used|often|usually|sometimes|especially|esp\.|chiefly|typically|also|formerly|originally|now|hence|"
    r"not to be|said|called|applied|opposed|compare|contrast|as|e\.g\.|i\.e\.|so|see|but|and|or|it|its|they|"
    r"this|these|some|most|includes?|including|in some|named|from|term|comparative|superlative|past|plural)\b"
)
_REFERENCE = re.compile(
    r"(?:same as|see|alt\. of|(?:an? )?(?:variant|other|another|old) (?:spelling |form )?of) ([a-z]+)[.,]?(?:,? \w{1,2}\.)*$",
    re.IGNORECASE,
)
_PLAINER = {
    r"^(?:hence|also|specifically|esp\.|especially|fig\.|figuratively|formerly|originally|properly|literally)[,:]? ": "",
    r"^(?:an? )?(?:\w+ ){0,2}(?:informal|slang|colloquial|common|general|generic|street|polite) (?:\w+ )?(?:terms?|names?|words?|expressions?) (?:for|of|referring to) ": "",
    r"^(?:of,? (?:or )?)?(?:relat(?:ing|ed)|pertaining|belonging) to,?(?: or (?:[a-z]+ing|[a-z]+ (?:of|by|on|in|to|with|from)),?)* (?!or )": "relating to ",
    r"\b(state|quality|condition|act|process|action|practice|art) or (?:state|quality|condition|act|process|action|practice|art|fact|manner|result|operation) of": r"\1 of",
    r"^that which\b": "something that",
    r"^(?:an? person|someone|somebody|anyone|he) (?:who|that)\b": "one who",
    r"^one who,? or that which,?": "one who",
    r"^(?:one who|something that) is (?=[a-z]+ed (?:in|to|by|with|for|as|from|on)\b)": lambda found: "person " if found[0][0] == "o" else "something ",
    r"(?<!^something) (?:that|which|who) (?:is|are) (?=[a-z]+ed (?:in|to|by|with|for|as|from|on)\b)": " ",
    r"\b(?:relatively|comparatively|basically|essentially|any of a (?:class|group|family) of(?= [a-z]+ [a-z]+s\b)) ": "",
    r",? (?:etc\.?|and the like|or the like|and so on|of some kind|of any kind)$": "",
    r"^being (?=(?:in|of|on|at|without|under) )": "",
    r", as (?:of|with|by|from|for|in|on|if|when)\b.*": "",
    r" of the (?:genus|family|order|class|subfamily) [A-Z][a-z]+": "",
    r"^(?:the )?(?:trait|property|characteristic) of (?=being|having)": "quality of ",
    r"\b(\w+),? or as if,? \1,?": r"\1",
    r"\bhis or her\b": "their",
    r"^(?:characterized|marked) by (?:or [a-z]+ing )?(?!or )": "marked by ",
    r"^the basic unit of money in ": "currency of ",
    r"^(\w+),? or cause to (?:\1|be \w+ed)\b": r"\1",
    r"\besp\. ": "especially ",
    r", of [a-z ]+$": "",
    r"\bUnited States\b": "U.S.",
    r"^the cardinal number that is ": "",
    r"\binclos": "enclos",
}  # fmt: skip
_REWRITES = [(re.compile(pattern), plainer) for pattern, plainer in _PLAINER.items()]
_PRINTABLE = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,.'%/-]*")


def reference(definition: str) -> str | None:
    """The word that a definition points to, if that is all it does."""
    found = _REFERENCE.match(definition)
    return found[1].lower() if found else None


def subject(definition: str) -> str | None:
    """What a definition says that it applies to: `hair` in `(of hair) golden brown`."""
    found = _SUBJECT.match(definition)
    return found[1] if found else None


def statements(definition: str, part_of_speech: str, *, capitalised: bool = False) -> list[str]:
    """The parts of a definition that could stand alone. One that cannot leaves an empty place."""
    while (plain := _ASIDE.sub("", definition)) != definition:
        definition = plain
    definition = _TAIL.split(definition.strip(), maxsplit=1)[0]
    if capitalised:
        definition = definition[:1].lower() + definition[1:]
    parts = [part.strip(" ,") for part in definition.split(";")]
    if len(parts) > 1 and _SUBJECT_FIRST.fullmatch(parts[0]):
        del parts[0]
    return [_tidy(part, part_of_speech) for part in parts]


def _tidy(statement: str, part_of_speech: str) -> str:
    for pattern, plainer in _REWRITES if " " in statement else ():
        statement = pattern.sub(plainer, statement)
    if part_of_speech == "verb":
        statement = re.sub(r"^to |(?:(?<=,)|(?<= or)|(?<= and)) to(?= [a-z])", "", statement)
    statement = re.sub(r"(?<=[a-z]{3})\.$", "", statement)
    return statement if _PRINTABLE.fullmatch(statement) and not _REMARK.match(statement) else ""
