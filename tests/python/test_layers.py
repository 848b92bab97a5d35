import ast
import graphlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MAY_INCLUDE = {
    "core": {"core"},
    "display": {"core", "display"},
    "search": {"core", "search"},
    "play": {"core", "search", "play"},
    "learning": {"core", "search", "play", "learning"},
    "rules": {"core", "display", "learning", "rules"},
    "engines": {"core", "search", "learning", "rules", "engines", "networks"},
    "battleship": {"core", "display", "search", "learning", "rules", "engines", "battleship"},
    "runtime": {"core", "display", "search", "play", "learning", "rules", "engines", "runtime"},
    "testing": {"core", "display", "search", "play", "learning", "testing"},
}
# The folders of src/battleship. Each may also include the headers that lie directly in it.
BATTLESHIP_MAY_INCLUDE = {
    "display": {"puzzle", "display"},
    "by_hand": {"puzzle", "display", "by_hand"},
    "formats": {"formats"},
    "layouts": {"layouts"},
    "shooter": {"layouts", "shooter"},
    "puzzle": {"formats", "layouts", "shooter", "puzzle"},
}

# A released header that has moved leaves a forwarding header, which belongs to no layer.
FORWARDING = {
    path
    for path in (ROOT / "include").rglob("*.hpp")
    if re.fullmatch(r"#pragma once\s+#include <\S+>\s*", path.read_text())
}


def code_in(*folders):
    files = {path for folder in folders for path in (ROOT / folder).rglob("*.[ch]pp")}
    return sorted(files - FORWARDING)


@pytest.mark.parametrize("layer", MAY_INCLUDE)
def test_layers_include_one_way(layer):
    files = code_in(f"include/games/{layer}", f"src/{layer}")
    assert files
    for file in files:
        included = set(re.findall(r'#include (?:<games/|")(\w+)/', file.read_text()))
        assert included <= MAY_INCLUDE[layer], file


def battleship_folders_included_by(file):
    return set(re.findall(r'#include "battleship/(\w+)/', file.read_text()))


@pytest.mark.parametrize("folder", BATTLESHIP_MAY_INCLUDE)
def test_battleship_folders_include_one_way(folder):
    files = code_in(f"src/battleship/{folder}")
    assert files
    for file in files:
        assert battleship_folders_included_by(file) <= BATTLESHIP_MAY_INCLUDE[folder], file


def test_shared_battleship_headers_include_no_folder():
    for file in (ROOT / "src/battleship").glob("*.hpp"):
        assert not battleship_folders_included_by(file), file


def test_only_released_programs_include_a_forwarding_header():
    old_names = [f"#include <{path.relative_to(ROOT / 'include')}>" for path in FORWARDING]
    assert old_names
    for file in code_in("include", "src", "bindings", "examples", "benchmarks", "tuning"):
        text = file.read_text()
        assert not [name for name in old_names if name in text], file


def test_the_packages_modules_import_one_way():
    """It counts imports inside functions, and those for annotations."""
    modules = {path.stem: path for path in (ROOT / "bindings/python/sixgames").glob("*.py")}
    imports = {name: set() for name in modules}
    for name, path in modules.items():
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom) and node.level:
                imports[name] |= {node.module} if node.module else {n.name for n in node.names}
    order = list(graphlib.TopologicalSorter(imports).static_order())  # It raises for a cycle.
    assert order.index("_match") < order.index("_engine")
