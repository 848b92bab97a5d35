"""The keys that the terminal prints with `--json`, which other programs read."""

import json
import shlex
from collections.abc import Iterator

from . import terminal

# They run in the folder of the release's files.
COMMANDS = (
    "list",
    "solve wythoff --option piles=3,4 --all-moves",
    "solve paratrooper --most-crosses -o width=4 -o height=4",
    "review records/wythoff.txt --seconds 0.01",
    "arena wythoff 1 random --games 2",
    "arena tac_tickle level=1,seconds=1,nodes=9,depth=1,threads=1,memory=9999999,algorithm=mcts 1"
    " --games 2",
    "arena sixteen_soldiers level=1,tables=tables/optional 1 --games 2 -o quiet_limit=2",
    "puzzle puzzles/tallies.txt --explain --heat-map",
    "generate --clues tallies --difficulty easy --seed 1",
    "advise -o width=3 -o height=1 -o ships=2",
    "tables verify tables/optional",
    "tables show tables/optional",
)


def _keys(value: object, prefix: str = "") -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, prefix)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield prefix + key
            yield from _keys(item, f"{prefix}{key}.")


def printed_by(command: str) -> list[str]:
    """Nested keys are joined by dots."""
    return sorted(set(_keys(json.loads(terminal.run([*shlex.split(command), "--json"])))))
