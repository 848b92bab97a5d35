"""Converts a network's weights between named NumPy arrays and the native module's flat ones."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _checks, _native
from ._errors import InvalidOption

_PATTERNS = 81
_NAMES = ("planes", "patterns", "features", "biases", "outputs", "output_biases", "adds_material")


def _shapes(
    planes: int, rows: int, columns: int, features: int, width: int
) -> dict[str, tuple[int, ...]]:
    """The shape of each array, for one mover."""
    return {
        "planes": (planes, rows, columns, width),
        "patterns": (rows - 1, columns - 1, _PATTERNS, width),
        "features": (features, width),
        "biases": (width,),
        "outputs": (width,),
        "output_biases": (),
    }


def export_weights(network: _native.ValueNetwork) -> dict[str, NDArray[Any]]:
    arrays, width, rows, columns, adds_material = network.weights()
    shapes = _shapes(-1, rows, columns, -1, width)
    shaped = {name: array.reshape(2, *shapes[name]) for name, array in arrays.items()}
    return {**shaped, "adds_material": np.array(adds_material)}


def _as_floats(name: str, value: ArrayLike) -> NDArray[np.float32]:
    try:
        with np.errstate(over="ignore"):
            return np.asarray(value, dtype=np.float32)
    except (TypeError, ValueError):
        raise InvalidOption(f"{name} must be an array of numbers") from None


def _for_both_movers(
    name: str, array: NDArray[np.float32], shape: tuple[int, ...]
) -> NDArray[np.float32]:
    if array.shape not in (shape, (2, *shape)):
        raise InvalidOption(
            f"{name} must have the shape {shape}, or {(2, *shape)} with a set for each mover, "
            f"not {array.shape}"
        )
    return np.broadcast_to(array, (2, *shape))


def import_weights(match: _native.Match, weights: Mapping[str, ArrayLike]) -> _native.ValueNetwork:
    if not isinstance(weights, Mapping):
        raise InvalidOption(f"weights must map names to arrays, not be {_checks.shown(weights)}")
    if unknown := [name for name in weights if name not in _NAMES]:
        raise InvalidOption(f"unknown weights {unknown[0]!r}. Choose from: {', '.join(_NAMES)}")
    arrays = {name: _as_floats(name, weights[name]) for name in weights}
    if "outputs" not in arrays or arrays["outputs"].ndim == 0:
        raise InvalidOption(
            "weights must have outputs: an array with a weight for each hidden unit"
        )
    width = arrays["outputs"].shape[-1]
    adds_material = bool(arrays.pop("adds_material", np.zeros(())).any())
    arrays.setdefault("biases", np.zeros(width, np.float32))
    arrays.setdefault("output_biases", np.zeros((), np.float32))

    features = len(_native.feature_counts(match))
    if features == 0 and "features" in arrays and arrays["features"].size > 0:
        raise InvalidOption("weights has features, but this game's encoding declares none")
    if arrays["output_biases"].shape == (1,):  # As most frameworks give it.
        arrays["output_biases"] = arrays["output_biases"].reshape(())
    planes, rows, columns, *_ = _native.shapes(match)
    shapes = _shapes(planes, rows, columns, features, width)
    both = {name: _for_both_movers(name, array, shapes[name]) for name, array in arrays.items()}
    output_biases = both.pop("output_biases").tolist()
    return _native.ValueNetwork.from_weights(match, both, width, output_biases, adds_material)
