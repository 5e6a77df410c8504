"""Finding a subject's senses by meaning, in the index.

The query is moved towards its best matches and asked again (Rocchio's relevance feedback), so that chess
reaches GAMBIT. Each match is then rated by the weaker of its word and its clue, read apart: for bees, BEET
only looks right, and SPELLER only has a pun in its clue.
"""

from collections.abc import Callable, Collection, Mapping, Sequence

import numpy as np

from lexicon.embeddings import SentenceModel, Vectors
from lexicon.normalize import to_word
from lexicon.store.lexicon import Lexicon
from lexicon.topics.curated import Topic, TopicWord, curated_topics
from lexicon.topics.indexing import Sense, sense_text, topic_index
from lexicon.wordlist import Clue, sized_clue

_FIRST_MATCHES = 60
_CORE = 20  # the best of those, which stand for the subject
_MATCHES = 400  # rated, which costs two more vectors each
_EXTENDED_MATCHES = 1_200
_APART = 0.4  # the share of a rating that comes from the word and the clue read apart
_NEIGHBOUR = 0.05  # added for a kind, part or term of the subject in WordNet
_CLOSE = 0.48  # below this rating, unrelated words outnumber related ones
_BESIDE_TENTH = 0.75  # a narrow subject falls away sooner: the least rating, beside that of its tenth sense
_FEWEST = 8  # words; with fewer, the text names no subject
_MOST_SUGGESTED = 3


class TopicSearch:
    """Raises `NoModel` if the sentence model cannot be had."""

    def __init__(self, lexicon: Lexicon, report: Callable[[str], object]) -> None:
        self._model = _model(lexicon)
        self._index = topic_index(lexicon, self._model, report)

    def lines_about(self, text: str) -> list[tuple[str, TopicWord]]:
        """The closest first. A word may come again, in another sense."""
        (asked,) = self._model.embed([text])
        core = list(self._ratings(asked, _FIRST_MATCHES))[:_CORE]
        name = to_word(text)
        neighbours = self._index.neighbours_of(name) | self._index.neighbours_of(name.removesuffix("s"))
        ratings = self._ratings(_between(asked, self._index.vectors[core].mean(axis=0)), _MATCHES, neighbours)
        least = max(_CLOSE, _BESIDE_TENTH * list(ratings.values())[:10][-1])
        lines = self._lines(ratings, least)
        return lines if len(dict(lines)) >= _FEWEST else []

    def lines_like(self, topic: Topic) -> list[tuple[str, TopicWord]]:
        """Those that are as close to a curated topic as its own middling word is."""
        (title,) = self._model.embed([topic.title])
        own = self._model.embed([sense_text(x.display, x.clues[0].text) for x in topic.words.values()])
        asked = _between(title, own.mean(axis=0))
        senses = [Sense.of_line(word, line) for word, line in topic.words.items()]
        least = max(_CLOSE, float(np.median(self._rate(senses, own @ asked, asked))))
        return self._lines(self._ratings(asked, _EXTENDED_MATCHES), least)

    def topics_near(self, text: str) -> list[Topic]:
        topics = curated_topics()
        vectors = self._model.embed([text, *(", ".join((x.title, *x.aliases)) for x in topics)])
        return [topics[at] for at in np.argsort(-(vectors[1:] @ vectors[0]))[:_MOST_SUGGESTED]]

    def _ratings(self, asked: Vectors, count: int, neighbours: Collection[str] = ()) -> dict[int, float]:
        """So many of the closest senses, by their places in the index, the best rated first."""
        similarities = self._index.similarities(asked)
        places = np.argsort(-similarities, kind="stable")[:count]
        senses = [self._index.sense(place) for place in places]
        ratings = self._rate(senses, similarities[places], asked)
        ratings += [_NEIGHBOUR * (sense.word in neighbours) for sense in senses]
        return {int(places[at]): float(ratings[at]) for at in np.argsort(-ratings.round(2), kind="stable")}

    def _rate(self, senses: Sequence[Sense], together: Vectors, asked: Vectors) -> Vectors:
        words = self._model.embed([sense.display for sense in senses]) @ asked
        clues = self._model.embed([sense.clue for sense in senses]) @ asked
        return np.asarray((1 - _APART) * together + _APART * np.minimum(words, clues), np.float32)

    def _lines(self, ratings: Mapping[int, float], least: float) -> list[tuple[str, TopicWord]]:
        senses = (self._index.sense(place) for place, rating in ratings.items() if rating >= least)
        return [
            (x.word, TopicWord(x.display, (sized_clue(x.clue, x.difficulty),), x.is_curated)) for x in senses
        ]


def closest_clues(
    lexicon: Lexicon, topic: str, choices: Mapping[str, Sequence[Clue]]
) -> dict[str, tuple[Clue, ...]]:
    """Of each word's clues, the one that is closest to the topic. It needs no index."""
    pairs = [(word, clue) for word, clues in choices.items() for clue in clues]
    vectors = _model(lexicon).embed([topic, *(sense_text(word, clue.text) for word, clue in pairs)])
    farthest_first = np.argsort(vectors[1:] @ vectors[0], kind="stable")
    return {pairs[at][0]: (pairs[at][1],) for at in farthest_first}


def _model(lexicon: Lexicon) -> SentenceModel:
    """With its cache, a new build's index embeds only the senses that changed."""
    return SentenceModel(cache=lexicon.workspace.cache)


def _between(asked: Vectors, found: Vectors) -> Vectors:
    both = asked + found / np.linalg.norm(found)
    return np.asarray(both / np.linalg.norm(both), np.float32)
