"""The mirror: GCIDE's edition of the dictionary, as JSON that has lost most marks and gained some scraps."""

import json
import re
from collections.abc import Iterator
from typing import Any

from lexicon.errors import BadInput
from lexicon.sources.tally import Tally
from lexicon.sources.webster.entries import Article
from lexicon.sources.webster.prose import read_definition

_CREDIT = re.compile(r"\[?(?:1913 Webster|Webster 1913 Suppl\.|WordNet 1\.\d|(?<=\[)PJC|PJC\])")
_SCRAPS = re.compile(r"<--.{0,500}?-->|\{\w{1,3}\}|</?\w{1,9}>| \(#\)")


def entries(text: str, tally: Tally) -> Iterator[Article]:
    try:
        for spelling, record in json.loads(text).items():
            for homograph in record["pos"]:
                yield _entry(spelling, homograph, tally)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"its JSON is truncated or damaged ({error})") from None
    except (KeyError, TypeError, AttributeError):
        raise BadInput("its JSON is not shaped as the dictionary's is") from None


def _entry(key: str, homograph: dict[str, Any], tally: Tally) -> Article:
    spelling = key.lower()
    entry = Article([spelling], f"entry {key}")
    given = homograph["definitions"]
    tally.read += len(given)
    for sense in given:
        text = " ".join(sense["text"].split())
        # An editor's credit shows only where the conversion lost part of the definition.
        may_have_credit = "Webster" in text or "WordNet" in text or "PJC" in text  # the pattern is slow
        whole, *lost = _CREDIT.split(text, maxsplit=1) if may_have_credit else [text]
        definition = read_definition(_SCRAPS.sub("", whole).strip(), spelling, run_ons=False)[0]
        if not definition.text:
            tally.dropped["no definition"] += 1
            continue
        if lost:
            definition.labels.append("truncated")
        definition.quotations += [" ".join(example.split()) for example in sense["examples"]]
        definition.grammar = " ".join(homograph["part_of_speech"].split()) or None
        entry.definitions.append(definition)
    return entry
