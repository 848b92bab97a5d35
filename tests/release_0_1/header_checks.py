"""C++ that compiles only if the headers still bring what they brought."""

import os
import re
import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Headers = dict[str, dict[str, list[str]]]


def names_of(header: str, headers: Headers) -> set[str]:
    """A header's entry lists other headers whose names it brings too, and then the rest."""
    entry = headers[header]
    return set(entry["names"]).union(*(names_of(other, headers) for other in entry["brings"]))


def _name_check(name: str, types: dict[str, Any]) -> str:
    if name.isupper():
        return f"#ifndef {name}\n#error {name} is gone\n#endif"
    # A using-declaration takes any kind of name, but is content with a class that is only declared.
    whole = f" static_assert(sizeof(games::{name}) > 0);" if name in types else ""
    return f"namespace check_{name.replace('::', '_')} {{ using games::{name};{whole} }}"


def names_program(header: str, headers: Headers, types: dict[str, Any]) -> str:
    checks = (_name_check(name, types) for name in sorted(names_of(header, headers)))
    return "\n".join([f"#include <games/{header}>", *checks])


def _member_checks(name: str, entry: dict[str, list[str]]) -> Iterator[str]:
    full, label = f"games::{name}", name.replace("::", "_")
    for value in entry.get("values", ()):
        yield f"static_assert(sizeof({full}::{value}) > 0);"
    if fields := entry.get("fields"):
        # Designated initialisers compile only for an aggregate, and only in order.
        given = ", ".join(f".{field} = std::move(old.{field})" for field in fields)
        yield f"inline {full} rebuilt_{label}({full} old) {{ return {{{given}}}; }}"
    if members := entry.get("members"):
        usings = "".join(f"\n  using {full}::{member};" for member in members)
        yield f"struct Derived_{label} : {full} {{{usings}\n}};"


def members_program(headers: Headers, types: dict[str, Any]) -> str:
    includes = [f"#include <games/{header}>" for header in headers]
    checks = [check for name, entry in types.items() for check in _member_checks(name, entry)]
    return "\n".join(["#include <utility>", *includes, *checks])


class Compiler:
    """Checks programs against the headers in `include`."""

    def __init__(self, include: Path, scratch: Path) -> None:
        self._scratch = scratch
        self._command = [*shlex.split(os.environ.get("CXX", "c++")), "-std=c++20", f"-I{include}"]
        # The standard library and Boost take most of the time, so they are compiled only once.
        texts = "".join(path.read_text("utf-8") for path in include.rglob("*.hpp"))
        others = sorted(set(re.findall(r"^#include <((?!games/)[\w/]+(?:\.hpp)?)>", texts, re.M)))
        self._others = scratch / "others.hpp"
        self._others.write_text("".join(f"#include <{name}>\n" for name in others))
        precompile = ["-xc++-header", self._others, "-o", f"{self._others}.gch"]
        subprocess.run([*self._command, *precompile], check=True)

    def errors(self, program: str) -> str:
        """The compiler's messages, which quote the lines at fault; empty if it compiles."""
        source = self._scratch / "check.cpp"
        source.write_text(program + "\n")
        command = [*self._command, "-fsyntax-only", "-w", "-include", self._others, source]
        result = subprocess.run(command, capture_output=True, text=True)
        return "" if result.returncode == 0 else result.stderr or "the compiler failed"
