"""The dialog that holds the picker of characters and the ladder."""

from functools import partial

from pygame import FRect

from twentynine.i18n import _
from twentynine.storage.progress.company import CompanyRecords
from twentynine.ui.render import theme
from twentynine.ui.screens.company import ladder
from twentynine.ui.screens.company.picker import Picker
from twentynine.ui.screens.settings.length import add_length
from twentynine.ui.widgets import Button, Choice, Dialog
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import SIZE

FOOTER, START_WIDTH = 44, 256


class CompanyScene(Dialog):
    def __init__(self, app: App, page: str = "pick") -> None:
        super().__init__(app)
        self.page = page
        self._records = CompanyRecords(app.store.history())
        self._picker = Picker(self, self._records)

    def build(self) -> None:
        app, room = self.app, self.frame(*SIZE, _("Characters"))
        tabs = FRect(room.right - 420, room.top - 48, 370, 36)
        pages = {"pick": _("Choose your table"), "ladder": _("The ladder")}
        self.add(Choice("page", tabs, pages, self.page, self._turn_to, style=theme.STRONG))
        footer = room.move_to(height=FOOTER, bottom=room.bottom)
        page = room.move_to(height=room.height - FOOTER - 12)
        start = footer.move_to(width=START_WIDTH, right=footer.right)
        if self.page == "pick":
            self._picker.add(page)
            place = footer.move_to(width=190, right=start.left - 20)
            anyone = Button("anyone", place, _("Let the game pick"), self._picker.let_the_game_pick)
            self.add(anyone).enabled = bool(app.settings.characters)
            self.add(
                Button("start", start, _("Start the match"), app.navigator.new_match, "primary", icon="play")
            )
        else:
            ladder.add_ladder(self, page, self._records)
            rung = ladder.next_rung(self._records)
            self.add(
                Button("start", start, ladder.start_label(rung), partial(ladder.play, app, rung), "primary")
            )
        add_length(self, footer.move_to(width=464).inflate(0, -6))
        self.focus_on("start")

    def _turn_to(self, page: str) -> None:
        self.page = page
        self.refresh()
