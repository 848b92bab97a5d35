"""The games as OpenSpiel's `Game` and `State`."""

from __future__ import annotations

import base64
import pickle
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel

from .. import _checks, _native
from .._errors import IllegalMove, InvalidOption
from .._match import Match, names, native_match
from ._chance import chance_of
from ._encoding import legal_mask, playable, reward_of, shapes
from ._move_log import MoveLog
from ._open_spiel_observer import Observer
from ._open_spiel_parameters import decode, default_parameters, encode, encode_percent_signs

_PREFIX = "sixgames_"


def _game_type(name: str) -> Any:
    kinds, entry = pyspiel.GameType, _native.GameEntry(name)
    chance, information = kinds.ChanceMode, kinds.Information
    return pyspiel.GameType(
        short_name=_PREFIX + name,
        long_name=f"sixgames: {entry.title()}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=chance.EXPLICIT_STOCHASTIC if entry.has_chance() else chance.DETERMINISTIC,
        information=(
            information.IMPERFECT_INFORMATION
            if entry.has_secrets()
            else information.PERFECT_INFORMATION
        ),
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=encode(default_parameters(name)),
    )


class Game(pyspiel.Game):  # type: ignore[misc]
    """`register` derives a class from this for each game."""

    name: str
    kind: Any

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        defaults = decode(self.kind.parameter_specification)
        self._parameters = {**defaults, **decode(parameters or {})}
        options = {k: v for k, v in self._parameters.items() if v != defaults.get(k)}
        max_steps = options.pop("max_steps", defaults["max_steps"])
        self.max_steps = _checks.whole("max_steps", max_steps, 1)
        self.mover_plane = bool(options.pop("mover_plane", False))
        self.options = options
        self.entry = _native.GameEntry(self.name)
        self.start = playable(Match(self.name, seed=0, **options))
        self.shapes = shapes(self.start)
        self.chance = chance_of(self.start, options)
        max_moves = _native.max_moves(native_match(self.start))
        info = pyspiel.GameInfo(
            num_distinct_actions=self.shapes.actions,
            max_chance_outcomes=self.chance.outcomes if self.chance else 0,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=min(self.max_steps, max_moves or self.max_steps),
        )
        super().__init__(self.kind, info, encode(self._parameters))

    def get_parameters(self) -> dict[str, Any]:
        """Returns the parameters without the escapes that only a game string needs."""
        return encode_percent_signs(self._parameters)

    def new_initial_state(self) -> State:
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.chance.nodes if self.chance else 0

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> Observer:
        # Without a kind, OpenSpiel's C++ side passes the parameters first.
        if isinstance(kind, dict):
            kind, parameters = None, kind
        if parameters:
            raise InvalidOption("an observer of these games takes no parameters")
        return Observer(self, kind or pyspiel.IIGObservationType(perfect_recall=False))

    def imagine(self, match: Match, player: int, seed: int) -> Match:
        """A match with no history, at a position that `player` cannot tell from this one's."""
        position = _native.imagine_position(native_match(match), player, seed)
        options = {k: v for k, v in self.options.items() if k != self.entry.secret_option()}
        return Match(self.name, **{**options, "position": position})

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_game, (self.name, self.get_parameters())


class State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel serialises these attributes by name, so saved states depend on the names."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        # The match is None until the chance nodes have dealt it.
        self.match = None if game.max_chance_nodes_in_history() else game.start.copy()
        self.draws: tuple[int, ...] = ()
        self.log: MoveLog | str = ""  # The public history: each move and its answer.
        self.moves_left = game.max_steps

    def current_player(self) -> Any:
        if self.match is None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self.match.to_move

    def is_terminal(self) -> bool:
        return self.match is not None and (self.match.is_over or self.moves_left == 0)

    def returns(self) -> list[float]:
        return [reward_of(self.match, player) if self.match else 0.0 for player in (0, 1)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        count = 0 if self.match else self.get_game().chance.outcomes
        return [(outcome, 1 / count) for outcome in range(count)]

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> Any:
        """A state that the player cannot tell from this one, made from what that player knows."""
        player = _checks.whole("player", player_id, 0, 1)
        game = self.get_game()
        if not game.entry.has_secrets():
            return self.clone()
        if self.match is None:
            state = game.new_initial_state()
            for _ in self.draws:
                state.apply_action(_below(game.chance.outcomes, probability_sampler))
            return state
        seed = _below(2**32, probability_sampler) << 32 | _below(2**32, probability_sampler)
        # The true chance outcomes would reveal the secrets, so each is replaced by 0.
        history = [
            (step.player, 0 if step.player < 0 else step.action) for step in self.full_history()
        ]
        state = _blank_state(game, history)
        state.match = game.imagine(self.match, player, seed)
        state.draws = (0,) * len(self.draws)
        state.log = self.log
        state.moves_left = self.moves_left
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return np.flatnonzero(legal_mask(self.match)).tolist() if self.match else []

    def _apply_action(self, action: int) -> None:
        if self.match is None:
            self._draw(action)
            return
        if self.moves_left == 0:
            raise IllegalMove("the game is over: it has reached max_steps")
        move = self.match.move_of(action)
        answer = self.match.play(move).answer
        self.log = MoveLog(self.log, f"{move} {answer}; " if answer else f"{move}; ")
        self.moves_left -= 1

    def _draw(self, outcome: int) -> None:
        chance = self.get_game().chance
        if not 0 <= outcome < chance.outcomes:
            raise IllegalMove(f"chance has outcomes 0 to {chance.outcomes - 1}, not {outcome}")
        self.draws += (outcome,)
        if len(self.draws) == chance.nodes:
            self.match = chance.deal(self.draws)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"draw {action}"
        return str(self.get_game().start.move_of(action))

    def __str__(self) -> str:
        if self.match is None:
            return f"dealing: {list(self.draws)}"
        return f"{self.match}\n{self.match.position}"

    def __reduce__(self) -> tuple[Any, ...]:
        """Uses `serialize`, because replaying the history would not rebuild a resampled state."""
        return _deserialize, (self.get_game(), self.serialize())

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()


def _below(bound: int, probability_sampler: Callable[[], float]) -> int:
    return min(int(probability_sampler() * bound), bound - 1)


def _blank_state(game: Game, history: list[tuple[int, int]]) -> Any:
    """An initial state with these players and actions as its history.

    Only deserialisation lets Python set a history without playing it.
    """
    actions = ",".join(f"{player}:{action}" for player, action in history)
    attributes = base64.b64encode(pickle.dumps({})).decode()
    return game.deserialize_state(
        f"history={actions}\nmove_number={len(history)}\n__dict__={attributes}"
    )


def register() -> None:
    known = set(pyspiel.registered_names())
    for name in names():
        if _PREFIX + name in known:
            continue
        try:
            shapes(Match(name, seed=0))
        except InvalidOption:  # A user's game, with no encoding.
            continue
        kind = _game_type(name)
        pyspiel.register_game(kind, type(_PREFIX + name, (Game,), {"name": name, "kind": kind}))


# Released pickles refer to the next three functions by name, so do not rename or move them.


def _load_game(name: str, parameters: dict[str, Any]) -> Any:
    register()
    return pyspiel.load_game(_PREFIX + name, parameters)


def _replay(game: Game, history: list[int]) -> State:
    """Reads a pickle of release 0.1, which dealt users' games from seed 0 with no chance nodes."""
    if game.entry.secret_noun() is None:
        history = [0] * game.max_chance_nodes_in_history() + history
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def _deserialize(game: Game, text: str) -> Any:
    return game.deserialize_state(text)
