"""Clues for a user's words that have none, in the sense that the list means."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from lexicon.curation.clues.rules import SLIGHT_WORDS, defects
from lexicon.normalize import enumeration, words_of
from lexicon.store.lexicon import Lexicon
from lexicon.store.profiles import Profile
from lexicon.topics.curated import Topic, TopicWord, curated_topics, find_topic, sized_clue
from lexicon.topics.finding import Report, TopicQuery
from lexicon.wordlist import Clue, WordList, over

_LONGEST_WITH_A_SUBJECT = 2_000  # words; a longer list is a dictionary
_WORDS_FOR_EACH_SHARED = (
    6  # a topic is a list's subject if it has two of its words, and one more in every six
)
_TELLING = 4  # letters in a word of a clue that says what the clue is about
_CLAUSE_END = re.compile(r",| \(| (?:that|which|who|with|and|between|on|by) |$")
_ARTICLE = re.compile(r"^(?:\([^)]*\) )?(?:(?:an?|the) )?")

Senses = Mapping[str, Sequence[tuple[Topic, TopicWord]]]  # each word's lines in the curated topics


def borrow_clues(
    lexicon: Lexicon,
    words: WordList,
    topic: str | None = None,
    profile: str | Profile = "standard",
    *,
    report: Report | None = None,
) -> WordList:
    """A user's list, with its own clues and borrowed ones for the rest.

    A borrowed clue follows the list's subject, which is `topic` or else is inferred from its words, and then
    its capitals. The profile `children` keeps to easy clues. `report` is told the subject that was inferred.
    """
    query, unclued = TopicQuery.of(lexicon, profile), [word for word in words if word not in words.clues]
    named = None if topic is None else find_topic(topic)
    lent = lexicon.with_clues(words)
    clues, phrases = dict(lent.clues), {}
    senses = _senses(set(words) if len(words) <= _LONGEST_WITH_A_SUBJECT else (), named)
    shared = Counter(each for lines in senses.values() for each, _ in lines)
    subjects = [x for x, count in shared.most_common() if count >= 2 + len(words) / _WORDS_FOR_EACH_SHARED]
    if topic is not None:
        subjects = [named, *subjects] if named else []
    elif subjects and unclued and report:
        report(f"The list seems to be about {subjects[0].name}. If it is not, give a --topic.")
    context = _Context(words, clues, subjects)
    undecided = {}
    for word in unclued if len(words) <= _LONGEST_WITH_A_SUBJECT else senses.keys() & set(unclued):
        lines = sorted(senses.get(word, ()), key=lambda line: -shared[line[0]])
        line = _line_for(word, lines, subjects, words)
        found = query.suited(word, line.clues) if line else lexicon.own_clues(word)
        if not found and word in words.capitalized:
            found = _as_a_name(lexicon, word, clues.get(word, ()))
        if found:
            clues[word] = found
        else:
            others = tuple(clue for _, line in lines for clue in query.suited(word, line.clues[:1]))
            undecided[word] = (*(query.words.clues.get(word) or clues.get(word, ())), *others)
        if lengths := query.words.enumerations.get(word) or (line and enumeration(line.display)):
            phrases[word] = lengths
    undecided = {word: options for word, options in undecided.items() if options}
    if topic is not None and not named:
        from lexicon.topics.searching import closest_clues

        clues |= closest_clues(lexicon, topic, undecided)
    else:
        clues |= {word: context.choose(word, options) for word, options in undecided.items()}
    return replace(
        lent,
        clues=clues,
        enumerations=over(dict(words.enumerations), phrases) if phrases else words.enumerations,
    )


def _senses(words: Collection[str], named: Topic | None) -> Senses:
    senses = defaultdict(list)
    for topic in curated_topics():
        for word, line in topic.words.items():
            if word in words or topic is named:
                senses[word].append((topic, line))
    return senses


def _line_for(
    word: str, lines: Sequence[tuple[Topic, TopicWord]], subjects: Sequence[Topic], words: WordList
) -> TopicWord | None:
    """Its line in a subject of the list. Failing that, one that its capitals tell from the others."""
    in_subjects = [topic.words[word] for topic in subjects if word in topic.words]
    if not words.capitalized:
        return next(iter(in_subjects), None)
    is_name = word in words.capitalized
    alike = [line for _, line in lines if line.display[0].isupper() == is_name]
    tells = is_name or len(alike) < len(lines)
    preferred = [*(line for line in in_subjects if line in alike), *in_subjects, *(alike if tells else ())]
    return next(iter(preferred), None)


def _as_a_name(lexicon: Lexicon, word: str, clues: Sequence[Clue]) -> tuple[Clue, ...]:
    """The clues that agree with the name's definition, or else that definition, cut short."""
    definitions = lexicon.name_definitions.get(word, ())
    for definition in definitions[:1]:
        if agreeing := tuple(clue for clue in clues if _telling(clue.text) & _telling(definition)):
            return agreeing
    for definition in definitions:
        for cut in reversed(list(_CLAUSE_END.finditer(definition.partition(";")[0]))):
            text = _ARTICLE.sub("", definition[: cut.start()])
            if not defects(word, text):
                return (sized_clue(text[0].upper() + text[1:]),)
    return ()


def _telling(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words_of(text) if len(word) >= _TELLING} - SLIGHT_WORDS


class _Context:
    """What a list is about, as the words of its answers, their clues and its subjects."""

    def __init__(
        self, words: WordList, clues: Mapping[str, Sequence[Clue]], subjects: Sequence[Topic]
    ) -> None:
        listed = words.words[:_LONGEST_WITH_A_SUBJECT]
        self._own = {x: _telling(" ".join([x, *(clue.text for clue in clues.get(x, ()))])) for x in listed}
        self._uses = Counter(word for telling in self._own.values() for word in telling)
        self._subject = _telling(" ".join(word for topic in subjects[:1] for word in topic.words))
        self._enough = 1 + len(listed) / (2 * _WORDS_FOR_EACH_SHARED)

    def choose(self, word: str, clues: Sequence[Clue]) -> tuple[Clue, ...]:
        """Those that have most in common with the rest of the list, which is all if none stands out."""
        own = self._own.get(word, set())

        def fit(clue: Clue) -> float:
            uses = [
                self._uses[x] - (x in own) + self._enough * (x in self._subject) for x in _telling(clue.text)
            ]
            return sum(count for count in uses if count >= self._enough)

        best = max(map(fit, clues))
        return tuple(clue for clue in clues if fit(clue) == best)
