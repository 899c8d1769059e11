"""The mats, the scores and the other words that lie on the felt."""

from pygame import FRect

from twentynine.i18n import _, number, signed
from twentynine.presenter.position import WHOLE_TRICK, Position, Stage
from twentynine.presenter.words import terms
from twentynine.rules import Team
from twentynine.storage import Settings
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.cards.pile import has_marker
from twentynine.ui.table.cards.spots import Spot
from twentynine.ui.table.layout import Layout
from twentynine.ui.table.panels.status import team_colour

SCORE = theme.Style("bold", 26)
ON_FELT = (226, 232, 220)
TRAY = (8, 20, 18, 70)
MAT = (8, 20, 18, 110)
ORNAMENT = (255, 255, 255, 16)
ORNAMENT_WIDTH = 196


def draw_ornament(canvas: Canvas, layout: Layout) -> None:
    """A faint alpona, where the trick is played."""
    canvas.image(canvas.art.alpona(canvas.px(ORNAMENT_WIDTH * layout.zoom), ORNAMENT), layout.centre)


def draw_landing(canvas: Canvas, layout: Layout, is_near: bool) -> None:
    """The outline of the place that a carried card would be played to."""
    place = Spot(*layout.trick[layout.seat], layout.trick_card).rect
    canvas.box(place, theme.HAIRLINE, 6 * layout.zoom, theme.GOLD_BRIGHT if is_near else theme.GOLD_LINE, 2)


def draw_pile_mat(canvas: Canvas, layout: Layout, position: Position) -> None:
    """The pile's place, with a label that turns gold once a marker lies there."""
    mat, zoom, style = layout.pile_mat, layout.zoom, layout.style(theme.Style("bold", 12))
    is_marked = has_marker(position)
    canvas.box(mat, MAT, 14 * zoom, theme.GOLD_LINE if is_marked else theme.HAIRLINE)
    text = _("Trump marker") if is_marked else _("Trump pile")
    tag = FRect(0, 0, canvas.measure(text, style)[0] + 18 * zoom, 18 * zoom)
    tag.midtop = (mat.centerx, mat.bottom - 5 * zoom)
    canvas.box(tag, theme.GOLD if is_marked else theme.PANEL, tag.height / 2)
    canvas.text(text, tag, style, theme.INK if is_marked else theme.MUTED, "centre")


def draw_score(canvas: Canvas, layout: Layout, team: Team, score: int) -> None:
    """The mat on which a team's sixes lie, with the score in figures."""
    place, zoom, colour = layout.scores[team], layout.zoom, team_colour(team, layout.seat)
    canvas.box(layout.mats[team], MAT, 14 * zoom, theme.with_alpha(colour, 110))
    name = place.move_to(height=20 * zoom)
    canvas.text(terms.team(team, layout.seat), name, layout.style(theme.SMALL_STRONG), colour, "centre")
    figure = FRect(name.bottomleft, (place.width, place.height - name.height))
    canvas.text(signed(score) if score else number(0), figure, layout.style(SCORE), theme.CREAM, "centre")


def draw_tray(canvas: Canvas, layout: Layout, position: Position, team: Team) -> None:
    """The place of a team's won tricks, under its score."""
    count = len(position.tricks_swept(team))
    if not count or position.stage is Stage.LAID_OUT:
        return
    tray, zoom = layout.won[team], layout.zoom
    canvas.box(tray, TRAY, 10 * zoom)
    text = _("Our tricks: {n}", n=count) if team is position.seat.team else _("Their tricks: {n}", n=count)
    caption = FRect(tray.left + 4 * zoom, tray.top + 3 * zoom, tray.width - 8 * zoom, 21 * zoom)
    canvas.text(text, caption, layout.style(theme.SMALL), ON_FELT, "centre")


def draw_winner(canvas: Canvas, layout: Layout, position: Position, settings: Settings) -> None:
    """A tag on the card that takes the trick."""
    if position.stage is not Stage.TRICK_WON:
        return
    trick, zoom, style = position.board.tricks[-1], layout.zoom, layout.style(theme.SMALL_STRONG)
    points = position.board.points.of(trick.winner.team) - position.points.of(trick.winner.team)
    text = _("Wins {points}", points=signed(points)) if points and settings.show_points else _("Wins")
    x, y = layout.trick[trick.winner]
    tag = FRect(0, 0, canvas.measure(text, style)[0] + 20 * zoom, 22 * zoom)
    tag.center = (x, y + layout.trick_card * 0.52)
    canvas.shadow(tag, tag.height / 2, blur=2)
    canvas.box(tag, theme.GOLD_BRIGHT, tag.height / 2)
    canvas.text(text, tag, style, theme.INK, "centre")


def message_room(layout: Layout, position: Position) -> FRect:
    """The message moves down when a card of the trick, or a marriage, needs its usual place."""
    has_played = position.seat in position.board.trick_seats
    is_taken = has_played or position.stage in (*WHOLE_TRICK, Stage.MARRIAGE_SHOWN)
    return layout.message.move(0, 28 * layout.zoom * is_taken)


def draw_message(
    canvas: Canvas, layout: Layout, position: Position, text: str, fill: theme.Colour, elide: bool
) -> None:
    room, zoom, style = message_room(layout, position), layout.zoom, layout.style(theme.Style("bold", 15))
    width = min(room.width, canvas.measure(text, style)[0] + 32 * zoom)
    pill = room.move_to(width=width, centerx=room.centerx)
    canvas.box(pill, fill, pill.height / 2, theme.GOLD_LINE)
    canvas.text(text, pill.inflate(-20 * zoom, 0), style, theme.CREAM, "centre", elide=elide)
