"""Runs the `sixgames` command in this process, by its public entry point."""

import contextlib
import importlib.metadata
import io
from collections.abc import Sequence
from unittest import mock


def run(arguments: Sequence[object], typed: Sequence[str] = (), status: int = 0) -> str:
    """What the command prints when these lines are typed. It must end with this status."""
    [script] = importlib.metadata.entry_points(group="console_scripts", name="sixgames")
    output = io.StringIO()
    with (
        mock.patch("sys.argv", ["sixgames", *map(str, arguments)]),
        mock.patch("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed))),
        contextlib.redirect_stdout(output),
    ):
        try:
            ended = script.load()()
        except SystemExit as exit:
            ended = exit.code
    if (ended or 0) != status:
        raise AssertionError(f"sixgames {arguments} ended with status {ended}, not {status}")
    return output.getvalue()
