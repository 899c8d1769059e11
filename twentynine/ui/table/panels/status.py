"""The panel that keeps the call, the stake, the trump and each side's points in sight."""

from pygame import FRect

from twentynine.presenter.model import Model, Row, Side, Status
from twentynine.rules import Seat, Team
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.layout import Layout

GLASS = (8, 20, 18, 170)
ROW = 22
USUAL_ROWS, MOST_ROWS = 2, 4
LABEL_SHARES = {"trump": 0.27, "stake": 0.35}
INKS = {"danger": theme.BAD, "gold": theme.GOLD_BRIGHT}


def team_colour(team: Team, viewer: Seat) -> theme.Colour:
    return theme.GOLD if team is viewer.team else theme.BLUE


def status_panel(layout: Layout, rows: int = USUAL_ROWS) -> FRect:
    return layout.status.move_to(height=layout.status.height - (MOST_ROWS - rows) * ROW * layout.zoom)


def draw_status(canvas: Canvas, layout: Layout, model: Model) -> None:
    zoom, status = layout.zoom, model.status
    panel = status_panel(layout, len(status.rows))
    canvas.box(panel, GLASS, 12 * zoom, theme.HAIRLINE)
    cursor = FRect(panel.left + 12 * zoom, panel.top + 5 * zoom, panel.width - 24 * zoom, 0)

    def place(height: float = ROW) -> FRect:
        cursor.top, cursor.height = cursor.bottom, height * zoom
        return cursor.copy()

    def rule() -> None:
        canvas.rule(*place(8).midleft, cursor.width)

    _draw_call(canvas, layout, place(30), status)
    rule()
    for row in status.rows:
        _draw_row(canvas, layout, place(), row)
    place(4)
    for side in model.sides:
        _draw_progress(canvas, layout, place(), side)
    rule()
    _draw_rules(canvas, layout, place(), status)


def _split(row: FRect, share: float) -> tuple[FRect, FRect]:
    left = row.move_to(width=row.width * share)
    return left, FRect(left.topright, (row.width - left.width, row.height))


def _draw_call(canvas: Canvas, layout: Layout, place: FRect, status: Status) -> None:
    left, right = _split(place, 0.45)
    canvas.text(status.title, left if status.name else place, layout.style(theme.HEADING), theme.GOLD)
    if status.name:
        canvas.text(status.name, right, layout.style(theme.SMALL_STRONG), align="right", elide=True)


def _draw_row(canvas: Canvas, layout: Layout, place: FRect, row: Row) -> None:
    left, right = _split(place, LABEL_SHARES.get(row.kind, 0.4))
    canvas.text(row.label, left, layout.style(theme.SMALL), theme.MUTED)
    if row.suit is not None:
        chip = FRect(0, 0, place.height * 0.92, place.height * 0.92).move_to(midright=right.midright)
        canvas.box(chip, theme.PAPER, 4 * layout.zoom)
        canvas.suit(row.suit, chip.scale_by(0.76))
        right.width -= chip.width * 1.25
    ink, style = INKS.get(row.tone, theme.CREAM), layout.style(theme.SMALL_STRONG)
    canvas.text(row.text, right, style, ink, "right", elide=row.kind == "marriage")


def _draw_rules(canvas: Canvas, layout: Layout, place: FRect, status: Status) -> None:
    left, right = _split(place, 0.58)
    style = layout.style(theme.TINY)
    canvas.icon("book", left.move_to(width=14 * layout.zoom), theme.MUTED)
    left = left.move_to(left=left.left + 20 * layout.zoom, width=left.width - 20 * layout.zoom)
    canvas.text(status.rules, left, style, theme.CREAM, elide=True)
    if status.length:
        canvas.text(status.length, right, style, theme.MUTED, "right")


def _draw_progress(canvas: Canvas, layout: Layout, place: FRect, side: Side) -> None:
    name, rest = _split(place, 0.24)
    bar, figures = _split(rest, 0.4)
    colour, style = team_colour(side.team, layout.seat), layout.style(theme.SMALL)
    if layout.is_shared:
        # Two people's names need the bar's room, so the bar runs under them.
        name = name.union(bar)
        canvas.text(side.name, name, style, colour, elide=True)
        bar = name.move_to(top=name.bottom - 2 * layout.zoom, height=2.5 * layout.zoom)
    else:
        canvas.text(side.name, name, style, theme.MUTED)
        bar = bar.inflate(-4 * layout.zoom, 7 * layout.zoom - bar.height)
    canvas.box(bar, theme.HAIRLINE, bar.height / 2)
    if side.share:
        canvas.box(bar.move_to(width=max(bar.height, bar.width * side.share)), colour, bar.height / 2)
    ink = theme.GOOD if side.enough else theme.CREAM
    canvas.text(side.progress, figures, layout.style(theme.SMALL_STRONG), ink, "right")
