"""The lobby's picture of the table, with a button for each seat that can be taken or freed."""

from functools import partial

from pygame import FRect

from twentynine.characters import cast
from twentynine.i18n import _
from twentynine.presenter.company.facts import Occupant
from twentynine.presenter.words.writing import clusters
from twentynine.rules import Seat
from twentynine.ui.modes.friends.visit import Visit
from twentynine.ui.modes.friends.wording import name_of
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.panels.status import team_colour
from twentynine.ui.widgets import Button, Drawing
from twentynine.ui.widgets.scene import Scene

CARD, PORTRAIT = (148, 132), 64
MARGIN = 10
WOOD = (74, 44, 26)


def add_seats(scene: Scene, visit: Visit, room: FRect) -> None:
    felt, own = theme.FELTS[scene.app.settings.felt], visit.seated.seat

    def draw_table(canvas: Canvas, area: FRect) -> None:
        radius = min(area.size) / 2 - 44
        canvas.circle(area.center, radius + 8, WOOD)
        canvas.circle(area.center, radius, felt)
        canvas.image(canvas.art.alpona(canvas.px(130), theme.with_alpha(theme.CREAM, 110)), area.center)

    scene.add(Drawing(room, draw_table))
    card = FRect((0, 0), CARD)
    places = {
        Seat.N: card.move_to(midtop=room.midtop),
        Seat.W: card.move_to(midleft=room.midleft),
        Seat.E: card.move_to(midright=room.midright),
        Seat.S: card.move_to(midbottom=room.midbottom),
    }
    for seat, place in places.items():
        occupant = visit.company.seats[seat]
        draw = partial(_draw_seat, seat=seat, own=own, occupant=occupant)
        if occupant.name is None:
            scene.add(Button(f"sit:{seat}", place, "", partial(visit.guest.ask, "sit", seat=seat)))
        scene.add(Drawing(place, draw))
        if occupant.name is not None and seat is not own and visit.company.opener is own:
            corner, free = (
                FRect(place.right - 32, place.top + 4, 28, 28),
                partial(visit.guest.ask, "remove", seat=seat),
            )
            scene.add(
                Button(f"remove:{seat}", corner, "", free, "quiet", icon="close", tooltip=_("Free this seat"))
            )


def _draw_seat(canvas: Canvas, place: FRect, *, seat: Seat, own: Seat, occupant: Occupant) -> None:
    colour, name = team_colour(seat.team, own), name_of(occupant)
    portrait = FRect(0, place.top + MARGIN, PORTRAIT, PORTRAIT).move_to(centerx=place.centerx)
    if occupant.name is not None:
        canvas.shadow(place)
        canvas.box(place, theme.PANEL, theme.RADIUS, colour, 2.5 if seat is own else 1)
    if occupant.character is not None:
        canvas.image(
            canvas.art.portrait(cast()[occupant.character].portrait(), canvas.px(PORTRAIT)), portrait.center
        )
    else:
        canvas.circle(
            portrait.center, PORTRAIT / 2, theme.WELL, theme.FAINT if occupant.is_away else colour, 2.5
        )
        canvas.text("".join(clusters(name)[:1]).upper(), portrait, theme.TITLE, colour, "centre", elide=True)
    line = FRect(place.left + MARGIN, portrait.bottom + 4, place.width - 2 * MARGIN, 24)
    canvas.text(name, line, theme.STRONG, align="centre", elide=True)
    role = _("You") if seat is own else _("Your partner") if seat.team is own.team else _("Opponent")
    if occupant.name is None:
        role, colour = _("Free: sit here"), theme.MUTED
    elif occupant.is_away:
        role, colour = _("Away"), theme.BAD
    canvas.text(role, line.move(0, 22), theme.SMALL, colour, "centre")
