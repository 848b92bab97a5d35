"""Games in Python for the tests. Importing this registers nothing."""

import dataclasses
import enum
import functools
import operator

import sixgames as sg


class Nim(sg.Game):
    """Take stones from one pile."""

    def __init__(self, piles=(3, 4, 5), misere=False):
        self.piles, self.misere = piles, misere

    def start(self):
        return tuple(self.piles), 0

    def to_move(self, state):
        return state[1]

    def moves(self, state):
        for pile, size in enumerate(state[0]):
            yield from (f"Take {count} from #{pile}" for count in range(1, size + 1))

    def after(self, state, move):
        _, count, _, pile = move.split()
        piles = list(state[0])
        piles[int(pile[1:])] -= int(count)
        return tuple(piles), 1 - state[1]

    def winner(self, state):
        return state[1] if self.misere else 1 - state[1]


def nim_value(piles):
    """Bouton's theorem."""
    return 1 if functools.reduce(operator.xor, piles) else -1


class Uniform(sg.Game):
    """A tree in which every node has the same number of moves."""

    def __init__(self, width=3, length=8):
        self.width, self.length = width, length

    def start(self):
        return ()

    def to_move(self, state):
        return len(state) % 2

    def moves(self, state):
        return map(str, range(self.width)) if len(state) < self.length else ()

    def after(self, state, move):
        return (*state, int(move))

    def winner(self, state):
        return None


class Side(enum.Enum):
    CAT = 0
    MOUSE = 1


@dataclasses.dataclass(frozen=True)
class Chase:
    places: tuple
    mover: Side


class Ring(sg.Game):
    """Two pieces step round a ring. Landing on the other takes it."""

    def __init__(self, size=6, gap=3):
        self.size, self.gap = size, gap

    def start(self):
        return Chase((0, self.gap), Side.CAT)

    def to_move(self, state):
        return state.mover.value

    def moves(self, state):
        return [] if state.places[0] == state.places[1] else ["left", "right"]

    def after(self, state, move):
        places, mover = list(state.places), state.mover.value
        places[mover] = (places[mover] + (1 if move == "right" else -1)) % self.size
        return Chase(tuple(places), Side(1 - mover))

    def winner(self, state):
        return 1 - state.mover.value

    def draw_rules(self):
        return sg.DrawRules(repetitions=3)

    def taken(self, state, move):
        return len(set(self.after(state, move).places)) == 1


class WrappedGame(sg.Game):
    """A built-in game, played through `State`, to compare the two ways into the searches."""

    def __init__(self, inner="wythoff", at="13 21"):
        self.first = sg.Match(inner, at).state

    def start(self):
        return self.first

    def to_move(self, state):
        return state.to_move

    def moves(self, state):
        return state.legal_moves()

    def after(self, state, move):
        return state.after(move)

    def winner(self, state):
        return state.winner
