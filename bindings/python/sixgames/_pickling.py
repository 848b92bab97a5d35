"""Pickles a player together with the code that another process could not import."""

import contextlib
import io
import marshal
import sys
import types
from typing import Any

import cloudpickle


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> Any:
        # cloudpickle drops the name of the code's file, which the cause of a forfeit must give.
        if isinstance(value, types.CodeType):
            return marshal.loads, (marshal.dumps(value),)
        return super().reducer_override(value)


def _can_be_imported(module: str) -> bool:
    package = module.partition(".")[0]
    return any(finder.find_spec(package, None) for finder in sys.meta_path)


def pickled_with_code(player: object) -> bytes:
    with contextlib.ExitStack() as stack:
        # cloudpickle sends the code of a notebook or a script, but not of a module loaded by path.
        name = getattr(player, "__module__", None)
        is_sent = name in ("__main__", *cloudpickle.list_registry_pickle_by_value())
        if name in sys.modules and not is_sent and not _can_be_imported(name):
            cloudpickle.register_pickle_by_value(sys.modules[name])
            stack.callback(cloudpickle.unregister_pickle_by_value, sys.modules[name])
        file = io.BytesIO()
        _Pickler(file).dump(player)
        return file.getvalue()
