import importlib
import importlib.metadata
import subprocess
import sys
import types

import pytest

from . import python_names
from .stored import INTERFACE, read

RELEASE = read(INTERFACE / "python.json")
MODULES = [name for name, entry in RELEASE.items() if entry["is"] == "module"]


def test_every_name_and_argument_is_kept():
    breaks = python_names.breaks(RELEASE, python_names.describe())
    assert not breaks, "\n".join(breaks)


def test_submodules_need_no_import_of_their_own():
    # In a new process, where no other test has loaded them.
    script = f"import sixgames; print(*(module.__name__ for module in [{', '.join(MODULES)}]))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == MODULES


@pytest.mark.parametrize("name", MODULES)
def test_submodules_can_be_imported(name):
    assert importlib.import_module(name).__all__


def test_extras_are_kept():
    extras = importlib.metadata.metadata("sixgames").get_all("Provides-Extra")
    assert {"dask", "notebook", "openspiel", "rl"} <= set(extras)


# The rest test the comparison itself, on changes to this module.
BEFORE = """
from dataclasses import dataclass, field
from typing import NamedTuple

__all__ = ["Error", "Missing", "Pair", "Result", "Thing", "play"]

class Error(Exception): ...
class Missing(Error, KeyError): ...

class Pair(NamedTuple):
    low: int
    high: int

@dataclass(frozen=True)
class Result:
    wins: int
    games: list = field(default_factory=list)

class Thing:
    def __init__(self, size=1): ...
    def __len__(self): ...
    def choose(self, view, /): ...
    @classmethod
    def load(cls, path): ...
    level = property(print, print)

def play(name, level=3, *, seed=None, **options): ...
"""


def breaks_after(old, new):
    assert BEFORE.count(old) == 1

    def describe(source):
        module = types.ModuleType(__name__)
        exec(source, vars(module))
        return python_names.describe_module(module, "m")

    return python_names.breaks(describe(BEFORE), describe(BEFORE.replace(old, new)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("level=3,", "level=3, side=0,"),
        ("level=3,", "level=3, side=object(),"),
        ("*, seed=None", "*, stop=None, seed=None"),
        ("*, seed=None", "seed=None"),
        ("(name,", "(name='focus',"),
        ("view, /", "match"),
        ('"play"]', '"play", "NamedTuple"]'),
        ("list)", "list)\n    draws: int = 0"),
        ("(Error, KeyError)", "(Error, KeyError, ValueError)"),
        ("    level =", "    def undo(self): ...\n    level ="),
        ("@classmethod\n    def load(cls, ", "@staticmethod\n    def load("),
    ],
)
def test_growth_passes(old, new):
    assert breaks_after(old, new) == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (', "play"]', "]", "m.play: is gone"),
        ("(name,", "(game,", "m.play: parameter name is gone or has moved"),
        ("(name,", "(name, /,", "m.play: parameter name is gone or has moved"),
        ("level=3,", "side=0, level=3,", "m.play: parameter level is gone or has moved"),
        ("level=3, *,", "*, level=3,", "m.play: parameter level is gone or has moved"),
        ("level=3", "level=4", "m.play: parameter level no longer defaults to 3"),
        ("seed=None", "seed", "m.play: parameter seed no longer defaults to None"),
        ("seed=None, ", "salt=None, ", "m.play: parameter seed is gone"),
        ("seed=None", "seed=None, side", "m.play: new parameter side has no default"),
        (", **options", "", "m.play: parameter options is gone"),
        ("size=1", "size=2", "m.Thing: parameter size no longer defaults to 1"),
        ("def choose", "def pick", "m.Thing.choose: is gone"),
        ("def __len__", "def __abs__", "m.Thing.__len__: is gone"),
        ("def __len__", "def __eq__", "m.Thing: 'hashable' was True"),
        ("    @classmethod\n", "", "m.Thing.load: 'is' was class method, and is now method"),
        ("(print, print)", "(print)", "m.Thing.level: 'settable' was True"),
        ("(Error, KeyError)", "(Error)", "m.Missing: is no longer a KeyError"),
        ("(Error, KeyError)", "(KeyError)", "m.Missing: is no longer a Error"),
        ("wins: int", "draws: int\n    wins: int", "m.Result: 'fields' was"),
        ("factory=list", "factory=dict", "m.Result: parameter games no longer defaults to []"),
        ("high: int", "high: int\n    exact: bool = True", "m.Pair: 'unpacks_to' was"),
    ],
)
def test_a_break_is_named(old, new, message):
    assert message in "\n".join(breaks_after(old, new))


def test_a_changed_option_is_named():
    name = "Match(wythoff, piles=)"
    changed = {**RELEASE, name: {"is": "option", "default": "(1, 2)"}}
    assert python_names.breaks(RELEASE, changed) == [
        f"{name}: 'default' was (13, 21), and is now (1, 2)"
    ]
