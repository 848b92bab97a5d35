"""Asks Clang which public names come with each header that the manual names."""

import json
import os
import re
import subprocess
from collections.abc import Iterator
from typing import Any

from ..header_checks import Headers
from ..stored import INCLUDE

Node = dict[str, Any]

_GAMES = ("battleship", "focus", "paratrooper", "sixteen_soldiers", "tac_tickle", "wythoff")
_NAMED_KINDS = re.compile(
    r"(CXXRecord|ClassTemplate|Enum|Function|FunctionTemplate|Var|VarTemplate|TypeAlias"
    r"|TypeAliasTemplate|Concept|CXXMethod|Field)Decl"
)


def named_headers() -> list[str]:
    """Those in the manual, and in the examples that it links to."""
    root = INCLUDE.parent
    pages = [root / "README.md", *root.glob("docs/*.md"), *root.glob("examples/**/*.[ch]pp")]
    found = set()
    for page in pages:
        found.update(re.findall(r"<games/([\w/]+\.hpp)>", page.read_text("utf-8")))
    # In the table of headers, a bare file is in the folder of the row's first.
    for row in re.findall(r"^\| `(\w+/\w+\.hpp`[^|]*)", (root / "docs/cpp.md").read_text(), re.M):
        folder = row.partition("/")[0]
        found.update(f"{folder}/{file}" for file in re.findall(r"\w+\.hpp", row))
    return sorted({re.sub("NAME|GAME", game, header) for header in found for game in _GAMES})


def _clang(header: str, *flags: str) -> str:
    command = [os.environ.get("CLANG", "clang++"), "-std=c++20", f"-I{INCLUDE}", *flags]
    source = f"#include <games/{header}>"
    return subprocess.check_output([*command, "-xc++", "-"], input=source, text=True)


def _namespaces(header: str) -> Iterator[Node]:
    """Clang prints one JSON object for each `namespace games { }`."""
    flags = ("-fsyntax-only", "-Xclang", "-ast-dump=json", "-Xclang", "-ast-dump-filter=games")
    for text in re.findall(r"^\{$.*?^\}", _clang(header, *flags), re.M | re.S):
        if (node := json.loads(text)).get("name") == "games":
            yield node


def _is_named(node: Node) -> bool:
    defined_out_of_line = "parentDeclContextId" in node
    only_declared = node["kind"] == "CXXRecordDecl" and not node.get("completeDefinition")
    return bool(
        _NAMED_KINDS.fullmatch(node["kind"])
        and re.fullmatch(r"\w+", node.get("name", ""))
        and not (node.get("isImplicit") or defined_out_of_line or only_declared)
    )


def _declarations(namespace: Node, prefix: str = "") -> Iterator[tuple[str, Node]]:
    for node in namespace.get("inner", ()):
        if node["kind"] == "NamespaceDecl" and node["name"] != "detail":
            yield from _declarations(node, f"{prefix}{node['name']}::")
        elif _is_named(node):
            yield prefix + node["name"], node


def _public_members(record: Node) -> Iterator[Node]:
    access = "private" if record["tagUsed"] == "class" else "public"
    for node in record.get("inner", ()):
        if node["kind"] == "AccessSpecDecl":
            access = node["access"]
        is_constructor = node.get("name") == record["name"]
        has_private_type = "detail::" in node.get("type", {}).get("qualType", "")
        if access == "public" and _is_named(node) and not (is_constructor or has_private_type):
            yield node


def _types(name: str, node: Node) -> Iterator[tuple[str, dict[str, list[str]]]]:
    """An enum's values, or a class's members. Templates are left to the programs."""
    inner = node.get("inner", ())
    if node["kind"] == "EnumDecl":
        yield name, {"values": [n["name"] for n in inner if n["kind"] == "EnumConstantDecl"]}
    elif node["kind"] == "CXXRecordDecl":
        members = list(_public_members(node))
        is_aggregate = node["definitionData"].get("isAggregate")
        fields = [n["name"] for n in members if is_aggregate and n["kind"] == "FieldDecl"]
        # Members are checked from a derived class, which a final one cannot have.
        is_final = any(n["kind"] == "FinalAttr" for n in inner)
        others = [] if is_final else sorted({n["name"] for n in members} - set(fields))
        yield (
            name,
            {key: value for key, value in (("fields", fields), ("members", others)) if value},
        )
        for member in members:
            yield from _types(f"{name}::{member['name']}", member)


def _without_repeats(names: dict[str, set[str]]) -> Headers:
    """Each header refers to those whose names are all among its own."""
    headers = {}
    for header, own in names.items():
        brings, rest = [], set(own)
        for other in sorted(names, key=lambda other: -len(names[other])):
            if names[other] < own and names[other] & rest:
                brings.append(other)
                rest -= names[other]
        headers[header] = {"brings": sorted(brings), "names": sorted(rest)}
    return headers


def describe() -> tuple[Headers, dict[str, Any]]:
    """The names by header, and the members by type."""
    names: dict[str, set[str]] = {}
    types = {}
    for header in named_headers():
        names[header] = set(re.findall(r"#define (GAMES_\w+)", _clang(header, "-E", "-dM")))
        for namespace in _namespaces(header):
            for name, node in _declarations(namespace):
                names[header].add(name)
                types.update(_types(name, node))
    return _without_repeats(names), dict(sorted(types.items()))
