"""A game's options as OpenSpiel's parameters, which have fixed types and cannot be None."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from .. import _native
from .._match import Match

_OWN_DEFAULTS = {"max_steps": 5000, "mover_plane": False, "position": "none"}
# Programs written against release 0.1 rely on these being integers in any game.
_ALWAYS_INTEGERS = ("captures_to_win", "turns")

_ESCAPE = re.compile(r"%([0-7][0-9A-F])")
_LOOKS_ESCAPED = re.compile(r"%(?=[0-7][0-9A-F])")
# OpenSpiel splits a game string at these characters. It also reads text that looks like a number or
# a boolean as one, unless its first character is escaped.
_NEEDS_ESCAPE = re.compile(r"[,=()\r\n]|\A(?=(?:[-+.0-9]+|[Tt]rue|[Ff]alse)\Z).")
_EMPTY_TEXT = "%00"  # OpenSpiel 1.5 takes an empty value for a number, and fails to read it.


def default_parameters(name: str) -> dict[str, Any]:
    entry = _native.GameEntry(name)
    parameters = dict(_OWN_DEFAULTS)
    for key, value in Match(name, seed=0).options.items():
        if key in entry.optional_integers() or (value is None and key in _ALWAYS_INTEGERS):
            parameters[key] = 0
        elif value is None or key == entry.secret_option():
            parameters[key] = "none"
        elif isinstance(value, tuple):
            parameters[key] = " ".join(map(str, value))
        elif isinstance(value, list):
            parameters[key] = "|".join(map(str, value))
        else:
            parameters[key] = value
    return parameters


def encode(parameters: dict[str, Any]) -> dict[str, Any]:
    """Percent-encodes whatever would not survive a round trip through a game string."""
    escaped = _substitute(_NEEDS_ESCAPE, _escaped, encode_percent_signs(parameters))
    return {k: _EMPTY_TEXT if v == "" else v for k, v in escaped.items()}


def encode_percent_signs(parameters: dict[str, Any]) -> dict[str, Any]:
    """Escapes only the percent signs that `decode` would otherwise take for escapes."""
    return _substitute(_LOOKS_ESCAPED, _escaped, parameters)


def decode(parameters: dict[str, Any]) -> dict[str, Any]:
    escaped = {k: "" if v == _EMPTY_TEXT else v for k, v in parameters.items()}
    return _substitute(_ESCAPE, lambda found: chr(int(found[1], 16)), escaped)


def _escaped(found: re.Match[str]) -> str:
    return f"%{ord(found[0]):02X}"


def _substitute(
    pattern: re.Pattern[str], replace: Callable[[re.Match[str]], str], parameters: dict[str, Any]
) -> dict[str, Any]:
    return {k: pattern.sub(replace, v) if isinstance(v, str) else v for k, v in parameters.items()}
