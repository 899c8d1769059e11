"""The home screen's offer of the lessons."""

from pygame import FRect

from twentynine.i18n import _
from twentynine.ui.render import theme
from twentynine.ui.widgets import Button, Drawing, Label
from twentynine.ui.widgets.scene import Scene

SIZE = (420, 112)


class Invitation:
    """Offers the lessons on the first start only, beside the ways to play and never in front of them."""

    def __init__(self, home: Scene) -> None:
        self._home = home
        self.is_open = not home.app.settings.lessons_offered
        if self.is_open:
            home.app.store.update_settings(lessons_offered=True)

    def add(self, midbottom: tuple[float, float]) -> None:
        home = self._home
        if not self.is_open or home.app.settings.lessons_done:
            return
        card = FRect((0, 0), SIZE).move_to(midbottom=midbottom)
        room = card.inflate(-32, -24)
        home.add(Drawing(card, lambda canvas, rect: canvas.panel(rect)))
        question = _("New to Twenty-Nine? Learn it in ten minutes.")
        home.add(Label(room.move_to(height=36), question, theme.STRONG, align="centre"))
        yes = room.move_to(width=room.width * 0.6, height=42, bottom=room.bottom)
        no = yes.move_to(width=room.width * 0.4 - 10, right=room.right)
        home.add(Button("start_lessons", yes, _("Start the first lesson"), self._accept, icon="book"))
        home.add(Button("no_lessons", no, _("No, thanks"), self._decline, "quiet"))

    def _accept(self) -> None:
        self._decline()
        self._home.app.navigator.open_lesson("cards")

    def _decline(self) -> None:
        self.is_open = False
        self._home.refresh()
