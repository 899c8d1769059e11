"""The question on the very first start: how the player's own table doubles, which picks the rules."""

from functools import partial

from pygame import FRect

from twentynine.i18n import N_, _
from twentynine.presenter.words import terms
from twentynine.rules import PRESETS, Rules
from twentynine.ui.render import theme
from twentynine.ui.widgets import Button, Drawing, Label
from twentynine.ui.widgets.scene import Scene

SIZE = (420, 206)
ANSWER_HEIGHT, ANSWER_STEP = 40, 46
NEVER = "never"
DOUBLING = {
    "classic": N_("During the bidding"),
    "bangladesh": N_("After trump is chosen"),
    NEVER: N_("We never double"),
}
WITHOUT_DOUBLING = {
    "standard": N_("Clockwise, with the marriage"),
    "nepal": N_("Anticlockwise, with no marriage"),
}


class FirstQuestion:
    """It stands beside the ways to play, so it can simply be ignored. Make it before anything is stored."""

    def __init__(self, home: Scene) -> None:
        self._home, self._answers = home, DOUBLING
        settings = home.app.settings
        self.is_open = not (settings.lessons_offered or settings.rules != Rules() or home.app.store.history())

    def add(self, midbottom: tuple[float, float]) -> None:
        home, card = self._home, FRect((0, 0), SIZE).move_to(midbottom=midbottom)
        room = card.inflate(-32, -24)
        is_first = self._answers is DOUBLING
        question = _("When do you double at home?") if is_first else _("Which way do you play?")
        home.add(Drawing(card, lambda canvas, rect: canvas.panel(rect)))
        home.add(Label(room.move_to(width=room.width - 100, height=38), question, theme.STRONG, theme.GOLD))
        skip = room.move_to(width=96, height=36, right=room.right)
        home.add(Button("skip_question", skip, _("Skip"), self._close, "quiet"))
        for row, (answer, label) in enumerate(self._answers.items(), 1):
            place = room.move_to(top=room.top + row * ANSWER_STEP, height=ANSWER_HEIGHT)
            home.add(Button(f"at_home:{answer}", place, _(label), partial(self._take, answer)))

    def _take(self, answer: str) -> None:
        app = self._home.app
        if answer == NEVER:
            self._answers = WITHOUT_DOUBLING
            self._home.refresh()
            return
        self.is_open = False
        app.change_settings(rules=PRESETS[answer])
        app.toast(_("Rules: {name}", name=terms.preset(answer)))

    def _close(self) -> None:
        self.is_open = False
        self._home.refresh()
