"""The first screen. One click leads to the cards."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from twentynine import characters, i18n
from twentynine.i18n import N_, _, signed
from twentynine.presenter.words import terms
from twentynine.rules import Card, Rank, Suit
from twentynine.rules.options import SHORT_MATCH
from twentynine.session.solo import known_characters
from twentynine.storage import Settings, StoredMatch
from twentynine.storage.tickets import Ticket
from twentynine.ui.modes.daily.wording import news_of_today
from twentynine.ui.platform.display import MIN_SIZE
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.screens.home.first_question import FirstQuestion
from twentynine.ui.screens.home.lesson_offer import SIZE as INVITATION_SIZE
from twentynine.ui.screens.home.lesson_offer import Invitation
from twentynine.ui.screens.settings import language
from twentynine.ui.widgets import Button, Drawing, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.button import Kind
from twentynine.ui.widgets.navigation import Page
from twentynine.ui.widgets.scene import Scene

MARGIN, COLUMN_WIDTH = 64, 420
BIG_BUTTON, SMALL_BUTTON, TILE, GAP = 66, 42, 96, 12
# The four cards that carry the points, each with its angle.
FAN = (
    (Card(Rank.TEN, Suit.CLUBS), 27),
    (Card(Rank.ACE, Suit.DIAMONDS), 9),
    (Card(Rank.NINE, Suit.SPADES), -9),
    (Card(Rank.JACK, Suit.HEARTS), -27),
)
FAN_CARD, FAN_RADIUS, ORNAMENT = 126, 160, 350


class Door(NamedTuple):
    page: Page
    id: str
    label: str
    icon: str
    about: str = ""  # A tile's second line.
    news: Callable[[App], str] = lambda app: ""  # When there is any, it replaces `about`.


# The small buttons under "New match". There is room for two.
MATCH_CHOICES = (
    Door(Page.SETUP, "setup", N_("Rules and levels"), "list"),
    Door(Page.CHARACTERS, "characters", N_("Characters"), "person"),
)
# The tiles across the screen: friends, today's deals, and then learning. There is room for four.
TILES = (
    Door(Page.FRIENDS, "friends", N_("Play with friends"), "friends", N_("On your own network, or far away")),
    Door(
        Page.DAILY,
        "daily",
        N_("Deals of the day"),
        "calendar",
        N_("Six deals, the same for everyone"),
        news_of_today,
    ),
    Door(Page.LESSONS, "learn", N_("Learn"), "book", N_("Short lessons, played at the table")),
    Door(Page.PUZZLES, "puzzles", N_("Puzzles"), "bulb", N_("Find the best move at the table")),
)
MENUS = (
    Door(Page.PROGRESS, "progress", N_("Progress"), "star"),
    Door(Page.HISTORY, "history", N_("Past matches"), "history"),
    Door(Page.STATISTICS, "statistics", N_("Statistics"), "chart"),
    Door(Page.SETTINGS, "settings", N_("Settings"), "settings"),
    Door(Page.KEYS, "keys", N_("Keys"), "keys"),
    Door(Page.ABOUT, "about", N_("About"), "info"),
)


class BigButton(Button):
    """A button with a second line that says what lies behind it."""

    detail = ""
    radius = 12

    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        canvas.icon(self.icon or "play", (room.left + 10, room.top, 26, room.height), ink)
        line = FRect(room.left + 50, room.top + 8, room.width - 54, 28)
        canvas.text(self.label, line, theme.HEADING, ink)
        faint = ink if self.kind == "primary" else theme.MUTED
        canvas.text(self.detail, line.move_to(top=line.bottom, height=22), theme.SMALL, faint, elide=True)


class Tile(Button):
    """A door with its icon in a medallion, and a few words under its name."""

    detail = ""
    radius = 12

    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        medallion = FRect(room.left + 4, room.centery - 20, 40, 40)
        canvas.circle(medallion.center, 20, theme.WELL, theme.GOLD_LINE)
        canvas.icon(self.icon or "play", medallion.inflate(-18, -18), theme.GOLD)
        width = room.right - medallion.right - 14
        height = min(canvas.measure(self.detail, theme.SMALL, width)[1], room.height - 44)
        line = FRect(medallion.right + 10, room.centery - (26 + height) / 2, width, 26)
        canvas.text(self.label, line, theme.STRONG, ink)
        below = line.move_to(top=line.bottom, height=height + 1)
        canvas.text(self.detail, below, theme.SMALL, theme.MUTED, wrap=True)


class HomeScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.unfinished = _latest_unfinished(app)
        self.question = FirstQuestion(self)
        self.invitation = Invitation(self)
        self._is_first_frame = True
        self._today = date.today()

    def update(self, dt: float) -> bool:
        if self._today != date.today():  # The tile of the day's deals is out of date.
            self._today = date.today()
            self.refresh()
        return super().update(dt)

    def on_resume(self) -> None:
        before, self.unfinished = self.unfinished, _latest_unfinished(self.app)
        if before != self.unfinished:
            self.focused = None
        self.refresh()

    def build(self) -> None:
        stage = FRect((0, 0), MIN_SIZE).move_to(center=self.bounds.center).inflate(-2 * MARGIN, 0)
        tiles = stage.move_to(top=stage.top + 418, height=TILE)
        picture = FRect(0, stage.top + 56, ORNAMENT, ORNAMENT).move_to(centerx=stage.right - 210)
        if self.unfinished or not self.question.is_open:  # The question takes the picture's place.
            self.add(Drawing(picture, self._draw_fan))
        self._add_column(FRect(stage.left, stage.top + 40, COLUMN_WIDTH, 354))
        if not self.unfinished:
            self.invitation.add((picture.centerx, tiles.top - GAP))
            if self.question.is_open:
                self.question.add((picture.centerx, tiles.top - 2 * GAP - INVITATION_SIZE[1]))
        for door, place in zip(TILES, cells(tiles, len(TILES), GAP), strict=True):
            tile = Tile(door.id, place, _(door.label), self._opener(door), icon=door.icon)
            self.add(tile).detail = door.news(self.app) or _(door.about)
        self._add_row(tiles.move_to(top=tiles.bottom + 18, height=38), MENUS, "quiet")
        corner = FRect(0, theme.RIM + 14, 38, 36).move_to(right=self.bounds.right - theme.RIM - 14)
        language.add_picker_beside(self, corner)
        self.add(Button("quit", corner, "", self.app.quit, "quiet", icon="close", tooltip=_("Quit")))
        self.focus_on("continue" if self.unfinished else "new")

    def _draw_fan(self, canvas: Canvas, area: FRect) -> None:
        """The fan takes as long to draw as all the rest of the scene, so it waits for the second frame."""
        if self._is_first_frame:
            self._is_first_frame = False
            canvas.art.prepare_tilted([card for card, _angle in FAN], canvas.px(FAN_CARD))
            self.app.redraw()
            return
        canvas.image(canvas.art.alpona(canvas.px(area.width), theme.with_alpha(theme.CREAM, 70)), area.center)
        pivot = pygame.Vector2(area.centerx, area.centery + FAN_RADIUS - 12)
        for card, angle in FAN:
            centre = pivot + pygame.Vector2(0, -FAN_RADIUS).rotate(-angle)
            canvas.image(canvas.art.tilted(card, canvas.px(FAN_CARD), angle), centre)

    def _add_column(self, room: FRect) -> None:
        app, big = self.app, 2 if self.unfinished else 1
        height = 140 + big * (BIG_BUTTON + GAP) + SMALL_BUTTON
        place = room.move_to(top=room.centery - height / 2, height=80)
        self.add(
            Label(place.move_to(width=room.width + 40), _("Twenty-Nine"), theme.BANNER, theme.GOLD_BRIGHT)
        )
        self.add(Label(place.move_to(top=place.bottom, height=28), _("The card game of Bengal and Nepal")))
        place = place.move_to(top=place.top + 140, height=BIG_BUTTON)
        if self.unfinished:
            button = BigButton("continue", place, _("Continue"), app.navigator.resume, "primary")
            if isinstance(self.unfinished, Ticket):
                button.on_press = partial(app.navigator.come_back, self.unfinished)
            self.add(button).detail = _standing(self.unfinished)
            place = place.move(0, BIG_BUTTON + GAP)
        button = BigButton("new", place, _("New match"), app.navigator.new_match, icon="cards")
        button.kind = "plain" if self.unfinished else "primary"
        self.add(button).detail = _next_match(app.settings)
        self._add_row(place.move_to(top=place.bottom + GAP, height=SMALL_BUTTON), MATCH_CHOICES, "plain")

    def _add_row(self, room: FRect, doors: Sequence[Door], kind: Kind) -> None:
        """The buttons share the row in proportion to their labels."""
        needs = [self.app.canvas.measure(_(door.label), theme.STRONG)[0] + 60 for door in doors]
        share, left = (room.width - GAP * (len(doors) - 1)) / sum(needs), room.left
        for door, need in zip(doors, needs, strict=True):
            place = room.move_to(left=left, width=need * share)
            self.add(Button(door.id, place, _(door.label), self._opener(door), kind, icon=door.icon))
            left = place.right + GAP

    def _opener(self, door: Door) -> Callable[[], None]:
        return partial(self.app.navigator.show, door.page)


def _next_match(settings: Settings) -> str:
    rules = terms.rules_name(settings.rules, settings)
    if settings.rules.match_points == SHORT_MATCH:
        rules = _("{rules}, short", rules=rules)
    if chosen := known_characters(settings.characters).values():
        names = ", ".join(map(characters.words(i18n.language()).name, chosen))
        return _("{rules} · with {names}", rules=rules, names=names)
    partner, opponents = terms.level(settings.partner_level), terms.level(settings.opponent_level)
    line = N_("{rules} · {partner} partner · {opponents} opponents")
    return _(line, rules=rules, partner=partner, opponents=opponents)


def company_of(ticket: Ticket) -> str:
    names = ", ".join(ticket.friends)
    return _("A table with {names}", names=names) if names else _("A table for friends")


def _latest_unfinished(app: App) -> StoredMatch | Ticket | None:
    solo, ticket = app.store.to_continue(), next(iter(app.store.tickets.all()), None)
    return ticket if ticket and (solo is None or ticket.updated > solo.info.updated) else solo


def _standing(stored: StoredMatch | Ticket) -> str:
    if isinstance(stored, Ticket):
        return company_of(stored)
    match = stored.match
    us, them = map(signed, match.score)
    return _("Hand {hand} · Us {us}, them {them}", hand=max(1, len(match.hands)), us=us, them=them)
