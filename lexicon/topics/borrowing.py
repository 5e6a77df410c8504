"""Clues for a user's words that have none, in the sense that the list means."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from lexicon.curation.clues.rules import SLIGHT_WORDS, defects
from lexicon.normalize import enumeration, words_of
from lexicon.store.lexicon import Lexicon
from lexicon.store.profiles import Profile
from lexicon.topics.curated import Topic, TopicWord, curated_topics, find_topic
from lexicon.topics.finding import Report, TopicQuery
from lexicon.wordlist import Clue, WordList, sized_clue

_LONGEST_WITH_A_SUBJECT = 2_000  # words; a longer list is a dictionary
_WORDS_FOR_EACH_SHARED = 6  # a list's subject has two of its words, and one more in every six
_TELLING = 4  # letters in a word of a clue that says what the clue is about
_CLAUSE_END = re.compile(r",| \(| (?:that|which|who|with|and|between|on|by) |$")
_OPENING = re.compile(r"^(?:\([^)]*\) )?(?:(?:an?|the|of or) )?")

Lines = Sequence[tuple[Topic, TopicWord]]  # one word's, in the curated topics


def borrow_clues(
    lexicon: Lexicon,
    words: WordList,
    topic: str | None = None,
    profile: str | Profile = "standard",
    *,
    report: Report | None = None,
) -> WordList:
    """A user's list, with its own clues and, if it is English, borrowed ones for the rest.

    A borrowed clue follows the list's subject, which is `topic` or else is inferred from its words, and then
    its capitals. The profile `children` keeps to easy clues. `report` is told the subject that was inferred.
    """
    if not words.language.is_english:
        return words
    lent, query = lexicon.with_clues(words), TopicQuery.of(lexicon, profile)
    unclued = [word for word in words if word not in words.clues]
    named = None if topic is None else find_topic(topic)
    if len(words) > _LONGEST_WITH_A_SUBJECT:
        unclued = [word for word in unclued if named and word in named.words]
    counts = Counter({each: sum(word in words for word in each.words) for each in curated_topics()})
    shared = counts.most_common()
    subjects = [x for x, count in shared if count >= 2 + len(words) / _WORDS_FOR_EACH_SHARED]
    if topic is not None:
        subjects = [named, *subjects] if named else []
    elif subjects and unclued and report:
        report(f"The list seems to be about {subjects[0].name}. If it is not, give a --topic.")

    clues, phrases, undecided = dict(lent.clues), {}, {}
    for word in unclued:
        lines = [(each, each.words[word]) for each, _ in shared if word in each.words]
        line = _line_for(word, lines, subjects, words)
        found = query.suited(word, line.clues) if line else lexicon.own_clues(word)
        if not found and word in words.capitalized:
            found = _as_a_name(lexicon, word, clues.get(word, ()))
        if found:
            clues[word] = found
        elif choices := _choices(word, lines, query, lent):
            undecided[word] = choices
        if lengths := query.words.enumerations.get(word) or (line and enumeration(line.display)):
            phrases[word] = lengths

    if topic is not None and not named and undecided:
        from lexicon.topics.searching import closest_clues

        clues |= closest_clues(lexicon, topic, undecided)
    else:
        context = _Context(lent, subjects)
        clues |= {word: context.choose(word, choices) for word, choices in undecided.items()}
    return replace(lent, clues=clues, enumerations=phrases | dict(words.enumerations))


def _line_for(word: str, lines: Lines, subjects: Sequence[Topic], words: WordList) -> TopicWord | None:
    """Its line in a subject of the list. Failing that, one that its capitals tell from the others."""
    in_subjects = [topic.words[word] for topic in subjects if word in topic.words]
    if not words.capitalized:
        return next(iter(in_subjects), None)
    is_name = word in words.capitalized
    alike = [line for _, line in lines if line.display[0].isupper() == is_name]
    preferred = [line for line in in_subjects if line in alike] + in_subjects
    if is_name or len(alike) < len(lines):
        preferred += alike
    return next(iter(preferred), None)


def _choices(word: str, lines: Lines, query: TopicQuery, lent: WordList) -> tuple[Clue, ...]:
    """The lexicon's clues, and then one for each sense that a curated topic gives the word."""
    usual = query.words.clues.get(word) or lent.clues.get(word, ())
    return *usual, *(clue for _, line in lines for clue in query.suited(word, line.clues[:1]))


def _as_a_name(lexicon: Lexicon, word: str, clues: Sequence[Clue]) -> tuple[Clue, ...]:
    """The clues that agree with the name's definition, or else that definition, cut short."""
    definitions = lexicon.name_definitions.get(word, ())
    for definition in definitions[:1]:
        if agreeing := tuple(clue for clue in clues if _telling(clue.text) & _telling(definition)):
            return agreeing
    for definition in definitions:
        whole = definition.partition(";")[0].partition(" or its ")[0]
        for cut in reversed(list(_CLAUSE_END.finditer(whole))):
            text = _OPENING.sub("", whole[: cut.start()])
            if not defects(word, text):
                return (sized_clue(text[0].upper() + text[1:]),)
    return ()


def _telling(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words_of(text) if len(word) >= _TELLING} - SLIGHT_WORDS


class _Context:
    """What a list is about, as the words of its answers, of their clues and of its subject."""

    def __init__(self, words: WordList, subjects: Sequence[Topic]) -> None:
        listed = words.words[:_LONGEST_WITH_A_SUBJECT]
        self._own = {x: _telling(" ".join([x, *(c.text for c in words.clues.get(x, ()))])) for x in listed}
        self._uses = Counter(word for telling in self._own.values() for word in telling)
        self._enough = 1 + len(listed) / (2 * _WORDS_FOR_EACH_SHARED)
        for topic in subjects[:1]:
            self._uses.update(_telling(" ".join(topic.words)))

    def choose(self, word: str, clues: Sequence[Clue]) -> tuple[Clue, ...]:
        """Those that have most in common with the rest of the list, which is all if none stands out."""
        own = self._own.get(word, set())

        def fit(clue: Clue) -> int:
            uses = (self._uses[each] - (each in own) for each in _telling(clue.text))
            return sum(count for count in uses if count >= self._enough)

        best = max(map(fit, clues))
        return tuple(clue for clue in clues if fit(clue) == best)
