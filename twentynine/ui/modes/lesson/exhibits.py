"""What a lesson lays in the middle of the table, and the places that it points at."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from twentynine.coach.lessons import Landmark
from twentynine.i18n import _, ngettext, number, signed
from twentynine.presenter.parts.status import sixes
from twentynine.rules import Board, Card
from twentynine.ui.render import theme
from twentynine.ui.render.art import CARD_ASPECT
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.table.cards.sixes import pair_of_sixes
from twentynine.ui.table.layout import Layout
from twentynine.ui.table.panels.status import MOST_ROWS, USUAL_ROWS, status_panel
from twentynine.ui.widgets import Button, Drawing, Label, Widget

PANEL = (572, 222)  # This size is on the table's plan, before the zoom.
PADDING, SIX_WIDTH, NUMBERS_HEIGHT = 28, 70, 64


def card_row(layout: Layout, cards: Sequence[Card]) -> Iterator[Widget]:
    """Shows the cards from the highest to the lowest, each with its points."""
    yield (panel := _panel(layout))
    room, zoom = panel.rect.inflate(-PADDING * layout.zoom, -PADDING * layout.zoom), layout.zoom
    ends = room.move_to(height=26 * zoom)
    yield Label(ends, _("Highest"), theme.SMALL, theme.MUTED)
    yield Label(ends, _("Lowest"), theme.SMALL, theme.MUTED, "right")
    for card, cell in zip(cards, cells(room, len(cards), 8 * zoom), strict=True):
        face = cell.move_to(top=ends.bottom + 12 * zoom, height=cell.width * CARD_ASPECT)
        yield Drawing(face, partial(_draw_card, card))
        figure = face.move_to(top=face.bottom + 4 * zoom, height=30 * zoom)
        colour = theme.GOLD if card.points else theme.MUTED
        yield Label(figure, number(card.points), theme.HEADING, colour, "centre")
        unit = figure.move_to(top=figure.bottom - 4 * zoom, height=22 * zoom)
        yield Label(unit, ngettext("point", "points", card.points), theme.SMALL, colour, "centre")


def pairs_of_sixes(
    layout: Layout, scores: Sequence[int], on_pick: Callable[[int], object] | None
) -> Iterator[Widget]:
    """Each pair has its score under it, unless the player is to pick one."""
    yield (panel := _panel(layout))
    room, zoom = panel.rect.inflate(-PADDING * layout.zoom, -PADDING * layout.zoom), layout.zoom
    for score, cell in zip(scores, cells(room, len(scores), 8 * zoom), strict=True):
        if on_pick is None:
            caption = cell.move_to(height=28 * zoom, bottom=cell.bottom + 6 * zoom)
            yield Label(caption, signed(score), theme.HEADING, theme.GOLD, "centre")
            cell.height -= 20 * zoom
        else:
            yield Button(answer_id(score), cell, "", partial(on_pick, score))
        yield Drawing(cell, partial(_draw_sixes, layout, score))


def number_row(layout: Layout, numbers: Sequence[int], on_pick: Callable[[int], object]) -> Iterator[Widget]:
    """It stands at the foot of the coach's corner, where it covers neither the trick nor a correction."""
    place = layout.note.move_to(height=NUMBERS_HEIGHT, bottom=layout.note.bottom)
    yield Drawing(place, lambda canvas, rect: canvas.panel(rect, 12))
    for each, cell in zip(numbers, cells(place.inflate(-16, -16), len(numbers), 6), strict=True):
        yield Button(answer_id(each), cell, number(each), partial(on_pick, each), "primary")


def answer_id(answer: int) -> str:
    return f"answer {answer}"


def outline_of(landmark: Landmark, layout: Layout, board: Board) -> FRect:
    partner = layout.seat.partner
    places = {
        Landmark.PARTNER: layout.plates[partner].union(layout.portraits[partner]),
        Landmark.STATUS: status_panel(layout, MOST_ROWS if board.married else USUAL_ROWS),
        Landmark.BUTTONS: layout.offers.inflate(0, -8 * layout.zoom),
        Landmark.PILE: layout.pile_mat.move_to(height=layout.pile_mat.height + 14 * layout.zoom),
        Landmark.SIXES: layout.mats[layout.seat.team],
    }
    return places[landmark].inflate(10 * layout.zoom, 10 * layout.zoom)


def _panel(layout: Layout) -> Drawing:
    place = FRect((0, 0), Vector2(PANEL) * layout.zoom).move_to(center=layout.question.center)
    return Drawing(place, lambda canvas, rect: canvas.panel(rect))


def _draw_card(card: Card, canvas: Canvas, face: FRect) -> None:
    canvas.card(card, face)


def _draw_sixes(layout: Layout, score: int, canvas: Canvas, cell: FRect) -> None:
    """The player's own pair, as the table would lay it, moved into the cell."""
    width = SIX_WIDTH * layout.zoom
    team = layout.seat.team
    six, cover = pair_of_sixes(team, sixes(team, score)[0], score, layout)
    six_at, cover_at = (
        cell.center + (Vector2(spot.centre) - layout.sixes[team]) * width / spot.width
        for spot in (six, cover)
    )
    canvas.card(six.face, FRect(0, 0, width, width).move_to(center=six_at))
    canvas.image(canvas.art.tilted(cover.back, canvas.px(width), cover.angle), cover_at)
