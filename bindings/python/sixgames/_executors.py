"""Runs many jobs on any executor, in such a way that all of them can be cancelled at once."""

from __future__ import annotations

import contextlib
import itertools
import os
import queue
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from . import _checks
from ._errors import InvalidOption, Stopped
from ._stop import Stop

_T = TypeVar("_T")

_POLL_SECONDS = 0.1
# Assumed for an executor that does not report its size. It is enough to keep a cluster busy.
_ASSUMED_WORKERS = 256


class DaemonThreads(Executor):
    """A thread pool that, unlike `ThreadPoolExecutor`, lets Python exit while a job is running."""

    def __init__(self, workers: int) -> None:
        self._max_workers = workers
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._threads = [
            threading.Thread(target=self._work, name="sixgames arena", daemon=True)
            for _ in range(workers)
        ]
        for thread in self._threads:
            thread.start()

    def _work(self) -> None:
        for job in iter(self._jobs.get, None):
            job()

    def submit(self, function: Callable[..., _T], /, *args: Any, **kwargs: Any) -> Future[_T]:
        future: Future[_T] = Future()

        def job() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(function(*args, **kwargs))
                except BaseException as error:
                    future.set_exception(error)

        self._jobs.put(job)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Waits only as long as a job needs to notice a stop.

        `cancel_futures` is part of the `Executor` interface. It is ignored, because `run_jobs`
        cancels its own futures.
        """
        for _ in self._threads:
            self._jobs.put(None)
        deadline = time.monotonic() + _POLL_SECONDS * wait
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))


class _RunningFlag(Protocol):
    """A flag that is shared between processes. Clearing it cancels a run's jobs."""

    def is_set(self) -> bool: ...

    def clear(self) -> object: ...


@dataclass(frozen=True)
class _FileFlag:
    path: str
    owner: int
    """The id of the run's process. If that is killed, its pool's workers live on."""

    def is_set(self) -> bool:
        try:
            os.kill(self.owner, 0)
        except ProcessLookupError:
            self.clear()
        return os.path.exists(self.path)

    def clear(self) -> None:
        with contextlib.suppress(FileNotFoundError):
            os.remove(self.path)


@dataclass(frozen=True)
class _Cancellation:
    """Tells a job that its run has ended: by `stop` in this process, and by `flag` in another."""

    stop: Stop | None
    flag: _RunningFlag | None

    def __reduce__(self) -> tuple[Any, ...]:
        return _Cancellation, (None, self.flag)

    def request(self) -> None:
        if self.stop is not None:
            self.stop.request()
        if self.flag is not None:
            with contextlib.suppress(OSError, RuntimeError):  # The cluster may be gone.
                self.flag.clear()

    @contextlib.contextmanager
    def watch(self) -> Iterator[Stop]:
        stop, flag, done = self.stop or Stop(), self.flag, threading.Event()
        if self.stop is None and flag is not None:
            if not flag.is_set():
                raise Stopped("stopped on request")

            def poll() -> None:
                # An unreadable flag means that the client has gone.
                with contextlib.suppress(Exception):
                    while not done.wait(_POLL_SECONDS) and flag.is_set():
                        pass
                stop.request()

            threading.Thread(target=poll, daemon=True).start()
        try:
            yield stop
        finally:
            done.set()


def _run_job(job: Callable[[Stop], _T], cancellation: _Cancellation, run_id: str) -> _T | None:
    """Runs one job, and returns None if it is stopped.

    `run_id` is unused here. It makes the arguments unique, so that Dask does not reuse the results
    of an earlier run.
    """
    # `Stopped` is suppressed, because Dask would log it as a failure.
    with contextlib.suppress(Stopped), cancellation.watch() as stop:
        return job(stop)
    return None


def checked_executor(executor: Any) -> Executor:
    """Also takes a Dask client."""
    if not hasattr(executor, "shutdown"):
        raise InvalidOption(f"executor must be an Executor, not {_checks.shown(executor)}")
    is_dask_client = hasattr(executor, "get_executor")
    return executor.get_executor() if is_dask_client else executor  # type: ignore[no-any-return]


def _dask_client(executor: Executor) -> Any:
    client = getattr(executor, "_client", None)
    return client if hasattr(client, "nthreads") else None


def count_workers(executor: Executor) -> int:
    if client := _dask_client(executor):
        return max(1, sum(client.nthreads().values()))
    return getattr(executor, "_max_workers", None) or _ASSUMED_WORKERS


def _new_flag(executor: Executor) -> _RunningFlag | None:
    if isinstance(executor, DaemonThreads):
        return None
    if client := _dask_client(executor):
        from distributed import Event

        event: Any = Event(client=client)  # type: ignore[no-untyped-call]
        event.set()
        return event  # type: ignore[no-any-return]
    from concurrent.futures import ProcessPoolExecutor

    # The workers of any other executor may be on machines that cannot see the file.
    if not isinstance(executor, ProcessPoolExecutor):
        return None
    descriptor, path = tempfile.mkstemp(prefix="sixgames-run-")
    os.close(descriptor)
    return _FileFlag(path, os.getpid())


def run_jobs(
    executor: Executor,
    jobs: Iterable[Callable[[Stop], _T]],
    on_result: Callable[[_T], bool],
    stop: Stop | None,
) -> None:
    """Runs `job(stop)` for each job, until `on_result` returns False.

    However that ends, the jobs that are left are told to stop.
    """
    pending, run_id = iter(jobs), os.urandom(16).hex()
    running: set[Future[_T | None]] = set()
    done: queue.SimpleQueue[Future[_T | None]] = queue.SimpleQueue()
    cancellation = _Cancellation(Stop(), _new_flag(executor))
    workers, recount_at = 0, 0.0
    try:
        while stop is None or not stop.requested:
            if time.monotonic() >= recount_at:  # A cluster can grow.
                workers, recount_at = count_workers(executor), time.monotonic() + 1
            # Submit two jobs per worker, so that none is idle while its result is sent back.
            for job in itertools.islice(pending, max(0, 2 * workers - len(running))):
                future = executor.submit(_run_job, job, cancellation, run_id)
                running.add(future)
                future.add_done_callback(done.put)
            if not running:
                return
            try:
                running.remove(future := done.get(timeout=0.02))
            except queue.Empty:
                continue
            if (result := future.result()) is None:
                break
            if not on_result(result):
                return
        raise Stopped("stopped on request")
    finally:
        cancellation.request()
        # Dask logs an error if a job finishes while it is being cancelled, so its jobs are stopped
        # only through the flag.
        if not _dask_client(executor):
            for future in running:
                future.cancel()


class JobCaller:
    """Runs jobs for any number of threads, each of which waits for its own."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._cancellation = _Cancellation(Stop(), _new_flag(executor))

    def call(self, job: Callable[[Stop], _T], is_stopped: Callable[[], bool]) -> _T | None:
        """Returns None on a stop. A job that has begun then runs on, until `close`."""
        future = self._executor.submit(_run_job, job, self._cancellation, os.urandom(16).hex())
        done = threading.Event()
        future.add_done_callback(lambda _: done.set())
        try:
            while not done.wait(0.02):
                if is_stopped():
                    return None
            return future.result()
        finally:
            if not _dask_client(self._executor):  # See `run_jobs`.
                future.cancel()

    def close(self) -> None:
        self._cancellation.request()
