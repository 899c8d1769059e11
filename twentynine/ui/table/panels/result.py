"""The panel at the end of a hand or of the match."""

from collections.abc import Sequence

from pygame import FRect

from twentynine.i18n import _
from twentynine.presenter.model import Outcome
from twentynine.presenter.words import controls
from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.table.feature import Offer, Table
from twentynine.ui.widgets import Button, Drawing, Label
from twentynine.ui.widgets.button import Kind

TITLE_COLOURS = {"good": theme.GOLD, "bad": theme.BAD, "plain": theme.CREAM}
BUTTON_WIDTH = 200


def add_result(table: Table, result: Outcome, offers: Sequence[Offer]) -> None:
    layout, zoom, panel = table.layout, table.layout.zoom, table.layout.question

    def row(top: float, height: float) -> FRect:
        return FRect(panel.left + 16 * zoom, panel.top + top * zoom, panel.width - 32 * zoom, height * zoom)

    table.add(Drawing(panel, lambda canvas, rect: canvas.panel(rect)))
    table.add(
        Label(row(8, 44), result.title, layout.style(theme.TITLE), TITLE_COLOURS[result.tone], "centre")
    )
    story = " ".join(result.lines[:-1]) + "\n" + result.lines[-1]
    table.add(
        Label(
            row(52, 76),
            story,
            layout.style(theme.BODY),
            align="centre",
            wrap=True,
            elide=bool(table.settings.names),
        )
    )

    code, line = result.code, row(132, 28)
    style = layout.style(theme.SMALL)
    table.add(Drawing(line, lambda canvas, rect: canvas.box(rect, theme.WELL, 8 * zoom)))
    words = FRect(line.left + 10 * zoom, line.top, line.width - 104 * zoom, line.height)
    table.add(Label(words, result.code_text, style, theme.MUTED))
    copy = line.move_to(width=90 * zoom, right=line.right)
    table.add(
        Button(
            "copy", copy, _(controls.COPY), lambda: table.app.copy(code), "quiet", icon="copy", style=style
        )
    )

    buttons = row(169, 40)
    buttons = buttons.move_to(
        width=min(buttons.width, len(offers) * BUTTON_WIDTH * zoom), centerx=panel.centerx
    )
    for offer, place in zip(offers, cells(buttons, len(offers) or 1, 8 * zoom), strict=False):
        kind: Kind = "primary" if offer is offers[-1] else "plain"
        style = layout.style(theme.STRONG)
        table.add(Button(offer.id, place, offer.label, offer.on_press, kind, key=offer.key, style=style))
        table.focus_on(offer.id)
