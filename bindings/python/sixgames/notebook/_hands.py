"""What clicks mean. A hand offers only moves that the match calls legal, so it knows no rule."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from .._errors import IllegalMove, TooLarge
from .._match import Match
from .._pictures import match_picture
from .._pictures.boards import reserve_of
from .._pictures.picture import Picture, cells_in
from .._pictures.piles import PILE_NAMES, handful, piles_of

Action = Callable[[], object]

_MOST_BUTTONS = 40


@dataclass
class Offer:
    """What a person can do now. Spots, dots and lit cells are named as in `Picture.cells`."""

    prompt: str = ""
    spots: dict[str, Action] = field(default_factory=dict)
    buttons: dict[str, Action] = field(default_factory=dict)
    dots: dict[str, str] = field(default_factory=dict)
    """Where the thing in hand can go, each with a label or none."""
    lit: list[str] = field(default_factory=list)
    entry: tuple[str, str] | None = None
    """The label and the text of a field to type in."""
    can_move: bool = True


class Hand:
    """For a game that a user registered: its moves as buttons, or typed."""

    def __init__(self, play: Callable[[str], object]) -> None:
        self.play = play
        self.held: str | None = None

    @property
    def is_ready(self) -> bool:
        """Whether the game may go on."""
        return True

    def hold(self, thing: str | None) -> None:
        self.held = thing

    def draw(self, view: Match) -> Picture:
        return match_picture(view)

    def offer(self, view: Match, picture: Picture) -> Offer:
        try:
            moves = view.legal_moves()[:_MOST_BUTTONS]
        except TooLarge:
            moves = []
        buttons: dict[str, Action] = {move: partial(self.play, move) for move in moves}
        return Offer("Choose a move.", buttons=buttons, entry=("Move", ""))

    def enter(self, text: str) -> None:
        self.play(text)


class Pencil(Hand):
    """Moves that name one cell."""

    def offer(self, view: Match, picture: Picture) -> Offer:
        moves = view.legal_moves()
        offer = Offer("Click a cell.", {move: partial(self.play, move) for move in moves})
        if len(moves) + len(view.pieces()) < len(picture.cells):
            offer.prompt, offer.dots = "Click a marked cell.", dict.fromkeys(moves, "")
        return offer


class Mover(Hand):
    """Moves from one place to another: a click on each."""

    def offer(self, view: Match, picture: Picture) -> Offer:
        offer = Offer("Click a piece to see where it can go.")
        routes: dict[str, dict[str, str]] = {}
        for move in view.legal_moves():
            if cells := cells_in(move):
                start = cells[0] if len(cells) == 2 else reserve_of(view.to_move)
                routes.setdefault(start, {})[cells[-1]] = move
            else:
                offer.buttons["Stop jumping"] = partial(self.play, move)
        offer.spots = {start: partial(self.hold, start) for start in routes}
        held = next(iter(routes)) if len(routes) == 1 else self.held
        if held is None or held not in routes:
            if reserve_of(view.to_move) in routes:
                offer.prompt = "Click a stack or your reserve to see where it can go."
            return offer

        offer.lit, offer.dots = [held], dict.fromkeys(routes[held], "")
        offer.spots[held] = partial(self.hold, None)
        offer.spots |= {end: partial(self.play, move) for end, move in routes[held].items()}
        offer.prompt = "Click a marked place, or the piece again to let go."
        if len(routes) == 1:
            offer.prompt = "Jump on, or stop." if offer.buttons else "Click a marked place."
        if len(view.pieces().get(held, ())) > 1:
            x, y, side, _ = picture.cells[held]
            for end in routes[held]:
                distance = abs(picture.cells[end].x - x) + abs(picture.cells[end].y - y)
                offer.dots[end] = str(round(distance / side))
            offer.prompt += " The number is how many pieces move."
        return offer


class Scoop(Hand):
    """Wythoff's game: choose how many stones, then from which piles."""

    def __init__(self, play: Callable[[str], object]) -> None:
        super().__init__(play)
        self.count = 0

    def hold(self, thing: str | None) -> None:
        self.held, self.count = thing, 0 if thing is None else int(thing.split()[0])

    def enter(self, text: str) -> None:
        digits = "".join(text.replace(",", "").split())
        if not digits.isdecimal() or len(digits) > 20:
            raise IllegalMove("type how many stones to take")
        self.held, self.count = None, int(digits)

    def offer(self, view: Match, picture: Picture) -> Offer:
        count = self.count
        offer = Offer("Click a stone to take it and all after it.")
        offer.entry = ("Stones", str(count or ""))
        offer.spots = {spot: partial(self.hold, spot) for spot in picture.cells}
        moves = (f"{count},0", f"0,{count}", f"{count},{count}")
        sources = (*(f"the {name} pile" for name in PILE_NAMES), "both piles")
        for source, move in zip(sources, moves, strict=True):
            if view.is_legal(move):
                offer.buttons[f"Take {count:,} from {source}"] = partial(self.play, move)
        if count:
            most = f"The larger pile has {max(piles_of(view)):,}."
            offer.prompt = "Take them from one pile, or from both." if offer.buttons else most
        for pile in (0, 1):
            if self.held == handful(pile, count):
                offer.spots[self.held] = partial(self.play, moves[pile])
                counts = {spot: int(spot.split()[0]) for spot in picture.cells}
                offer.lit = [s for s, n in counts.items() if n <= count and s == handful(pile, n)]
        return offer
