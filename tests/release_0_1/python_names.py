"""Describes the package's public names, and finds what a later description breaks."""

import ast
import dataclasses
import inspect
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import sixgames as sg

Entry = dict[str, Any]
Parameter = inspect.Parameter

# Members that callers reach through syntax or built-in functions.
_OPERATORS = ("__contains__", "__eq__", "__getitem__", "__iter__", "__len__", "__str__")
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def _as_literal(default: Any) -> Any:
    """A signature is read back as Python, which the `repr` of a sentinel or an enum is not."""
    return repr(default) if default is not Parameter.empty and "<" in repr(default) else default


def _signature(function: Any, drop_self: bool = False) -> str:
    """As in a `def`, without annotations."""
    try:
        signature = inspect.signature(function)
    except ValueError:  # It is written in C++.
        return "(*args, **kwargs)"
    fields = dataclasses.fields(function) if dataclasses.is_dataclass(function) else ()
    made = {f.name: f.default_factory() for f in fields if callable(f.default_factory)}
    parameters = [
        Parameter(p.name, p.kind, default=_as_literal(made.get(p.name, p.default)))
        for p in signature.parameters.values()
    ]
    return str(inspect.Signature(parameters[drop_self:]))


def _member(cls: type, name: str) -> Entry:
    """Fields and properties are alike to a caller, so either may become the other."""
    member = inspect.getattr_static(cls, name, None)
    if isinstance(member, classmethod | staticmethod):
        return {"is": "class method", "takes": _signature(getattr(cls, name))}
    if inspect.isfunction(inspect.unwrap(member)):
        return {"is": "method", "takes": _signature(member, drop_self=True)}
    if isinstance(member, property):
        settable = member.fset is not None
    else:
        frozen = dataclasses.is_dataclass(cls) and cls.__dataclass_params__.frozen
        settable = not frozen and not issubclass(cls, tuple)
    return {"is": "attribute", "settable": True} if settable else {"is": "attribute"}


def _members(name: str, cls: type, inherited: bool) -> dict[str, Entry]:
    package = cls.__module__.partition(".")[0]
    found = {}
    for owner in cls.__mro__[:-1]:
        if inherited or owner.__module__.partition(".")[0] == package:
            for member in [*inspect.get_annotations(owner), *vars(owner)]:
                if member in _OPERATORS:
                    found[f"{name}.{member}"] = {"is": "operator"}
                elif not member.startswith("_"):
                    found[f"{name}.{member}"] = _member(cls, member)
    return dict(sorted(found.items()))


def _class(cls: type, exported: dict[Any, str]) -> Entry:
    entry: Entry = {"is": "class"}
    bases = [
        exported.get(base, base.__name__)
        for base in cls.__mro__[1:-1]
        if base in exported or base.__module__ == "builtins"
    ]
    if bases:
        entry["bases"] = bases
    # A constructor that takes an object of the private native module is no part of the interface.
    takes_native = "_native." in str(getattr(cls.__init__, "__annotations__", ""))
    if not issubclass(cls, BaseException) and not takes_native:
        entry["takes"] = _signature(cls)
    if dataclasses.is_dataclass(cls):
        entry["fields"] = [field.name for field in dataclasses.fields(cls)]
    if hasattr(cls, "_fields"):
        entry["unpacks_to"] = list(cls._fields)
    if cls.__hash__ is not None:
        entry["hashable"] = True
    return entry


def describe_module(module: ModuleType, prefix: str, inherited: bool = True) -> dict[str, Entry]:
    """The names in `__all__`, their members, and the submodules that `dir` offers."""
    values = {name: getattr(module, name) for name in module.__all__}
    exported = {value: name for name, value in values.items() if isinstance(value, type)}
    found: dict[str, Entry] = {prefix: {"is": "module"}}
    for name, value in values.items():
        path = f"{prefix}.{name}"
        if isinstance(value, type):
            found |= {path: _class(value, exported)} | _members(path, value, inherited)
        elif callable(value):
            found[path] = {"is": "function", "takes": _signature(value)}
        else:
            found[path] = {"is": type(value).__name__}
    for name in dir(module):
        part = None if name.startswith("_") else getattr(module, name)
        if isinstance(part, ModuleType) and part.__name__ == f"{module.__name__}.{name}":
            found |= describe_module(part, f"{prefix}.{name}", inherited)
    return found


