from __future__ import annotations

import os
import sys
from typing import Any

from . import _checks, _native, _players
from ._engine import Engine


def serve_ugi(name: str, player: _players.AnyPlayer | None = None, **options: Any) -> None:
    """Plays the game for a host that speaks UGI on standard input and output, until it says `quit`.

    The player is by default `Engine()`. What it prints goes to standard error.
    """
    player = Engine() if player is None else player
    _players.check_is_player("the player", player)
    native = player._native if _players.is_plain_engine(player) else _players.ChooserMaker(player)  # type: ignore[union-attr]
    sys.stdout.flush()
    answers = os.dup(1)
    try:
        os.dup2(2, 1)
        _native.serve_ugi(
            _checks.instance("the game's name", name, str), options, native, 0, answers
        )
    finally:
        sys.stdout.flush()
        os.dup2(answers, 1)
        os.close(answers)
