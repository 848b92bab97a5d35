"""Shares out the jobs of a long proof on any executor. The proof itself is in C++."""

from __future__ import annotations

import contextlib
import functools
import os
import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

from . import _checks, _native
from ._executors import JobCaller, checked_executor, count_workers
from ._match import Match, native_match
from ._registration import GameCode
from ._stop import Stop

_MAX_JOBS_AT_ONCE = 256
_IDLE_SECONDS = 10  # A worker in another process cannot be told that its proof has ended.


class _IdleWorkers:
    """Keeps this process's workers, and so their tables, from one job to the next."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: dict[_native.JobWorker, tuple[str, threading.Timer]] = {}

    def put(self, proof_id: str, worker: _native.JobWorker) -> None:
        timer = threading.Timer(_IDLE_SECONDS, self._forget, [worker])
        timer.daemon = True
        with self._lock:
            self._idle[worker] = proof_id, timer
        timer.start()

    def take(self, proof_id: str) -> _native.JobWorker | None:
        with self._lock:
            for worker, (owner, timer) in reversed(self._idle.items()):
                if owner == proof_id:
                    timer.cancel()
                    del self._idle[worker]
                    return worker
        return None

    def _forget(self, worker: _native.JobWorker) -> None:
        with self._lock:
            self._idle.pop(worker, None)


_idle_workers = _IdleWorkers()
os.register_at_fork(after_in_child=lambda: _IdleWorkers.__init__(_idle_workers))


@dataclass(frozen=True)
class _Proof:
    """What a worker needs besides its job. The arrival of `code` registers the game."""

    code: GameCode
    id: str
    name: str
    options: dict[str, Any]
    position: str
    memory: int | None

    def run(self, job: str, stop: Stop) -> str:
        worker = _idle_workers.take(self.id)
        if worker is None:
            match = Match(self.name, self.position, None, **self.options)
            worker = _native.JobWorker(native_match(match), self.memory)
        result = worker.run(job, stop._native)
        if not stop.requested:
            _idle_workers.put(self.id, worker)
        return result


@contextlib.contextmanager
def job_settings(
    match: Match,
    memory: int | None,
    threads: int,
    log: str | os.PathLike[str] | None,
    executor: Executor | None,
    job_size: int | None,
) -> Iterator[tuple[int, _native._Jobs]]:
    """Yields the number of jobs to run at once, and the rest in the form that `_native` takes."""
    threads = _checks.whole("threads", threads, 1)
    path = None if log is None else _checks.path(log)
    size = _checks.whole_or_none("job_size", job_size, 1, 2**60)
    if executor is None:
        yield threads, (path, None, size)
        return
    executor = checked_executor(executor)
    proof_id = os.urandom(16).hex()
    proof = _Proof(
        GameCode(match.name), proof_id, match.name, dict(match.options), match.position, memory
    )
    if threads == 1:
        threads = min(count_workers(executor), _MAX_JOBS_AT_ONCE)
    with contextlib.closing(JobCaller(executor)) as caller:

        def run(job: str, stop: _native.Stop) -> str | None:
            return caller.call(functools.partial(proof.run, job), stop.requested)

        try:
            yield threads, (path, run, size)
        finally:
            while _idle_workers.take(proof_id) is not None:
                pass
