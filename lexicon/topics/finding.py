"""A subject's words within a profile."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from lexicon import limits
from lexicon.curation.clues.rules import SLIGHT_WORDS
from lexicon.errors import BadInput, WordquarryError
from lexicon.normalize import enumeration, to_word, words_of
from lexicon.schema import KINDS, LEVELS
from lexicon.store.lexicon import Lexicon
from lexicon.store.profiles import Profile, find_profile, own_profiles
from lexicon.topics.curated import Topic, TopicWord, find_topic, theme_of, topics_spelled_like
from lexicon.wordlist import Clue, WordList, over

Report = Callable[[str], object]

MOST_WORDS = 1_000  # no subject has more that belong to it
_USUAL_WORDS = 150  # of a subject that is not curated: about as many as a curated one has


def topic_words(
    lexicon: Lexicon,
    topic: str,
    profile: str | Profile = "standard",
    *,
    kinds: str | Iterable[str] | None = None,
    limit: int | None = None,
    report: Report | None = None,
) -> WordList:
    """A subject's words, names and phrases in a profile, the closest first, with clues for its senses.

    A curated topic needs no model, unless `limit` asks for more words than it has. Any other text is searched
    for by meaning, and raises `BadInput` if it matches nothing. `report` is told of progress and shortfalls.
    For a themed puzzle, give the words to `WordList.preferring`.
    """
    if limit is not None:
        limits.require_between("The limit", limit, 1, limits.COUNT)
    query, report = TopicQuery.of(lexicon, profile, kinds), report or (lambda _: None)
    if curated := find_topic(topic):
        found = query.kept(curated.words.items())
        if limit and limit > len(found):
            found |= _extension(query, curated, report)
    else:
        _require_meaning(lexicon, topic)
        found = dict(list(_searched(query, topic, report).items())[: limit or _USUAL_WORDS])
    if not found:
        raise BadInput(f"The profile has none of the words of the topic {topic!r}. Try a wider one.")
    words = tuple(found)[:limit]
    phrases = {word: lengths for word in words if (lengths := enumeration(found[word].display))}
    return replace(
        query.words,
        words=words,
        clues={word: found[word].clues for word in words},
        displays={word: found[word].display for word in words},
        enumerations=over(phrases, query.words.enumerations),
        theme=theme_of(topic, words),
    )


@dataclass(frozen=True)
class TopicQuery:
    """The words that a topic may use, and the clues that they may have."""

    lexicon: Lexicon
    words: WordList
    for_children: bool

    @classmethod
    def of(cls, lexicon: Lexicon, profile: str | Profile, kinds: str | Iterable[str] | None = None) -> Self:
        """A subject's names and phrases belong to it, unless the user has chosen the kinds."""
        if isinstance(profile, str):
            query = find_profile(profile, lexicon.workspace, lexicon.build)
            names_kinds = "kinds" in own_profiles(lexicon.workspace, lexicon.build).get(profile, {})
        else:
            query, names_kinds = profile, False
        if not (kinds or names_kinds or query.kinds != Profile().kinds):
            kinds = KINDS
        return cls(lexicon, lexicon.words(query, kinds=kinds or None), query.max_age is not None)

    def suited(self, word: str, clues: Sequence[Clue]) -> tuple[Clue, ...]:
        """The user's own clues win. A topic's goes if it holds a word that the lexicon calls offensive."""
        clues = [clue for clue in clues if clue.difficulty == "easy" or not self.for_children]
        decent = (clue for clue in clues if self._offensive.isdisjoint(words_of(clue.text)))
        return self.lexicon.own_clues(word) or tuple(decent)

    def kept(self, lines: Iterable[tuple[str, TopicWord]]) -> dict[str, TopicWord]:
        """The first line of each word that is in the profile and has a clue."""
        found: dict[str, TopicWord] = {}
        for word, line in lines:
            if word in self.words and word not in found and (clues := self.suited(word, line.clues)):
                found[word] = line._replace(clues=clues)
        return found

    @cached_property
    def _offensive(self) -> frozenset[str]:
        return frozenset(self.lexicon.words(Profile(offensive=LEVELS[1:], kinds=KINDS)))


def _require_meaning(lexicon: Lexicon, text: str) -> None:
    """The model finds words that merely look like nonsense, so it is asked only about words that exist."""
    limits.require_between("The length of a topic", len(text.strip()), 1, limits.TOPIC_LENGTH)
    known = lexicon.words("standard", kinds=KINDS)
    typed = [word for word in words_of(text) if word not in SLIGHT_WORDS]
    is_mostly_known = 2 * sum(word in known for word in typed) > len(typed)
    if not (is_mostly_known or (typed and to_word(text) in known)):
        raise _no_match(text)


def _no_match(text: str, near: Sequence[Topic] = ()) -> BadInput:
    names = ", ".join(dict.fromkeys(topic.name for topic in (*topics_spelled_like(text), *near)))
    suggestion = (
        f"The nearest topics are {names}; `wordquarry topics` lists all."
        if names
        else "`wordquarry topics` lists some that do."
    )
    return BadInput(f"No words match the topic {text!r}. {suggestion}")


def _searched(query: TopicQuery, text: str, report: Report) -> dict[str, TopicWord]:
    from lexicon.embeddings import NoModel
    from lexicon.topics.searching import TopicSearch

    try:
        search = TopicSearch(query.lexicon, report)
    except NoModel as error:
        near = "".join(f" The topic {topic.name} needs no model." for topic in topics_spelled_like(text)[:1])
        raise WordquarryError(
            f"{text!r} is not a curated topic, so it needs a model. {error}{near}"
        ) from None
    if not (lines := search.lines_about(text)):
        raise _no_match(text, search.topics_near(text))
    return _one_form_each(query, lines, ())


def _extension(query: TopicQuery, topic: Topic, report: Report) -> dict[str, TopicWord]:
    from lexicon.embeddings import NoModel
    from lexicon.topics.searching import TopicSearch

    try:
        return _one_form_each(query, TopicSearch(query.lexicon, report).lines_like(topic), topic.words)
    except NoModel as error:
        report(f"Only the curated words of {topic.name} are given, since more need a model. {error}")
        return {}


def _one_form_each(
    query: TopicQuery, lines: Iterable[tuple[str, TopicWord]], had: Iterable[str]
) -> dict[str, TopicWord]:
    roots = query.words.roots
    seen, found = {roots.get(word, word) for word in had}, {}
    for word, line in query.kept(
        x for x in lines if not query.for_children or _is_readable(query, *x)
    ).items():
        if roots.get(word, word) not in seen:
            seen.add(roots.get(word, word))
            found[word] = line
    return found


def _is_readable(query: TopicQuery, word: str, line: TopicWord) -> bool:
    """A child's list has only those of the lexicon's clues that a child can read."""
    return line.is_curated or line.clues[0].text in (clue.text for clue in query.words.clues.get(word, ()))
