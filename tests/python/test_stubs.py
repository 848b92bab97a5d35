"""The package is typed, and its stubs describe the native module as it was built."""

import subprocess
import sys
from pathlib import Path

import sixgames as sg

PACKAGE = Path(sg.__file__).parent


def test_the_package_says_that_it_is_typed():
    assert (PACKAGE / "py.typed").is_file()


def test_the_stubs_match_the_module(tmp_path):
    # The stubs alone, so that mypy need not read NumPy and pandas as well.
    (tmp_path / "stubs/sixgames").mkdir(parents=True)
    (tmp_path / "stubs/sixgames/__init__.pyi").touch()
    (tmp_path / "stubs/sixgames/_native.pyi").write_bytes((PACKAGE / "_native.pyi").read_bytes())
    (tmp_path / "mypy.ini").write_text("[mypy]\nmypy_path = stubs\n")
    command = [
        "-m",
        "mypy.stubtest",
        "sixgames._native",
        "--concise",
        "--mypy-config-file=mypy.ini",
    ]
    run = subprocess.run(
        [sys.executable, *command], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr
