"""The comments at the top of a record that `--save` writes, and that `review` shows."""

import os
import re
from pathlib import Path

from .. import ArenaGame, Match, TournamentGame, _native

_OPENING = "Opening moves that the players did not choose: "
_MAX_NOTE_CHARACTERS = 2000


def notes_on(game: ArenaGame | TournamentGame, match: Match) -> str:
    seats = (f"{name} is {match._native.player_name(i)}" for i, name in enumerate(game.players))
    notes = [f"{', and '.join(seats)}.", f"Result: {game.reason}"]
    if opening_moves := len(match.history) - game.moves:
        notes.append(f"{_OPENING}{opening_moves}")
    return "".join(f"# {note[:_MAX_NOTE_CHARACTERS]}\n" for note in notes)


def read_notes(path: str) -> list[str]:
    """Call this once the record has loaded. A pipe cannot be read twice, so it has no notes."""
    if not os.path.isfile(path):
        return []
    comments = _native.comments_before_heading(Path(path).read_bytes())
    spaced = (" ".join(comment.split()) for comment in comments)
    notes = ("".join(filter(str.isprintable, comment)).strip("# ") for comment in spaced)
    return [note for note in notes if note]


def opening_moves_in(notes: list[str]) -> int:
    found = re.search(_OPENING + r"(\d{1,6})", "\n".join(notes))
    return int(found[1]) if found else 0
