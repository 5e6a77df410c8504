"""The batch flow: a task for every few seconds of puzzles, then one for the index."""

import hashlib
import os
import threading
import time
import uuid
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from flows.runtime import names_a_server, prefect_session
from lexicon import limits
from lexicon.batches.folder import claim, read_record
from lexicon.batches.index import Recurrence, write_index
from lexicon.batches.local import LocalWorkers
from lexicon.batches.order import Batch, KindName, extensions, fingerprint, storable, words_hash
from lexicon.batches.run import CHUNK_SECONDS, Run, Submit
from lexicon.batches.worker import make_chunk, pack_inputs
from lexicon.errors import BadInput, WordquarryError
from lexicon.export.formats import Paper
from lexicon.export.saved import PuzzleSource, gather
from lexicon.processes import usable_cores
from lexicon.puzzles.seeds import choose_seed
from lexicon.wordlist import WordList

if TYPE_CHECKING:
    from flows.cluster import Cluster


@dataclass(frozen=True)
class _Job:
    run: Run
    words: WordList
    workers: "LocalWorkers | Cluster"
    submit: Submit | None  # makes a chunk a task on the cluster, if its workers can reach Prefect


# Prefect sends a flow's parameters and closure to the cluster with every task, so the flow has neither.
_job: ContextVar[_Job] = ContextVar("job")


@dataclass(frozen=True)
class BatchResult:
    """What a batch's folder holds after a run."""

    folder: Path
    seed: int
    made: int  # by this run
    resumed: int  # found there already
    failures: Mapping[int, WordquarryError]  # by puzzle number
    answers: Counter[str]  # how many puzzles use each
    clues: Counter[str]
    unplaced: Counter[str] = field(default_factory=Counter)  # how many puzzles left out each listed word
    rewritten: int = 0  # files in other formats that were written anew for puzzles found there


def batch(
    kind: KindName,
    words: WordList | Sequence[WordList],
    folder: str | os.PathLike[str],
    *,
    count: int,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    formats: str | Iterable[str] = (),
    title: str = "",
    author: str = "",
    solution: bool | None = None,
    page: Paper = "letter",
    name_line: bool = False,
    variety: bool | None = None,
    max_uses: int | None = None,
    avoid: Iterable[PuzzleSource] | PuzzleSource = (),
    quiet: bool = False,
) -> BatchResult:
    """Makes `count` different puzzles in a folder, or the rest of them if it holds part of this batch.

    `options` are the keywords of that kind's generator. The work goes to so many local `workers` (one for
    each core, if absent), or to the Dask `scheduler` at an address. Each puzzle is saved as JSON and in the
    other `formats`, for which `solution`, `page` and `name_line` are as in `lexicon.export.save`.

    Several lists of `words`, such as one for each topic, are taken in turn. With `variety`, the batch spreads
    its answers and rotates their clues; it does unless told not to, or the folder was begun without.
    `max_uses` caps how many puzzles hold one answer. The puzzles, files or folders to `avoid` count as used.
    """
    if workers is not None and scheduler:
        raise BadInput("A cluster has its own workers. Give either workers or a scheduler.")
    limits.require_between("The number of workers", 1 if workers is None else workers, 1, limits.WORKERS)
    root = Path(folder).expanduser()
    lists = [words] if isinstance(words, WordList) else list(words)
    if not lists or not all(isinstance(each, WordList) for each in lists):
        raise BadInput("Give a WordList, from Lexicon.open().words() or read_words(path), or several.")
    limits.require_between("The number of topics", len(lists), 1, limits.BATCH_TOPICS)
    begun = read_record(root)
    avoided = [puzzle for _, puzzle in gather(avoid, limits.AVOIDED_PUZZLES, "to avoid")]
    batch = Batch(
        kind=kind,
        count=count,
        seed=choose_seed((begun or {}).get("seed") if seed is None else seed),
        lexicon=lists[0].origin,
        words=words_hash(*lists),
        variety=(not begun or bool(begun.get("variety"))) if variety is None else variety,
        max_uses=max_uses,
        avoid=hashlib.sha256(b"".join(map(fingerprint, avoided))).hexdigest()[:16] if avoided else "",
        options=storable(options or {}),
        title=title,
        author=author,
        formats=extensions(formats),
        printing={"solution": solution, "page": page, "name_line": name_line},
    )
    with claim(root, batch) as claimed:
        run = Run(claimed, uuid.uuid4().hex, lists, avoided)
        if run.finished:  # found out before importing Prefect, which takes seconds
            uses = _index(run, lists[0])
        else:
            with _progress_bar(run, quiet):
                uses = _run_flow(run, lists, workers or usable_cores(), scheduler)
    failures = dict(sorted(run.failures.items()))
    return BatchResult(
        root,
        batch.seed,
        run.made,
        run.resumed,
        failures,
        uses.answers,
        uses.clues,
        uses.unplaced,
        run.rewritten,
    )


