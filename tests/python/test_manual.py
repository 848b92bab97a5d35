"""The code in the README, the docs and the docstrings runs, and prints what they say."""

import doctest
import importlib
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest

import sixgames as sg

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = ["sixgames", *(m.name for m in pkgutil.walk_packages(sg.__path__, "sixgames."))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def failures(tests):
    runner = doctest.DocTestRunner(optionflags=FLAGS)
    return sum(runner.run(test).failed for test in tests)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_python_in_the_manual(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = "\n".join(blocks(page, "pycon"))
    assert not failures(
        [doctest.DocTestParser().get_doctest(session, {"sg": sg}, page.name, None, 0)]
    )
    scope = {"sg": sg}
    for script in blocks(page, "python"):
        exec(script, scope)


@pytest.mark.parametrize("name", MODULES)
def test_docstrings(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert not failures(
        doctest.DocTestFinder().find(importlib.import_module(name), globs={"sg": sg})
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_cpp_in_the_manual_is_taken_from_programs_that_are_built_and_run(page):
    def squeezed(text):
        return re.sub(r"\s+", "", text)

    programs = [squeezed(path.read_text()) for path in (ROOT / "examples").rglob("*.[ch]pp")]
    for block in blocks(page, "cpp"):
        assert any(squeezed(block) in program for program in programs), block


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"[^[]\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_import_loads_no_other_package():
    script = "import sys; old = set(sys.modules); import sixgames; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names <= {
        "sixgames",
        "numpy",
    }
