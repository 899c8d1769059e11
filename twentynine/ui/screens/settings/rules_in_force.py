"""The rules of this match, written from its options."""

from pygame import FRect

from twentynine.presenter.model import RulesSheet
from twentynine.presenter.parts.sheets import rules_sheet
from twentynine.rules import Card, Rules, Suit
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.widgets import Dialog, Drawing, ScrollText
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import SIZE

CARDS_WIDTH = 344
CARD = (76, 106)


def described(sheet: RulesSheet) -> str:
    """The rules in headings and bullets, for a ScrollText."""
    return "\n\n".join("\n- ".join([f"# {title}", *lines]) for title, lines in sheet.sections)


class RulesInForce(Dialog):
    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self.rules = rules

    def build(self) -> None:
        sheet = self._sheet = rules_sheet(self.rules)
        room = self.frame(*SIZE, sheet.title)
        self.add(Drawing(room.move_to(width=CARDS_WIDTH + 28), self._draw_cards))
        column = room.move_to(width=room.width - CARDS_WIDTH - 52).move_to(right=room.right)
        self.add(ScrollText("rules", column, described(sheet), self.app.scale, theme.BODY))
        self.focus_on("rules")

    def _draw_cards(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, theme.HIGHLIGHT, theme.PANEL_RADIUS)
        room = area.inflate(-28, -28)
        canvas.text(self._sheet.ranks_title, room.move_to(height=28), theme.STRONG, theme.GOLD, "centre")
        step = (room.width - CARD[0]) / 3
        for index, (rank, worth, scores) in enumerate(self._sheet.ranks):
            place = FRect((room.left + index % 4 * step, room.top + 44 + index // 4 * 160), CARD)
            canvas.card(Card(rank, Suit.HEARTS), place)
            style, colour = (theme.SMALL_STRONG, theme.CREAM) if scores else (theme.SMALL, theme.MUTED)
            canvas.text(
                worth, place.move_to(top=place.bottom + 6, height=24).inflate(10, 0), style, colour, "centre"
            )
        canvas.text(
            self._sheet.total,
            room.move_to(top=room.bottom - 70, height=60),
            theme.BODY,
            align="centre",
            wrap=True,
        )
