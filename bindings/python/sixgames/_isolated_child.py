"""The process of an `Isolated` player. It is sent the player, and then serves it over UGI."""

import importlib
import os
import pickle
import random
import sys

from . import _native
from ._players import Chooser, ChooserMaker, failure_text


def _read_exactly(descriptor: int, size: int) -> bytearray:
    """Reads without a buffer, which would also take the start of the protocol."""
    data = bytearray()
    while len(data) < size:
        if not (block := os.read(descriptor, min(size - len(data), 1 << 20))):
            raise EOFError
        data += block
    return data


def _seed_shared_generators(seed: int) -> None:
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed % 2**32)


def main() -> None:
    # The protocol moves to descriptors of its own, out of reach of `print` and `input`.
    commands, answers = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr  # It writes each line at once.
    del sys.argv[1:]
    try:
        size = int.from_bytes(_read_exactly(commands, 8), "little")
        modules, game, game_code, pickled = pickle.loads(_read_exactly(commands, size))
        for module in modules:
            importlib.import_module(module)
        maker = ChooserMaker(pickle.loads(pickled))
        pickle.loads(game_code)  # It comes last, as the player's module may register an old game.

        def make(seed: int) -> Chooser:
            _seed_shared_generators(seed)
            choose = maker(seed)
            _seed_shared_generators(seed)  # The player may only now have imported NumPy.
            return choose

        _native.serve_ugi(game, {}, make, commands, answers)
    except BaseException as error:
        sys.exit(" ".join(failure_text(error, error.__traceback__).split()))
