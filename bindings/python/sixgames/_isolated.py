from __future__ import annotations

import os
import sys
from typing import Any

from . import _native, _players
from ._errors import InvalidOption
from ._match import registering_modules
from ._program import ProcessPlayer, process_settings

# The child takes its path first, since that may be how it finds this package.
_START = "import sys; sys.path[:] = sys.argv[1:]; import sixgames._isolated_child as c; c.main()"


def _search_path() -> list[str]:
    return [os.path.abspath(folder) for folder in sys.path if isinstance(folder, str)]


class Isolated(ProcessPlayer):
    """Runs a Python player in a process of its own, so that its faults cost only its own games.

    This guards against mistakes. It is no sandbox for hostile code: the player runs with your own
    rights, and can read and change your files.

    Args:
        player: a function of a view, or an object with `choose(view)`. It is copied as it is now,
            with its code if that is from a notebook or a script.
        startup: the seconds that it may take to be ready for a game, off its clock.
        timeout: with no clock, the seconds that a move may take.
        log: a file that gets all that the player prints.

    >>> import os
    >>> result = sg.arena("focus", sg.Engine(1), sg.Isolated(lambda view: os._exit(3)), games=2)
    >>> result.games[0].reason
    'b forfeits: it exited with status 3'
    """

    def __init__(
        self,
        player: _players.AnyPlayer,
        *,
        startup: float = 10,
        timeout: float = 60,
        log: str | os.PathLike[str] | None = None,
    ) -> None:
        from ._pickling import pickled_with_code

        _players.check_is_player("the player", player)
        try:
            pickled = pickled_with_code(player)
        except Exception as error:
            raise InvalidOption(
                f"the player cannot be sent to another process ({error}); "
                "let it open such things in a reseeded(seed) method that returns a fresh player"
            ) from error
        super().__init__(
            {
                "player": pickled,
                "label": _players.label_of(player),
                "path": _search_path(),
                "modules": list(registering_modules),
                **process_settings(startup, timeout, log),
            }
        )

    def _make_native(self, game: str) -> _native.Program:
        import pickle

        given: dict[str, Any] = self._settings
        # This may run on another machine, which has its own Python and its own path.
        path = dict.fromkeys([*_search_path(), *given["path"]])
        modules = list(dict.fromkeys([*given["modules"], *registering_modules]))
        task = pickle.dumps((modules, game, given["player"]))
        return _native.Program(
            [os.fsencode(word) for word in (sys.executable, "-u", "-c", _START, *path)],
            False,
            {},
            None,
            None,
            1,  # With no clock, a depth tells the player of no time; the child ignores it.
            given["startup"],
            given["timeout"],
            given["log"],
            len(task).to_bytes(8, "little") + task,
        )

    def _label(self) -> str:
        return str(self._settings["label"])

    def __repr__(self) -> str:
        return f"Isolated({self._label()})"
