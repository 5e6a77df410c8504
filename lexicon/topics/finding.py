"""A subject's words within a profile."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from lexicon.errors import BadInput
from lexicon.normalize import enumeration, words_of
from lexicon.schema import KINDS, LEVELS
from lexicon.store.lexicon import Lexicon
from lexicon.store.profiles import Profile, find_profile, own_profiles
from lexicon.topics.curated import TopicWord, find_topic, topics_spelled_like
from lexicon.wordlist import Clue, Theme, WordList, over

Report = Callable[[str], object]


def topic_words(
    lexicon: Lexicon,
    topic: str,
    profile: str | Profile = "standard",
    *,
    kinds: str | Iterable[str] | None = None,
    limit: int | None = None,
    report: Report | None = None,
) -> WordList:
    """A subject's words, names and phrases, the closest first, with clues for the subject's senses.

    They are all in the profile. For a themed puzzle, give them to `WordList.preferring`.
    """
    query = find_profile(profile, lexicon.workspace, lexicon.build) if isinstance(profile, str) else profile
    allowed = lexicon.words(query, kinds=kinds or _kinds(lexicon, profile, query))
    if not (curated := find_topic(topic)):
        near = ", ".join(each.name for each in topics_spelled_like(topic))
        raise BadInput(f"No words match the topic {topic!r}. Try {near or 'one of `wordquarry topics`'}.")
    found = {word: entry for word, entry in curated.words.items() if word in allowed}
    if query.max_age is not None:
        found = {word: entry._replace(clues=entry.clues[:1]) for word, entry in found.items()}
    found = _corrected(lexicon, found)
    words = tuple(found)[:limit]
    return _as_list(allowed, found, Theme(words, curated.title, topic=curated.name))


def _kinds(lexicon: Lexicon, profile: str | Profile, query: Profile) -> Iterable[str]:
    """A subject's names and phrases belong to it, unless the user's own profile chooses its kinds."""
    own = own_profiles(lexicon.workspace, lexicon.build)
    names_kinds = isinstance(profile, str) and "kinds" in own.get(profile, {})
    return query.kinds if names_kinds or query.kinds != Profile().kinds else KINDS


def _corrected(lexicon: Lexicon, found: Mapping[str, TopicWord]) -> dict[str, TopicWord]:
    """The user's own clues win, and a clue goes if it holds a word that the lexicon calls offensive."""
    offensive = lexicon.words(Profile(offensive=LEVELS[1:], kinds=KINDS))
    corrected = {}
    for word, (display, clues) in found.items():
        decent = (clue for clue in clues if not any(x in offensive for x in words_of(clue.text)))
        if kept := lexicon.own_clues(word) or tuple(decent):
            corrected[word] = TopicWord(display, kept)
    return corrected


def _as_list(allowed: WordList, found: Mapping[str, TopicWord], theme: Theme) -> WordList:
    clues: dict[str, tuple[Clue, ...]] = {word: found[word].clues for word in theme.words}
    phrases = {word: lengths for word in theme.words if (lengths := enumeration(found[word].display))}
    return replace(
        allowed,
        words=theme.words,
        clues=clues,
        displays={word: found[word].display for word in theme.words},
        enumerations=over(phrases, allowed.enumerations),
        theme=theme,
    )
