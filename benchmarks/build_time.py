"""The processor time of `pip install .`, beside that of an earlier commit.

Each is built from a fresh export of its commit, with no compiler cache. The build requirements must
be installed already, as scripts/test does. Run it on a quiet machine.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]
RELEASE_0_1 = "34383ff"


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def build(commit: str) -> float:
    """Builds a wheel of the commit, and returns the seconds of processor time."""
    environment = {k: v for k, v in os.environ.items() if k != "CMAKE_CXX_COMPILER_LAUNCHER"}
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        command = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "--no-build-isolation"]
        started, before = time.monotonic(), children_seconds()
        subprocess.run([*command, "."], cwd=folder, env=environment, check=True)
        seconds = children_seconds() - before
    print(f"{commit}: {seconds:.0f} s of processor, {time.monotonic() - started:.0f} s in all")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", default=RELEASE_0_1, help="(default: release 0.1)")
    parser.add_argument("--commit", default="HEAD")
    args = parser.parse_args()
    # Building before and after the baseline cancels out any drift in the machine's speed.
    first, baseline, second = build(args.commit), build(args.baseline), build(args.commit)
    print(f"ratio: {(first + second) / 2 / baseline:.2f}")


if __name__ == "__main__":
    main()
