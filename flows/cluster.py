"""An existing Dask cluster as a batch's workers. It takes the `cluster` extra."""

import socket
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from typing import Any, Self
from urllib.parse import urlsplit

from lexicon.batches.worker import BatchInputs, Chunk, drop_inputs, load_inputs, make_chunk
from lexicon.errors import BadInput, WordquarryError

try:
    import distributed
    from distributed.client import ClosedClientError
    from distributed.comm.core import CommClosedError
except ImportError:
    raise BadInput(
        'A cluster takes an extra package. In the checkout, run: pip install ".[cluster]"'
    ) from None

CONNECT_SECONDS = 10  # to wait for the scheduler
_WORKER_SECONDS = 30  # to wait for a first worker, which may still be starting
_CLUSTER_FAILURES = CancelledError, ClosedClientError, CommClosedError, distributed.KilledWorker


class _InputsPlugin(distributed.WorkerPlugin):
    """The scheduler hands this to each worker once, and to any that joins or restarts later."""

    def __init__(self, inputs: BatchInputs) -> None:
        self.inputs = inputs

    def setup(self, worker: object) -> None:
        load_inputs(self.inputs)

    def teardown(self, worker: object) -> None:
        drop_inputs(self.inputs.key)


class Cluster:
    """Dask itself gives the chunks of a worker that dies to the others."""

    def __init__(self, address: str, inputs: BatchInputs) -> None:
        self.address, self._inputs = address, inputs
        with ExitStack() as stack:
            self._client = stack.enter_context(_connect(address))
            stack.callback(self._unregister_inputs)
            try:
                self._client.wait_for_workers(1, timeout=_WORKER_SECONDS)
                self._client.register_plugin(_InputsPlugin(inputs), name=inputs.key)
            except TimeoutError:
                raise WordquarryError(
                    f"The cluster has no workers. Start one: dask worker {address}"
                ) from None
            except ImportError as error:
                raise WordquarryError(f"Install wordquarry on the whole cluster: {error}.") from None
            self.size = sum(self._client.nthreads().values())
            self._close = stack.pop_all().close

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        self._close()
        if isinstance(error, _CLUSTER_FAILURES):
            raise WordquarryError(
                f"The cluster failed: {error}\nMend it, then run the batch again to resume."
            )

    def submit(self, chunk: Chunk) -> Any:
        return self._client.submit(make_chunk, chunk)

    def reaches(self, api: str) -> bool:
        """Whether every worker can report to Prefect. Our private server is on loopback."""
        return all(self._client.run(_can_connect, api).values())

    def task_runner(self) -> Any:
        from prefect_dask.task_runners import DaskTaskRunner

        return DaskTaskRunner(address=self.address)

    def _unregister_inputs(self) -> None:
        with suppress(OSError, ValueError):  # the scheduler has gone, or never had it
            self._client.unregister_worker_plugin(self._inputs.key)


def _connect(address: str) -> Any:
    try:
        return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except ValueError:
        raise BadInput(f"A scheduler's address looks like tcp://host:8786, not {address!r}.") from None
    except OSError:
        raise WordquarryError(f"No Dask scheduler answers at {address}. Check the address.") from None


def _can_connect(api: str) -> bool:
    url = urlsplit(api)
    try:
        port = url.port or socket.getservbyname(url.scheme)
        socket.create_connection((url.hostname, port), timeout=5).close()
    except OSError:
        return False
    return True
