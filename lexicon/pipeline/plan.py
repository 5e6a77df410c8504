"""A build's slow stages, each keyed by a hash of all that shapes its result: its inputs, and its code."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from lexicon.files import sha256
from lexicon.pipeline.code import code_hash, digest
from lexicon.pipeline.results import StageResult
from lexicon.sources.fetch import Raw
from lexicon.sources.source import Source
from lexicon.store.publish import drafts_folder
from lexicon.workspace import Workspace

STAGES = "lexicon.pipeline.stages"


@dataclass(frozen=True)
class Plan:
    workspace: Workspace
    raws: Mapping[str, Raw]
    corrections: Path | None  # a copy, so that an edit made during the build is neither half used nor missed

    @cached_property
    def parses(self) -> dict[Source, StageResult]:
        return {
            raw.trusted_source: self._result(
                f"own-{name}" if raw.source.trust == "own" else name,
                code_hash(f"{STAGES}.parse", raw.source.adapter_module),
                repr(raw.trusted_source),
                raw.sha256,
            )
            for name, raw in self.raws.items()
        }

    @cached_property
    def defining(self) -> dict[Source, StageResult]:
        """The parses of the sources that give senses and clues."""
        roles = "dictionary", "editorial"
        return {source: parse for source, parse in self.parses.items() if source.role in roles}

    @cached_property
    def senses(self) -> StageResult:
        parsed = [parse.key for parse in self.defining.values()]
        return self._result("senses", code_hash(f"{STAGES}.senses"), *parsed)

    @cached_property
    def words(self) -> StageResult:
        parsed = [parse.key for parse in self.parses.values()]
        return self._result("words", self.rules, version("lemminflect"), self.senses.key, *parsed)

    @cached_property
    def clues(self) -> StageResult:
        return self._result("clues", code_hash(f"{STAGES}.clues"), self.words.key)

    @cached_property
    def rules(self) -> str:
        """Names the code that judges words."""
        return code_hash(f"{STAGES}.words")

    @cached_property
    def corrections_hash(self) -> str | None:
        return sha256(self.corrections) if self.corrections else None

    @cached_property
    def id(self) -> str:
        return digest(code_hash(f"{STAGES}.finish"), self.clues.key, self.corrections_hash or "")

    @property
    def results(self) -> list[StageResult]:
        return [*self.parses.values(), self.senses, self.words, self.clues]

    @property
    def draft(self) -> Path:
        """Where the build's own tables gather."""
        return drafts_folder(self.workspace) / self.id

    def _result(self, name: str, *inputs: str) -> StageResult:
        stages = self.workspace.processed / "stages"
        return StageResult(name, digest(name, *inputs), stages, drafts_folder(self.workspace))
