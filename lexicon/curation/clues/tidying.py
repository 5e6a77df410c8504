"""From a dictionary's prose to the plain statements in it, in the register of a crossword."""

import re

_ASIDE = re.compile(r"\s*(?:\([^()]*\)|\[[^\[\]]*\])|^Fig\.:? ")
# What a definition applies to: `(of hair) golden brown`, `of a tire; needing no tube`.
_SUBJECT = re.compile(r"\((?:used )?(?:especially |chiefly )?of ([a-z]+(?: [a-z]+)?)(?: or [a-z ]+)?\)")
_BARE_SUBJECT = re.compile(r"(?:used |especially )*of (?!or |and )[\w' ]{1,24}")
# Whatever follows these is an example, a remark on usage, or another sentence.
_TAIL = re.compile(
    r"""[;,:]? *--|[;,:] as,|;? *"|: |(?<!\be\.g)(?<!\bi\.e)(?<!\b[A-Z])(?<!\besp)(?<!\bSt)\.(?: |$)"""
)
_REMARK = re.compile(
    r"(?:used|often|usually|sometimes|especially|esp\.|chiefly|typically|also|formerly|originally|now|hence|"
    r"not to be|said|called|applied|opposed|compare|contrast|as|e\.g\.|i\.e\.|so|see|but|and|or|it|its|they|"
    r"by analogy|this|these|some|most|includes?|including|in some|named|from|term|comparative|superlative|"
    r"past|plural)\b"
)
_REFERENCE = re.compile(
    r"(?i)(?:same as|see|alt\. of|(?:an? )?(?:variant|other|another|old) (?:spelling |form )?of) ([a-z]+)"
    r"[.,]?(?:,? \w{1,2}\.)*$"
)
_LINK = "(?:hence|also|specifically|especially|figuratively|formerly|originally|properly|literally)"
_REGISTER = "(?:informal|slang|colloquial|common|general|generic|street|polite|popular)"
_ABSTRACTION = "(?:state|quality|condition|act|process|action|practice|art|fact|manner|result|operation)"
_RELATING = "(?:of,? (?:or )?)?(?:relating|related|pertaining|belonging) to,?"
_PASSIVE = r"(?=[a-z]+ed (?:in|to|by|with|for|as|from|on)\b)"
# Each is applied in turn.
_PLAINER = {
    r"\besp\. ": "especially ",
    rf"^{_LINK}[,:]? ": "",
    rf"^(?:\w+ ){{0,3}}{_REGISTER} (?:\w+ )?(?:term|name|word|expression)s? (?:for|of|referring to) ": "",
    rf"^{_RELATING}(?: or (?:\w+ing|\w+ (?:of|by|on|in|to|with|from)),?)* (?!o[rfn] |to )": "relating to ",
    rf"\b({_ABSTRACTION}) or {_ABSTRACTION} of": r"\1 of",
    r"^(?:the )?(?:trait|property|characteristic) of (?=being|having)": "quality of ",
    r"^(?:characterized|marked) by (?:or [a-z]+ing )?(?!or )": "marked by ",
    r"^that which\b": "something that",
    r"^(?:(?:a person|someone|somebody|anyone|he) (?:who|that)\b|one who,? or that which,?)": "one who",
    rf"^one who is {_PASSIVE}": "person ",
    rf" (?:that|which|who) (?:is|are) {_PASSIVE}": " ",
    r"^being (?=(?:in|of|on|at|without|under) )|^the cardinal number that is ": "",
    r"\b(?:relatively|comparatively|basically|essentially) ": "",
    r"(?<=[a-z]), (\w+),? etc\.?$": r" or \1",
    r",? (?:etc\.?|and the like|or the like|and so on|of some kind|of any kind)$": "",
    r", as (?:of|with|by|from|for|in|on|if|when)\b.*|, of [a-z ]+$|(?<=[a-z]{3})\.$": "",
    r" of the (?:genus|family|order|class|subfamily) [A-Z][a-z]+": "",
    r"\b(\w+),? or as if,? \1,?": r"\1",
    r"^(\w+),? or cause to (?:\1|be \w+ed)\b": r"\1",
    r"^the basic unit of money in ": "currency of ",
    r"^(?:the )?capital(?: and (?:largest city|chief port))+": "capital",
    r"\bUnited States(?: of America)?\b": "U.S.",
    r"^being (?=(?:one|ten) more than )": "",
    r"\bspeech act\b": "act",
    r"\bhis or her\b": "their",
    r"\binclos": "enclos",
}
_REWRITES = [(re.compile(pattern), plainer) for pattern, plainer in _PLAINER.items()]
_INFINITIVE = re.compile(r"^to |(?:(?<=,)|(?<= or)|(?<= and)) to(?= [a-z])")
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
    first, *rest = (part.strip(" ,") for part in definition.split(";"))
    if rest and _BARE_SUBJECT.fullmatch(first):
        first, *rest = rest
    if part_of_speech == "noun":
        # After a noun's definition come remarks, unless an article shows that it is another definition.
        rest = [part for part in rest if part.startswith(("a ", "an ", "the ")) or " " not in part]
    return [_tidy(part, part_of_speech) for part in (first, *rest[:4])]


def _tidy(statement: str, part_of_speech: str) -> str:
    for pattern, plainer in _REWRITES if " " in statement else ():
        statement = pattern.sub(plainer, statement)
    if part_of_speech == "verb":
        statement = _INFINITIVE.sub("", statement)
    return statement if _PRINTABLE.fullmatch(statement) and not _REMARK.match(statement) else ""
