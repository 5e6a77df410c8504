"""The batch flow: a task for each chunk of puzzles, then one for the index."""

import os
import threading
import uuid
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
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
from lexicon.batches.order import Batch, KindName, extensions, storable, words_hash
from lexicon.batches.run import Run, Submit
from lexicon.batches.worker import Chunk, ChunkResult, make_chunk, pack_inputs
from lexicon.errors import BadInput, WordquarryError
from lexicon.export.formats import Paper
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
    submit: Submit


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


def batch(
    kind: KindName,
    words: WordList,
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
    quiet: bool = False,
) -> BatchResult:
    """Makes `count` different puzzles in a folder, or the rest of them if it holds part of this batch.

    `options` are the keywords of that kind's generator. The work goes to so many local `workers` (one for
    each core, if absent), or to the Dask `scheduler` at an address. Each puzzle is saved as JSON and in the
    other `formats`, for which `solution`, `page` and `name_line` are as in `lexicon.export.save`.
    """
    if workers is not None and scheduler:
        raise BadInput("A cluster has its own workers. Give either workers or a scheduler.")
    limits.require_between("The number of workers", 1 if workers is None else workers, 1, limits.WORKERS)
    root = Path(folder).expanduser()
    order = Batch(
        kind=kind,
        count=count,
        seed=choose_seed((read_record(root) or {}).get("seed") if seed is None else seed),
        lexicon=words.origin,
        words=words_hash(words),
        options=storable(options or {}),
        title=title,
        author=author,
        formats=extensions(formats),
        printing={"solution": solution, "page": page, "name_line": name_line},
    )
    with claim(root, order) as claimed:
        run = Run(claimed, key=uuid.uuid4().hex)
        if run.finished:  # found out before importing Prefect, which takes seconds
            uses = _index(run, words)
        else:
            with _progress_bar(run, quiet):
                uses = _run_flow(run, words, workers or usable_cores(), scheduler)
    failures = dict(sorted(run.failures.items()))
    return BatchResult(
        root, order.seed, run.made, run.resumed, failures, uses.answers, uses.clues, uses.unplaced
    )


def _run_flow(run: Run, words: WordList, local_size: int, scheduler: str | None) -> Recurrence:
    inputs = pack_inputs(run.key, run.folder.batch, words)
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

        runner, submit = _chunk_tasks(workers, api)
        stack.callback(_job.reset, _job.set(_Job(run, words, workers, submit)))
        return Flow(_make_batch, name="wordquarry batch", task_runner=runner, persist_result=False)()


def _make_batch() -> Recurrence:
    job = _job.get()
    with job.workers:  # so that Ctrl-C ends the workers before Prefect waits for their tasks
        job.run.work(job.submit, job.workers.size)
    uses: Recurrence = _task(lambda: _index(job.run, job.words), "index")()
    return uses


@contextmanager
def _head_start(run: Run, workers: "LocalWorkers | Cluster") -> Iterator[None]:
    """Local workers do not wait the seconds that a private Prefect server, which nobody watches, takes."""
    if not isinstance(workers, LocalWorkers) or names_a_server():
        yield
        return
    # One puzzle comes first, so that a bad order fails at once.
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


def _chunk_tasks(workers: "LocalWorkers | Cluster", api: str) -> tuple[Any, Submit]:
    """The task runner, and how to give it a chunk."""
    from prefect.task_runners import ThreadPoolTaskRunner

    if not isinstance(workers, LocalWorkers) and workers.reaches(api):
        return workers.task_runner(), _task(make_chunk, "chunk").submit

    def await_chunk(chunk: Chunk) -> ChunkResult:
        result: ChunkResult = workers.submit(chunk).result()
        return result

    # A thread for each chunk that `Run` keeps under way.
    return ThreadPoolTaskRunner(2 * workers.size + 1), _task(await_chunk, "chunk").submit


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
