"""The controls for the player's decisions: the auction, doubling, trump, and the offers beside the hand."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from twentynine.i18n import _, number
from twentynine.presenter.words import terms
from twentynine.rules import Action, Bid, NoSuit, Phase, Say, Seventh, Trump, View
from twentynine.rules.auction import DOUBLED, REDOUBLED, Step
from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.table.cards.pile import LOW_RANKS, SEVENTH_OFFSET, trump_choices
from twentynine.ui.table.cards.spots import Tone
from twentynine.ui.table.feature import Table
from twentynine.ui.table.input.targets import CardTarget
from twentynine.ui.table.panels.status import GLASS
from twentynine.ui.table.tabletop import Tabletop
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
GAP = 6


class Questions:
    """Each control's id is its action's notation."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.is_doubling = False  # While this is true, the auction's numbers stand for "double at".

    def build(self, tabletop: Tabletop) -> None:
        table, view = self._table, self._table.playback.view
        match view.board.phase:
            case Phase.AUCTION:
                _add_auction(table, view, self.is_doubling, self._toggle_doubling)
            case Phase.DOUBLING:
                _add_doubling(table, view)
            case Phase.TRUMP:
                _add_trump(table, view, tabletop)
            case Phase.PLAY:
                _add_offers(table, view)

    def _toggle_doubling(self) -> None:
        self.is_doubling = not self.is_doubling
        self._table.forget_focus()
        self._table.refresh()


def _button(
    table: Table,
    action: Action,
    rect: FRect,
    label: str,
    kind: Kind = "plain",
    style: theme.Style = theme.STRONG,
) -> Button:
    key = SHORTCUTS[action] if isinstance(action, Say) else None
    press = partial(table.attempt, action)
    return table.add(Button(str(action), rect, label, press, kind, key=key, style=table.layout.style(style)))


def _add_panel(table: Table, height: float, title: str) -> FRect:
    """Adds a panel with a title, and gives the room under the title."""
    layout, zoom = table.layout, table.layout.zoom
    panel = layout.question.move_to(height=height * zoom, centery=layout.question.centery)
    table.add(Drawing(panel, lambda canvas, rect: canvas.panel(rect)))
    inside = panel.inflate(-32 * zoom, -28 * zoom)
    heading = FRect(inside.left, panel.top + 6 * zoom, inside.width, 38 * zoom)
    table.add(
        Label(heading, title, layout.style(theme.STRONG), align="centre", elide=bool(table.settings.names))
    )
    return FRect(heading.bottomleft, (inside.width, inside.bottom - heading.bottom))


