"""The controls for the player's decisions: the auction, doubling, trump, and the offers beside the hand."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from twentynine.presenter.model import Choice, Question
from twentynine.rules import Bid, NoSuit, Phase, Say, Seventh, Trump
from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.table.cards.pile import SEVENTH_OFFSET, trump_choices
from twentynine.ui.table.cards.spots import Tone
from twentynine.ui.table.feature import Table
from twentynine.ui.table.input.targets import CardTarget
from twentynine.ui.table.panels.question import GAP, add_panel, add_short_panel
from twentynine.ui.table.panels.status import GLASS
from twentynine.ui.widgets import Button, Drawing, Label
from twentynine.ui.widgets.button import Kind

SHORTCUTS = {
    Say.PASS: pygame.K_p,
    Say.HOLD: pygame.K_h,
    Say.DOUBLE: pygame.K_d,
    Say.REDOUBLE: pygame.K_d,
    Say.ASK: pygame.K_a,
    Say.MARRIAGE: pygame.K_m,
}
KINDS: dict[str, Kind] = {"primary": "primary", "danger": "danger"}
CAPTIONED = (Seventh(6), Trump(NoSuit.NONE), Trump(NoSuit.REVERSE))  # A suit's cards speak for themselves.


class Questions:
    """Each control's id is its action's notation."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.is_doubling = False  # While this is true, the auction's numbers stand for "double at".

    def build(self, question: Question) -> None:
        table = self._table
        match question.kind:
            case Phase.AUCTION:
                _add_auction(table, question, self.is_doubling, self._toggle_doubling)
            case Phase.DOUBLING:
                _add_doubling(table, question)
            case Phase.TRUMP:
                _add_trump(table, question)
            case Phase.PLAY:
                _add_offers(table, question)

    def _toggle_doubling(self) -> None:
        self.is_doubling = not self.is_doubling
        self._table.forget_focus()
        self._table.refresh()


def _button(table: Table, choice: Choice, rect: FRect, style: theme.Style = theme.STRONG) -> Button:
    action, kind, style = choice.action, KINDS.get(choice.tone, "plain"), table.layout.style(style)
    key, press = SHORTCUTS[action] if isinstance(action, Say) else None, partial(table.attempt, action)
    return table.add(Button(str(action), rect, choice.label, press, kind, key=key, style=style))


def _add_auction(
    table: Table, question: Question, wants_to_double: bool, toggle_doubling: Callable[[], None]
) -> None:
    zoom, doubling = table.layout.zoom, question.doubling
    is_doubling = doubling is not None and wants_to_double
    room = add_panel(table, 204, doubling.title if doubling and is_doubling else question.title)

    columns, bids = (len(question.numbers) + 1) // 2, []
    for index, number in enumerate(question.numbers):
        row = FRect(room.left, room.top + index // columns * 48 * zoom, room.width, 42 * zoom)
        bid, place = Bid(number.amount, is_doubling), cells(row, columns, GAP * zoom)[index % columns]
        choice = Choice(bid, number.label, "danger" if is_doubling else "plain")
        button = _button(table, choice, place, theme.HEADING)
        button.enabled = bid in (number.action, number.double)
        bids += [bid] * button.enabled

    row = room.move_to(height=42 * zoom, bottom=room.bottom)
    count = len(question.choices) + (doubling is not None)
    places = cells(
        row.move_to(width=min(row.width, count * 190 * zoom), centerx=row.centerx), count or 1, GAP * zoom
    )
    for choice, place in zip(question.choices, places, strict=False):
        _button(table, choice, place)
    if doubling:
        label, style = doubling.stop if is_doubling else doubling.start, table.layout.style(theme.STRONG)
        table.add(Button("doubling", places[-1], label, toggle_doubling, key=pygame.K_d, style=style))
    table.focus_on(str(question.choices[0].action if question.choices and not is_doubling else bids[0]))


def _add_doubling(table: Table, question: Question) -> None:
    places = add_short_panel(table, question.title, len(question.choices))
    for choice, place in zip(question.choices, places, strict=True):
        _button(table, choice, place)
    table.focus_on(str(question.choices[0].action))


def _add_trump(table: Table, question: Question) -> None:
    layout, zoom = table.layout, table.layout.zoom
    well = layout.question
    table.add(Drawing(well, lambda canvas, rect: canvas.box(rect, GLASS, 14 * zoom, theme.GOLD_LINE)))
    heading = FRect(well.left + 10 * zoom, well.top + 2 * zoom, well.width - 20 * zoom, 28 * zoom)
    table.add(Label(heading, question.title, layout.style(theme.STRONG), align="centre"))
    labels = {choice.action: choice.label for choice in question.choices}
    for key, (action, spot) in trump_choices(tuple(labels), layout).items():
        if action is None:
            continue
        if action == table.highlighted:
            spot = spot._replace(tone=Tone.GLOW)
        # The first of a suit's four cards has the action's notation as its id.
        id = str(action) if table.find(str(action)) is None else f"{action} {spot.face}"
        table.add(CardTarget(id, key, spot, partial(table.attempt, action)))
        if action in CAPTIONED:
            middle = spot.x + spot.width * SEVENTH_OFFSET * isinstance(action, Seventh)
            caption = FRect(middle - 78 * zoom, spot.rect.bottom + 2 * zoom, 156 * zoom, 20 * zoom)
            table.add(Label(caption, labels[action], layout.style(theme.SMALL), align="centre"))
    table.focus_on(str(question.choices[0].action))


def _add_offers(table: Table, question: Question) -> None:
    zoom = table.layout.zoom
    place = table.layout.offers.inflate(-12 * zoom, -10 * zoom)
    for choice in question.choices:
        if choice.action is Say.MARRIAGE:
            halo = place.inflate(12 * zoom, 12 * zoom)
            table.add(
                Drawing(halo, lambda canvas, rect: canvas.box(rect, theme.GOLD_LINE, 14 * zoom, theme.GOLD))
            )
            _button(table, choice, place, theme.HEADING).icon = "star"
        else:
            _button(table, choice, place)
        table.focus_on(str(choice.action))
