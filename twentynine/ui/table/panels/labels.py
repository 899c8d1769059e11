"""The mats, the scores and the other words that lie on the felt."""

from pygame import FRect

from twentynine.presenter.model import Model, Pile, Side
from twentynine.presenter.position import Stage
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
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


def draw_things(canvas: Canvas, layout: Layout, place: str) -> None:
    """What lies on the table at a place on the ladder, in the corner where no card comes."""
    size = canvas.px(layout.things.width), canvas.px(layout.things.height)
    canvas.image(canvas.art.picture(f"places/{place}-things.svg", size), layout.things.center)


def draw_landing(canvas: Canvas, layout: Layout, is_near: bool) -> None:
    """The outline of the place that a carried card would be played to."""
    place = Spot(*layout.trick[layout.seat], layout.trick_card).rect
    canvas.box(place, theme.HAIRLINE, 6 * layout.zoom, theme.GOLD_BRIGHT if is_near else theme.GOLD_LINE, 2)


def draw_pile_mat(canvas: Canvas, layout: Layout, pile: Pile) -> None:
    """The pile's place, with a label that turns gold once a marker lies there."""
    mat, zoom, style = layout.pile_mat, layout.zoom, layout.style(theme.Style("bold", 12))
    is_marked, text = pile.marked, pile.label
    canvas.box(mat, MAT, 14 * zoom, theme.GOLD_LINE if is_marked else theme.HAIRLINE)
    tag = FRect(0, 0, canvas.measure(text, style)[0] + 18 * zoom, 18 * zoom)
    tag.midtop = (mat.centerx, mat.bottom - 5 * zoom)
    canvas.box(tag, theme.GOLD if is_marked else theme.PANEL, tag.height / 2)
    canvas.text(text, tag, style, theme.INK if is_marked else theme.MUTED, "centre")


def draw_score(canvas: Canvas, layout: Layout, side: Side) -> None:
    """The mat on which a team's sixes lie, with the score in figures."""
    place, zoom, colour = layout.scores[side.team], layout.zoom, team_colour(side.team, layout.seat)
    mat, style = layout.mats[side.team], layout.style(theme.SMALL_STRONG)
    canvas.box(mat, MAT, 14 * zoom, theme.with_alpha(colour, 110))
    name = place.move_to(height=20 * zoom)
    figure = FRect(name.bottomleft, (place.width, place.height - name.height))
    if layout.is_shared:
        width = min(mat.width, canvas.measure(side.name, style)[0] + 20 * zoom)
        name, figure = FRect(0, 0, width, 20 * zoom).move_to(center=mat.move(0, 5 * zoom).midbottom), place
        canvas.box(name, theme.PANEL, name.height / 2, theme.with_alpha(colour, 110))
        name = name.inflate(-12 * zoom, 0)
    canvas.text(side.name, name, style, colour, "centre", elide=layout.is_shared)
    canvas.text(side.score_text, figure, layout.style(SCORE), theme.CREAM, "centre")


def draw_tray(canvas: Canvas, layout: Layout, side: Side) -> None:
    """The place of a team's won tricks, under its score."""
    if not side.tricks:
        return
    tray, zoom = layout.won[side.team], layout.zoom
    canvas.box(tray, TRAY, 10 * zoom)
    caption = FRect(tray.left + 4 * zoom, tray.top + 3 * zoom, tray.width - 8 * zoom, 21 * zoom)
    canvas.text(side.tricks, caption, layout.style(theme.SMALL), ON_FELT, "centre")


def draw_winner(canvas: Canvas, layout: Layout, model: Model) -> None:
    """A tag on the card that takes the trick."""
    trick, zoom, style = model.trick, layout.zoom, layout.style(theme.SMALL_STRONG)
    if model.stage is not Stage.TRICK_WON or trick.winner is None:
        return
    text = trick.winner_tag
    x, y = layout.trick[trick.winner]
    tag = FRect(0, 0, canvas.measure(text, style)[0] + 20 * zoom, 22 * zoom)
    tag.center = (x, y + layout.trick_card * 0.52)
    canvas.shadow(tag, tag.height / 2, blur=2)
    canvas.box(tag, theme.GOLD_BRIGHT, tag.height / 2)
    canvas.text(text, tag, style, theme.INK, "centre")
