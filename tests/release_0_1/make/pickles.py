"""An object of every class that pickles. It runs in the folder of the files."""

import pickle
from typing import Any

import pyspiel

import sixgames as sg

from ..logged_arenas import Resigner
from ..pickling import evaluate, network


def _errors() -> dict[str, Any]:
    kinds = {name: getattr(sg, name) for name in sg.__all__}
    errors = {
        f"error_{name}": kind("the cause")
        for name, kind in kinds.items()
        if isinstance(kind, type) and issubclass(kind, sg.Error)
    }
    try:
        _ = sg.Match("focus").puzzle
    except sg.InvalidOption as error:  # Its class is a private one.
        errors["error_no_puzzle"] = error
    return errors


def _engines(tables: Any) -> dict[str, Any]:
    used = sg.Engine(
        2, 7, seconds=9.5, nodes=500, depth=3, threads=2, memory=2**20, algorithm="mcts"
    )
    used.choose(sg.Match("tac_tickle"))
    return {
        "engine": used,
        "engine_evaluate": sg.Engine(seed=1, depth=1, evaluate=evaluate),
        "engine_tables": sg.Engine(seed=1, tables=tables),
        "engine_unseeded": sg.Engine(level=1),
    }


def _results(matches: dict[str, sg.Match]) -> dict[str, Any]:
    start = sg.Match("tac_tickle")
    arena = sg.arena("wythoff", sg.Engine(level=1), Resigner(), games=2, progress=False)
    return {
        "analysis": sg.Engine(seed=1, depth=2).analyze(start, all_moves=True),
        "arena_game": arena.games[0],
        "arena_result": arena,
        "bounds": sg.paratrooper.most_crosses(width=4, height=4),
        "event": sg.Match("battleship", seed=1).play("a1"),
        "reviewed_move": sg.review(matches["wythoff"], sg.Engine(seed=1))[0],
        "solution": sg.solve(start, all_moves=True),
    }


def _stepped(batch: Any, steps: int) -> Any:
    for _ in range(steps):
        batch.step(batch.legal_mask.argmax(axis=1))
    return batch


def _learning() -> dict[str, Any]:
    start = sg.Match("tac_tickle")
    search = sg.rl.GuidedSearch(network, 24, 3, batch_size=4, exploration=2.0, noise=0.1)
    short = sg.rl.Batch("tac_tickle", 2, max_steps=2)
    return {
        "batch": _stepped(sg.rl.Batch("tac_tickle", 2, max_steps=9, height=5), 3),
        "batch_auto_reset": _stepped(sg.rl.Batch("wythoff", 2, 1, True, position="2 0"), 2),
        "batch_battleship": _stepped(sg.rl.Batch("battleship", 2, seed=4), 5),
        "guided_analysis": search.analyze(start),
        "guided_search": search,
        "samples": sg.rl.self_play(short, network, 4, seed=1),
        "shapes": sg.rl.shapes(start),
        "symmetry": sg.rl.symmetries(start)[1],
    }


def _environments() -> dict[str, Any]:
    sg.rl.register_open_spiel()
    found = {}
    small_sea = {"width": 4, "height": 3, "ships": "2 1"}
    for name, options in (("tac_tickle", {"height": 5}), ("battleship", small_sea)):
        settings = {"max_steps": 40, "render_mode": "ansi", **options}
        gym = sg.rl.gymnasium_env(name, sg.Engine(level=1, seed=1), seat=1, **settings)
        gym.reset(seed=1)
        gym.step(gym.action_masks().argmax())
        zoo = sg.rl.pettingzoo_env(name, **settings)
        zoo.reset(seed=1)
        zoo.step(zoo.last()[0]["action_mask"].argmax())
        found |= {f"gymnasium_{name}": gym, f"pettingzoo_{name}": zoo}

    # A small sea draws its fleets from a list, and a large one from the bytes of a seed.
    for label, name, options, moves in (
        ("wythoff", "wythoff", {"piles": "3 5", "misere": True}, 1),
        ("small_sea", "battleship", small_sea, 5),
        ("large_sea", "battleship", {}, 20),
    ):
        game = pyspiel.load_game(f"sixgames_{name}", options)
        state = game.new_initial_state()
        for step in range(moves):
            actions = state.legal_actions()
            state.apply_action(actions[7 * step % len(actions)])
        found |= {f"open_spiel_game_{label}": game, f"open_spiel_state_{label}": state}
    return found


def _check_complete(found: dict[str, Any]) -> None:
    """Every public class must have a sample, or else refuse to be pickled."""
    parts = [getattr(sg, name) for name in dir(sg)]
    modules = [sg, *(part for part in parts if hasattr(part, "__all__"))]
    public = [getattr(module, name) for module in modules for name in module.__all__]
    missing = {kind for kind in public if isinstance(kind, type)} - set(map(type, found.values()))
    for thing in (sg.Stop(), sg.notebook.play("tac_tickle")):
        try:
            pickle.dumps(thing)
        except (TypeError, AttributeError, pickle.PicklingError):
            missing.discard(type(thing))
        else:
            missing.add(type(thing))
    if missing:
        raise LookupError(f"these classes need a sample: {missing}")


def samples(matches: dict[str, sg.Match]) -> dict[str, Any]:
    tables = sg.sixteen_soldiers.Tables.open("tables/optional")
    puzzle = sg.battleship.Puzzle.load("puzzles/tallies.txt")
    found = {
        **{f"match_{name}": matches[name] for name in sg.names()},
        **_errors(),
        **_engines(tables),
        **_results(matches),
        **_learning(),
        **_environments(),
        "fleet": puzzle.solutions()[0],
        "puzzle": puzzle,
        "step": puzzle.explain()[0],
        "tables": tables,
        "table_statistics": tables.statistics()[-1],
    }
    _check_complete(found)
    return dict(sorted(found.items()))
