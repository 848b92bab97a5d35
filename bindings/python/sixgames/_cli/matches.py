"""What `arena` and `tournament` share."""

import argparse
import contextlib
import inspect
import os
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from .. import ArenaResult, Clock, InvalidOption, TournamentResult, _native
from . import players
from .common import add_json_flag, add_option_flag, parse_options
from .game_notes import notes_on


def add_shared_flags(parser: argparse.ArgumentParser) -> None:
    parser.epilog = players.HELP
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("--seed", type=int, default=0)
    clock = parser.add_mutually_exclusive_group()
    clock.add_argument("--clock", metavar="SECONDS[+INCREMENT]", help="such as 10+0.1")
    clock.add_argument("--per-move", type=float, metavar="SECONDS", help="a time for each move")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--position", help="start every game from here")
    start.add_argument("--openings", metavar="FILE", help="positions to start from, one a line")
    parser.add_argument("--opening-moves", type=int, help="random moves that start each pair")
    parser.add_argument("--max-moves", type=int, help="call a longer game a draw")
    parser.add_argument("--workers", type=int, help="games played at once (default: one a core)")
    parser.add_argument("--log", metavar="FILE", help="keep each game here, and resume from it")
    parser.add_argument("--save", metavar="FOLDER", help="write each game's record here")
    add_option_flag(parser)
    add_json_flag(parser)


def _clock_of(args: argparse.Namespace) -> Clock | None:
    if args.clock is None:
        return None if args.per_move is None else Clock(per_move=args.per_move)
    seconds, plus, increment = args.clock.partition("+")
    try:
        numbers = float(seconds), float(increment) if plus else 0
    except ValueError:
        raise InvalidOption(f"write a clock as 10 or 10+0.1, not {args.clock!r}") from None
    return Clock(*numbers)


@contextlib.contextmanager
def _executor_of(args: argparse.Namespace) -> Iterator[Any]:
    from .._executors import DaemonThreads

    if args.workers is None:
        yield None
    elif not 1 <= args.workers <= 256:
        raise InvalidOption(f"--workers must be from 1 to 256, not {args.workers}")
    else:
        with DaemonThreads(args.workers) as executor:
            yield executor


def games_as_json(result: ArenaResult | TournamentResult) -> list[dict[str, Any]]:
    rows = []
    for game in result.games:
        start, history = (
            _native.read_transcript(game._transcript) if game._transcript else (None, None)
        )
        rows.append({**asdict(game), "start": start, "history": history})
    return rows


def _prepare_folder(folder: str, log: str | None) -> None:
    if os.path.isfile(folder):
        raise InvalidOption(f"--save takes a folder, and {folder} is a file")
    os.makedirs(folder, exist_ok=True)
    resumes = log is not None and os.path.exists(log)
    if not resumes and any(name.startswith("game-") for name in os.listdir(folder)):
        raise InvalidOption(f"{folder} already holds the games of another run")


def _save_games(result: ArenaResult | TournamentResult, folder: str) -> None:
    for game in result.games:
        if (match := game.match) is not None:
            first, second = (re.sub(r"\W+", "_", name)[:40] for name in game.players)
            path = os.path.join(folder, f"game-{game.index:04}-{first}-{second}.txt")
            _native.write_file(path, (notes_on(game, match) + match._native.record()).encode())


def play_and_report(
    args: argparse.Namespace,
    function: Callable[..., Any],
    arguments: dict[str, Any],
    as_json: Callable[[Any], None],
    as_text: Callable[[Any], None],
    write_files: Callable[[Any], None] = lambda result: None,
) -> None:
    """Calls `arena` or `tournament` with its own arguments and the shared ones.

    After Ctrl-C, the JSON and the files are still written, with the games that were finished.
    """
    options = parse_options(args.option, inspect.signature(function).parameters)
    shared = {
        name: getattr(args, name)
        for name in ("games", "seed", "position", "openings", "opening_moves", "max_moves", "log")
    }
    if args.save:
        _prepare_folder(args.save, args.log)

    def finish(result: Any) -> None:
        if args.json:
            as_json(result)
        if args.save:
            _save_games(result, args.save)
        write_files(result)

    try:
        # The standing that Ctrl-C prints must not get into the JSON.
        with (
            _executor_of(args) as executor,
            contextlib.redirect_stdout(sys.stderr if args.json else sys.stdout),
        ):
            result = function(
                args.game,
                clock=_clock_of(args),
                executor=executor,
                **arguments,
                **shared,
                **options,
            )
    except KeyboardInterrupt as interrupt:
        if hasattr(interrupt, "result"):
            finish(interrupt.result)
        advice = "The same command goes on from here" if args.log else "--log would keep the games"
        print(f"Stopped. {advice}.", file=sys.stderr)
        raise
    if not args.json:
        as_text(result)
    finish(result)
