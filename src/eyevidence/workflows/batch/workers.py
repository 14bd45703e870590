"""Calls that may crash or hang, run in child processes: on this machine, or on a Dask cluster."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any, Literal, NamedTuple, TypeVar

from eyevidence.evidence import UsageError

Job = TypeVar("Job")

_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "POLARS_MAX_THREADS", "RAYON_NUM_THREADS"), "1"
)
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_QUEUED_PER_WORKER = 8
_CONNECT_SECONDS = 10


class Failure(NamedTuple):
    reason: Literal["crashed", "timed_out"]
    message: str


class Workers:
    """`count` processes here, or else every thread of the cluster at `scheduler`."""

    def __init__(self, count: int | None, scheduler: str | None, seconds: float) -> None:
        self._seconds, self._scheduler = seconds, scheduler
        self._count = count or _cores()
        self._children = _Children()

    @contextmanager
    def started(self) -> Iterator["Workers"]:
        with self._cluster() if self._scheduler else self._local() as self._submit:
            yield self

    def map(self, function: Callable[[Job], Any], jobs: Iterable[Job]) -> Iterator[tuple[Job, Any]]:
        """Each job with its result or `Failure`, as they finish. Only a few are held at once."""
        pending: dict[futures.Future[bytes], Job] = {}

        def finished() -> Iterator[tuple[Job, Any]]:
            for future in futures.wait(pending, return_when=futures.FIRST_COMPLETED).done:
                yield pending.pop(future), _result(future)

        for job in jobs:
            pending[self._submit(pickle.dumps((function, job)))] = job
            if len(pending) >= _QUEUED_PER_WORKER * self._count:
                yield from finished()
        while pending:
            yield from finished()

    @contextmanager
    def _local(self) -> Iterator[Callable[[bytes], futures.Future[bytes]]]:
        with futures.ThreadPoolExecutor(self._count) as pool:
            try:
                yield lambda request: pool.submit(self._children.call, request, self._seconds)
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
                self._children.close()

    @contextmanager
    def _cluster(self) -> Iterator[Callable[[bytes], futures.Future[bytes]]]:
        from distributed import Client

        try:
            client = Client(self._scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise UsageError(f"no Dask scheduler answers at {self._scheduler}: {error}") from None
        with client:
            try:
                client.wait_for_workers(1, timeout=self._seconds)
            except TimeoutError:
                raise UsageError(f"the scheduler at {self._scheduler} has no worker") from None
            self._count = max(self._count, sum(client.nthreads().values()))
            executor = client.get_executor(pure=False)
            yield lambda request: executor.submit(_on_cluster, request, self._seconds)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _result(future: futures.Future[bytes]) -> Any:
    try:
        result = pickle.loads(future.result())
    except Exception as error:
        cause = f"the workers could not go on ({type(error).__name__})"
        raise UsageError(f"{cause}; the same command resumes the run") from None
    if isinstance(result, UsageError):
        raise result
    return result


class _Children:
    """A process for each thread that calls. Unlike those of `multiprocessing`, they can be
    started by a Dask worker, and do not run the user's script again."""

    def __init__(self) -> None:
        self._processes: dict[int, subprocess.Popen[bytes]] = {}
        self._lock = threading.Lock()
        self._is_closed = False

    def call(self, request: bytes, seconds: float) -> bytes:
        # Twice, since a process may be killed through no fault of its patient.
        for _ in range(2):
            child, is_late = self._own(), threading.Event()
            assert child.stdin and child.stdout
            timer = threading.Timer(seconds, _stop, (child, is_late))
            timer.start()
            try:
                pickle.dump(request, child.stdin)
                child.stdin.flush()
                return bytes(pickle.load(child.stdout))
            except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                _end(self._processes.pop(threading.get_ident(), child))
            finally:
                timer.cancel()
            if is_late.is_set():
                message = f"it took over {seconds:g} seconds; --timeout allows more"
                return pickle.dumps(Failure("timed_out", message))
        return pickle.dumps(Failure("crashed", "its worker process ended twice"))

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        for child in list(self._processes.values()):
            _end(child)

    def _own(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._is_closed:
                raise futures.CancelledError
            if (thread := threading.get_ident()) not in self._processes:
                self._processes[thread] = subprocess.Popen(
                    [sys.executable, "-c", _START, *sys.path],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    # What a library prints as it fails could quote a patient's file.
                    stderr=subprocess.DEVNULL,
                    env=os.environ | _ONE_THREAD,
                )
            return self._processes[thread]


def _stop(child: subprocess.Popen[bytes], is_late: threading.Event) -> None:
    is_late.set()
    child.kill()


def _end(child: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), child:
        child.kill()
    child.wait()


# They stay between a cluster's runs, and end with its worker.
_CLUSTER_CHILDREN = _Children()


def _on_cluster(request: bytes, seconds: float) -> bytes:
    return _CLUSTER_CHILDREN.call(request, seconds)


def serve() -> None:
    """A child's life. It ends with its parent, even in the middle of a call."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    requests: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        function, job = pickle.loads(requests.get())
        try:
            result = function(job)
        except UsageError as error:
            result = error
        except Exception as error:
            result = Failure("crashed", f"the software failed on it ({type(error).__name__})")
        pickle.dump(pickle.dumps(result), answers)
        answers.flush()
