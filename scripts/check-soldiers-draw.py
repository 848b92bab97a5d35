#!/usr/bin/env python3
"""Checks the proof that Sixteen Soldiers, with optional captures, is a draw.

    scripts/check-soldiers-draw.py tests/data/soldiers_draw.tsv

The file gives a turn for some positions. Each side in turn follows it against every play of the
other, and must always come to a fortress. This program shares nothing with the library: it has
its own rules, and works out for itself what is a fortress.
"""

import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

Army = frozenset[str]

RANKS = [
    [file + rank for file in {"1": "ace", "2": "bcd", "8": "bcd", "9": "ace"}.get(rank, "abcde")]
    for rank in "987654321"
]
POINTS = frozenset(point for rank in RANKS for point in rank)
FILES = [[file + rank for rank in ("123456789" if file == "c" else "34567")] for file in "abcde"]
DIAGONALS = [
    ["a3", "b4", "c5", "d6", "e7"],
    ["e3", "d4", "c5", "b6", "a7"],
    ["a1", "b2", "c3", "d4", "e5"],
    ["e1", "d2", "c3", "b4", "a5"],
    ["a9", "b8", "c7", "d6", "e5"],
    ["e9", "d8", "c7", "b6", "a5"],
]
LINES = [line[::way] for line in RANKS + FILES + DIAGONALS for way in (1, -1)]
STEPS = [step for line in LINES for step in pairwise(line)]
JUMPS = [tuple(line[i : i + 3]) for line in LINES for i in range(len(line) - 2)]


def on_ranks(ranks: str) -> Army:
    return frozenset(point for point in POINTS if point[1] in ranks)


START = {"w": on_ranks("1234"), "b": on_ranks("6789")}
TRIANGLE = {"w": on_ranks("12"), "b": on_ranks("89")}


def chains(text: str, own: Army, enemy: Army) -> Iterator[tuple[str, Army, Army]]:
    """Every way to go on jumping with the soldier on the point that ends the text."""
    for start, over, end in JUMPS:
        if start == text[-2:] and over in enemy and end not in own and end not in enemy:
            turn = f"{text}x{end}", own - {start} | {end}, enemy - {over}
            yield turn
            yield from chains(*turn)


def turns(own: Army, enemy: Army) -> Iterator[tuple[str, Army, Army]]:
    """Every turn of the side that has `own`, with both armies after it."""
    for start, end in STEPS:
        if start in own and end not in own and end not in enemy:
            yield f"{start}-{end}", own - {start} | {end}, enemy
    for start in own:
        yield from chains(start, own, enemy)


def ever_reached(standing: Army, attackers: Army) -> set[str]:
    """Where any number of attackers, with any number of moves, can stand or capture."""
    reached = set(attackers)
    while True:
        left = standing - reached
        more = {end for start, end in STEPS if start in reached and end not in left}
        for start, over, end in JUMPS:
            if start in reached and over in left and end not in left:
                more |= {over, end}
        if more <= reached:
            return reached
        reached |= more


@cache
def can_step_for_ever(side: str, own: Army, intruders: Army) -> bool:
    """Whether a soldier can go to and fro between two points that no attacker ever reaches.

    The other soldiers stand still. Attackers start on every free point outside the triangle.
    """
    attackers = POINTS - TRIANGLE[side] - own | intruders
    return any(
        not {start, end} & ever_reached(own - {start}, attackers)
        for start, end in STEPS
        if start in own and end not in own and end not in attackers
    )


def is_fortress(side: str, own: Army, enemy: Army) -> bool:
    return can_step_for_ever(side, own, enemy & TRIANGLE[side])


def position(side: str, own: Army, enemy: Army) -> str:
    letters = dict.fromkeys(own, side) | dict.fromkeys(enemy, "b" if side == "w" else "w")
    return "/".join("".join(letters.get(p, ".") for p in rank) for rank in RANKS) + " " + side


def check(side: str, strategy: dict[str, str]) -> int:
    """The most turns that the side takes to reach a fortress. It exits if the strategy fails."""

    @cache
    def defend(own: Army, enemy: Army) -> int:
        name = position(side, own, enemy)
        for text, own_after, enemy_after in turns(own, enemy):
            if text == strategy.get(name):
                return 1 + attack(own_after, enemy_after)
            if name not in strategy and is_fortress(side, own_after, enemy_after):
                return 1
        sys.exit(f"The strategy fails in {name}")

    def attack(own: Army, enemy: Army) -> int:
        # An attacker who has no turn has lost.
        return max((defend(ours, theirs) for _, theirs, ours in turns(enemy, own)), default=0)

    return defend(START["w"], START["b"]) if side == "w" else attack(START["b"], START["w"])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    rows = dict(line.split("\t") for line in Path(sys.argv[1]).read_text().splitlines()[1:])
    for letter, player in ("w", "White"), ("b", "Black"):
        print(f"{player} reaches a fortress within {check(letter, rows)} turns, and cannot lose.")
    print("The game is a draw.")
