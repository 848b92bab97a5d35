import argparse
import dataclasses
import errno
import inspect
import os
import sys
import warnings
from typing import Any

from .. import FileError, InvalidOption, ValueNetwork, _checks, train
from .common import add_json_flag, add_option_flag, parse_options, print_json

_SETTINGS = ("seconds", "nodes", "generations", "seed", "threads", "folder")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Play with the network as in: sixgames arena GAME network=FILE,seconds=0.02 4"
    parser.add_argument("game")
    parser.add_argument("--output", metavar="FILE", required=True, help="where to save the network")
    parser.add_argument("--seconds", type=float, help="for this run (default: 600)")
    parser.add_argument("--nodes", type=int, help="in all; a seed then gives the same network")
    parser.add_argument("--generations", type=int, help="in all, likewise")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--threads", type=int, help="by default one for each core")
    parser.add_argument("--folder", help="keep the training here, and resume it from here")
    add_option_flag(parser)
    add_json_flag(parser)


def _check_can_write(path: str) -> None:
    """Fails before the training does its work, and not after."""
    folder = os.path.dirname(os.path.realpath(path))
    if os.path.isdir(path):
        cause = errno.EISDIR
    elif not os.path.isdir(folder):
        cause = errno.ENOENT
    elif not os.access(path if os.path.exists(path) else folder, os.W_OK):
        cause = errno.EACCES
    else:
        return
    raise FileError(f"cannot write {path}: {os.strerror(cause)}")


def _save(network: ValueNetwork, path: str, as_json: bool) -> None:
    network.save(path)
    if not as_json:
        print(f"Wrote {path}. {network._summary()}")
        return
    print_json(
        {
            "output": path,
            "game": network.game,
            "options": network.options,
            "is_stronger": network.is_stronger,
            "history": [dataclasses.asdict(row) for row in network.history],
        }
    )


def run(args: argparse.Namespace) -> None:
    path = _checks.path(args.output)
    options: dict[str, Any] = parse_options(args.option, inspect.signature(train).parameters)
    if args.folder is not None:  # The output may be inside it.
        os.makedirs(_checks.path(args.folder), exist_ok=True)
    _check_can_write(path)
    settings = {name: getattr(args, name) for name in _SETTINGS}
    # A network that has learnt nothing must not replace an earlier file.
    unfinished = f"No generation was finished, so {path} was not written."
    warnings.filterwarnings("ignore", "no generation was finished")
    try:
        network = train(args.game, **settings, **options)
    except KeyboardInterrupt as interrupt:
        if (so_far := getattr(interrupt, "result", None)) and so_far.history:
            _save(so_far, path, args.json)
        else:
            print(unfinished, file=sys.stderr)
        raise
    if not network.history:
        raise InvalidOption(f"{unfinished} Give it more seconds.")
    _save(network, path, args.json)
