import tempfile
from pathlib import Path

import pytest

from .header_checks import Compiler, members_program, names_program
from .stored import INCLUDE, INTERFACE, read

HEADERS = read(INTERFACE / "headers.json")
TYPES = read(INTERFACE / "types.json")


@pytest.fixture(scope="module")
def compiler():
    # Pytest would keep its own folder, and the precompiled header is large.
    with tempfile.TemporaryDirectory() as scratch:
        yield Compiler(INCLUDE, Path(scratch))


@pytest.mark.parametrize("header", HEADERS)
def test_a_header_brings_its_names(compiler, header):
    errors = compiler.errors(names_program(header, HEADERS, TYPES))
    assert not errors, errors


def test_types_keep_their_members(compiler):
    errors = compiler.errors(members_program(HEADERS, TYPES))
    assert not errors, errors


# The rest test the checks themselves, on changes to this header.
BEFORE = """
#define GAMES_VERSION 1
namespace games {
enum class Colour { red, green };
struct Limits { int depth = 0; int nodes = 0; };
class Stop { public: void request(); };
template <class G> concept Game = true;
}
"""


@pytest.fixture
def errors_after(tmp_path):
    headers = {"a.hpp": {"brings": [], "names": ["Colour", "GAMES_VERSION", "Game", "Stop"]}}
    types = {
        "Colour": {"values": ["red", "green"]},
        "Limits": {"fields": ["depth", "nodes"]},
        "Stop": {"members": ["request"]},
    }

    def check(old, new):
        assert BEFORE.count(old) == 1
        (tmp_path / "games").mkdir()
        (tmp_path / "games/a.hpp").write_text(BEFORE.replace(old, new))
        compiler = Compiler(tmp_path, tmp_path)
        programs = names_program("a.hpp", headers, types), members_program(headers, types)
        return "".join(map(compiler.errors, programs))

    return check


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("int nodes = 0;", "int nodes = 0; int threads = 1;"),
        ("green", "green, blue"),
        ("class Stop {", "struct Flag; using Stop = Flag; struct Flag {"),
    ],
)
def test_growth_passes(errors_after, old, new):
    assert errors_after(old, new) == ""


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("concept Game", "concept Rules", "Game"),
        ("GAMES_VERSION", "VERSION", "GAMES_VERSION"),
        ("{ public: void request(); }", "", "Stop"),
        ("public:", "", "request"),
        (", green", "", "green"),
        ("int depth = 0; int nodes = 0;", "int nodes = 0; int depth = 0;", "depth"),
    ],
)
def test_a_break_is_named(errors_after, old, new, name):
    assert name in errors_after(old, new)
