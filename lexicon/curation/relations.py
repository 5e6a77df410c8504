"""The `relations` table: the links between meanings, from the dictionaries that give them."""

import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.parsed import Parsed
from lexicon.schema import RELATIONS


def relations_table(parsed: Parsed) -> pa.Table:
    """A link is left out if no word has the meaning that it leads to."""
    senses = parsed.table("dictionary").select(["synset", "links"]).combine_chunks()
    links = pc.split_pattern(pc.list_flatten(senses["links"]), ":")
    synsets = senses["synset"].take(pc.list_parent_indices(senses["links"]))
    rows = pa.table([synsets, pc.list_element(links, 0), pc.list_element(links, 1)], RELATIONS.column_names)
    rows = rows.filter(pc.is_in(rows["other"], senses["synset"]))
    return rows.group_by(RELATIONS.column_names, use_threads=False).aggregate([])
