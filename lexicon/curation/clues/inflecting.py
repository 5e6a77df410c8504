"""Putting a written clue into another form: `purring pet` for CATS, `put in the mail` for SENDS.

Its mark tells the part of speech, and it is short, so this is surer than `english.agreement` can be with a
dictionary's prose. Where the grammar is in doubt there is no clue, which is better than a wrong one.
"""

import re

from lexicon.curation.english.grammar import CLOSED, Tagger
from lexicon.curation.english.inflections import inflect, regular
from lexicon.curation.english.nouns import MASS_NOUNS, PLURAL_VERBS, THEIR, UNITS, plural_of

# What follows the phrase itself, and never changes: `clinch, with "up"`, `remote, as a chance`, `bar code?`.
_AFTERWORD = re.compile(
    rf"(?:, (?:{'|'.join(filter(str.isalpha, CLOSED))}|say|maybe|perhaps|once|later|online|[a-z]+ly)\b"
    r"(?!-)(?:(?<!ly).*|(?:,| speaking).*|\??$)|\?)$"
)
# True of one thing only: `Ahab's ship`, `title for Macbeth`, `fjord, for one`, `one of five`, `half a pint`.
_SINGULAR = re.compile(
    r"[A-Z][\w.]+(?:'s|s')(?! (?:Eve|Day))|\bfor [A-Z][a-z]|\bfor one\??$|^(?:one of|half|what|an?|the) "
)
_ANYONE = frozenset("one person thing someone something".split())  # whatever follows describes them
_ONE_OF_A_KIND = frozenset("devil earth globe heaven life moon nature one sea sky sun world".split())
# After a noun and a gerund, these are the head: `meat processing plant`, unlike `mouse eating cheese`.
_FACILITIES = frozenset(
    "aid area block boat building cart device gadget machine place plant room site spot surface system tool "
    "unit".split()
)
# Mass nouns in a dictionary's prose, which our writers count: `research paper`.
_COUNTED = frozenset("cloth ground hair iron matter meat paper skin speech".split())
_EVERYDAY = 12_000  # a noun within this rank has a plural in the frequency lists, if it has one at all
_ADVERBS = frozenset("always never often just still also only once not sometimes almost".split())
_PARTICLES = frozenset("up down out off away in into on for over back".split())
_DEGREE_WORDS = re.compile(r"^(?:(?:a bit|a little|all|far|very|too|overly|slightly|somewhat|extremely) )+")
_NEGATION = re.compile(r"^(?:not (?:at all |very |too )?|no longer )")
_DO_NOT = {"present": "does not", "past": "did not"}
# `back of a boat` makes `backs of boats`.
_OWN_EACH = re.compile(r"(of|with) an? ((?:[a-z-]+,? )*[a-z]+)")
_HEAD_FIRST = re.compile(r"([a-z]{4,}(?=-(?:in|of|at)-)|(?:runner|hanger|passer)(?=-))(.+)")
# Shares of a word's uses: below the first we rule a reading out, and above the second we take it.
_SELDOM, _MOSTLY = 0.1, 0.6


