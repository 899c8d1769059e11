"""Overlays in a panel: the frame that they share, and the three small questions."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from twentynine.i18n import _
from twentynine.ui.platform import clipboard
from twentynine.ui.render import theme
from twentynine.ui.render.text import printable
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.base import Drawing, Label
from twentynine.ui.widgets.button import Button, Kind
from twentynine.ui.widgets.scene import Scene
from twentynine.ui.widgets.text_field import TextField

TITLE_HEIGHT = 64
BUTTON = (170, 42)
WIDTH = 560
TALLEST_TEXT = 360


class Dialog(Scene):
    """Escape, the cross and a click outside all close it."""

    is_overlay = True
    panel: FRect | None = None

    def frame(self, width: float, height: float, title: str) -> FRect:
        """Adds the panel, its title and its cross, and gives the room left inside."""
        panel = self.panel = FRect(0, 0, width, height).move_to(center=self.bounds.center)
        left, inner = panel.left + theme.PADDING, width - 2 * theme.PADDING
        self.add(Drawing(panel, lambda canvas, rect: canvas.panel(rect)))
        self.add(Label((left, panel.top + 12, inner - 44, 44), title, theme.TITLE, theme.GOLD))
        cross = (panel.right - 52, panel.top + 15, 38, 38)
        # No tooltip: the focus starts here, so one would open over the dialog's own words.
        self.add(Button("close", cross, "", self.back, "quiet", icon="close"))
        self.focus_on("close")
        return FRect(left, panel.top + TITLE_HEIGHT, inner, height - TITLE_HEIGHT - theme.PADDING)

    def handle(self, event: Event) -> bool:
        if super().handle(event):
            return True
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if is_click and self.panel is not None and not self.panel.collidepoint(event.pos):
            self.back()
            return True
        return False


class Message(Dialog):
    """Something to read. `detail` is a path or an error's own words, and can be copied."""

    def __init__(self, app: App, title: str, text: str, detail: str = "") -> None:
        super().__init__(app)
        self.title, self.text, self.detail = title, text, detail

    def build(self) -> None:
        room = self.add_text(extra=0)
        self.add(Button("ok", _corner(room), _("OK"), self.back, "primary"))
        if self.detail:
            place = _corner(room).move_to(left=room.left)
            self.add(Button("copy", place, _("Copy"), lambda: self.app.copy(self.detail), icon="copy"))
        self.focus_on("ok")

    def add_text(self, extra: float) -> FRect:
        """Frames the text, and gives the room below it: `extra`, and then a row of buttons."""
        width, measure = WIDTH - 2 * theme.PADDING, self.app.canvas.measure
        text = measure(self.text, theme.BODY, width)[1]
        detail = (
            min(measure(self.detail, theme.SMALL, width)[1] + 12, TALLEST_TEXT - text) if self.detail else 0
        )
        below = extra + 20 + BUTTON[1]
        room = self.frame(WIDTH, TITLE_HEIGHT + text + detail + below + theme.PADDING, self.title)
        self.add(Label((*room.topleft, width, text), self.text, wrap=True))
        if self.detail:
            place = (room.left, room.top + text, width, detail)
            self.add(
                Label(place, self.detail, theme.SMALL, theme.MUTED, wrap=True, valign="bottom", elide=True)
            )
        return FRect(room.left, room.bottom - below, width, below)


class Confirm(Message):
    def __init__(
        self, app: App, title: str, text: str, yes: str, on_yes: Callable[[], object], kind: Kind = "primary"
    ) -> None:
        super().__init__(app, title, text)
        self.yes, self.on_yes, self.kind = yes, on_yes, kind

    def build(self) -> None:
        corner = _corner(self.add_text(extra=0))
        self.add(Button("no", corner.move(-BUTTON[0] - 12, 0), _("Cancel"), self.back))
        self.add(Button("yes", corner, self.yes, self._agree, self.kind))
        self.focus_on("yes" if self.kind == "primary" else "no")

    def _agree(self) -> None:
        self.app.pop()
        self.on_yes()


class Prompt(Message):
    """Asks for a line of text. `check` says what is wrong with it, or gives "" to let it through."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        yes: str,
        check: Callable[[str], str],
        on_yes: Callable[[str], object],
        limit: int,
        code_in: Callable[[str], str] | None = None,
    ) -> None:
        """With `code_in`, a paste is checked whole, and the field shows only the code that it holds."""
        super().__init__(app, title, text)
        self.yes, self.check, self.on_yes, self.limit = yes, check, on_yes, limit
        self.code_in = code_in
        self.typed = self.problem = self._message = ""

    def build(self) -> None:
        room = self.add_text(extra=80)
        field = FRect(room.left, room.top + 14, room.width, 40)
        self.add(
            TextField(
                "text",
                field,
                self.typed,
                self._edit,
                limit=self.limit,
                on_submit=self._submit,
                on_paste=self._takes_message,
            )
        )
        self.add(Label(field.move(0, 44), self.problem, theme.SMALL, theme.BAD, wrap=True, valign="top"))
        corner = _corner(room)
        self.add(Button("paste", corner.move_to(left=room.left, width=130), _("Paste"), self._paste))
        self.add(Button("no", corner.move(-BUTTON[0] - 12, 0), _("Cancel"), self.back))
        self.add(Button("yes", corner, self.yes, self._submit, "primary", enabled=bool(self.typed.strip())))
        self.focus_on("text")

    def _edit(self, typed: str) -> None:
        self.typed, self.problem, self._message = typed, "", ""
        self.refresh()

    def _paste(self) -> None:
        if not self._takes_message(pasted := clipboard.paste()):
            self._edit(" ".join(printable(pasted).split())[: self.limit])

    def _takes_message(self, message: str) -> bool:
        if self.code_in is None:
            return False
        problem = self.check(message)
        if problem and len(message) <= self.limit:
            return False  # It is short enough to be put right in the field.
        self.typed, self._message = ("", "") if problem else (self.code_in(message), message)
        self.problem = problem
        self.refresh()
        return True

    def _submit(self) -> None:
        if not (typed := self._message or self.typed.strip()):
            return
        self.problem = self.check(typed)
        if self.problem:
            self.app.sound.play("refuse")
            self.refresh()
        else:
            self.app.pop()
            self.on_yes(typed)


def _corner(room: FRect) -> FRect:
    return FRect((0, 0), BUTTON).move_to(bottomright=room.bottomright)