def _run_flow(run: Run, lists: Sequence[WordList], local_size: int, scheduler: str | None) -> Recurrence:
    inputs = pack_inputs(run.key, run.folder.batch, lists)
    with ExitStack() as stack:
        workers: LocalWorkers | Cluster
        if scheduler:
            from flows import cluster

            workers = stack.enter_context(cluster.Cluster(scheduler, inputs))
        else:
            workers = stack.enter_context(LocalWorkers(inputs, min(local_size, run.folder.batch.count)))
        with _head_start(run, workers):
            api = stack.enter_context(prefect_session())
            from prefect import Flow

        runner = submit = None
        if not isinstance(workers, LocalWorkers) and workers.reaches(api):
            runner, submit = workers.task_runner(), _task(make_chunk, "chunk").submit
        stack.callback(_job.reset, _job.set(_Job(run, lists[0], workers, submit)))
        return Flow(_make_batch, name="wordquarry batch", task_runner=runner, persist_result=False)()


def _make_batch() -> Recurrence:
    job = _job.get()

    def work_a_while() -> None:
        end = time.monotonic() + CHUNK_SECONDS
        job.run.work(job.workers.submit, job.workers.size, until=lambda: time.monotonic() > end)

    with job.workers:  # so that Ctrl-C ends the workers before Prefect waits for their tasks
        if job.submit:
            job.run.work(job.submit, job.workers.size)
        while not job.run.finished:
            _task(work_a_while, "puzzles")()
    uses: Recurrence = _task(lambda: _index(job.run, job.words), "index")()
    return uses


@contextmanager
def _head_start(run: Run, workers: "LocalWorkers | Cluster") -> Iterator[None]:
    """Local workers do not wait the seconds that a private Prefect server, which nobody watches, takes."""
    if not isinstance(workers, LocalWorkers) or names_a_server():
        yield
        return
    # One puzzle comes first, so that bad options fail at once.
    settled_before = run.settled
    run.work(workers.submit, workers.size, until=lambda: run.settled > settled_before)
    prefect_is_up = threading.Event()
    with ThreadPoolExecutor(1) as background, ExitStack() as on_failure:
        working = background.submit(run.work, workers.submit, workers.size, until=prefect_is_up.is_set)
        on_failure.push(workers)
        yield
        prefect_is_up.set()
        working.result()
        on_failure.pop_all()


def _task(work: Callable[..., Any], name: str) -> Any:
    from prefect import Task
    from prefect.cache_policies import NO_CACHE

    return Task(work, name=name, cache_policy=NO_CACHE, persist_result=False)


def _index(run: Run, words: WordList) -> Recurrence:
    numbers = [n for n in range(1, run.folder.batch.count + 1) if n not in run.failures]
    return write_index(run.folder, numbers, words) if numbers else Recurrence(Counter(), Counter())


@contextmanager
def _progress_bar(run: Run, quiet: bool) -> Iterator[None]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    console = Console(stderr=True, quiet=quiet)
    with Progress(*columns, console=console, refresh_per_second=4, redirect_stdout=False) as bar:
        task = bar.add_task("Puzzles", total=run.folder.batch.count, completed=run.settled)
        run.on_progress = lambda settled: bar.update(task, completed=settled)
        yield