class Inflector:
    def __init__(self, tagger: Tagger) -> None:
        self._tagger = tagger
        self._english = tagger.english

    def inflected(self, clue: str, part_of_speech: str, form: str) -> str | None:
        phrase = _AFTERWORD.sub("", clue)
        if part_of_speech == "noun":
            text = None if _SINGULAR.search(clue) else self._pluralise(phrase)
        elif part_of_speech == "verb":
            text = self._conjugate(phrase.split(), form)
        else:
            text = self._compare(phrase, form)
        return text and text + clue.removeprefix(phrase)

    def _share(self, word: str, tags: str) -> float:
        """How much of a word's use is as any of these tags of `grammar`."""
        shares = self._tagger.shares(word.rstrip(",") or ",")
        return sum(shares.get(tag, 0) for tag in tags)

    def _is_adverb(self, word: str) -> bool:
        return word in _ADVERBS or (word.endswith("ly") and self._share(word, "R") > _MOSTLY)

    def _pluralise(self, phrase: str) -> str | None:
        words = phrase.split()
        if not (end := self._end_of_head(words)):
            return None
        *before, head = words[:end]
        rest = words[end:]
        if rest and rest[0] in ("and", "or"):
            return self._pluralise_pair(words[:end], rest[0], rest[1:])
        plural = self._plural(head)
        after = self._after_plural(rest)
        if not plural:
            unit = UNITS.get(head)
            return f"{unit} of {phrase}" if unit in ("sums", "pieces", "units") and after == rest else None
        if after is None:
            return None
        if head == "one" and rest and not before:
            plural = "those" if rest[0] == "who" else "ones"
        if before and before[0].endswith("'s"):
            before[0] = self._owners(*words[:2])
        return " ".join((*before, plural, *after))

    def _owners(self, owner: str, owned: str) -> str:
        """`birds' homes`, since a bird has one. But `crow's nest` is a name, and there is one sun."""
        noun = owner.removesuffix("'s")
        is_fixed = noun in _ONE_OF_A_KIND or f"{noun}s{owned}" in self._english.dictionary.headwords
        if is_fixed or not (plural := self._plural(noun)):
            return owner
        return f"{plural}'" if plural.endswith("s") else f"{plural}'s"

    def _end_of_head(self, words: list[str]) -> int | None:
        """The count of words up to the noun that a phrase is about: two in `big pile left by a plow`."""
        for place in range(1, len(words)):
            previous, word = words[place - 1 : place + 1]
            if previous == "one" and not (_is_function_word(word) or self._share(word, "EGR") > _SELDOM):
                return None  # `one level of a cake`
            if previous in _ANYONE or (_is_function_word(word) and not previous.endswith((",", "'s"))):
                return place
            following = words[place + 1] if words[place + 1 :] else ""
            describes = self._describes(previous, word, following)
            if describes is None:
                return None
            if describes:
                return place
        return len(words)

    def _describes(self, previous: str, word: str, following: str) -> bool | None:
        """Whether a word describes the noun before it, as in `dial showing speed`. None if in doubt."""
        if not following and (self._share(word, "N") or not self._share(word, "ER")):
            return False  # `price cut`, unlike `amount owed`
        is_after_noun = self._share(previous, "NS") > 0 and not previous.endswith(",")
        if not is_after_noun or "-" in word:
            return False
        if self._is_adverb(word):
            return True if self._share(following or word, "EG") > _SELDOM else None
        ends_run = not following or _is_function_word(following)
        if not ends_run:
            if self._share(word, "S") > _MOSTLY and self._share(following, "V") > _MOSTLY:
                return None  # `food pigs eat`
            if self._share(word, "EG") < _SELDOM or self._share(previous, "A") > _SELDOM:
                return False
            if following in _FACILITIES:
                return False
            return True if self._share(following, "SR") > _MOSTLY else None  # `tool making holes`
        if word in ("subject", "native") or (word.endswith("ing") and CLOSED.get(following) == "D"):
            return bool(following)  # `statue honoring a hero`
        if self._share(word, "EGAR") < _SELDOM or self._share(word, "N") > _MOSTLY:
            return False
        if self._share(word, "N") < _SELDOM and self._share(previous, "A") < _MOSTLY:
            return True
        if following in ("", "of") or self._share(previous, "A") > _MOSTLY:
            return False
        return None

    def _pluralise_pair(self, first: list[str], joint: str, second: list[str]) -> str | None:
        """`azaleas and lilacs`. But `gas or water company` has one head, and `clam or sea snail` two."""
        if joint == "or" and len(second) == 1 and not any(word.endswith(",") for word in first):
            plurals = self._plural(first[-1]), self._plural(second[0])
            if all(plurals) and self._share(first[-1], "N") > _SELDOM:
                return " ".join((*first[:-1], f"{plurals[0]} and {plurals[1]}"))
        is_compound = joint == "and" and len(second) > 1 and CLOSED.keys().isdisjoint(second)
        if is_compound or (len(second) > 1 and self._share(first[-1], "A") > _MOSTLY):
            shared = self._pluralise(" ".join(second))
            return shared and " ".join((*first, joint, shared))
        return None

    def _plural(self, noun: str) -> str | None:
        if found := _HEAD_FIRST.fullmatch(noun):
            first = self._plural(found[1])
            return first and first + found[2]
        start, hyphen, last = noun.rpartition("-")
        if not (last.isalpha() and last.islower()):
            return None
        if hyphen and last in CLOSED:
            return noun + "s"
        plural = plural_of(last, self._english) or self._rare_plural(last)
        return plural and start + hyphen + plural

    def _rare_plural(self, noun: str) -> str | None:
        """Few write `wooers` or `doorsills`, but the writer of the clue vouches that they can be counted."""
        headword = self._english.dictionary.headwords.get(noun)
        if noun not in _COUNTED:
            if noun in MASS_NOUNS or noun.endswith(("ness", "ing", "ed", "s", "z", "fish", "man")):
                return None
            if headword and (headword.rank < _EVERYDAY or self._share(noun, "N") < _SELDOM):
                return None
        listed = (spelling for spelling, _ in inflect(noun, "noun") if spelling != noun)
        return next(listed, None)

    def _after_plural(self, words: list[str]) -> list[str] | None:
        """What follows a noun, made to agree with its plural."""
        if not {"it", "it's", "he", "she", "him"}.isdisjoint(words):
            return None
        if (found := _OWN_EACH.fullmatch(" ".join(words))) and CLOSED.keys().isdisjoint(words[2:]):
            each = self._pluralise(found[2])
            return [found[1], *each.split()] if each and words[-1] not in UNITS else words
        words = ["their" if word == "one's" else THEIR.get(word, word) for word in words]
        relatives = [place for place, word in enumerate(words) if re.match(r"(?:who|that|which)\b", word)]
        if not relatives:
            return words
        if relatives != [0]:
            return None  # `piece of a machine that spins`
        relative, contracted, _ = words[0].partition("'s")
        if contracted:
            return None if words[1:2] == ["been"] else [relative, "are", *words[1:]]
        return self._plural_clause(words)

    def _plural_clause(self, words: list[str]) -> list[str] | None:
        """`that spins and hums` makes `that spin and hum`."""
        agreed = words[:1]
        awaits_verb = True
        for place, word in enumerate(words[1:], 1):
            following = words[place + 1] if words[place + 1 :] else ""
            is_subject = self._share(word, "S") > _MOSTLY and self._share(following, "V") > _MOSTLY
            if awaits_verb and not is_subject:
                word = self._plural_verb(word)
            elif words[place - 1] in ("and", "or", "but") and word != self._plural_verb(word):
                if agreed[-2] == words[place - 2] and self._share(word, "ZX") < _MOSTLY:
                    return None  # `that holds nuts and bolts`, or `that eats bugs and flies`
                word = self._plural_verb(word)
            awaits_verb = awaits_verb and self._is_adverb(word)
            agreed.append(word)
        if words[1] in ("is", "isn't", "was") and not {"a", "an"}.isdisjoint(words[2:4]):
            return None  # `who are a righty`
        return agreed

    def _plural_verb(self, word: str) -> str:
        if word in PLURAL_VERBS:
            return PLURAL_VERBS[word]
        readings = self._english.readings(word)
        return next((each.lemma for each in readings if each.form == "present"), word)

    def _conjugate(self, words: list[str], form: str) -> str | None:
        if words[0] == "not" and form in _DO_NOT:
            return None if words[1] == "be" else " ".join((_DO_NOT[form], *words[1:]))
        first = 1 if words[1:] and self._is_adverb(words[0]) else 0
        verbs = [first]
        for place in range(first + 2, len(words)):
            word = words[place]
            if words[place - 1] not in ("and", "or", "then") or word in CLOSED or word == words[place - 2]:
                continue
            if _PARTICLES.issuperset(words[first + 1 : place - 1]) and self._share(word, "V"):
                verbs.append(place)  # `fix up and resell`
            elif self._share(word, "V") > _MOSTLY:
                return None  # `grab a bite and run`, or `try to stop and think`
        conjugated = list(words)
        for place in verbs:
            if not (verb := self._verb(words[place], form)):
                return None
            conjugated[place] = verb
        return " ".join(conjugated)

    def _verb(self, verb: str, form: str) -> str | None:
        start, hyphen, last = verb.rpartition("-")
        if not last.isalpha() or (last, form) == ("be", "participle"):
            return None
        if hyphen and last in CLOSED:
            return verb.removesuffix(last) + regular(last, form)  # `one-upped`
        spelling = self._english.inflected(last, "verb", form)
        if not spelling and regular(last, form) in self._english.dictionary.headwords:
            spelling = regular(last, form)
        return spelling and start + hyphen + spelling

    def _compare(self, phrase: str, form: str) -> str | None:
        more, less = ("more", "less") if form == "comparative" else ("most", "least")
        phrase = _DEGREE_WORDS.sub("", phrase)
        if negation := _NEGATION.match(phrase):
            denied = phrase[negation.end() :]
            return f"{less} {denied}" if self._share(denied.split()[0], "AE") > _SELDOM else None
        if phrase.startswith("well-"):
            return ("better" if form == "comparative" else "best") + phrase.removeprefix("well")
        first, *rest = phrase.split()
        if first in ("like", "full", "out", "off", "under", "lacking") or self._is_adverb(first):
            return None if first in _ADVERBS else f"{more} {phrase}"
        if first in CLOSED or "," in phrase:
            return None
        if len(rest) == 2 and rest[0] in ("and", "or"):
            if not any(self._degree(word, form) for word in (first, rest[1])):
                return f"{more} {phrase}"
            return f"{self._compare(first, form)} {rest[0]} {self._compare(rest[1], form)}"
        if rest and (CLOSED.get(rest[0]) not in ("P", "T", "O")):
            return None  # `light red`, `holding all it can`
        return " ".join((self._degree(first, form) or f"{more} {first}", *rest))

    def _degree(self, adjective: str, form: str) -> str | None:
        return self._english.inflected(adjective, "adjective", form)


def _is_function_word(word: str) -> bool:
    return word.removesuffix("'s").removesuffix("'re") in CLOSED and CLOSED.get(word) != "R"
