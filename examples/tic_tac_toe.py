"""A game in Python. After `import tic_tac_toe`, sixgames knows it.

sixgames play tic_tac_toe --import tic_tac_toe
"""

import sixgames as sg


@sg.register
class TicTacToe(sg.Game):
    """Mark an empty cell (b2). The first with three in a row, a column or a diagonal wins."""

    players = ("Crosses", "Noughts")

    def __init__(self, size: int = 3) -> None:
        self.size = size
        self.cells = [f"{chr(97 + file)}{rank + 1}" for rank in range(size) for file in range(size)]
        self.lines = [
            [(rank + i * up) * size + file + i * right for i in range(3)]
            for rank in range(size)
            for file in range(size)
            for right, up in ((1, 0), (0, 1), (1, 1), (1, -1))
            if file + 2 * right < size and 0 <= rank + 2 * up < size
        ]

    # A state is a text with a character for each cell: "x", "o" or ".".

    def start(self) -> str:
        return "." * len(self.cells)

    def to_move(self, state: str) -> int:
        return state.count("x") - state.count("o")

    def moves(self, state: str) -> list[str]:
        if self.winner(state) is not None:
            return []
        return [cell for cell, mark in zip(self.cells, state, strict=True) if mark == "."]

    def after(self, state: str, move: str) -> str:
        at = self.cells.index(move)
        return state[:at] + "xo"[self.to_move(state)] + state[at + 1 :]

    def winner(self, state: str) -> int | None:
        for a, b, c in self.lines:
            if state[a] == state[b] == state[c] != ".":
                return "xo".index(state[a])
        return None

    # With this it draws itself, and can be clicked.

    def board(self, state: str) -> sg.Grid:
        marks = zip(self.cells, state, strict=True)
        pieces = {cell: "xo".index(mark) for cell, mark in marks if mark != "."}
        return sg.Grid(self.size, self.size, pieces, surface="paper", line=3)

    # With these two it has environments, and can be trained.

    def all_moves(self) -> list[str]:
        return self.cells

    def observe(self, state: str, player: int) -> list[list[list[bool]]]:
        rows = [state[at : at + self.size] for at in range(0, len(state), self.size)]
        sides = "xo" if player == 0 else "ox"
        return [[[mark == side for mark in row] for row in rows] for side in sides]
