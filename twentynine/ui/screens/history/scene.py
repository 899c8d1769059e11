"""Past matches, finished or not."""

from pygame import FRect

from twentynine.i18n import N_, _, date, ngettext, number, signed
from twentynine.presenter.words import terms
from twentynine.rules.options import FULL_MATCH
from twentynine.storage import Entry, Origin
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import LIST_MARGIN, column_cells
from twentynine.ui.widgets import Dialog, Label, ScrollList
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import SIZE

ROW_HEIGHT = 41
COLUMNS = (
    (N_("Last played"), 196),
    (N_("Rules"), 162),
    (N_("Opponents"), 112),
    (N_("Hands"), 76),
    (N_("Us"), 66),
    (N_("Them"), 66),
    (N_("Result"), 116),
    ("", 110),
)


class HistoryScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.entries = app.store.history()

    def on_resume(self) -> None:
        self.entries = self.app.store.history()
        self.refresh()

    def build(self) -> None:
        room = self.frame(*SIZE, _("Past matches"))
        footer = room.move_to(top=room.bottom - 14, height=24).inflate(-2 * LIST_MARGIN, 0)
        self.add(
            Label(footer, _("To open a record from a file, drop it on the window."), theme.SMALL, theme.MUTED)
        )
        if not self.entries:
            self.add(
                Label(
                    room,
                    _("The matches that you play will be listed here."),
                    colour=theme.MUTED,
                    align="centre",
                )
            )
            return
        count = ngettext("{n} match", "{n} matches", len(self.entries))
        self.add(Label(footer, count, theme.SMALL, theme.MUTED, "right"))
        headings = column_cells(room.move_to(height=30), COLUMNS)
        for (title, _width), cell in zip(COLUMNS, headings, strict=True):
            self.add(Label(cell, _(title), theme.SMALL_STRONG, theme.GOLD))
        rows = room.move_to(top=room.top + 34, height=10 * ROW_HEIGHT)
        self.add(ScrollList("matches", rows, len(self.entries), ROW_HEIGHT, self._draw_row, self._open))
        self.focus_on("matches")

    def _open(self, index: int) -> None:
        self.app.navigator.resume(self.entries[index].info.id)

    def _draw_row(self, canvas: Canvas, index: int, row: FRect) -> None:
        entry = self.entries[index]
        canvas.rule(row.left + LIST_MARGIN, row.top, row.width - 2 * LIST_MARGIN)
        *plain, result, note = column_cells(row, COLUMNS)
        us, friends = entry.info.seat.team, _friends(entry)
        facts = (
            date(entry.info.updated.astimezone()),
            _rules(entry),
            "" if friends else terms.level(entry.info.players.opponent_level),
            number(entry.hands),
            *(signed(entry.score.of(team)) for team in (us, us.other)),
        )
        for fact, cell in zip(facts, plain, strict=True):
            canvas.text(fact, cell)
        canvas.text(friends, plain[2], theme.SMALL, wrap=True, elide=True)
        outcomes = {
            us: (_("Won"), theme.GOOD),
            us.other: (_("Lost"), theme.BAD),
            None: (_("Unfinished"), theme.GOLD),
        }
        outcome, colour = outcomes[entry.winner or entry.settled_winner]
        canvas.text(outcome, result, theme.STRONG, colour)
        canvas.text(_note(entry), note, theme.SMALL, theme.MUTED)


def _friends(entry: Entry) -> str:
    info, players = entry.info, entry.info.players
    others = (seat for seat in players.names if seat is not info.seat and seat not in players.characters)
    return ", ".join(players.names[seat] for seat in others) if info.origin is Origin.FRIENDS else ""


def _rules(entry: Entry) -> str:
    name = terms.preset(entry.preset)
    return name if entry.match_points == FULL_MATCH else _("{rules}, short", rules=name)


def _note(entry: Entry) -> str:
    """What matters most to the statistics: first, why they leave the match out."""
    origins = {Origin.FILE: _("From a file"), Origin.CODE: _("From a code"), Origin.COPY: _("A copy")}
    if entry.is_duplicate or entry.info.origin in origins:
        return origins[Origin.COPY if entry.is_duplicate else entry.info.origin]
    if entry.settled_winner:
        return _("Left early")
    return _("With help") if entry.info.helped else ""
