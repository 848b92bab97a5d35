"""Pickles a player together with the code that another process could not import."""

import contextlib
import functools
import io
import marshal
import sys
import types
from typing import Any

import cloudpickle


def _is_sent_whole(module: str | None) -> bool:
    by_value = ("__main__", *cloudpickle.list_registry_pickle_by_value())
    return module in by_value or module not in sys.modules


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> Any:
        # cloudpickle drops the name of the code's file, which the cause of a forfeit must give.
        if isinstance(value, types.CodeType):
            return marshal.loads, (marshal.dumps(value),)
        # It also refers to a cached function by name, even where it would send a plain one.
        if isinstance(value, functools._lru_cache_wrapper) and _is_sent_whole(value.__module__):
            return _cached, (value.__wrapped__, value.cache_parameters())
        return super().reducer_override(value)


def _can_be_imported(module: str) -> bool:
    package = module.partition(".")[0]
    return any(finder.find_spec(package, None) for finder in sys.meta_path)


def pickled_with_code(player: object) -> bytes:
    with contextlib.ExitStack() as stack:
        # cloudpickle sends the code of a notebook or a script, but not of a module loaded by path.
        name = getattr(player, "__module__", "__main__")
        if not _is_sent_whole(name) and not _can_be_imported(name):
            cloudpickle.register_pickle_by_value(sys.modules[name])
            stack.callback(cloudpickle.unregister_pickle_by_value, sys.modules[name])
        file = io.BytesIO()
        _Pickler(file).dump(player)
        return file.getvalue()
