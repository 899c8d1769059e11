"""The company's buttons as widgets, and the dialog for a note that has several answers."""

from functools import partial

from pygame import FRect
from pygame.typing import RectLike

from twentynine.i18n import _
from twentynine.presenter.company.buttons import Press
from twentynine.presenter.company.notes import Note
from twentynine.ui.modes.friends.visit import Visit
from twentynine.ui.widgets import Button, Confirm, Dialog, Label

ROW_STEP = 52


def send(visit: Visit, press: Press) -> None:
    """Sends the button's message, after its question if it has one."""
    app = visit.app
    tell = visit.leave if press["action"] == "leave" else partial(visit.guest.ask, **press["send"])
    if question := press.get("confirm"):
        app.push(Confirm(app, question["title"], question["text"], question["yes"], tell, "danger"))
    else:
        tell()


def button_for(visit: Visit, press: Press, place: RectLike = (0, 0, 0, 0)) -> Button:
    """Its id is its action, as on a phone."""
    return Button(
        press["action"],
        place,
        press["label"],
        partial(send, visit, press),
        "primary" if press.get("primary") else "plain",
        enabled=visit.guest.is_connected and not press.get("disabled"),
        elide=press["send"]["type"] in ("admit", "swap"),  # These hold a name.
    )


def button_for_note(visit: Visit, note: Note) -> Button | None:
    if len(note["buttons"]) > 1:
        return Button("answer", FRect(), _("Reply"), lambda: visit.app.push(Answers(visit, note)), "primary")
    return button_for(visit, note["buttons"][0]) if note["buttons"] else None


class Answers(Dialog):
    def __init__(self, visit: Visit, note: Note) -> None:
        super().__init__(visit.app)
        self._visit, self._note = visit, note

    def build(self) -> None:
        presses = self._note["buttons"]
        room = self.frame(560, 116 + ROW_STEP * len(presses), self._note["title"])
        self.add(Label(room.move_to(height=28), self._note["text"]))
        for index, press in enumerate(presses):
            place = room.move_to(top=room.top + 38 + ROW_STEP * index, height=44)
            self.add(button_for(self._visit, press, place)).on_press = partial(self._choose, press)

    def _choose(self, press: Press) -> None:
        self.app.pop()
        send(self._visit, press)
