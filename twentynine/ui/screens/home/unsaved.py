"""The question before the game closes with something unsaved."""

from pygame import FRect

from twentynine.i18n import _
from twentynine.storage import Problem
from twentynine.ui.render.grid import cells
from twentynine.ui.widgets import Button, Message
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.dialog import BUTTON


class UnsavedQuestion(Message):
    def __init__(self, app: App) -> None:
        if (unsaved := app.store.unsaved) and unsaved.kind is Problem.DISK_FULL:
            text = _(
                "The disk is full, so your latest play is not saved. "
                "Make some room and try again, or it will be lost."
            )
        else:
            text = _(
                "The game cannot write to its folder, so your latest play is not saved. "
                "Put that right and try again, or it will be lost."
            )
        super().__init__(app, _("Quit without saving?"), text, str(app.store.home))

    def build(self) -> None:
        room = self.add_text(extra=0)
        leave, stay, again = cells(FRect(room.left, room.bottom - BUTTON[1], room.width, BUTTON[1]), 3, 12)
        self.add(Button("quit", leave, _("Quit anyway"), self.app.quit_anyway, "danger"))
        self.add(Button("no", stay, _("Cancel"), self.back))
        self.add(Button("again", again, _("Save and quit"), self._try_again, "primary"))
        self.focus_on("again")

    def _try_again(self) -> None:
        if self.app.store.save_everything():
            self.app.sound.play("refuse")
            self.app.toast(_("It still cannot be saved."))
        else:
            self.app.quit()
