"""Pickles that depend neither on where the project is, nor on the name of a test module."""

import io
import os
import pickle
from pathlib import Path
from typing import Any

import numpy as np

import sixgames as sg


def network(observations: Any) -> tuple[Any, Any]:
    """For Tac-Tickle. It knows nothing."""
    return np.ones((len(observations), 48)), np.zeros(len(observations))


def evaluate(view: sg.Match) -> float:
    return 2.0


# A user's functions are stored by these names.
_FUNCTIONS = {"network": network, "evaluate": evaluate}


class _Pickler(pickle.Pickler):
    def persistent_id(self, thing: object) -> str | None:
        return next((name for name, function in _FUNCTIONS.items() if thing is function), None)

    def reducer_override(self, thing: object) -> Any:
        """Tables pickle as an absolute folder, for which this puts a relative one."""
        if not isinstance(thing, sg.sixteen_soldiers.Tables):
            return NotImplemented
        opener, (folder,) = thing.__reduce__()
        return opener, (os.path.relpath(folder),)


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, name: str) -> object:
        return _FUNCTIONS[name]


def dumps(thing: object) -> bytes:
    file = io.BytesIO()
    _Pickler(file, protocol=4).dump(thing)
    return file.getvalue()


def load(path: Path) -> Any:
    """Tables are looked for from the current folder."""
    return _Unpickler(io.BytesIO(path.read_bytes())).load()
