"""What can be looked up during play: the auction so far, the last trick and the score sheet."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from pygame import FRect

from twentynine.i18n import _, ngettext, number, signed
from twentynine.presenter.words import terms
from twentynine.presenter.words.speech import auction_moves
from twentynine.rules import Hand, Result, Seat, Tally, Team, View
from twentynine.rules.cards import points_in
from twentynine.rules.match import add_score
from twentynine.session.connection import Update
from twentynine.storage import Settings
from twentynine.ui.render import theme
from twentynine.ui.render.art import CARD_ASPECT
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.table.layout import Layout
from twentynine.ui.widgets import Dialog, Drawing, Label, ScrollList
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

    def add_table(
        self,
        title: str,
        width: float,
        shares: Sequence[float],
        head: Sequence[str],
        rows: Sequence[Sequence[str]],
    ) -> None:
        """Adds a table of text, scrolled to its last row."""
        in_sight = min(max(len(rows), 2), MOST_ROWS)
        room = self.frame(width, FRAME_HEIGHT + (in_sight + 1) * ROW_HEIGHT, title)

        def draw_cells(
            canvas: Canvas, row: FRect, texts: Sequence[str], style: theme.Style, ink: theme.Colour
        ) -> None:
            left, usable = row.left + 8, room.width - 28
            for text, share in zip(texts, shares, strict=True):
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
            self.add(Label(body, _("Nothing yet"), colour=theme.MUTED, align="centre"))
            return
        listing = self.add(ScrollList("rows", body, len(rows), ROW_HEIGHT, draw_row))
        listing.scroll_to(listing.reach)
        if listing.reach:
            self.focus_on("rows")


class AuctionSheet(Sheet):
    def __init__(self, app: App, view: View, settings: Settings) -> None:
        super().__init__(app)
        self.view, self.settings = view, settings

    def build(self) -> None:
        rows = [
            (terms.seat(seat, self.view.seat, self.settings), terms.action(action))
            for seat, action in auction_moves(self.view)
        ]
        self.add_table(_("The auction"), 420, (0.5, 0.5), (_("Player"), _("Said")), rows)


class ScoreSheet(Sheet):
    def __init__(self, app: App, update: Update, settings: Settings) -> None:
        super().__init__(app)
        self.settings = settings
        self.hands, self.seat, self.rules = update.finished.hands, update.view.seat, update.view.rules

    def build(self) -> None:
        teams = (self.seat.team, self.seat.team.other)
        added = partial(add_score, rules=self.rules)
        scores = list(accumulate((hand.change for hand in self.hands), added, initial=Tally()))[1:]
        rows = [
            (number(index), *self._story(hand), *(_running(hand, score, team) for team in teams))
            for index, (hand, score) in enumerate(zip(self.hands, scores, strict=True), 1)
        ]
        head = (_("Hand"), _("Caller"), _("Call"), _("Points"), _("Result"), _("Us"), _("Them"))
        self.add_table(_("Score sheet"), 720, (0.08, 0.21, 0.12, 0.14, 0.17, 0.14, 0.14), head, rows)

    def _story(self, hand: Hand) -> tuple[str, str, str, str]:
        board = hand.board
        results = {Result.MADE: _("Made"), Result.FAILED: _("Failed"), Result.VOID: _("Void")}
        result = results.get(board.result, _("Redeal"))
        if board.declarer is None or board.bid is None:
            return "–", "–", "–", result
        call = number(board.bid) if board.stake == 1 else f"{number(board.bid)} ×{number(board.stake)}"
        taken = board.points.of(board.declarer.team)
        points = number(taken) if board.tricks else "–"
        if board.tricks and board.target is not None:
            # A marriage moves the target, so the call alone would not explain the result.
            points = _("{taken} / {needed}", taken=taken, needed=board.target)
        return (
            terms.seat(board.declarer, self.seat, self.settings),
            _("Set") if board.soloist else call,
            points,
            result,
        )


def _running(hand: Hand, score: Tally, team: Team) -> str:
    total, change = score.of(team), hand.change.of(team)
    text = signed(total) if total else number(0)
    return f"{text}  ({signed(change)})" if change else text


class LastTrickSheet(Sheet):
    CARD_WIDTH = 92

    def __init__(self, app: App, view: View, settings: Settings) -> None:
        super().__init__(app)
        self.settings = settings
        self.tricks, self.seat = view.board.tricks, view.seat

    def build(self) -> None:
        room = self.frame(520, FRAME_HEIGHT + 214, _("Last trick"))
        if not self.tricks:
            self.add(Label(room, _("Nothing yet"), colour=theme.MUTED, align="centre"))
            return
        trick = self.tricks[-1]
        self.add(Drawing(room, self._draw_cards))
        is_ours = trick.winner.team is self.seat.team
        text = _("Your side won it.") if is_ours else _("Their side won it.")
        if self.settings.show_points:
            text += " " + ngettext("It holds {n} point.", "It holds {n} points.", points_in(trick.cards))
        self.add(Label(room.move_to(height=28, bottom=room.bottom), text, align="centre"))

    def _draw_cards(self, canvas: Canvas, room: FRect) -> None:
        trick = self.tricks[-1]
        for seat, card, cell in zip(trick.seats, trick.cards, cells(room, len(trick.cards), 8), strict=True):
            name = cell.move_to(height=26)
            face = FRect(0, 0, self.CARD_WIDTH, self.CARD_WIDTH * CARD_ASPECT).move_to(midtop=name.midbottom)
            face.y += 6
            canvas.text(
                terms.seat(seat, self.seat, self.settings),
                name,
                theme.SMALL_STRONG,
                align="centre",
                elide=True,
            )
            if seat is trick.winner:
                canvas.box(face.inflate(8, 8), theme.GOLD_BRIGHT, 10)
                caption = FRect(cell.left, face.bottom + 4, cell.width, 20)
                canvas.text(_("Wins"), caption, theme.SMALL_STRONG, theme.GOLD, "centre")
            canvas.card(card, face)
