"""Putting a phrase into its answer's number, tense or degree. The letters are the tags of `grammar`.

Where the grammar is in doubt we give up: another candidate is better than a wrong ending.
"""

import re

from lexicon.curation.english.grammar import FORM_TAGS, Phrase, Tagger
from lexicon.curation.english.nouns import PLURAL_VERBS, THEIR, UNITS, plural_of

# Shares of a word's uses from which it may be a verb, whatever it was tagged as.
_MAY_BE_VERB = 0.3
_MAY_BE_PRESENT = 0.2
_OWNERS = {"man's": "men's", "woman's": "women's", "child's": "children's"}
_SINGULAR_VERBS = {plural: singular for singular, plural in PLURAL_VERBS.items()}
_NUMBER = re.compile(r"(?:\d+|two|three|four|five|six|seven|eight|nine|ten|twelve)$")
_RELATIVE = re.compile(r"(?:O[ANSG]*[NSG])?W(?=[RH]*[ZVXE])")
_CLAUSE = re.compile(r"(?<![PO])W[RH]*[ZVX]|^[^D]*CD|PW")  # whose number we could not be sure of


def agree(phrase: Phrase, part_of_speech: str, form: str, tagger: Tagger) -> Phrase | None:
    if form == "base":
        return phrase
    if phrase.words[:2] == ("opposite", "of"):
        antonym = tagger.english.inflected(phrase.words[2], part_of_speech, form)
        return phrase._replace(words=("opposite", "of", antonym)) if antonym else None
    if part_of_speech == "noun":
        return renumber(phrase, tagger, plural=True) or _in_units(phrase)
    if part_of_speech == "verb":
        return _conjugate(phrase, form, tagger)
    return _compare(phrase, form, tagger)


def _in_units(phrase: Phrase) -> Phrase | None:
    """A plural for what has none: `sums of money paid`, `acts of giving up`."""
    heads = phrase.heads()
    if re.match("G[DPKRT]", phrase.tags):
        unit = "acts"
    elif len(heads) == 1 and len(phrase.tags) > 1 and phrase.tags[0] != "D":
        unit = UNITS.get(phrase.words[heads[0]], "")
    else:
        return None
    return Phrase((unit, "of", *phrase.words), "SO" + phrase.tags) if unit else None


def renumber(phrase: Phrase, tagger: Tagger, *, plural: bool) -> Phrase | None:
    """`device that emits light` <-> `devices that emit light`."""
    heads = phrase.heads()
    if (
        not heads
        or _NUMBER.match(phrase.words[0])
        or re.match("G[DPKRT]|G.*O", phrase.tags)
        or (phrase.tags[0] == "D" and plural)
    ):
        return None
    wanted = "S" if plural else "N"
    words, tags = list(phrase.words), list(phrase.tags)
    if all(tags[head] == wanted for head in heads):
        return None if phrase.tags.startswith("GSP") else phrase  # `forming words with letters`
    for head in heads:
        noun = words[head] if tags[head] == wanted else _renumber_noun(words[head], tagger, plural)
        if not noun or "D" in tags[1:head]:
            return None
        words[head], tags[head] = noun, wanted
    rest = heads[-1] + 1
    if plural:
        words[: heads[0]] = [_OWNERS.get(word, word) for word in words[: heads[0]]]
    if words[heads[0] : rest + 1] == ["ones", "who"]:
        words[heads[0]] = "those"
    if not _renumber_clause(words, phrase.tags, rest, tagger, plural):
        return None
    return _retagged(Phrase(phrase.words, "".join(tags)), words, {"Z": "V", "V": "Z"})


def _renumber_noun(noun: str, tagger: Tagger, plural: bool) -> str | None:
    if plural:
        return plural_of(noun, tagger.english)
    lemmas = (each.lemma for each in tagger.english.readings(noun) if each.form == "plural")
    return next((lemma for lemma in lemmas if lemma != noun), None)


