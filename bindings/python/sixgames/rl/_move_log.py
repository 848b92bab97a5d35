from __future__ import annotations

from typing import Any


class MoveLog:
    """Immutable text, as a linked list, so that appending and copying take constant time."""

    __slots__ = ("_parts",)

    def __init__(self, earlier: MoveLog | str, last: str) -> None:
        self._parts = earlier, last

    def __str__(self) -> str:
        texts = []
        log: MoveLog | str = self
        while isinstance(log, MoveLog):
            log, last = log._parts
            texts.append(last)
        text = log + "".join(reversed(texts))
        self._parts = text, ""  # The next call need not walk the list again.
        return text

    def __deepcopy__(self, memo: object) -> MoveLog:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """As plain text, since pickle would recurse once for each link."""
        return str, (str(self),)
