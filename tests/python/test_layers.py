import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MAY_INCLUDE = {
    "core": {"core"},
    "rules": {"core", "rules"},
    "search": {"core", "search"},
    "engines": {"core", "rules", "search", "engines"},
    "play": {"core", "search", "play"},
    "runtime": {"core", "rules", "search", "engines", "play", "runtime"},
    "testing": {"core", "search", "testing"},
}


@pytest.mark.parametrize("layer", MAY_INCLUDE)
def test_layers_include_one_way(layer):
    files = [*(ROOT / "include/games" / layer).rglob("*.hpp"), *(ROOT / "src" / layer).rglob("*pp")]
    assert files
    for file in files:
        included = set(re.findall(r'#include (?:<games/|")(\w+)/', file.read_text()))
        assert included <= MAY_INCLUDE[layer], file