def _renumber_clause(words: list[str], tags: str, rest: int, tagger: Tagger, plural: bool) -> bool:
    """Makes the verbs and pronouns after the head agree with it, in place, or says that it cannot."""
    relative = _RELATIVE.match(tags, rest)
    start = relative.end() if relative else rest
    if _CLAUSE.search(tags[start:].replace("PW", "") if plural else tags[start:]):
        return False
    for place in range(start, len(words)):
        word, tag = words[place], tags[place]
        if relative and tag in ("ZX" if plural else "VX") and tags[:place].rstrip("RH")[-1] in "WC":
            if tag == "X" and tags[place + 1 : place + 2] == "D":
                return False
            if not (verb := _renumber_verb(word, tag, tagger, plural)):
                return False
            words[place] = verb
        elif (
            relative
            and plural
            and tags[place - 1] == "C"
            and tagger.shares(word).get("Z", 0) > _MAY_BE_PRESENT
        ):
            return False
        elif plural and word in THEIR and not re.search("[OPT]D.*N", tags[rest:place]):
            words[place] = THEIR[word]
        elif word in (
            ("he", "she", "him", "it", *THEIR) if plural else ("they", "them", "their", "themselves")
        ):
            return False
    return True


def _renumber_verb(verb: str, tag: str, tagger: Tagger, plural: bool) -> str | None:
    if tag == "X" or verb in ("has", "have"):
        return (PLURAL_VERBS if plural else _SINGULAR_VERBS).get(verb, verb)
    if plural:
        return next((each.lemma for each in tagger.english.readings(verb) if each.form == "present"), None)
    return tagger.english.inflected(verb, "verb", "present")


def _conjugate(phrase: Phrase, form: str, tagger: Tagger) -> Phrase | None:
    """`set up or lay out` -> `sets up or lays out`, but `cause to move or act` -> `causes to move or act`."""
    words, tags = list(phrase.words), phrase.tags
    for place, word in enumerate(phrase.words):
        before = tags[:place].rstrip("RH")
        if before and before[-1] not in "C,":
            continue
        verb = tagger.shares(word).get("V", 0)
        if re.fullmatch(r"(?:R?V[KPTRO]*[C,]+)*", before):
            if tags[place] != "V" and (not verb or tags[place] in "RKP"):
                continue
        elif not verb or re.search("[TW]V[^C]*C$", before) or (tags[place] != "V" and verb < _MAY_BE_VERB):
            continue
        elif tags[place] != "V" or re.search("[TW]V|V[ND]*V", before):
            return None
        if not (inflected := tagger.english.inflected(word, "verb", form)):
            return None
        words[place] = inflected
    return (
        None
        if words[1:2] == ["not"] and form != "present"
        else _retagged(phrase, words, {"V": FORM_TAGS[form]})
    )


def _retagged(phrase: Phrase, words: list[str], changes: dict[str, str]) -> Phrase:
    """The phrase with new words, and new tags for those that differ."""
    places = zip(phrase.words, words, phrase.tags, strict=True)
    return Phrase(
        tuple(words), "".join(tag if old == new else changes.get(tag, tag) for old, new, tag in places)
    )


def _compare(phrase: Phrase, form: str, tagger: Tagger) -> Phrase | None:
    more = "more" if form == "comparative" else "most"
    if phrase.words[0] in ("very", "extremely", "somewhat", "slightly"):
        phrase = phrase.part(1)
    words, tags = phrase
    if not words:
        return None
    if words[0] == "not" and more == "more" and re.fullmatch("R[AE](?:C[AE])?", tags):
        return Phrase(("less", *words[1:]), tags)
    if words[0] in ("having", "showing") and re.fullmatch("G[NS](?:C[NS])?", tags):
        degree = ("more",) if form == "comparative" else ("the", "most")
        return Phrase((words[0], *degree, *words[1:]), tags)
    if words[0] in ("resembling", "like"):
        return Phrase((more, "like", *words[1:]), "RP" + tags[1:])
    if not re.fullmatch(r"A(?:CA)*(?:[PTO][^C,]*(?:C[NS])?)?|E[P][^C,]*", tags) and words[:2] != (
        "lacking",
        "in",
    ):
        return None
    adjectives = range(0, len(re.split("[PTO]", tags)[0]), 2)
    short = [tagger.english.inflected(words[place], "adjective", form) for place in adjectives]
    if not any(short) or tags[0] != "A":
        return Phrase((more, *words), "R" + tags)
    compared = list(words)
    for place, inflected in zip(adjectives, short, strict=True):
        compared[place] = inflected or f"{more} {words[place]}"
    return Phrase(tuple(compared), tags)
