"""Describes the terminal's commands and flags, and finds what a later description breaks."""

import argparse
from collections.abc import Iterator
from typing import Any
from unittest import mock

from . import terminal

Entry = dict[str, Any]


class _Caught(BaseException):
    """Carries a parser out of the program before it parses."""


def _parser_for(*arguments: str) -> argparse.ArgumentParser:
    """The program builds a command's flags only when that command is given."""

    def catch(parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        raise _Caught(parser)

    with mock.patch.object(argparse.ArgumentParser, "parse_known_args", catch):
        try:
            terminal.run(arguments)
        except _Caught as caught:
            return caught.args[0]
    raise AssertionError("sixgames did not parse its arguments with argparse")


def _commands(parser: argparse.ArgumentParser) -> dict[str, argparse.ArgumentParser]:
    groups = (a for a in parser._actions if isinstance(a, argparse._SubParsersAction))
    return {name: command for group in groups for name, command in group.choices.items()}


def _argument(parser: argparse.ArgumentParser, action: argparse.Action) -> Entry:
    default = None if action.default == argparse.SUPPRESS else action.default
    entry = {
        "is": action.dest,
        "also": action.option_strings[1:],
        "values": 1 if action.nargs is None else action.nargs,
        "type": action.type.__name__ if action.type in (int, float) else None,
        "default": default,
        "choices": list(action.choices or ()),
        "required": action.required or None,
        "repeats": isinstance(action, argparse._AppendAction) or None,
        "excludes": [
            other.option_strings[0]
            for group in parser._mutually_exclusive_groups
            if action in group._group_actions
            for other in group._group_actions
            if other is not action
        ],
    }
    if action.option_strings:
        del entry["is"]
    return {key: value for key, value in entry.items() if value is not None and value != []}


def describe_parser(parser: argparse.ArgumentParser, path: str) -> dict[str, Entry]:
    """Positionals are known by their place, as in `sixgames arena #1`."""
    found: dict[str, Entry] = {path: {}}
    place = 0
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            found[path] = {"required": True} if action.required else {}
        elif action.option_strings:
            found[f"{path} {action.option_strings[0]}"] = _argument(parser, action)
        else:
            place += 1
            found[f"{path} #{place}"] = _argument(parser, action)
    for name, command in _commands(parser).items():
        found |= describe_parser(command, f"{path} {name}")
    return found


def describe() -> dict[str, Entry]:
    top = _parser_for()
    found = describe_parser(top, "sixgames")
    for name in _commands(top):
        found |= describe_parser(_commands(_parser_for(name))[name], f"sixgames {name}")
    return dict(sorted(found.items()))


def _by_every_spelling(entries: dict[str, Entry]) -> dict[str, Entry]:
    others = {
        f"{name.rpartition(' ')[0]} {spelling}": entry
        for name, entry in entries.items()
        for spelling in entry.get("also", ())
    }
    return entries | others


def _argument_breaks(old: Entry, new: Entry, old_flags: set[str]) -> Iterator[str]:
    made_optional = (old.get("values"), new.get("values")) == (1, "?")
    if old.get("values") != new.get("values") and not made_optional:
        yield f"took {old.get('values')} values, and now takes {new.get('values')}"
    if new.get("type") not in (old.get("type"), None, "float" if "type" in old else None):
        yield f"now takes only values of type {new['type']}"
    if old.get("default") != new.get("default") and not old.get("required"):
        yield f"no longer defaults to {old.get('default')}"
    if "choices" in new and not ("choices" in old and set(old["choices"]) <= set(new["choices"])):
        yield f"now takes only {new['choices']}"
    if new.get("required") and not old.get("required"):
        yield "is now required"
    if old.get("repeats") and not new.get("repeats"):
        yield "can no longer be repeated"
    for other in old_flags & set(new.get("excludes", ())) - set(old.get("excludes", ())):
        yield f"can no longer go with {other}"


def _places(entries: dict[str, Entry]) -> dict[tuple[str, str], str]:
    """Of each command's positionals, by name. A user never types the name, so it may change."""
    return {(name.rpartition(" ")[0], e["is"]): name for name, e in entries.items() if "is" in e}


def breaks(old: dict[str, Entry], new: dict[str, Entry]) -> list[str]:
    """A line for each change that could fail a command line written against `old`."""
    found = [
        f"{name}: is new, and required"
        for name, entry in new.items()
        if name not in old and "values" in entry and entry.get("required")
        if name.rpartition(" ")[0] in old
    ]
    places = _places(new)
    found += [
        f"{name}: {key[1]} has moved"
        for key, name in _places(old).items()
        if places.get(key, name) != name
    ]
    old, new = _by_every_spelling(old), _by_every_spelling(new)
    for name, entry in old.items():
        command = name.rpartition(" ")[0]
        flags = {other.removeprefix(f"{command} ") for other in old}
        faults = _argument_breaks(entry, new[name], flags) if name in new else ["is gone"]
        found += [f"{name}: {fault}" for fault in faults]
    return found
