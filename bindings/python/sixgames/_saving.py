"""Saving a game for a person who has named no file."""

import itertools
import os
from pathlib import Path

from ._match import Match


def save_under_new_name(match: Match, folder: Path) -> Path:
    """Writes a file such as `sixgames-focus-1.txt`, and replaces none."""
    paths = (folder / f"sixgames-{match.name}-{number}.txt" for number in itertools.count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    match.save(path)
    return path
