"""The secret, such as a fleet, that an engine chooses when it plays a person."""

import random
from typing import Any

from . import _native
from ._match import Match

_LOWEST_CHOOSING_LEVEL = 4


def with_engines_secret(
    match: Match, player: int, level: int, dealt: Match, options: dict[str, Any]
) -> Match:
    """Returns the unplayed `match` with the secret that an engine of this level takes as `player`.

    `dealt` is the match as `options` first opened it. The top levels replace its random secret
    with a hard one, if the game can draw those.
    """
    option = _native.GameEntry(match.name).secret_option()
    if option is None:
        return match
    secret = dealt.options[option][player]
    if level >= _LOWEST_CHOOSING_LEVEL:
        seed = random.SystemRandom().getrandbits(64) if dealt.seed is None else dealt.seed
        # A secret that the options or the position give is the same in another deal.
        if Match(match.name, seed=seed ^ 1, **options).options[option][player] != secret:
            secret = _native.draw_hard_secret(dealt._native, seed) or secret
    settled = match.options
    if settled[option][player] == secret:
        return match
    settled[option][player] = secret
    return Match(match.name, seed=match.seed, **settled)
