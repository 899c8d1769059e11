"""The line above the player's cards: why a card was refused, what has happened, or what to do."""

from pygame import FRect

from twentynine.presenter.model import Model
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.layout import Layout
from twentynine.ui.widgets.app import App

REFUSAL_SECONDS = 3.0


class MessageLine:
    def __init__(self, app: App) -> None:
        self._app = app
        self._refusal, self._until, self._shows_landing = "", 0.0, False

    @property
    def is_refusing(self) -> bool:
        return self._app.time < self._until

    @property
    def shows_landing(self) -> bool:
        """Whether the line is pointing at the place where a card is played."""
        return self._shows_landing and self.is_refusing

    def refuse(self, reason: str, shows_landing: bool = False) -> None:
        self._refusal, self._shows_landing = reason, shows_landing
        self._until = self._app.time + REFUSAL_SECONDS

    def clear(self) -> None:
        self._until = 0

    def update(self) -> None:
        if self._until > self._app.time:
            self._app.wake_in(self._until - self._app.time)

    def draw(self, canvas: Canvas, layout: Layout, model: Model, prompts: bool, elide: bool) -> None:
        is_refusing = self.is_refusing
        text = self._refusal if is_refusing else model.announcement or model.prompt * prompts
        if not text:
            return
        room, zoom, style = message_room(layout, model), layout.zoom, layout.style(theme.Style("bold", 15))
        width = min(room.width, canvas.measure(text, style)[0] + 32 * zoom)
        pill = room.move_to(width=width, centerx=room.centerx)
        canvas.box(pill, theme.WARNING if is_refusing else theme.PANEL, pill.height / 2, theme.GOLD_LINE)
        canvas.text(text, pill.inflate(-20 * zoom, 0), style, theme.CREAM, "centre", elide=elide)


def message_room(layout: Layout, model: Model) -> FRect:
    """The message moves down when a card of the trick, or a marriage, needs its usual place."""
    is_taken = model.marriage is not None or any(card.seat is layout.seat for card in model.trick.cards)
    return layout.message.move(0, 28 * layout.zoom * (is_taken and not layout.is_shared))
