"""Reading a build."""

from __future__ import annotations

import mmap
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from lexicon.errors import BadInput, WordquarryError
from lexicon.files import sha256
from lexicon.schema import TABLES
from lexicon.store.builds import Build, find_build, reading
from lexicon.store.index import Index, Sorted
from lexicon.store.profiles import PROFILES, Profile, find_profile, names
from lexicon.wordlist import Clue, Lazy, PackedClues, WordList
from lexicon.workspace import Workspace

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa
    import pyarrow.compute as pc


class Lexicon:
    """One build of the lexicon. It never changes, whatever is built while it is open."""

    def __init__(self, build: Build, workspace: Workspace) -> None:
        self.build = build
        self.workspace = workspace
        self._index = Index(build.folder)
        # Held from now, so that this reader outlives the pruning of its build.
        self._tables = {name: _mapped(build.table_path(name)) for name in TABLES}

    @classmethod
    def open(cls, workspace: str | Path | Workspace | None = None, build: str | Path | None = None) -> Self:
        """The workspace's current build, or the one named by its id or its folder."""
        found = Workspace.find(workspace)
        return cls(find_build(found, build), found)

    def __repr__(self) -> str:
        return f"<Lexicon {self.id}>"

    @property
    def id(self) -> str:
        return self.build.id

    def words(
        self,
        profile: str | Profile = "standard",
        *,
        kinds: str | Iterable[str] | None = None,
        min_length: int = 1,
        max_length: int | None = None,
        min_score: int = 0,
        match: str | None = None,
    ) -> WordList:
        """A profile's words, the most frequent first. `kinds` replaces the profile's; the rest narrow it."""
        query = find_profile(profile, self.workspace, self.build) if isinstance(profile, str) else profile
        if kinds is not None:
            query = replace(query, kinds=names(kinds))
        shelf = self._index.shelf(query.tiers)
        words = replace(
            self._facts,
            words=shelf.select(query.tiers, query.offensive, query.kinds),
            scores=Lazy(shelf.scores),
            roots=Lazy(partial(shelf.mapping, "roots")),
            enumerations=Lazy(partial(shelf.mapping, "enumerations")),
            mild=Lazy(lambda: dict.fromkeys(shelf.select(query.tiers, ["mild"], query.kinds))),
        )
        if query.max_rank is not None:
            ranks, last = shelf.mapping("ranks"), query.max_rank
            words = words.where(lambda word: word in ranks and int(ranks[word]) <= last)
        if query.max_age is not None:
            words = self._for_children(words, shelf.mapping("ages"), query.max_age)
        words = words.filter(
            min_length=query.min_length,
            max_length=query.max_length,
            min_score=query.min_score,
            match=query.match,
        ).filter(min_length=min_length, max_length=max_length, min_score=min_score, match=match)
        return replace(words, bonus=Lazy(lambda: self._bonus(query, words)))

    def with_clues(self, words: WordList) -> WordList:
        """A user's English list, with the lexicon's clues for the words that have none of their own."""
        if not words.language.is_english:
            return words
        ours = self._facts.clues
        clues = {word: found for word in words if (found := words.clues.get(word) or ours.get(word))}
        return replace(words, clues=clues, credits=(*words.credits, *self._facts.credits))

    def own_clues(self, word: str) -> tuple[Clue, ...]:
        """Those that the user's corrections gave a word."""
        graded = self.build.record["format"] > 1  # and then only the user's clues have no grade
        return tuple(clue for clue in self._facts.clues.get(word, ()) if graded and not clue.difficulty)

    @cached_property
    def name_definitions(self) -> Mapping[str, Sequence[str]]:
        """What the modern dictionaries say of each plain word as a name, such as `Turkey`."""
        from pyarrow.parquet import ParquetFile

        plain, definitions = self.words("common"), defaultdict(list)
        with (
            reading(self.build.table_path("senses")),
            ParquetFile(_arrow_file(self._tables["senses"])) as file,
        ):
            columns = file.read(["word", "spelling", "text", "synset", "offensive"]).drop_null().to_pydict()
        for word, spelling, text, _, offensive in zip(*columns.values(), strict=True):
            if spelling.istitle() and offensive == "none" and word in plain:
                definitions[word].append(text)
        return definitions

    def table(self, name: str) -> pd.DataFrame:
        """`words`, `senses`, `clues`, `letter_sets` or `relations`."""
        from lexicon.store.tables import to_frame

        return to_frame(self._read(name))

    def rows(self, table: str, word: str) -> list[dict[str, Any]]:
        """What `words`, `senses` or `clues` holds for one word."""
        from pyarrow.compute import field

        return list(self._read(table, field("word") == word).to_pylist())

    def describe(self, words: WordList) -> pd.DataFrame:
        """These words' rows of the `words` table, and the best `clue` of each."""
        from pyarrow.compute import field

        from lexicon.store.tables import to_frame

        rows = to_frame(self._read("words", field("word").isin(words.words or [""])))
        if words.theme:  # in its order, and as it writes them
            rows = rows.sort_values(
                "word", key=lambda column: column.map(words.words.index), ignore_index=True
            )
            rows["display"] = rows["word"].map(words.display)
        return rows.assign(
            clue=rows["word"].map({x: words.clues[x][0].text for x in words if x in words.clues})
        )

    def status(self) -> dict[str, Any]:
        """The build's id, its tables and its sources. A table is `whole` if it still has its hash."""
        tables = {
            name: {
                "path": str(path),
                "rows": info["rows"],
                "whole": path.is_file() and sha256(path) == info["sha256"],
            }
            for name, info in self.build.record["tables"].items()
            for path in [self.build.table_path(name)]
        }
        return {
            "build": self.id,
            "tables": tables,
            "sources": self.build.record["sources"],
            "due": self.build_due(),
        }

    def build_due(self) -> str | None:
        """Why the next build would differ from this one, if the user's files have changed."""
        corrections, record = self.workspace.corrections, self.build.record
        if (sha256(corrections) if corrections.is_file() else None) != record.get("corrections"):
            return f"{corrections.name} has changed since the last build"
        settings = self.workspace.settings()
        if set(settings["without"]) != set(record.get("without", ())) or any(
            settings[key] != record.get("settings", {}).get(key, unset)
            for key, unset in (("commercial", False), ("sources", {}))
        ):
            return f"{self.workspace.settings_file.name} has changed since the last build"
        for name, table in settings["sources"].items():
            if "path" in table and name in record["sources"]:
                path = self.workspace.root / Path(table["path"]).expanduser()
                if path.is_file() and sha256(path) != record["sources"][name]["sha256"]:
                    return f"{path.name} has changed since the last build"
        return None

    @cached_property
    def _facts(self) -> WordList:
        """An empty list that knows what all of this lexicon's lists share."""
        index = self._index
        return WordList(
            (),
            origin=self.id,
            curated=True,
            credits=tuple(each["credit"] for each in self.build.record["sources"].values() if each["credit"]),
            clues=PackedClues(Lazy(lambda: Sorted(index, "clues"))),
            barred=Lazy(lambda: dict.fromkeys(index.lines("barred"))),
        )

    def _bonus(self, query: Profile, required: WordList) -> dict[str, None]:
        """The standard words that the list lacks, none more offensive than its profile allows."""
        standard = PROFILES["standard"]
        levels = set(standard.offensive) & set(query.offensive)
        listed = set(required.words)
        return {
            word: None
            for word in self._index.shelf(standard.tiers).select(standard.tiers, levels, standard.kinds)
            if word not in listed
        }

    def _read(self, name: str, where: pc.Expression | None = None) -> pa.Table:
        from lexicon.store.tables import arrow_schema, read_table

        if name not in TABLES:
            raise BadInput(f"There is no table {name!r}. The tables are {', '.join(TABLES)}.")
        if name not in self.build.record["tables"]:  # the build is older than the table
            return arrow_schema(TABLES[name]).empty_table()
        with reading(self.build.table_path(name)):
            return read_table(_arrow_file(self._tables[name]), TABLES[name], where)

    def _for_children(self, words: WordList, ages: Mapping[str, str], age: int) -> WordList:
        """The words that a child of this age knows, with the easy clues that such a child can read."""
        if not ages:
            raise WordquarryError(
                f"Lexicon {self.id} does not say at what age words are learned. "
                "Run `wordquarry build`, with the editorial source."
            )
        readable: dict[str, str] = defaultdict(str)
        for line in self._index.lines("children's clues"):
            word, least, packed = line.split(" ", 2)
            if int(least) <= age:
                readable[word] += packed
        known = words.where(lambda word: word in ages and int(ages[word]) <= age)
        policy = replace(known.policy, vary_clues=False)  # the first clue has the meaning that a child knows
        return replace(known, clues=PackedClues(dict(readable)), custom_policy=policy)


def _mapped(path: Path) -> mmap.mmap | bytes:
    """A file's content, which costs nothing until it is read. A missing file reads as an empty one."""
    try:
        with path.open("rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (OSError, ValueError):
        return b""


def _arrow_file(content: mmap.mmap | bytes) -> pa.NativeFile:
    """A copy that Arrow owns. Freeing Python memory on an Arrow thread, as Python exits, would abort."""
    import pyarrow as pa

    copy = pa.allocate_buffer(len(content))
    memoryview(copy).cast("B")[:] = content
    return pa.BufferReader(copy)
