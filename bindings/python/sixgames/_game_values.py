"""What the library can tell of a game's states without being told: their parts, size and text."""

from __future__ import annotations

import ast
import dataclasses
import enum
import gc
import re
import sys
import types
from collections.abc import Mapping
from typing import Any


def compared_attributes(kind: type) -> tuple[str, ...] | None:
    """The attributes that decide whether two objects of the class are equal, if that is known."""
    if issubclass(kind, enum.Enum):
        return ("_name_",)
    # A dataclass's own `__eq__` is compiled from a string. One from a file is the user's.
    source = getattr(getattr(kind.__eq__, "__code__", None), "co_filename", None)
    if dataclasses.is_dataclass(kind) and source == "<string>":
        return tuple(part.name for part in dataclasses.fields(kind) if part.compare)
    return None


def deep_size(value: object) -> int:
    """The bytes of an object and of what it refers to, leaving out classes and code."""
    shared = (type, types.ModuleType, types.FunctionType)
    seen, waiting, size = {id(value)}, [value], 0
    while waiting and len(seen) < 10_000:
        size += sys.getsizeof(part := waiting.pop())
        new = {id(p): p for p in gc.get_referents(part) if id(p) not in seen}
        seen |= new.keys()
        waiting += [p for p in new.values() if not isinstance(p, shared)]
    return size


def _is_plain_record(kind: object) -> bool:
    if not isinstance(kind, type):
        return False
    return dataclasses.is_dataclass(kind) or (issubclass(kind, tuple) and hasattr(kind, "_fields"))


class ValueNotation:
    """Writes a value as Python would, and reads it back without running the text as code.

    Besides literals it knows frozensets, and the named tuples, dataclasses and enums that are among
    `names`, or that it has written.
    """

    def __init__(self, names: Mapping[str, object]) -> None:
        self._names = names
        self._written: dict[str, type] = {}

    def format(self, value: Any) -> str:
        kind = type(value)
        if isinstance(value, enum.Enum):
            self._written[kind.__name__] = kind
            return f"{kind.__name__}.{value.name}"
        if _is_plain_record(kind):
            self._written[kind.__name__] = kind
            names = getattr(kind, "_fields", None)
            names = names or [part.name for part in dataclasses.fields(kind) if part.init]
            parts = (f"{name}={self.format(getattr(value, name))}" for name in names)
            return f"{kind.__name__}({', '.join(parts)})"
        if isinstance(value, tuple):
            return f"({', '.join(map(self.format, value))}{',' * (len(value) == 1)})"
        if isinstance(value, frozenset):
            return f"frozenset([{', '.join(sorted(map(self.format, value)))}])"
        if isinstance(value, str | bytes):
            return repr(value)
        if kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
            return repr(value.item())
        return " ".join(re.sub(r" at 0x[0-9a-f]+", "", repr(value)).split())

    def parse(self, text: str) -> Any:
        """Raises `ValueError`."""
        try:
            return self._value_of(ast.parse(text.strip(), mode="eval").body)
        except (SyntaxError, TypeError, KeyError, RecursionError, MemoryError) as error:
            raise ValueError(str(error)) from None

    def _class_named(self, name: str) -> Any:
        return self._written.get(name) or self._names.get(name)

    def _value_of(self, node: ast.expr) -> Any:
        match node:
            case ast.Tuple(items) | ast.List(items):
                return tuple(map(self._value_of, items))
            case ast.Call(ast.Name("frozenset"), arguments, []):
                return frozenset(*map(self._value_of, arguments))
            case ast.Call(ast.Name(name), arguments, keywords):
                if not _is_plain_record(kind := self._class_named(name)):
                    raise ValueError(f"{name} is no named tuple or dataclass of this game")
                named = {str(keyword.arg): self._value_of(keyword.value) for keyword in keywords}
                return kind(*map(self._value_of, arguments), **named)
            case ast.Attribute(ast.Name(name), member):
                if not isinstance(kind := self._class_named(name), enum.EnumMeta):
                    raise ValueError(f"{name} is no enum of this game")
                return kind[member]
        return ast.literal_eval(node)
