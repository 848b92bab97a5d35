"""How soon Ctrl-C acts, whether budgets are kept, how soon a refusal comes, and how costs grow.

python benchmarks/limits.py [stopping] [budgets] [refusals] [growth] [--only TEXT]

Each job runs in a process of its own, so every call is a first call. It needs Linux.
"""

import argparse
import contextlib
import itertools
import multiprocessing
import os
import resource
import signal
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import limits_jobs as jobs

import sixgames as sg

T = TypeVar("T")
MIB = 2**20
SECONDS = 0.05
MEMORY = 8 * MIB
ADDRESS_SPACE = 2048 * MIB


def in_new_process(measure: Callable[..., T], *arguments: Any) -> T:
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, multiprocessing.get_context("fork"), os.chdir, (folder,)) as pool,
    ):
        return pool.submit(measure, *arguments).result()


def status_bytes(field: str) -> int:
    return 1024 * int(Path("/proc/self/status").read_text().split(f"{field}:")[1].split()[0])


def cost_of(job: jobs.Job) -> tuple[float, int]:
    """The seconds, and the peak of memory apart from the library's own code."""
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    before, start = status_bytes("RssAnon"), time.perf_counter()
    job()
    seconds = time.perf_counter() - start
    return seconds, max(0, status_bytes("VmHWM") - status_bytes("RssFile") - before)


def interrupt_at(process: int, moment: float) -> None:
    time.sleep(max(0, moment - time.monotonic()))
    os.kill(process, signal.SIGINT)


def stopping(name: str) -> tuple[float, float]:
    """Returns the latency of a real SIGINT, and the longest gap between signal checks before it.

    A job that ends early runs again.
    """
    prepare, delay = jobs.LONG[name]
    job, handled_at = prepare(), [time.monotonic()]
    moment = handled_at[0] + delay
    # A script that starts this one in the background has it ignore SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    multiprocessing.Process(target=interrupt_at, args=(os.getpid(), moment)).start()
    signal.signal(signal.SIGALRM, lambda *_: handled_at.append(time.monotonic()))
    signal.setitimer(signal.ITIMER_REAL, 0.005, 0.005)
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            with contextlib.suppress(sg.TooLarge):
                job()
    wait = time.monotonic() - moment
    signal.setitimer(signal.ITIMER_REAL, 0)
    return wait, max((b - a for a, b in itertools.pairwise(handled_at)), default=wait)


def budget(name: str, settings: dict[str, Any]) -> tuple[float, int]:
    return cost_of(jobs.BUDGETED[name](**settings))


def refusal(name: str) -> tuple[float, str]:
    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))
    start = time.perf_counter()
    try:
        jobs.IMPOSSIBLE[name]()
    except sg.Error as error:
        return time.perf_counter() - start, f"{type(error).__name__}: {error}"
    raise AssertionError(f"{name} was not refused")


def growth(name: str, factor: int) -> tuple[float, int]:
    prepare, size = jobs.SIZED[name]
    job = prepare(factor * size)
    costs = [cost_of(job) for _ in range(3)]
    return min(seconds for seconds, _ in costs), costs[0][1]


def report_stopping(name: str) -> tuple[bool, str]:
    wait, longest_gap = in_new_process(stopping, name)
    prompt = max(wait, longest_gap) <= 0.1
    return prompt, f"{1e3 * wait:5.0f} ms, unresponsive for at most {1e3 * longest_gap:4.0f} ms"


def report_budget(name: str) -> tuple[bool, str]:
    seconds, _ = in_new_process(budget, name, {"seconds": SECONDS})
    _, memory = in_new_process(budget, name, {"seconds": 1, "memory": MEMORY})
    kept = seconds <= 1.1 * SECONDS and memory <= MEMORY + MIB
    return kept, f"{1e3 * seconds:5.1f} of {1e3 * SECONDS:.0f} ms, {memory / MIB:4.1f} of 8 MiB"


def report_refusal(name: str) -> tuple[bool, str]:
    seconds, message = in_new_process(refusal, name)
    return seconds <= 1, f"{1e3 * seconds:5.0f} ms  {message[:120]}"


def report_growth(name: str) -> tuple[bool, str]:
    (time_1, bytes_1), (time_10, bytes_10) = (in_new_process(growth, name, n) for n in (1, 10))
    # The bounds are above ten, as a small job fits caches better, and memory is allocated in
    # blocks.
    linear = time_10 <= 15 * time_1 and bytes_10 <= 20 * max(bytes_1, MIB)
    return linear, (
        f"{jobs.SIZED[name][1]:7,}: {1e3 * time_1:6.1f} ms, {bytes_1 / MIB:5.1f} MiB; ten times: "
        f"{1e3 * time_10:6.1f} ms, {bytes_10 / MIB:5.1f} MiB; {time_10 / time_1:4.1f} times as long"
    )


def main() -> None:
    parts = {
        "stopping": (report_stopping, list(jobs.LONG)),
        "budgets": (report_budget, list(jobs.BUDGETED)),
        "refusals": (report_refusal, list(jobs.IMPOSSIBLE)),
        "growth": (report_growth, list(jobs.SIZED)),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)}; by default all")
    parser.add_argument("--only", default="", help="the jobs with this in their names")
    args = parser.parse_args()
    for part in args.parts or parts:
        report, names = parts[part]
        print(f"\n{part}", flush=True)
        for name in names:
            if args.only in name:
                met, figures = report(name)
                print(f"{'    ' if met else 'MISS'} {name:44} {figures}", flush=True)


if __name__ == "__main__":
    main()
