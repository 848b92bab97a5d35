import argparse
import subprocess
import sys

import pytest

import sixgames as sg

from . import flags, json_keys, terminal
from .stored import INTERFACE, read

JSON_KEYS = read(INTERFACE / "json_keys.json")


def test_every_command_and_flag_is_kept():
    breaks = flags.breaks(read(INTERFACE / "flags.json"), flags.describe())
    assert not breaks, "\n".join(breaks)


@pytest.mark.usefixtures("in_files")
@pytest.mark.parametrize("command", JSON_KEYS)
def test_json_keeps_its_keys(command):
    assert set(JSON_KEYS[command]) - set(json_keys.printed_by(command)) == set()


def test_the_package_runs_as_a_module():
    command = [sys.executable, "-m", "sixgames", "--version"]
    assert sg.__version__ in subprocess.check_output(command, text=True)


@pytest.mark.parametrize("arguments", [["solve", "no_such_game"], ["review", "no_such_file"]])
def test_a_bad_argument_or_file_gives_status_2(arguments):
    assert terminal.run(arguments, status=2) == ""


# The rest test the comparison itself, on changes to this parser.
BEFORE = """
play = parser.add_subparsers().add_parser("play")
add = play.add_argument
add("game"); add("rival", nargs="?", default="3")
add("--level", type=int, default=3)
add("--side", choices=["person", "engine"])
add("--option", "-o", action="append")
add("--json", action="store_true")
add("--load"); add("--position")
"""


def breaks_after(old, new):
    assert BEFORE.count(old) == 1

    def describe(source):
        parser = argparse.ArgumentParser()
        exec(source, {"parser": parser})
        return flags.describe_parser(parser, "p")

    return flags.breaks(describe(BEFORE), describe(BEFORE.replace(old, new)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('add("--load")', 'add("--load"); add("--new")'),
        ('add("--load")', 'add("--load"); add("last", nargs="?")'),
        ('"--level"', '"-l", "--level"'),
        ('"--option", "-o"', '"-o", "--option"'),
        ('"engine"]', '"engine", "random"]'),
        ("type=int", "type=float"),
        ('add("game")', 'add("name")'),
        ('add("game")', 'add("game", nargs="?", default="focus")'),
    ],
)
def test_growth_passes(old, new):
    assert breaks_after(old, new) == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"play"', '"start"', "p play: is gone"),
        ("--level", "--strength", "p play --level: is gone"),
        (', "-o"', "", "p play -o: is gone"),
        ("default=3", "default=4", "p play --level: no longer defaults to 3"),
        ("default=3", "default=3, required=True", "p play --level: is now required"),
        ("default=3", "default=3, choices=[3]", "p play --level: now takes only [3]"),
        (', "engine"', "", "p play --side: now takes only ['person']"),
        (', action="append"', "", "p play --option: can no longer be repeated"),
        (', action="store_true"', "", "p play --json: took 0 values, and now takes 1"),
        ('"--load"', '"--load", type=int', "p play --load: now takes only values of type int"),
        ('nargs="?", ', "", "p play #2: is now required"),
        ('add("game")', 'add("first"); add("game")', "p play #1: game has moved"),
        ('add("--load")', 'add("--load"); add("last")', "p play #3: is new, and required"),
        (
            'add("--load")',
            'add = play.add_mutually_exclusive_group().add_argument; add("--load")',
            "p play --load: can no longer go with --position",
        ),
    ],
)
def test_a_break_is_named(old, new, message):
    assert message in breaks_after(old, new)
