"""Asks whose result was pasted."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from twentynine.i18n import _
from twentynine.records.results import SharedResult
from twentynine.storage import MAX_NAME_LENGTH
from twentynine.storage.settings.values import clean_name
from twentynine.ui.modes.daily import wording
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.widgets import Button, Label, Message, TextField
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.dialog import BUTTON

NAMES_OFFERED = 4


class NameButton(Button):
    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        canvas.text(self.label, room, theme.SMALL_STRONG, ink, "centre", elide=True)


class NamePrompt(Message):
    """Names that were used before are offered, since a family compares every day."""

    def __init__(self, app: App, result: SharedResult, on_named: Callable[[str], object]) -> None:
        super().__init__(app, _("Whose result is this?"), wording.title(result.challenge))
        self._on_named, self._typed, scorecards = on_named, "", app.store.scorecards
        friends = scorecards.glance(result.challenge).friends
        self._taken = {name.casefold(): name for name in friends if friends[name].code != result.code}
        self._offered = [name for name in scorecards.friends_names() if name.casefold() not in self._taken]

    def build(self) -> None:
        room = self.add_text(extra=120 if self._offered else 76)
        row = FRect(room.left, room.top + 14, room.width, 40)
        self.add(
            TextField(
                "name",
                row,
                self._typed,
                self._edit,
                placeholder=_("Your friend's name"),
                limit=MAX_NAME_LENGTH,
                on_submit=self._submit,
            )
        )
        if self._offered:
            row = row.move_to(top=row.bottom + 10, height=34)
            for name, place in zip(self._offered, cells(row, NAMES_OFFERED, 8), strict=False):
                self.add(NameButton(f"offered {name}", place, name, partial(self._keep, name)))
        name = clean_name(self._typed)
        is_taken = bool(name) and name.casefold() in self._taken
        if is_taken:
            warning = _("Another result is kept under this name. This one will take its place.")
            self.add(Label(row.move_to(top=row.bottom + 4, height=26), warning, theme.SMALL, theme.GOLD))
        corner = FRect((0, 0), BUTTON).move_to(bottomright=room.bottomright)
        self.add(Button("no", corner.move(-BUTTON[0] - 12, 0), _("Cancel"), self.back))
        label = _("Replace") if is_taken else _("Keep the result")
        self.add(Button("yes", corner, label, self._submit, "primary", enabled=bool(name)))
        self.focus_on("name")

    def _edit(self, typed: str) -> None:
        self._typed = typed
        self.refresh()

    def _submit(self) -> None:
        if name := clean_name(self._typed):
            self._keep(name)

    def _keep(self, name: str) -> None:
        self.app.pop()
        self._on_named(name)
