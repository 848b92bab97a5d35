"""All that the page is told. It is made from a view, so it can hold no secret."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from .._pictures import layers, svg
from .._pictures.picture import ACCENT, Picture
from ._hands import Action, Offer
from ._table import Table


@dataclass
class Screen:
    content: dict[str, Any]
    actions: dict[str, dict[str, Action]]
    """What each click that the page may report does, by its kind and name."""


def _draw_offer(picture: Picture, offer: Offer) -> None:
    lit = (svg.rect(picture.cells[name].grown(-1.5), rx=6) for name in offer.lit)
    picture.group(lit, fill=ACCENT, fill_opacity=0.1, stroke=ACCENT, stroke_width=3)
    for name, label in offer.dots.items():
        x, y, width, _ = picture.cells[name]
        radius = 10 if label else 0.16 * width
        picture.add(svg.circle(x, y, radius, fill=ACCENT, stroke="#fff", stroke_width=1.5))
        if label:
            picture.add(svg.text(x, y, label, 13, fill="#fff", font_weight="bold"))
    spots = (
        svg.rect(
            picture.cells[name], rx=5, data_spot=name, aria_label=name, role="button", tabindex=0
        )
        for name in offer.spots
    )
    picture.group(spots, fill="transparent")


def screen_of(table: Table) -> Screen:
    view, history = table.view(), table.match.history
    picture = table.hand.draw(view)
    tools: dict[str, Action] = {"New game": table.new_game}
    if (length := table.undo_length()) is not None:
        tools["Undo"] = partial(table.go_back_to, length)

    if table.shown is not None:
        offer = Offer(f"Looking back at move {table.shown} of {len(history)}.")
        offer.buttons["Back to the game"] = partial(table.step_to, len(history))
        offer.buttons["Play on from here"] = partial(table.go_back_to, table.shown)
    elif view.is_over:
        offer = Offer("The game is over.")
        if view.winner is not None and table.side is not None:
            offer.prompt = "You won." if view.winner == table.side else "The engine won."
    elif table.is_engines_turn:
        offer = Offer("The engine is thinking…")
        if not table.is_thinking:
            offer = Offer("The engine could not move.", buttons={"Try again": table.resume})
    else:
        offer = table.hand.offer(view, picture)
        if table.is_thinking:
            offer.prompt = "Looking for a hint…"
        elif offer.can_move:
            tools["Hint"] = table.hint
        if offer.can_move and table.hinted is not None:
            layers.draw_arrows(picture, [table.hinted])
            offer.buttons[f"Play the hint: {table.hinted}"] = partial(table.hand.play, table.hinted)
    _draw_offer(picture, offer)

    sides = [view._native.player_name(player) for player in (0, 1)]
    content = {
        "picture": picture.render(),
        "prompt": offer.prompt,
        "complaint": table.complaint,
        "buttons": list(offer.buttons),
        "entry": offer.entry,
        "tools": list(tools),
        "thinking": table.is_thinking,
        "level": table.level,
        "sides": sides if table.has_secrets else [*sides, "Both"],
        "side": 2 if table.side is None else table.side,
        "history": history,
        "shown": len(view.history),
    }
    return Screen(content, {"spot": offer.spots, "button": offer.buttons, "tool": tools})
