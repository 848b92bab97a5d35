"""The games as OpenSpiel's `Game` and `State`."""

from __future__ import annotations

import re
from typing import Any

import numpy as np
import pyspiel

from .. import _checks, _native
from .._errors import IllegalMove, InvalidOption
from .._match import Match, names
from ._encoding import legal_mask, playable, reward_of, shapes
from ._fleet_chance import FleetChance

_PREFIX = "sixgames_"
_MAX_STEPS = 5000

# A parameter cannot be None, so 0 stands for it in these.
_OPTIONAL_INTEGERS = ("captures_to_win", "turns")


def _default_parameters(name: str) -> dict[str, Any]:
    parameters: dict[str, Any] = {"max_steps": _MAX_STEPS, "position": "none"}
    for key, value in Match(name, seed=0).options.items():
        if key in _OPTIONAL_INTEGERS:
            parameters[key] = 0
        elif value is None or key == "fleets":
            parameters[key] = "none"
        else:
            parameters[key] = " ".join(map(str, value)) if isinstance(value, tuple) else value
    return parameters


def _as_game_string_keeps_it(value: Any) -> Any:
    """OpenSpiel cuts a game's string at commas, and reads text such as "2" back as a number."""
    if not isinstance(value, str):
        return value
    return value + " " if re.fullmatch(r"[-+.0-9]+", value) else value.replace(",", " ")


def _longest_game(match: Match) -> int | None:
    if match.name == "wythoff":
        return int(match.observation().sum())
    moves_a_cell = {"battleship": 2, "paratrooper": 1}.get(match.name)
    if moves_a_cell:
        return moves_a_cell * shapes(match).actions
    return (match.options["quiet_limit"] or None) if match.name == "tac_tickle" else None


def _game_type(name: str) -> Any:
    kinds, hidden = pyspiel.GameType, name == "battleship"
    chance, information = kinds.ChanceMode, kinds.Information
    return pyspiel.GameType(
        short_name=_PREFIX + name,
        long_name=f"sixgames: {_native.about(name)[1]}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=chance.EXPLICIT_STOCHASTIC if hidden else chance.DETERMINISTIC,
        information=(
            information.IMPERFECT_INFORMATION if hidden else information.PERFECT_INFORMATION
        ),
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_default_parameters(name),
    )


class Game(pyspiel.Game):  # type: ignore[misc]
    """`register` derives a class from this for each game."""

    name: str
    kind: Any

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        defaults = self.kind.parameter_specification
        given = {**defaults, **(parameters or {})}
        options = {key: value for key, value in given.items() if value != defaults.get(key)}
        self.max_steps = _checks.whole("max_steps", options.pop("max_steps", _MAX_STEPS), 1)
        self.start = playable(Match(self.name, seed=0, **options))
        self.shapes = shapes(self.start)
        self.hidden = self.name == "battleship"
        dealt = self.hidden and "position" not in options
        self.chance = FleetChance(self.start, options.get("fleets")) if dealt else None
        info = pyspiel.GameInfo(
            num_distinct_actions=self.shapes.actions,
            max_chance_outcomes=self.chance.outcomes if self.chance else 0,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=min(self.max_steps, _longest_game(self.start) or self.max_steps),
        )
        super().__init__(
            self.kind, info, {k: _as_game_string_keeps_it(v) for k, v in given.items()}
        )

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

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_game, (self.name, self.get_parameters())


class State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        # None while chance draws the fleets.
        self.match = None if game.max_chance_nodes_in_history() else game.start.copy()
        self.draws: tuple[int, ...] = ()
        self.log = ""  # Each move, with its answer: all that is public.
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
        self.log += f"{move} {answer}; " if answer else f"{move}; "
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
            return f"drawing the fleets: {list(self.draws)}"
        return f"{self.match}\n{self.match.position}"

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, (self.get_game(), self.history())

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()


class Observer:
    """One player's knowledge. With perfect recall, or without its own secrets, it is text only."""

    def __init__(self, game: Game, kind: Any) -> None:
        own = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._kind = kind
        self._hidden = game.hidden
        self._sees_board = kind.public_info and not kind.perfect_recall and (own or not game.hidden)
        planes = np.zeros(game.shapes.observation, np.float32)
        self.tensor = planes.reshape(-1) if self._sees_board else None
        self.dict = {"observation": planes} if self._sees_board else {}

    def set_from(self, state: State, player: int) -> None:
        if self._sees_board:
            self.dict["observation"][...] = state.match.observation(player) if state.match else 0

    def string_from(self, state: State, player: int) -> str:
        if state.match is None:
            return f"player {player}; {len(state.draws)} drawn"
        if self._sees_board:
            return str(state.match.view(player))
        owners = {
            pyspiel.PrivateInfoType.SINGLE_PLAYER: [player],
            pyspiel.PrivateInfoType.ALL_PLAYERS: [0, 1],
        }.get(self._kind.private_info, []) * self._hidden
        secrets = [f"{owner}'s fleet {state.match.options['fleets'][owner]}; " for owner in owners]
        return "".join(secrets) + (state.log if self._kind.public_info else "")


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


def _load_game(name: str, parameters: dict[str, Any]) -> Any:
    register()
    return pyspiel.load_game(_PREFIX + name, parameters)


def _replay(game: Game, history: list[int]) -> State:
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state
