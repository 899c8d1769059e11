"""The large dialog with pages down its left side, and the rows of a form."""

from collections.abc import Callable, Mapping

from pygame import FRect

from twentynine.ui.render import theme
from twentynine.ui.widgets import Choice, Dialog, Drawing, Label, Toggle

SIZE = (984, 564)
TABS_WIDTH = 164
TAB_HEIGHT = 44
GUTTER = 24
ROW_HEIGHT = 69
CONTROL = (450, 32)


class Pages(Dialog):
    page = ""

    def add_pages(self, title: str, pages: Mapping[str, str], width: float = TABS_WIDTH) -> FRect:
        """Frames the dialog, and gives the room for the page in sight."""
        room = self.frame(*SIZE, title)
        self.page = self.page if self.page in pages else next(iter(pages))
        tabs = (*room.topleft, width, min(TAB_HEIGHT * len(pages), room.height))
        self.add(Choice("page", tabs, pages, self.page, self._turn_to, stacked=True, style=theme.STRONG))
        self.focus_on("page")
        return room.move_to(left=room.left + width + GUTTER, width=room.width - width - GUTTER)

    def _turn_to(self, page: str) -> None:
        self.page = page
        self.refresh()


class Form:
    """Lays out rows from the top: a name, a control at the right, and a line of explanation below."""

    def __init__(self, dialog: Dialog, room: FRect) -> None:
        self.dialog, self.room = dialog, room
        self.top = room.top

    def row(self, name: str, explanation: str, *, enabled: bool = True) -> FRect:
        """Gives the place for the row's control."""
        room, add = self.room, self.dialog.add
        if self.top > room.top:
            add(
                Drawing(
                    (room.left, self.top - 9, room.width, 1),
                    lambda canvas, r: canvas.rule(*r.topleft, r.width),
                )
            )
        control = FRect(room.right - CONTROL[0], self.top, *CONTROL)
        heading = (room.left, self.top, room.width - CONTROL[0] - 12, CONTROL[1])
        add(Label(heading, name, theme.STRONG, theme.CREAM if enabled else theme.FAINT))
        line = (room.left, self.top + CONTROL[1], room.width, 22)
        add(Label(line, explanation, theme.SMALL, theme.MUTED if enabled else theme.FAINT))
        self.top += ROW_HEIGHT
        return control

    def switch(
        self,
        id: str,
        name: str,
        explanation: str,
        value: bool,
        on_change: Callable[[bool], object],
        enabled: bool = True,
    ) -> None:
        control = self.row(name, explanation, enabled=enabled)
        # The whole line takes the click, not only the switch.
        line = control.move_to(left=self.room.left, width=self.room.width)
        self.dialog.add(Toggle(id, line, value, on_change, enabled=enabled))

    @property
    def rest(self) -> FRect:
        return self.room.move_to(top=self.top, height=self.room.bottom - self.top)
