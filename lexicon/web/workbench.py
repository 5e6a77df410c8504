"""The review workbench. Its only state is corrections.csv, so every tab and every run sees the same."""

import logging
import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from starlette.applications import Starlette

from lexicon.curation.corrections import Correction, read_corrections
from lexicon.errors import BadInput, WordquarryError
from lexicon.processes import ProcessPool
from lexicon.quality.doubts.model import KINDS as DOUBT_KINDS
from lexicon.quality.doubts.model import Doubt, unsettled
from lexicon.quality.doubts.ranking import Ranking, of_lexicon
from lexicon.review.decisions import Decision
from lexicon.review.recording import record, withdraw
from lexicon.review.reference import Reference
from lexicon.schema import KINDS, LEVELS, TIERS
from lexicon.store.builds import read_manifest
from lexicon.store.explain import explain
from lexicon.store.lexicon import Lexicon
from lexicon.web.api import Payload, page_routes, writer
from lexicon.web.routes import guarded

log = logging.getLogger(__name__)

Rebuild = Callable[[Path, Path], Payload]  # given the workspace and the old build's folder, gives the diff

_PAGES = Path(__file__).with_name("workbench_pages")  # apart from the games' files, which are exported whole
_QUEUE_SHOWN = 12
_MATCHES_SHOWN = 100
_CHANGES_SHOWN = 200


@dataclass(frozen=True)
class _Opened:
    """One build, with all that is worked out from it."""

    lexicon: Lexicon
    reference: Reference
    ranking: Ranking


@dataclass(frozen=True)
class _Row:
    word: str
    action: str
    value: str


class Workbench:
    def __init__(self, lexicon: Lexicon, rebuild: Rebuild) -> None:
        self._workspace, self._rebuild = lexicon.workspace, rebuild
        self._opened = _open(lexicon, of_lexicon(lexicon.build, lexicon.workspace))
        self._pool = ProcessPool(1, memory_limit=1)  # its child is ended after each job, to free its memory
        self._building = threading.Lock()
        self._last_build: Payload | None = None

    def application(self) -> Starlette:
        reads = {
            "site": self._site,
            "queue": self._queue,
            "search": self._search,
            "word": self._word,
            "changes": self._changes,
        }
        writes = {
            "decide": writer(self._decide, Decision),
            "undo": writer(self._undo, list[_Row]),
            "build": writer(self._start_build, dict),
        }
        return guarded(page_routes("workbench", _PAGES, reads, writes))

    def close(self) -> None:
        self._pool.close()

    def _corrections(self) -> list[Correction]:
        return read_corrections(self._workspace.corrections)

    def _site(self, _: dict[str, str]) -> Payload:
        return {
            "choices": {
                "tier": TIERS,
                "kind": KINDS,
                "source": list(self._opened.lexicon.build.record["sources"]),
            },
            "levels": LEVELS,
            "doubt_kinds": DOUBT_KINDS,
        }

    def _queue(self, query: dict[str, str]) -> Payload:
        """The open doubts of one `kind`, or of all, from the place `start`."""
        opened, corrections = self._opened, self._corrections()
        doubts = unsettled(opened.ranking.doubts, corrections)
        counts = Counter(doubt.reasons[0].kind for doubt in doubts)
        if kind := query.get("kind"):
            doubts = [doubt for doubt in doubts if doubt.reasons[0].kind == kind]
        asked = query.get("start", "0")
        if not asked.isdecimal() or len(asked) > 9:
            raise BadInput("`start` takes a whole number.")
        start = max(0, min(int(asked), len(doubts) - 1))
        shown = doubts[start : start + _QUEUE_SHOWN]
        return {
            "open": len(doubts),
            "start": start,
            "kinds": counts,
            "pending": len(opened.reference.pending(corrections)),
            "no_model": opened.ranking.no_model,
            "doubts": [_card(doubt, opened.reference, corrections) for doubt in shown],
        }

    def _search(self, query: dict[str, str]) -> Payload:
        filters = {name: query.get(name, "") for name in ("tier", "kind", "source")}
        count, words = self._opened.reference.search(query.get("text", ""), limit=_MATCHES_SHOWN, **filters)
        return {"count": count, "words": words}

    def _word(self, query: dict[str, str]) -> Payload:
        opened, corrections = self._opened, self._corrections()
        found = explain(query.get("word", ""), opened.lexicon)
        doubts = [doubt for doubt in opened.ranking.doubts if doubt.word == found["word"]]
        return found | {
            "doubts": [doubt.to_dict() for doubt in unsettled(doubts, corrections)],
            "pending": [
                _row(each) for each in opened.reference.pending(corrections) if each.word == found["word"]
            ],
        }

    def _changes(self, _: dict[str, str]) -> Payload:
        building, opened = self._building.locked(), self._opened  # in this order, or a build may end between
        is_current = read_manifest(self._workspace)["build"] == opened.lexicon.id
        return {
            "build": opened.lexicon.id,
            "file": str(self._workspace.corrections),
            "pending": [_row(each) for each in opened.reference.pending(self._corrections())],
            "due": opened.lexicon.build_due() if is_current else "another build has been published",
            "building": building,
            "last": self._last_build,
        }

    def _decide(self, decision: Decision) -> Payload:
        added = record(self._workspace, decision.corrections(self._opened.reference))
        return {"rows": [_row(each) for each in added], "warnings": decision.warnings()}

    def _undo(self, rows: list[_Row]) -> Payload:
        withdraw(self._workspace, [Correction(row.word, row.word, row.action, row.value) for row in rows])
        return {}

    def _start_build(self, _: Payload) -> Payload:
        """A second press, in this tab or another, joins the build that is under way."""
        if self._building.acquire(blocking=False):
            threading.Thread(target=self._build, daemon=True).start()
        return {}

    def _build(self) -> None:
        try:
            changes = self._pool.run(
                partial(self._rebuild, self._workspace.root, self._opened.lexicon.build.folder)
            )
            lexicon = Lexicon.open(self._workspace, changes["new"])
            self._opened = _open(lexicon, self._pool.run(partial(of_lexicon, lexicon.build, self._workspace)))
            self._last_build = {
                "changes": {
                    name: {"count": len(found), "first": found[:_CHANGES_SHOWN]}
                    for name, found in changes.items()
                    if isinstance(found, list) and found
                }
            }
        except (WordquarryError, OSError) as error:
            log.debug("The build failed", exc_info=True)
            self._last_build = {"error": str(error)}
        finally:
            self._building.release()


def _open(lexicon: Lexicon, ranking: Ranking) -> _Opened:
    return _Opened(lexicon, Reference(lexicon.build), ranking)


def _row(correction: Correction) -> Payload:
    return {name: getattr(correction, name) for name in ("word", "action", "value", "note")}


def _card(doubt: Doubt, reference: Reference, corrections: list[Correction]) -> Payload:
    """A doubt, with all that is needed to decide it."""
    dropped = {each.value for each in corrections if each.word == doubt.word and each.action == "drop"}
    others = [
        clue
        for clue in reference.clues(doubt.word)
        if not clue["defects"] and clue["text"] != doubt.clue and clue["text"] not in dropped
    ]
    entry = reference.entry(doubt.word)
    return doubt.to_dict() | {"entry": entry, "others": others, "senses": reference.definitions(doubt.word)}
