"""An environment's arguments as JSON, and back."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import Any

from gymnasium.envs.registration import EnvSpec

from .. import _checks
from .._engine import Engine
from .._errors import InvalidOption


class Spec(EnvSpec):
    """Keeps the arguments as they were given, and converts them only for `to_json`."""

    @classmethod
    def of(cls, spec: EnvSpec) -> Spec:
        return cls(**{f.name: getattr(spec, f.name) for f in dataclasses.fields(spec) if f.init})

    def to_json(self) -> str:
        kwargs = {
            key: _opponent_to_json(value) if key == "opponent" else _option_to_json(value)
            for key, value in self.kwargs.items()
        }
        return EnvSpec.to_json(dataclasses.replace(self, kwargs=kwargs))

    def __eq__(self, other: object) -> bool:
        """Ignores the class, so that this equals the plain `EnvSpec` that `from_json` returns."""
        return vars(self) == vars(other) if isinstance(other, EnvSpec) else NotImplemented


def engine_from_json(settings: dict[str, Any]) -> Engine:
    try:
        return Engine(**settings)
    except TypeError as error:
        raise InvalidOption(f"a dict as opponent must hold an Engine's settings: {error}") from None


def _opponent_to_json(opponent: object) -> object:
    if opponent is None:
        return None
    if type(opponent) is dict:
        opponent = engine_from_json(opponent)
    advice = "pickle the spec instead, or leave the opponent out and give it to gymnasium.make"
    if type(opponent) is not Engine:
        raise InvalidOption(
            f"the opponent {_checks.shown(opponent)} cannot be written as JSON, as only a plain "
            f"Engine can: {advice}"
        )
    for key, value in opponent.settings.items():
        if not isinstance(value, int | float | str):
            raise InvalidOption(f"the opponent's {key} cannot be written as JSON: {advice}")
    return opponent.settings


def _option_to_json(value: Any) -> Any:
    """Reads a value as `Match` does: NumPy's types as Python's, and a fleet or the like as text."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, Sequence):
        return [_option_to_json(item) for item in value]
    return str(value)
