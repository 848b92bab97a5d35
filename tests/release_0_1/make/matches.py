"""Matches in which much has happened, for records, pickles and encodings."""

import random
from collections.abc import Callable
from typing import Any

import sixgames as sg


def _played(name: str, until: Callable[[sg.Match], object], **options: Any) -> sg.Match:
    """Random play, until the first unfinished position that suits."""
    for seed in range(1000):
        match, chance = sg.Match(name, seed=seed, **options), random.Random(seed)
        while not match.is_over and len(match.history) < 80:
            match.play(chance.choice(sorted(match.legal_moves())))
            if not match.is_over and until(match):
                return match
    raise LookupError(f"no game of {name} suits")


def _after(moves: int) -> Callable[[sg.Match], bool]:
    return lambda match: len(match.history) == moves


def _has_hit_and_sunk(match: sg.Match) -> bool:
    return {"x", "#"} <= set("".join(match.puzzle.marks))


def _has_reserve_and_captures(match: sg.Match) -> bool:
    counts = match.observation()[11:15, 0, 0].tolist()  # Two reserves, and two tallies of captures.
    return any(move.startswith("@") for move in match.history) and counts.count(0) <= 1


def _drawn_by_repetition() -> sg.Match:
    match = sg.Match("tac_tickle", height=5, repetitions=2, quiet_limit=30)
    for move in ("a1-a2", "a5-a4", "a2-a1", "a4-a5"):
        match.play(move)
    return match


def samples() -> dict[str, sg.Match]:
    """Each game with its default options, and with others."""
    sea = {"mask": "~..../...../....~", "ships": (2, 2, 1), "numbers": False, "shoot_again": False}
    torus = {"width": 9, "height": 8, "neighbours": 4, "growth": "last", "turns": 7}
    ending = "b.b/.../..b../.b.b./..w../.w.../...../.w./... b"
    return {
        "battleship": _played("battleship", _has_hit_and_sunk),
        "battleship_options": _played("battleship", _has_hit_and_sunk, **sea),
        "focus": _played("focus", _has_reserve_and_captures),
        "focus_options": _played(
            "focus", _after(6), starter="green", captures_to_win=6, draws="starter"
        ),
        "paratrooper": _played("paratrooper", _after(8)),
        "paratrooper_options": _played("paratrooper", _after(6), **torus),
        "sixteen_soldiers": _played("sixteen_soldiers", lambda m: "stop" in m.legal_moves()),
        "sixteen_soldiers_options": _played(
            "sixteen_soldiers", _after(3), position=ending, capture="compulsory", quiet_limit=0
        ),
        "tac_tickle": _played("tac_tickle", _after(5)),
        "tac_tickle_options": _drawn_by_repetition(),
        "wythoff": _played("wythoff", _after(3)),
        "wythoff_options": _played("wythoff", _after(1), piles=(9, 5), misere=True),
    }
