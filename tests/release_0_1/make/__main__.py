"""Writes `interface` and `files` from the installed release. See ../README.md."""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

import sixgames as sg

from .. import encoding, flags, json_keys, logged_arenas, pickling, python_names
from ..contents import contents
from ..stored import FILES, FOLDER, INCLUDE, INTERFACE, write
from . import headers, matches, pickles


def _write_logs(library: Path) -> None:
    for file, run in logged_arenas.ARENAS.items():
        run(Path("logs", file), logged_arenas.LOGGED_GAMES)
    with tempfile.TemporaryDirectory() as scratch:
        source, program = FOLDER / "make/write_logs.cpp", Path(scratch, "write_logs")
        compiler = ["c++", "-std=c++20", f"-I{INCLUDE}", "-pthread"]
        subprocess.run([*compiler, source, library, "-o", program], check=True)
        subprocess.run([program], cwd="logs", check=True)


def _write_files(library: Path) -> None:
    for folder in ("logs", "pickles", "puzzles", "records", "tables"):
        Path(folder).mkdir()
    played = matches.samples()
    held = {}
    for name, match in played.items():
        match.save(f"records/{name}.txt")
        held[f"records/{name}.txt"] = contents(match)

    for name, puzzle in {
        "numbers": sg.battleship.generate(1, "numbers", "medium"),
        "tallies": sg.battleship.generate(1, "tallies", "easy"),
        "in_play": played["battleship_options"].puzzle,
    }.items():
        Path(f"puzzles/{name}.txt").write_text(f"{puzzle}\n", "utf-8")
        held[f"puzzles/{name}.txt"] = {"puzzle": contents(puzzle), "count": puzzle.count()}

    for capture, pieces in (("optional", 3), ("compulsory", 2)):
        folder = f"tables/{capture}"
        tables = sg.sixteen_soldiers.Tables.build(folder, pieces, capture=capture, progress=False)
        held[folder] = {"tables": contents(tables), "entries": tables.verify(progress=False)}

    for name, thing in pickles.samples(played).items():
        Path(f"pickles/{name}.pickle").write_bytes(pickling.dumps(thing))
        held[f"pickles/{name}.pickle"] = contents(thing)

    _write_logs(library)
    write(Path("contents.json"), held)
    described = {f"records/{name}.txt": encoding.describe(match) for name, match in played.items()}
    write(Path("encodings.json"), described)


def _write_interface() -> None:
    write(INTERFACE / "python.json", python_names.describe(inherited=False))
    write(INTERFACE / "flags.json", flags.describe())
    keys = {command: json_keys.printed_by(command) for command in json_keys.COMMANDS}
    write(INTERFACE / "json_keys.json", keys)
    names, types = headers.describe()
    write(INTERFACE / "headers.json", names)
    write(INTERFACE / "types.json", types)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path, help="the release's libgames.a")
    library = parser.parse_args().library.resolve()
    if FOLDER.name != "release_{}_{}".format(*sg.__version__.split(".")):
        parser.error(f"sixgames {sg.__version__} is installed, which is not {FOLDER.name}")
    if FILES.exists() or INTERFACE.exists():
        parser.error("this release is pinned already")
    FILES.mkdir()
    os.chdir(FILES)
    _write_files(library)
    _write_interface()


main()
