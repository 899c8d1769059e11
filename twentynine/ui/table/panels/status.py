"""The panel that keeps the call, the stake, the trump and each side's points in sight."""

from pygame import FRect

from twentynine.i18n import _, number
from twentynine.presenter.position import Position, Stage
from twentynine.presenter.words import terms
from twentynine.rules import Board, NoSuit, Phase, Seat, Team
from twentynine.rules.auction import DOUBLED, REDOUBLED, THIRD_DOUBLED
from twentynine.rules.deal import HAND_SIZE
from twentynine.rules.marker import trump_suit
from twentynine.rules.scoring import SET_SCORE
from twentynine.storage import Settings
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.layout import Layout

GLASS = (8, 20, 18, 170)
ROW = 22


def team_colour(team: Team, viewer: Seat) -> theme.Colour:
    return theme.GOLD if team is viewer.team else theme.BLUE


def status_panel(layout: Layout, board: Board) -> FRect:
    """A marriage adds two rows to the panel."""
    spare = 0 if board.married else 2 * ROW * layout.zoom
    return layout.status.move_to(height=layout.status.height - spare)


def draw_status(
    canvas: Canvas, layout: Layout, position: Position, settings: Settings, has_match: bool
) -> None:
    zoom, board = layout.zoom, position.board
    panel = status_panel(layout, board)
    canvas.box(panel, GLASS, 12 * zoom, theme.HAIRLINE)
    cursor = FRect(panel.left + 12 * zoom, panel.top + 5 * zoom, panel.width - 24 * zoom, 0)

    def row(height: float = ROW) -> FRect:
        cursor.top, cursor.height = cursor.bottom, height * zoom
        return cursor.copy()

    def rule() -> None:
        canvas.rule(*row(8).midleft, cursor.width)

    _draw_call(canvas, layout, row(30), board, settings)
    rule()
    _draw_trump(canvas, layout, row(), position)
    _draw_stake(canvas, layout, row(), board)
    if board.married is not None:
        _draw_marriage(canvas, layout, (row(), row()), board, settings)
    row(4)
    for team in (position.seat.team, position.seat.team.other):
        _draw_progress(canvas, layout, row(), position, team, settings)
    rule()
    _draw_rules(canvas, layout, row(), board, settings, has_match)


def _split(row: FRect, share: float) -> tuple[FRect, FRect]:
    left = row.move_to(width=row.width * share)
    return left, FRect(left.topright, (row.width - left.width, row.height))


def _draw_call(canvas: Canvas, layout: Layout, row: FRect, board: Board, settings: Settings) -> None:
    seat = board.declarer or board.auction.challenger or board.auction.holder
    if board.soloist is not None:
        title = _("Set")
    elif board.auction.bid is None:
        title = _("No call yet")
    else:
        title = _("Call {bid}", bid=board.auction.bid)
    left, right = _split(row, 0.45)
    canvas.text(title, left if seat else row, layout.style(theme.HEADING), theme.GOLD)
    if seat is not None:
        canvas.text(
            terms.seat(seat, layout.seat, settings),
            right,
            layout.style(theme.SMALL_STRONG),
            align="right",
            elide=True,
        )


def _draw_trump(canvas: Canvas, layout: Layout, row: FRect, position: Position) -> None:
    board = position.board
    left, right = _split(row, 0.27)
    canvas.text(_("Trump"), left, layout.style(theme.SMALL), theme.MUTED)
    marker = position.face_up.marker if position.face_up else position.view.marker
    if position.stage is Stage.DEALING and board.seventh is not None:
        marker = None
    suit = trump_suit(marker) if board.soloist is None else None
    if board.soloist is not None:
        text = terms.capital(terms.marker(NoSuit.NONE))
    elif board.caller is None or board.phase is Phase.TRUMP:
        text = "–"
    elif suit is not None and board.shown is None:
        text = _("Hidden")  # The suit's own sign is drawn beside this word.
    elif marker is None:
        text = _("Hidden") if board.seventh is None else _("Seventh card")
    else:
        name = terms.capital(terms.marker(suit or marker))
        text = name if board.shown is not None else _("{trump} (hidden)", trump=name)
    if suit is not None:
        chip = FRect(0, 0, row.height * 0.92, row.height * 0.92).move_to(midright=right.midright)
        canvas.box(chip, theme.PAPER, 4 * layout.zoom)
        canvas.suit(suit, chip.scale_by(0.76))
        right.width -= chip.width * 1.25
    canvas.text(text, right, layout.style(theme.SMALL_STRONG), align="right")


