"""Each seat's portrait, name plate and speech bubbles."""

from pygame import FRect, Vector2

from twentynine.characters import Expression
from twentynine.characters.people import PORTRAITS, portrait_file
from twentynine.i18n import _
from twentynine.presenter.model import Bubble, Plate
from twentynine.presenter.words import controls, terms
from twentynine.presenter.words.writing import clusters
from twentynine.rules import Seat
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Align, Canvas
from twentynine.ui.table.layout import Layout
from twentynine.ui.table.panels.status import team_colour
from twentynine.ui.table.sitters import Sitter

NAME = theme.Style("bold", 15)
TAG = theme.Style("bold", 11.5)
AWAY_ALPHA = 80
BUBBLES = {
    "plain": (theme.PAPER, theme.INK),
    "pass": (theme.MUTED, theme.INK),
    "danger": (theme.RED, theme.WHITE),
    "gold": (theme.GOLD_BRIGHT, theme.INK),
}


def draw_plate(canvas: Canvas, layout: Layout, who: Plate, sitter: Sitter, is_on_turn: bool) -> None:
    seat, name = who.seat, who.name
    plate, portrait, zoom = layout.plates[seat], layout.portraits[seat], layout.zoom
    is_mirrored = portrait.centerx > plate.centerx
    canvas.shadow(plate, 12 * zoom, blur=3, alpha=80)
    canvas.box(plate, theme.GOLD if is_on_turn else theme.PANEL, 12 * zoom, theme.GOLD_LINE)

    room = plate.inflate(-portrait.width / 2 - 16 * zoom, -6 * zoom)
    room.left = plate.left + 8 * zoom if is_mirrored else portrait.right + 8 * zoom
    align: Align = "right" if is_mirrored else "left"
    if caption := _caption(sitter):
        below = room.move_to(height=16 * zoom, bottom=room.bottom)
        ink = theme.BAD if sitter.is_away else theme.MUTED
        canvas.text(caption, below, layout.style(theme.TINY), theme.INK if is_on_turn else ink, align)
        room = FRect(room.left, room.top + 3 * zoom, room.width, 20 * zoom)
    canvas.text(name, room, layout.style(NAME), theme.INK if is_on_turn else theme.CREAM, align, elide=True)
    _draw_tags(canvas, layout, who, is_mirrored)


def draw_portrait(
    canvas: Canvas, layout: Layout, who: Plate, sitter: Sitter, is_on_turn: bool, face: Expression
) -> None:
    """The seat on turn has a halo. A seat without a portrait shows the first letter of its name."""
    seat, name = who.seat, who.name
    place, zoom = layout.portraits[seat], layout.zoom
    radius, colour = place.width / 2, team_colour(seat.team, layout.seat)
    canvas.shadow(place, radius, blur=3, alpha=120)
    if is_on_turn:
        canvas.circle(place.center, radius + 8 * zoom, theme.GOLD_LINE)
        canvas.circle(place.center, radius + 4 * zoom, theme.GOLD_BRIGHT)
    canvas.circle(place.center, radius, theme.PANEL)
    alpha = AWAY_ALPHA if sitter.is_away else 255
    if sitter.character or sitter.portrait in PORTRAITS:
        file = sitter.character.portrait(face) if sitter.character else portrait_file(sitter.portrait or "")
        canvas.image(canvas.art.portrait(file, canvas.px(place.width)), place.center, alpha)
        return
    canvas.image(canvas.art.alpona(canvas.px(place.width), theme.with_alpha(colour, 56)), place.center, alpha)
    canvas.circle(place.center, radius, None, theme.FAINT if sitter.is_away else colour, 2.5 * zoom)
    canvas.circle(place.center, radius * 0.6, theme.PANEL)
    if name == terms.seat(seat, seat):
        canvas.icon("person", place.scale_by(0.5), colour)
    elif sitter.level and seat is layout.seat:
        canvas.icon("star", place.scale_by(0.5), colour)  # An AI player has taken the player's own seat.
    else:
        initial = "".join(clusters(name)[:1]).upper()
        canvas.text(initial, place, layout.style(theme.TITLE), colour, "centre", elide=True, alpha=alpha)


def draw_action(canvas: Canvas, layout: Layout, seat: Seat, said: Bubble) -> None:
    zoom, style = layout.zoom, layout.style(theme.STRONG)
    text = said.text
    width = max(56 * zoom, canvas.measure(text, style)[0] + 24 * zoom)
    fill, ink = BUBBLES[said.tone]
    bubble = _draw_bubble(canvas, layout, seat, layout.bubbles[seat], width, fill)
    canvas.text(text, bubble.inflate(-10 * zoom, 0), style, ink, "centre")


def draw_talk(canvas: Canvas, layout: Layout, seat: Seat, text: str) -> None:
    zoom, style, room = layout.zoom, layout.style(theme.SMALL), layout.talk[seat]
    width = max(64 * zoom, canvas.measure(text, style, room.width - 14 * zoom)[0] + 22 * zoom)
    bubble = _draw_bubble(canvas, layout, seat, room, width, theme.PAPER)
    inside = bubble.inflate(-14 * zoom, -2 * zoom)
    canvas.text(text, inside, style, theme.INK, "centre", wrap=True, elide=True)


def _draw_bubble(
    canvas: Canvas, layout: Layout, seat: Seat, room: FRect, width: float, fill: theme.Colour
) -> FRect:
    """Draws a bubble at the speaker's end of the room, with a tail that points at the portrait."""
    zoom, speaker = layout.zoom, Vector2(layout.portraits[seat].center)
    bubble = room.move_to(width=min(width, room.width))
    if speaker.x > room.centerx:
        bubble.right = room.right
    core = bubble.inflate(-22 * zoom, -22 * zoom)
    root = Vector2(FRect(speaker, (0, 0)).clamp(core).topleft)
    way = (speaker - root).normalize() * zoom
    side = way.rotate(90) * 10
    canvas.shadow(bubble, 10 * zoom, blur=3, alpha=90)
    canvas.polygon([root - side, root + side, root + way * 23], fill)
    canvas.box(bubble, fill, 10 * zoom)
    return bubble


def _caption(sitter: Sitter) -> str:
    if sitter.is_away:
        return _(controls.AWAY)
    level = sitter.character.level if sitter.character else sitter.level
    return terms.level(level) if level else ""


def _draw_tags(canvas: Canvas, layout: Layout, who: Plate, is_mirrored: bool) -> None:
    plate, zoom, style = layout.plates[who.seat], layout.zoom, layout.style(TAG)
    inset = 4 * zoom
    tags = [(text, "plain" if kind == "dealer" else "danger") for kind, text in who.tags]
    for text, tone in (*tags, (who.best_bid, "pass")) if who.best_bid else tags:
        fill, ink = BUBBLES[tone]
        width = canvas.measure(text, style)[0] + 12 * zoom
        left = plate.left + inset if is_mirrored else plate.right - inset - width
        tag = FRect(left, plate.top - 11 * zoom, width, 16 * zoom)
        canvas.box(tag, fill, tag.height / 2)
        canvas.text(text, tag, style, ink, "centre")
        inset += width + 3 * zoom
