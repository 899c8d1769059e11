"""The list of a decision's options, with the figure that ranks them first."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from twentynine.coach.options import Option
from twentynine.i18n import N_, _, number, percent
from twentynine.presenter.words.coach import phrases
from twentynine.rules import Action, Board, NoSuit, Play, Say, Seventh, Suit, Trump
from twentynine.ui.modes.coaching.panels import ROW_HEIGHT, Column
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells

HEAD_HEIGHT, KEY_HEIGHT, LEAST_FOOT = 17, 16, 24
MATCH_WIDTH, HAND_WIDTH, ERROR_WIDTH = 45, 42, 25
MOST_ROWS = 5
CAPTION = theme.Style("regular", 11.5)
CLOSE, BARRED = "=", "×"
KEY = {CLOSE: N_("too close to call"), BARRED: N_("against manners")}
SHORT_NAMES: dict[Action, str] = {
    Say.ASK: N_("Ask"),
    Trump(NoSuit.NONE): N_("None"),
    Seventh(6): N_("Seventh"),
    Seventh(7): N_("Seventh"),
}


def distinct(options: Sequence[Option]) -> list[Option]:
    return [
        option
        for place, option in enumerate(options)
        if not any(phrases.alike(option.action, earlier.action) for earlier in options[:place])
    ]


def write_options(
    column: Column,
    options: Sequence[Option],
    board: Board,
    row_height: float = ROW_HEIGHT,
    *,
    gap: float = 0,
    has_key: bool = True,
    beside: float = 0,
) -> None:
    """With `beside`, that much width is left for a button at the foot, and a long list takes two columns."""
    options = distinct(options)
    if not options:
        return
    if beside and len(options) > MOST_ROWS:
        title = _("Expected score") if board.stands_alone else _("Chance to win the match")
        rows = (len(options) + 1) // 2
        column.add(HEAD_HEIGHT, lambda canvas, row: canvas.text(title, row, theme.TINY, theme.MUTED), gap)
        for place in range(rows):
            column.add(row_height, partial(_draw_pair, options[place::rows], board, options[0]))
    else:
        column.add(HEAD_HEIGHT, partial(_draw_head, board), gap)
        for option in options:
            column.add(row_height, partial(_draw_row, option, board, option is options[0]))
    marks = [mark for mark in KEY if has_key and mark in map(_mark, options)]
    if marks or beside:
        column.add(
            max(KEY_HEIGHT * len(marks), LEAST_FOOT if beside else 0), partial(_draw_key, marks, beside), 2
        )


def draw_chances(option: Option, board: Board, width: float, canvas: Canvas, row: FRect) -> None:
    """One option's two figures, each under its name."""
    figures = (
        (
            _("Score") if board.stands_alone else _("Win match"),
            phrases.worth(option, board),
            theme.GOLD_BRIGHT,
        ),
        (_("Win hand"), percent(option.chance), theme.CREAM),
    )
    places = (row.move_to(width=width * 0.48), row.move_to(left=row.left + width * 0.55, width=width * 0.42))
    for (name, figure, ink), cell in zip(figures, places, strict=True):
        canvas.text(name, cell.move_to(height=16), CAPTION, theme.MUTED)
        canvas.text(figure, cell.move_to(height=18, bottom=cell.bottom), theme.SMALL_STRONG, ink)


def draw_action(canvas: Canvas, room: FRect, action: Action, board: Board, style: theme.Style) -> None:
    """A card is drawn as its corner, and a suit as its pip."""
    chip = room.move_to(width=38, height=min(room.height - 2, 19), centery=room.centery)
    if isinstance(action, Play):
        card = action.card
        canvas.box(chip, theme.PAPER, 4)
        rank, ink = "10" if card.rank == "T" else card.rank.value, canvas.art.suit_colour(card.suit)
        canvas.text(rank, chip.move_to(width=23).inflate(0, 4), theme.SMALL_STRONG, ink, "centre")
        canvas.suit(card.suit, (chip.right - 16, chip.centery - 6.5, 13, 13))
    elif isinstance(action, Trump) and isinstance(action.choice, Suit):
        canvas.box(chip, theme.PAPER, 4)
        canvas.suit(action.choice, FRect(0, 0, 14, 14).move_to(center=chip.center))
    else:
        name = _(SHORT_NAMES[action]) if action in SHORT_NAMES else phrases.action(action, board)
        canvas.text(name, room, style)


def _mark(option: Option) -> str:
    return BARRED if option.is_barred else CLOSE if option.is_close else ""


def _columns(row: FRect) -> tuple[FRect, FRect, FRect]:
    """For the action with its match figure, for the hand's chance, and for that chance's error."""
    error = row.move_to(width=ERROR_WIDTH, right=row.right)
    hand = row.move_to(width=HAND_WIDTH, right=error.left)
    return row.move_to(width=hand.left - row.left), hand, error


def _draw_head(board: Board, canvas: Canvas, row: FRect) -> None:
    first, hand, error = _columns(row)
    if board.stands_alone:
        canvas.text(_("Expected score"), first, theme.TINY, theme.CREAM, "right")
        canvas.text(_("Win hand"), hand.union(error), theme.TINY, theme.MUTED, "right")
        return
    canvas.text(
        _("Chance to win"), first.move_to(width=first.width - MATCH_WIDTH + 6), theme.TINY, theme.MUTED
    )
    canvas.text(_("Match"), first, theme.TINY, theme.CREAM, "right")
    canvas.text(_("Hand"), hand.union(error), theme.TINY, theme.MUTED, "centre")


def _draw_row(option: Option, board: Board, is_best: bool, canvas: Canvas, row: FRect) -> None:
    first, hand, error = _columns(row)
    if is_best:
        canvas.box(row.inflate(10, 0), theme.HIGHLIGHT, 6, theme.GOLD_LINE)
    _draw_ranked(canvas, first, option, board, is_best, theme.SMALL)
    canvas.text(percent(option.chance), hand, theme.SMALL, theme.MUTED, "right")
    canvas.text("±" + number(100 * option.error), error, theme.TINY, theme.FAINT, "right")


def _draw_pair(pair: Sequence[Option], board: Board, best: Option, canvas: Canvas, row: FRect) -> None:
    for option, cell in zip(pair, cells(row.inflate(8, 0), 2, 6), strict=False):
        if option is best:
            canvas.box(cell.inflate(6, 0), theme.HIGHLIGHT, 6, theme.GOLD_LINE)
        _draw_ranked(canvas, cell, option, board, option is best, theme.TINY)


def _draw_ranked(
    canvas: Canvas, room: FRect, option: Option, board: Board, is_best: bool, style: theme.Style
) -> None:
    figure, mark = phrases.worth(option, board), _mark(option)
    ink = theme.GOLD_BRIGHT if is_best else theme.BAD if option.is_barred else theme.CREAM
    bold = style._replace(font="bold") if is_best else style
    text = f"{mark} {figure}".strip()
    name = room.move_to(width=room.width - canvas.measure(text, bold)[0])
    draw_action(canvas, name, option.action, board, style)
    canvas.text(text, room, bold, ink, "right")


def _draw_key(marks: list[str], beside: float, canvas: Canvas, room: FRect) -> None:
    lines = "\n".join(f"{mark} {_(KEY[mark])}" for mark in marks)
    canvas.text(lines, room.move_to(width=room.width - beside), theme.TINY, theme.MUTED)