def _draw_stake(canvas: Canvas, layout: Layout, row: FRect, board: Board) -> None:
    left, right = _split(row, 0.35)
    canvas.text(_("Stake"), left, layout.style(theme.SMALL), theme.MUTED)
    stake = board.stake_so_far
    text = {
        DOUBLED: _("Doubled ×{stake}", stake=stake),
        REDOUBLED: _("Redoubled ×4"),
        THIRD_DOUBLED: _("Third double ×6"),
    }.get(board.doubling, number(stake))
    if board.soloist is not None:
        text = number(SET_SCORE[board.rules.single_hand])
    is_raised = stake > 1 or board.soloist is not None
    canvas.text(
        text, right, layout.style(theme.SMALL_STRONG), theme.BAD if is_raised else theme.CREAM, "right"
    )


def _draw_marriage(
    canvas: Canvas, layout: Layout, rows: tuple[FRect, FRect], board: Board, settings: Settings
) -> None:
    assert board.married is not None and board.target is not None and board.bid is not None
    target, change = number(board.target), board.target - board.bid
    if change:
        target = f"{number(board.bid)} {'+' if change > 0 else '−'} {number(abs(change))} = {target}"
    lines = ((_("Marriage"), terms.seat(board.married, layout.seat, settings)), (_("Target"), target))
    for row, (label, text) in zip(rows, lines, strict=True):
        left, right = _split(row, 0.4)
        canvas.text(label, left, layout.style(theme.SMALL), theme.MUTED)
        canvas.text(text, right, layout.style(theme.SMALL_STRONG), theme.GOLD_BRIGHT, "right", elide=True)


def _draw_rules(
    canvas: Canvas, layout: Layout, row: FRect, board: Board, settings: Settings, has_match: bool
) -> None:
    left, right = _split(row, 0.58)
    style, name = layout.style(theme.TINY), terms.rules_name(board.rules, settings)
    canvas.icon("book", left.move_to(width=14 * layout.zoom), theme.MUTED)
    left = left.move_to(left=left.left + 20 * layout.zoom, width=left.width - 20 * layout.zoom)
    canvas.text(name, left, style, theme.CREAM, elide=True)
    if has_match:
        canvas.text(
            _("Match to {points}", points=board.rules.match_points), right, style, theme.MUTED, "right"
        )


def _draw_progress(
    canvas: Canvas, layout: Layout, row: FRect, position: Position, team: Team, settings: Settings
) -> None:
    name, rest = _split(row, 0.24)
    bar, figures = _split(rest, 0.4)
    canvas.text(terms.team(team, position.seat), name, layout.style(theme.SMALL), theme.MUTED)
    taken, needed, in_tricks = _progress(position, team)
    is_secret = not (settings.show_points or in_tricks or position.stage is Stage.LAID_OUT)
    bar = bar.inflate(-4 * layout.zoom, 7 * layout.zoom - bar.height)
    canvas.box(bar, theme.HAIRLINE, bar.height / 2)
    if needed is None:
        text = "–"
    elif is_secret:
        text = _("need {needed}", needed=needed)
    else:
        text = _("{taken} / {needed}", taken=taken, needed=needed)
        if in_tricks:
            text = _("Tricks {taken}/{needed}", taken=taken, needed=needed)
        if taken:
            filled = max(bar.height, bar.width * min(1, taken / needed))
            canvas.box(bar.move_to(width=filled), team_colour(team, position.seat), bar.height / 2)
    has_enough = needed is not None and taken >= needed and not is_secret
    canvas.text(
        text, figures, layout.style(theme.SMALL_STRONG), theme.GOOD if has_enough else theme.CREAM, "right"
    )


def _progress(position: Position, team: Team) -> tuple[int, int | None, bool]:
    """What a team has, what it needs, and whether both are counted in tricks."""
    board = position.board
    if board.declarer is None:
        return 0, None, False
    is_declaring, total = board.declarer.team is team, board.rules.total_points
    if board.target is not None and board.target <= total:
        return position.points.of(team), board.target if is_declaring else total - board.target + 1, False
    return len(position.tricks_swept(team)), HAND_SIZE if is_declaring else 1, True
