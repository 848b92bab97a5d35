"""Saving a game for a person who has named no file."""

import itertools
import os
from pathlib import Path

from ._match import Match


def unused_path(name: str, folder: Path) -> Path:
    """Such as `sixgames-focus-1.txt`."""
    paths = (folder / f"sixgames-{name}-{number}.txt" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def save_under_new_name(match: Match, folder: Path) -> Path:
    path = unused_path(match.name, folder)
    match.save(path)
    return path
