"""The lobby's picture of the table, with the buttons of each seat."""

from functools import partial

from pygame import FRect

from twentynine.characters.people import portrait_file
from twentynine.presenter.company.gathering import Place
from twentynine.rules import Seat, Team
from twentynine.ui.modes.friends.answers import button_for
from twentynine.ui.modes.friends.inviting.qr import draw_qr
from twentynine.ui.modes.friends.visit import Visit
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.panels.plates import AWAY_ALPHA
from twentynine.ui.table.panels.status import team_colour
from twentynine.ui.widgets import Drawing
from twentynine.ui.widgets.scene import Scene

CARD, PORTRAIT = (148, 132), 60
MARGIN = 8
WOOD = (74, 44, 26)


def add_seats(scene: Scene, visit: Visit, room: FRect, link: str | None) -> None:
    """With a `link`, its QR code lies in the middle of the table."""
    felt = theme.FELTS[scene.app.settings.felt]

    def draw_table(canvas: Canvas, area: FRect) -> None:
        radius = min(area.size) / 2 - 44
        canvas.circle(area.center, radius + 8, WOOD)
        canvas.circle(area.center, radius, felt)
        if link is None:
            canvas.image(canvas.art.alpona(canvas.px(130), theme.with_alpha(theme.CREAM, 110)), area.center)
        else:
            draw_qr(canvas, FRect(0, 0, 152, 152).move_to(center=area.center), link)

    scene.add(Drawing(room, draw_table))
    card = FRect((0, 0), CARD)
    rects = {
        Seat.N: card.move_to(midtop=room.midtop),
        Seat.W: card.move_to(midleft=room.midleft),
        Seat.E: card.move_to(midright=room.midright),
        Seat.S: card.move_to(midbottom=room.midbottom),
    }
    for place in visit.gathering["seats"]:
        _add_seat(scene, visit, place, rects[place["seat"]])


def _add_seat(scene: Scene, visit: Visit, place: Place, rect: FRect) -> None:
    buttons = {press["send"]["type"]: button_for(visit, press) for press in place["buttons"]}
    if sit := buttons.get("sit"):
        sit.rect, sit.label = rect, ""
        scene.add(sit)
    scene.add(
        Drawing(rect, partial(_draw_seat, place=place, is_free=bool(sit), has_role="swap" not in buttons))
    )
    if swap := buttons.get("swap"):
        swap.rect, swap.style = (
            FRect(rect.left + 6, rect.bottom - 36, rect.width - 12, 30),
            theme.SMALL_STRONG,
        )
        scene.add(swap)
    if remove := buttons.get("remove"):
        remove.rect, remove.kind, remove.icon = FRect(rect.right - 32, rect.top + 4, 28, 28), "quiet", "close"
        remove.label, remove.tooltip = "", remove.label
        scene.add(remove)


def _draw_seat(canvas: Canvas, rect: FRect, *, place: Place, is_free: bool, has_role: bool) -> None:
    colour = team_colour(Team.NS if place["is_ours"] else Team.EW, Seat.S)
    portrait = FRect(0, rect.top + MARGIN, PORTRAIT, PORTRAIT).move_to(centerx=rect.centerx)
    if not is_free:
        canvas.shadow(rect)
        border = colour if place["is_person"] else theme.HAIRLINE
        canvas.box(rect, theme.PANEL, theme.RADIUS, border, 2.5 if place["is_you"] else 1)
    if place["portrait"] is not None:
        canvas.image(
            canvas.art.portrait(portrait_file(place["portrait"]), canvas.px(PORTRAIT)),
            portrait.center,
            AWAY_ALPHA if place["is_away"] else 255,
        )
    else:
        canvas.circle(
            portrait.center, PORTRAIT / 2, theme.WELL, theme.FAINT if place["is_away"] else colour, 2.5
        )
        canvas.text(place["initial"], portrait, theme.TITLE, colour, "centre", elide=True)
    mark = FRect(rect.left + MARGIN, rect.top + MARGIN, 20, 20)
    if place["is_ready"] or place["is_away"]:
        canvas.icon(*(("warning", mark, theme.BAD) if place["is_away"] else ("check", mark, theme.GOLD)))
    line = FRect(rect.left + MARGIN, portrait.bottom + 3, rect.width - 2 * MARGIN, 24)
    canvas.text(place["name"], line, theme.STRONG, align="centre", elide=True)
    if has_role:
        ink = theme.BAD if place["is_away"] else colour if place["is_person"] else theme.MUTED
        canvas.text(place["role"], line.move(0, 25), theme.SMALL, ink, "centre", elide=True)