def describe(inherited: bool = True) -> dict[str, Entry]:
    """A snapshot sets `inherited` to false, as the members of other packages are not promised."""
    found = describe_module(sg, "sixgames", inherited)
    found["sixgames.__version__"] = {"is": type(sg.__version__).__name__}

    # These functions return objects whose classes are in no `__all__`.
    board = sg.notebook.play("tac_tickle")
    board.close()
    for call, result in {
        "notebook.play": board,
        "rl.gymnasium_env": sg.rl.gymnasium_env("tac_tickle"),
        "rl.pettingzoo_env": sg.rl.pettingzoo_env("tac_tickle"),
    }.items():
        found |= _members(f"sixgames.{call}()", type(result), inherited)

    for game in sg.names():
        for option, default in sg.Match(game, seed=0).options.items():
            # Fleets are drawn from the seed, and have no fixed default.
            shown = {} if option == "fleets" else {"default": repr(default)}
            found[f"Match({game}, {option}=)"] = {"is": "option", **shown}
    return found


def _parameters(signature: str) -> list[Parameter]:
    arguments = ast.parse(f"def f{signature}: ...").body[0].args
    kinds = [(a, Parameter.POSITIONAL_ONLY) for a in arguments.posonlyargs]
    kinds += [(a, Parameter.POSITIONAL_OR_KEYWORD) for a in arguments.args]
    defaults = [None] * (len(kinds) - len(arguments.defaults)) + arguments.defaults
    kinds += [(a, Parameter.KEYWORD_ONLY) for a in arguments.kwonlyargs]
    defaults += [*arguments.kw_defaults, None, None]
    kinds += [(arguments.vararg, _VARIADIC[0]), (arguments.kwarg, _VARIADIC[1])]
    return [
        Parameter(a.arg, kind, default=ast.unparse(default) if default else Parameter.empty)
        for (a, kind), default in zip(kinds, defaults, strict=True)
        if a is not None
    ]


def _successor(old: Parameter, index: int, new: list[Parameter]) -> Parameter | None:
    """The new parameter that gets the argument in every way that the old one did."""
    for place, candidate in enumerate(new):
        if old.kind in _VARIADIC:
            fits = candidate.kind == old.kind
        else:
            by_place = place == index and candidate.kind in _POSITIONAL
            by_name = candidate.name == old.name and candidate.kind in (
                Parameter.POSITIONAL_OR_KEYWORD,
                Parameter.KEYWORD_ONLY,
            )
            fits = (by_place or old.kind == Parameter.KEYWORD_ONLY) and (
                by_name or old.kind == Parameter.POSITIONAL_ONLY
            )
        if fits:
            return candidate
    return None


def _signature_breaks(old_text: str, new_text: str) -> Iterator[str]:
    old, new = _parameters(old_text), _parameters(new_text)
    kept = set()
    for index, parameter in enumerate(old):
        successor = _successor(parameter, index, new)
        if successor is None:
            yield f"parameter {parameter.name} is gone or has moved: {old_text} became {new_text}"
            continue
        kept.add(successor.name)
        if parameter.default not in (Parameter.empty, successor.default):
            yield f"parameter {parameter.name} no longer defaults to {parameter.default}"
    had_star_args = any(p.kind == Parameter.VAR_POSITIONAL for p in old)
    for parameter in new:
        if parameter.name in kept or parameter.kind in _VARIADIC:
            continue
        if parameter.default is Parameter.empty:
            yield f"new parameter {parameter.name} has no default"
        elif had_star_args and parameter.kind in _POSITIONAL:
            yield f"new parameter {parameter.name} takes an argument from *args"


def _entry_breaks(old: Entry, new: Entry) -> Iterator[str]:
    for key, was in old.items():
        now = new.get(key)
        if key == "takes" and now is not None:
            yield from _signature_breaks(was, now)
        elif key == "bases":
            yield from (f"is no longer a {base}" for base in was if base not in (now or ()))
        elif key == "fields" and (now or [])[: len(was)] == was:
            continue
        elif now != was:
            yield f"{key!r} was {was}, and is now {now}"


def breaks(old: dict[str, Entry], new: dict[str, Entry]) -> list[str]:
    """A line for each change that could fail a program written against `old`."""
    return [
        f"{name}: {fault}"
        for name, entry in old.items()
        for fault in (_entry_breaks(entry, new[name]) if name in new else ["is gone"])
    ]
