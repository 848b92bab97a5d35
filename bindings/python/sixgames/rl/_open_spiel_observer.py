"""What OpenSpiel shows a player: observations and information states."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
import pyspiel

from .._match import Match, native_match

if TYPE_CHECKING:
    from ._open_spiel import Game, State


class Observer:
    """Observes what one player knows.

    It gives only a string, and no tensor, if the observation type has perfect recall, or leaves out
    the public information, or does not show exactly that player's secrets.
    """

    def __init__(self, game: Game, kind: Any) -> None:
        own = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._kind = kind
        self._has_secrets = game.entry.has_secrets()
        self._secret_option = game.entry.secret_option()
        self._secret_noun = game.entry.secret_noun()
        self._mover_plane = game.mover_plane
        self._sees_board = (
            kind.public_info and not kind.perfect_recall and (own or not self._has_secrets)
        )
        self._board_planes, rows, columns = game.shapes.observation
        planes = np.zeros((self._board_planes + self._mover_plane, rows, columns), np.float32)
        self.tensor = planes.reshape(-1) if self._sees_board else None
        self.dict = {"observation": planes} if self._sees_board else {}

    def set_from(self, state: State, player: int) -> None:
        if not self._sees_board:
            return
        planes = self.dict["observation"]
        if state.match is None:
            planes[...] = 0
            return
        planes[: self._board_planes] = state.match.observation(player)
        if self._mover_plane:
            planes[-1] = state.match.to_move

    def string_from(self, state: State, player: int) -> str:
        match = state.match
        if match is None:
            drawn = len(state.draws) if self._has_secrets else list(state.draws)
            return f"player {player}; {drawn} drawn"
        if self._sees_board:
            if self._has_secrets and _diagram(match, player) is None:
                return f"{_view_text(match, player)}player {match.to_move} to move"
            return str(match.view(player))
        secrets = "".join(self._secrets(match, owner) for owner in self._owners(player))
        if not self._kind.public_info:
            return secrets
        deal = f"dealt {list(state.draws)}; " if state.draws and not self._has_secrets else ""
        return f"{secrets}{deal}{state.log}"

    def _owners(self, player: int) -> list[int]:
        """The players whose secrets this observer sees."""
        kinds = pyspiel.PrivateInfoType
        if not self._has_secrets or self._kind.private_info == kinds.NONE:
            return []
        return [0, 1] if self._kind.private_info == kinds.ALL_PLAYERS else [player]

    def _secrets(self, match: Match, owner: int) -> str:
        if self._secret_option is None or self._secret_noun is None:
            return _view_text(match, owner)
        return f"{owner}'s {self._secret_noun} {match.options[self._secret_option][owner]}; "


def _diagram(match: Match, player: int) -> str | None:
    """Returns the view's diagram, or None if it is only the fallback list of moves."""
    view = match.view(player)
    diagram = native_match(view).diagram()
    return None if diagram == " ".join(view.history) else diagram


def _view_text(match: Match, player: int) -> str:
    """Both the planes and the diagram, as either may leave out something that the player knows."""
    planes = match.observation(player).tobytes().hex()
    diagram = _diagram(match, player)
    return f"{player}'s view {planes}; " + (f"{diagram}; " if diagram else "")
