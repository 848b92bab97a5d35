"""Where the release's interface and files are kept."""

import json
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
INTERFACE = FOLDER / "interface"
FILES = FOLDER / "files"
INCLUDE = FOLDER.parents[1] / "include"


def read(path: Path) -> dict[str, Any]:
    return json.loads(path.read_text("utf-8"))


def write(path: Path, entries: dict[str, Any]) -> None:
    """JSON with an entry a line, which is short and easy to search."""
    lines = (f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in entries.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
