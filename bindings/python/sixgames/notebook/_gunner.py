"""Battleship by mouse: placing a fleet, then shooting."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from .._errors import IllegalMove, InvalidOption
from .._match import Match
from .._pictures import match_picture
from .._pictures.picture import Picture
from .._pictures.seas import OWN, Cell, cell_at, cell_name
from ..battleship import Fleet
from ._hands import Hand, Offer


class _Ship(NamedTuple):
    length: int
    upright: bool = False
    bow: Cell = (0, 0)

    @property
    def cells(self) -> list[Cell]:
        row, column = self.bow
        return [
            (row + i, column) if self.upright else (row, column + i) for i in range(self.length)
        ]

    def __str__(self) -> str:
        return f"{cell_name(self.bow)}-{cell_name(self.cells[-1])}"


def _ships_of(view: Match) -> list[_Ship]:
    fleet = Fleet(view.options["fleets"][view._native.viewer()])
    return [_Ship(len(s), s[0][0] == s[-1][0], cell_at(s[0])) for s in fleet.ships]


class Gunner(Hand):
    """`refit` gives the match another fleet, or for None a random one. Without it, ships stay."""

    def __init__(
        self,
        play: Callable[[str], object],
        refit: Callable[[str | None], None] | None,
        begin: Callable[[], None],
    ) -> None:
        super().__init__(play)
        self._refit, self._begin = refit, begin
        self._begun = refit is None
        self._placed: list[_Ship] = []
        self._in_hand: list[_Ship] = []
        """While there are any, `_placed` is the rest of the fleet."""

    @property
    def is_ready(self) -> bool:
        return self._begun

    def draw(self, view: Match) -> Picture:
        if view.history or not self._in_hand:
            return match_picture(view)
        picture = match_picture(view, afloat=[cell for ship in self._placed for cell in ship.cells])
        picture.status = "Placing the fleet"
        return picture

    def offer(self, view: Match, picture: Picture) -> Offer:
        offer = Offer("Click a cell of the enemy's sea.")
        if view.to_move == view._native.viewer():
            offer.spots = {move: partial(self.play, move) for move in view.legal_moves()}
        if view.history or self._refit is None:
            return offer

        ships = self._placed if self._in_hand else _ships_of(view)
        if self._in_hand:
            offer = self._offer_berths(view.options)
        elif offer.spots:
            offer.prompt = "Click one of your ships to move it, or shoot at the enemy's sea."
        else:
            offer.prompt = "Click one of your ships to move it, or start."
            offer.buttons["Start"], offer.can_move = self._start, False
        for ship in ships:
            for cell in ship.cells:
                offer.spots[OWN + cell_name(cell)] = partial(self._lift, ships, [ship])
        offer.buttons["Clear the sea"] = partial(self._lift, ships, ships)
        offer.buttons["Random fleet"] = partial(self._launch, None)
        return offer

    def _offer_berths(self, options: dict[str, Any]) -> Offer:
        held = self._in_hand[0]
        offer = Offer("Click a cell for a ship of 1.", can_move=False)
        if held.length > 1:
            end = "top" if held.upright else "left"
            offer.prompt = f"Click where the {end} end of a ship of {held.length} goes."
            offer.buttons["Lay it across" if held.upright else "Stand it upright"] = self._turn
        offer.prompt += f" Ships to place: {' '.join(str(s.length) for s in self._in_hand)}."
        for row in range(options["height"]):
            for column in range(options["width"]):
                ship, spot = held._replace(bow=(row, column)), OWN + cell_name((row, column))
                if self._fits(ship, options):
                    offer.spots[spot], offer.dots[spot] = partial(self._put, ship), ""
                else:
                    offer.spots[spot] = _refuse
        return offer

    def _fits(self, ship: _Ship, options: dict[str, Any]) -> bool:
        """Asked of the rules, as a game in which these are all the ships."""
        ships = [*self._placed, ship]
        fleet = " ".join(map(str, ships))
        options = options | {"ships": [ship.length for ship in ships], "fleets": [fleet, fleet]}
        try:
            Match("battleship", **options)
        except InvalidOption:
            return False
        return True

    def _start(self) -> None:
        self._begun = True
        self._begin()

    def _lift(self, ships: list[_Ship], lifted: list[_Ship]) -> None:
        self._placed = [ship for ship in ships if ship not in lifted]
        self._in_hand = lifted + self._in_hand
        if len(lifted) > 1:
            self._in_hand = sorted((_Ship(ship.length) for ship in self._in_hand), reverse=True)

    def _turn(self) -> None:
        self._in_hand[0] = self._in_hand[0]._replace(upright=not self._in_hand[0].upright)

    def _put(self, ship: _Ship) -> None:
        self._placed.append(ship)
        del self._in_hand[0]
        if not self._in_hand:
            self._launch(" ".join(map(str, self._placed)))

    def _launch(self, fleet: str | None) -> None:
        assert self._refit is not None
        self._in_hand = []
        self._refit(fleet)


def _refuse() -> None:
    raise IllegalMove("the ship does not fit there")
