"""The six pairs of opponents to beat. Any of them can be played from the start."""

from functools import partial

from pygame import FRect

from twentynine.characters import Expression, Rung, ladder
from twentynine.i18n import _, number
from twentynine.presenter.words import terms
from twentynine.rules import Seat
from twentynine.session.solo import seat_company
from twentynine.storage.progress.company import CompanyRecords, Record
from twentynine.ui.modes.ending.portraits import draw_face, record_text, their_words
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.widgets import Button
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.scene import Scene

COLUMNS, GAP, FACE = 3, 12, 84


class RungCard(Button):
    radius = 12

    def __init__(self, app: App, rect: FRect, rung: Rung, record: Record, is_next: bool) -> None:
        super().__init__(f"rung:{rung.id}", rect, their_words().place(rung), partial(play, app, rung))
        self.rung, self.record, self.is_next = rung, record, is_next

    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        room = self.rect.inflate(-24, -20)
        if self.is_next:
            canvas.box(self.rect, None, self.radius, theme.GOLD, 2.5)
        badge = FRect(room.topleft, (30, 30))
        if self.record.won:
            canvas.circle(badge.center, 15, theme.GOOD)
            canvas.icon("check", badge.inflate(-10, -10), theme.INK)
        else:
            canvas.circle(badge.center, 15, theme.WELL, theme.GOLD_LINE)
            canvas.text(number(ladder().index(self.rung) + 1), badge, theme.STRONG, theme.GOLD, "centre")
        title = FRect(badge.right + 10, badge.top, room.width - 40, badge.height)
        canvas.text(self.label, title, theme.HEADING, theme.GOLD_BRIGHT if self.is_next else ink)

        expression = Expression.SLY if self.is_hovered or self.is_next else Expression.CALM
        for who, half in zip(self.rung.pair, cells(room, 2, 0), strict=True):
            face = FRect(0, 0, FACE, FACE).move_to(midtop=(half.centerx, badge.bottom + 6))
            draw_face(canvas, face, who, Expression.DISMAYED if self.record.won else expression)
            name = half.move_to(top=face.bottom + 2, height=20)
            canvas.text(their_words().name(who), name, theme.STRONG, ink, "centre")
            canvas.text(terms.level(who.level), name.move(0, 18), theme.TINY, theme.MUTED, "centre")
        foot = room.move_to(height=22, bottom=room.bottom)
        canvas.text(record_text(self.record), foot, theme.SMALL, ink, "centre")


def next_rung(records: CompanyRecords) -> Rung:
    """The lowest pair that is still unbeaten, or the champions once all have been beaten."""
    return next((rung for rung in ladder() if not _record(records, rung).won), ladder()[-1])


def add_ladder(scene: Scene, room: FRect, records: CompanyRecords) -> None:
    rows = len(ladder()) // COLUMNS
    step = (room.height + GAP) / rows
    for index, rung in enumerate(ladder()):
        row = room.move_to(top=room.top + index // COLUMNS * step, height=step - GAP)
        place = cells(row, COLUMNS, GAP)[index % COLUMNS]
        scene.add(RungCard(scene.app, place, rung, _record(records, rung), rung is next_rung(records)))


def play(app: App, rung: Rung) -> None:
    """The player keeps their chosen partner, unless that partner is one of the pair."""
    opponents = dict(zip((Seat.W, Seat.E), rung.pair, strict=True))
    app.navigator.start_match(app.settings.rules, seat_company(app.settings, opponents))


def _record(records: CompanyRecords, rung: Rung) -> Record:
    return records.against(who.id for who in rung.pair)


def start_label(rung: Rung) -> str:
    first, second = map(their_words().name, rung.pair)
    return _("Play {first} and {second}", first=first, second=second)
