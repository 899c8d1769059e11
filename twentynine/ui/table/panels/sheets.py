"""What can be looked up during play: the auction so far, the last trick and the score sheet."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from twentynine.i18n import _
from twentynine.presenter.model import LastTrick, Listing, Sorting
from twentynine.presenter.words import controls
from twentynine.rules import Seat
from twentynine.ui.render import theme
from twentynine.ui.render.art import CARD_ASPECT
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.table.layout import Layout
from twentynine.ui.widgets import Button, Dialog, Drawing, Label, ScrollList
from twentynine.ui.widgets.app import App

ROW_HEIGHT = 30
MOST_ROWS = 9
FRAME_HEIGHT = 86  # A dialog's title and padding take this much height.


class Sheet(Dialog):
    """A dialog that keeps clear of the player's cards."""

    @property
    def bounds(self) -> FRect:
        window = super().bounds
        return window.move_to(height=Layout(window, Seat.S).question.bottom + theme.RIM * 2)


class ListingSheet(Sheet):
    """A table of text, scrolled to its last row."""

    WIDTH: float
    SHARES: Sequence[float]  # of the width, for each column

    def __init__(self, app: App, listing: Listing) -> None:
        super().__init__(app)
        self.listing = listing

    def build(self) -> None:
        title, head, rows, empty = self.listing
        in_sight = min(max(len(rows), 2), MOST_ROWS)
        room = self.frame(self.WIDTH, FRAME_HEIGHT + (in_sight + 1) * ROW_HEIGHT, title)

        def draw_cells(
            canvas: Canvas, row: FRect, texts: Sequence[str], style: theme.Style, ink: theme.Colour
        ) -> None:
            left, usable = row.left + 8, room.width - 28
            for text, share in zip(texts, self.SHARES, strict=True):
                canvas.text(text, (left, row.top, usable * share - 6, row.height), style, ink, elide=True)
                left += usable * share

        def draw_row(canvas: Canvas, index: int, row: FRect) -> None:
            if index % 2 == 0:
                canvas.box(row, theme.HIGHLIGHT, 6)
            draw_cells(canvas, row, rows[index], theme.BODY, theme.CREAM)

        heading = room.move_to(height=ROW_HEIGHT)
        self.add(
            Drawing(heading, lambda canvas, row: draw_cells(canvas, row, head, theme.SMALL, theme.MUTED))
        )
        body = FRect(heading.bottomleft, (room.width, room.height - ROW_HEIGHT))
        if not rows:
            self.add(Label(body, empty, colour=theme.MUTED, align="centre"))
            return
        listing = self.add(ScrollList("rows", body, len(rows), ROW_HEIGHT, draw_row))
        listing.scroll_to(listing.reach)
        if listing.reach:
            self.focus_on("rows")


class AuctionSheet(ListingSheet):
    WIDTH, SHARES = 420, (0.5, 0.5)


class ScoreSheet(ListingSheet):
    WIDTH, SHARES = 720, (0.08, 0.21, 0.12, 0.14, 0.17, 0.14, 0.14)


class LastTrickSheet(Sheet):
    CARD_WIDTH = 92

    def __init__(self, app: App, trick: LastTrick) -> None:
        super().__init__(app)
        self.trick = trick

    def build(self) -> None:
        title, cards, text = self.trick
        room = self.frame(520, FRAME_HEIGHT + 214, title)
        if not cards:
            self.add(Label(room, text, colour=theme.MUTED, align="centre"))
            return
        self.add(Drawing(room, self._draw_cards))
        self.add(Label(room.move_to(height=28, bottom=room.bottom), text, align="centre", elide=True))

    def _draw_cards(self, canvas: Canvas, room: FRect) -> None:
        for played, cell in zip(self.trick.cards, cells(room, len(self.trick.cards), 8), strict=True):
            name = cell.move_to(height=26)
            face = FRect(0, 0, self.CARD_WIDTH, self.CARD_WIDTH * CARD_ASPECT).move_to(midtop=name.midbottom)
            face.y += 6
            canvas.text(played.name, name, theme.SMALL_STRONG, align="centre", elide=True)
            if played.tag:
                canvas.box(face.inflate(8, 8), theme.GOLD_BRIGHT, 10)
                caption = FRect(cell.left, face.bottom + 4, cell.width, 20)
                canvas.text(played.tag, caption, theme.SMALL_STRONG, theme.GOLD, "centre")
            canvas.card(played.card, face)


class SortSheet(Sheet):
    def __init__(self, app: App, sorts: Sequence[Sorting], on_sort: Callable[[], object]) -> None:
        super().__init__(app)
        self._sorts, self._on_sort = sorts, on_sort

    def build(self) -> None:
        room, chosen = self.frame(460, FRAME_HEIGHT + 138, _(controls.SORT)), self.app.settings.hand_sort
        rows = (room.move_to(top=room.top + top, height=44) for top in (0, 52))
        places = (cell for row in rows for cell in cells(row, 2, 8))
        for (id, label), place in zip(self._sorts, places, strict=True):
            self.add(
                Button(id, place, label, partial(self._sort, id), icon="check" if id == chosen else None)
            )
        hint = room.move_to(height=30, bottom=room.bottom)
        self.add(Label(hint, _(controls.OR_DRAG), theme.SMALL, theme.MUTED, "centre"))
        self.focus_on(chosen)

    def _sort(self, id: str) -> None:
        self._on_sort()
        self.app.pop()
        self.app.change_settings(hand_sort=id)