def _add_auction(
    table: Table, view: View, wants_to_double: bool, toggle_doubling: Callable[[], None]
) -> None:
    zoom, rules, legal = table.layout.zoom, view.rules, view.legal
    doubles = [action for action in legal if isinstance(action, Bid) and action.double]
    may_double = bool(doubles)
    is_doubling = may_double and wants_to_double
    room = _add_panel(
        table, 204, _("Double at which number?") if is_doubling else _auction_title(table, view)
    )

    numbers = range(rules.min_bid, rules.max_bid + 1)
    columns = (len(numbers) + 1) // 2
    for index, amount in enumerate(numbers):
        row = FRect(room.left, room.top + index // columns * 48 * zoom, room.width, 42 * zoom)
        bid, place = Bid(amount, is_doubling), cells(row, columns, GAP * zoom)[index % columns]
        button = _button(
            table, bid, place, number(amount), "danger" if is_doubling else "plain", theme.HEADING
        )
        button.enabled = bid in legal

    said = [action for action in (Say.PASS, Say.HOLD, Say.REDOUBLE) if action in legal]
    row = room.move_to(height=42 * zoom, bottom=room.bottom)
    count = len(said) + may_double
    places = cells(
        row.move_to(width=min(row.width, count * 190 * zoom), centerx=row.centerx), count or 1, GAP * zoom
    )
    kinds: dict[Action, Kind] = {Say.HOLD: "primary", Say.REDOUBLE: "danger"}
    for action, place in zip(said, places, strict=False):
        _button(table, action, place, _answer(view, action), kinds.get(action, "plain"))
    if may_double:
        label, style = _("No double") if is_doubling else _("Double…"), table.layout.style(theme.STRONG)
        table.add(Button("doubling", places[-1], label, toggle_doubling, key=pygame.K_d, style=style))
    table.focus_on(str(doubles[0] if is_doubling else legal[0]))


def _auction_title(table: Table, view: View) -> str:
    auction = view.board.auction
    rival = auction.challenger or auction.holder
    if rival is None:
        return _("Nobody has bid yet. Your call?")
    name, bid = terms.seat(rival, view.seat, table.settings), auction.bid
    if auction.step is Step.INHERITED:
        return _("The call is yours at {bid}, doubled. A higher bid undoes the double.", bid=bid)
    if auction.step is Step.ANSWER and auction.stake == DOUBLED:
        return _("{name} doubles at {bid}. Are you in?", name=name, bid=bid)
    if auction.step is Step.ANSWER:
        return _("{name} bids {bid}. Are you in?", name=name, bid=bid)
    if rival is view.seat.partner:
        return _("Your partner has the call at {bid}. Bid higher?", bid=bid)
    return _("{name} has the call at {bid}. Bid higher?", name=name, bid=bid)


def _answer(view: View, action: Say) -> str:
    auction = view.board.auction
    if action is not Say.HOLD:
        return terms.action(action)
    if auction.step is Step.INHERITED:
        return _("Stay doubled")
    return _("In at the double") if auction.stake == DOUBLED else _("I'm in at {bid}", bid=auction.bid)


def _add_doubling(table: Table, view: View) -> None:
    board, raise_stake = view.board, view.legal[-1]
    assert board.caller is not None
    if board.doubling == REDOUBLED:
        title = _("The call of {bid} is redoubled. Double again, for 6?", bid=board.bid)
    elif raise_stake is Say.DOUBLE:
        name = terms.seat(board.caller, view.seat, table.settings)
        title = _("{name} called {bid}. Double the stake?", name=name, bid=board.bid)
    else:
        title = _("The call of {bid} is doubled. Redouble?", bid=board.bid)
    zoom = table.layout.zoom
    left, right = cells(_add_panel(table, 102, title).inflate(-100 * zoom, 0), 2, GAP * zoom)
    _button(table, Say.PASS, left, terms.action(Say.PASS))
    _button(table, raise_stake, right, terms.action(raise_stake), "danger")
    table.focus_on(str(Say.PASS))


def _add_trump(table: Table, view: View, tabletop: Tabletop) -> None:
    def pick_marker(action: Action, face: str | None) -> None:
        if face and face[0] in LOW_RANKS:
            tabletop.marker_rank = face[0]
        table.attempt(action)

    layout, zoom = table.layout, table.layout.zoom
    well = layout.question
    table.add(Drawing(well, lambda canvas, rect: canvas.box(rect, GLASS, 14 * zoom, theme.GOLD_LINE)))
    heading = FRect(well.left + 10 * zoom, well.top + 2 * zoom, well.width - 20 * zoom, 28 * zoom)
    table.add(Label(heading, _("Pick a card to mark trump"), layout.style(theme.STRONG), align="centre"))
    captions: dict[Action, str] = {
        Seventh(6): _("Seventh card, unseen"),
        Trump(NoSuit.NONE): terms.action(Trump(NoSuit.NONE)),
        Trump(NoSuit.REVERSE): terms.action(Trump(NoSuit.REVERSE)),
    }
    for key, (action, spot) in trump_choices(view.board, layout).items():
        if action is None:
            continue
        if action == table.highlighted:
            spot = spot._replace(tone=Tone.GLOW)
        # The first of a suit's four cards has the action's notation as its id.
        id = str(action) if table.find(str(action)) is None else f"{action} {spot.face}"
        table.add(CardTarget(id, key, spot, partial(pick_marker, action, spot.face)))
        if action in captions:
            middle = spot.x + spot.width * SEVENTH_OFFSET * isinstance(action, Seventh)
            caption = FRect(middle - 78 * zoom, spot.rect.bottom + 2 * zoom, 156 * zoom, 20 * zoom)
            table.add(Label(caption, captions[action], layout.style(theme.SMALL), align="centre"))
    table.focus_on(str(view.legal[0]))


def _add_offers(table: Table, view: View) -> None:
    zoom, offers = table.layout.zoom, table.layout.offers
    place = offers.inflate(-12 * zoom, -10 * zoom)
    if Say.ASK in view.legal:
        _button(table, Say.ASK, place, _("Ask for trump"), "primary")
        table.focus_on(str(Say.ASK))
    if Say.MARRIAGE in view.legal:
        halo = place.inflate(12 * zoom, 12 * zoom)
        table.add(
            Drawing(halo, lambda canvas, rect: canvas.box(rect, theme.GOLD_LINE, 14 * zoom, theme.GOLD))
        )
        _button(
            table, Say.MARRIAGE, place, terms.action(Say.MARRIAGE), "primary", theme.HEADING
        ).icon = "star"
        table.focus_on(str(Say.MARRIAGE))
