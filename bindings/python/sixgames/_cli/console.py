"""Coloured output. It has a module of its own, since Rich takes a while to import."""

import rich.console


class Console(rich.console.Console):
    def __init__(self) -> None:
        super().__init__(highlight=False, soft_wrap=True)

    def on_broken_pipe(self) -> None:
        """Leaves the error to `main`. Rich would exit with status 1, but this is no failure."""
        raise BrokenPipeError
