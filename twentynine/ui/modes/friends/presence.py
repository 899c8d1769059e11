"""Who is at the table, who is away or keeping it waiting, and whether this window is connected."""

from functools import partial

from twentynine.characters import cast
from twentynine.i18n import _
from twentynine.presenter.company.notes import Note
from twentynine.presenter.words import company as words
from twentynine.remote.guest.troubles import Trouble
from twentynine.rules import Seat
from twentynine.ui.modes.features.corner_note import add_note
from twentynine.ui.modes.friends import wording
from twentynine.ui.modes.friends.answers import button_for_note
from twentynine.ui.modes.friends.visit import Visit
from twentynine.ui.render import theme
from twentynine.ui.table.feature import Feature
from twentynine.ui.table.scene import TableScene
from twentynine.ui.table.sitters import Sitter
from twentynine.ui.widgets import Button

INKS = {"call": theme.GOLD_BRIGHT, "bad": theme.BAD, "plain": theme.GOLD}
AT_REST = ("rematch", "slow")


def sitters_of(visit: Visit) -> dict[Seat, Sitter]:
    """Each other seat is named here, so that the names typed for solo matches do not show."""
    sitters = {}
    for seat, occupant in visit.company.seats.items():
        if occupant.character is not None:
            sitters[seat] = Sitter(words.character_name(occupant), cast()[occupant.character])
        elif seat is not visit.seat or occupant.name != visit.name:  # A second Rahul sees his number.
            sitters[seat] = Sitter(
                words.name_of(occupant), is_away=occupant.is_away, portrait=occupant.portrait
            )
    return sitters


class Presence(Feature):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self.has_note = False
        self._called_at = -1  # the step of the player's latest turn

    def build(self) -> None:
        table, guest = self.table, self._visit.guest
        if (sitters := sitters_of(self._visit)) != table.sitters:
            table.app.post(partial(table.seat, sitters))  # That builds the table, which is being built now.
        self._call_back()
        self.has_note = False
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
        self._add_note(title, "" if self._visit.has_ended else text, theme.BAD)

    def _add_company(self) -> None:
        gathering, playback = self._visit.gathering, self.table.playback
        # Nothing may tell how the match ended before the cards have.
        has_caught_up = playback.latest.is_hand_over and not playback.is_animating
        notes: list[Note] = [
            note for note in gathering["notes"] if has_caught_up or note["id"] not in AT_REST
        ]
        if notes:
            note = notes[0]
            self._add_note(
                note["title"], note["text"], INKS[note["tone"]], button_for_note(self._visit, note)
            )

    def _add_note(self, title: str, text: str, ink: theme.Colour, button: Button | None = None) -> None:
        self.has_note = True
        add_note(self.table, title, text, ink, button)
