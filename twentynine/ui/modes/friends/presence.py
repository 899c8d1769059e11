"""Who is at the table, who is away or keeping it waiting, and whether this window is connected."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from twentynine.characters import cast
from twentynine.i18n import _
from twentynine.remote.guest.troubles import Trouble
from twentynine.rules import Seat
from twentynine.ui.modes.friends import wording
from twentynine.ui.modes.friends.visit import Visit
from twentynine.ui.render import theme
from twentynine.ui.table.feature import Feature
from twentynine.ui.table.scene import TableScene
from twentynine.ui.table.sitters import Sitter
from twentynine.ui.widgets import Button, Drawing, Label

PADDING, TITLE_HEIGHT, BUTTON_HEIGHT = 10, 26, 34


def sitters_of(visit: Visit) -> dict[Seat, Sitter]:
    """Each other seat is named here, so that the names typed for solo matches do not show."""
    sitters = {}
    for seat, occupant in visit.company.seats.items():
        if occupant.character is not None:
            sitters[seat] = Sitter(wording.character_name(occupant), cast()[occupant.character])
        elif seat is not visit.seated.seat:
            sitters[seat] = Sitter(wording.name_of(occupant), is_away=occupant.is_away)
    return sitters


class Presence(Feature):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._called_at = -1  # the step of the player's latest turn

    def build(self) -> None:
        table, guest = self.table, self._visit.guest
        if (sitters := sitters_of(self._visit)) != table.sitters:
            table.app.post(partial(table.seat, sitters))  # That builds the table, which is being built now.
        self._call_back()
        if guest.trouble is not None:
            self._add_trouble(guest.trouble)
        else:
            self._add_company()

    def _call_back(self) -> None:
        """The table stands still under another screen, but the others are waiting."""
        app, state = self.table.app, self._visit.guest.state
        if state is None or not state.update.view.legal or state.update.step == self._called_at:
            return
        self._called_at = state.update.step
        if not isinstance(app.top, TableScene):
            app.toast(_("It is your turn at the table."))

    def _add_trouble(self, trouble: Trouble) -> None:
        if trouble is not Trouble.NOT_SAVED and trouble is not Trouble.HOST_CLOSED:
            trouble = Trouble.LINK_LOST  # The rest are only the ways in which coming back has failed.
        title, text = wording.trouble(trouble)
        if trouble is Trouble.LINK_LOST:
            text += " " + _("The game keeps trying by itself.")
        self._add_note(title, [] if self._visit.has_ended else [text], theme.BAD)

    def _add_company(self) -> None:
        seats, own = self._visit.company.seats, self.table.playback.view.seat
        people = {seat: who for seat, who in seats.items() if who.name is not None and seat is not own}
        missing = [seat for seat, who in people.items() if who.is_away and who.character is None]
        slow = [wording.short_name_of(who) for who in people.values() if not (who.is_away or who.is_ready)]
        standing_in = [
            _(
                "{character} is playing for {name}.",
                character=wording.character_name(who),
                name=wording.short_name_of(who),
            )
            for who in people.values()
            if who.character is not None
        ]
        if missing and not self._visit.has_ended:
            stand_in = partial(self._visit.guest.ask, "stand_in", seat=missing[0])
            title = _("{name} is away", name=wording.short_name_of(people[missing[0]]))
            text = _("You can wait, or let a character play until they are back.")
            self._add_note(
                title, [text], theme.BAD, Button("stand_in", FRect(), _("Seat a character"), stand_in)
            )
        elif seats[own].is_ready and slow and self.table.playback.latest.is_hand_over:
            self._add_note(_("Not ready yet"), slow, theme.GOLD)
        elif standing_in:
            self._add_note("", standing_in, theme.GOLD)

    def _add_note(
        self, title: str, lines: Sequence[str], ink: theme.Colour, button: Button | None = None
    ) -> None:
        table, layout = self.table, self.table.layout
        zoom, style, text = layout.zoom, layout.style(theme.SMALL), "\n".join(lines)
        room = layout.note.inflate(-2 * PADDING * zoom, -2 * PADDING * zoom)
        heading = room.move_to(height=TITLE_HEIGHT * zoom if title else 0)
        below = (BUTTON_HEIGHT + 8) * zoom if button else 0
        needed = table.app.canvas.measure(text, style, room.width)[1] + 1 if text else 0
        body = room.move_to(top=heading.bottom, height=min(needed, room.height - heading.height - below))
        panel = layout.note.move_to(height=body.bottom + below + PADDING * zoom - layout.note.top)
        table.add(Drawing(panel, lambda canvas, rect: canvas.panel(rect, 10 * zoom)))
        if title:
            table.add(Label(heading, title, layout.style(theme.STRONG), ink, elide=button is not None))
        if text:
            table.add(Label(body, text, style, wrap=True, valign="top", elide=ink is theme.GOLD))
        if button is not None:
            button.rect = room.move_to(top=body.bottom + 8 * zoom, height=BUTTON_HEIGHT * zoom)
            button.style = layout.style(theme.SMALL_STRONG)
            table.add(button)
