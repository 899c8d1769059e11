"""Past matches, finished or not."""

from pygame import FRect

from twentynine import characters, i18n
from twentynine.characters import cast
from twentynine.i18n import N_, _, date, ngettext, number, signed
from twentynine.presenter.words import terms
from twentynine.rules import Seat
from twentynine.rules.options import FULL_MATCH
from twentynine.storage import Entry, Origin, Settings
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import LIST_MARGIN, column_cells
from twentynine.ui.widgets import Dialog, Label, ScrollList
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import SIZE

ROW_HEIGHT = 41
COLUMNS = (
    (N_("Last played"), 194),
    (N_("Rules"), 142),
    (N_("Opponents"), 168),
    (N_("Hands"), 62),
    (N_("Us"), 56),
    (N_("Them"), 56),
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
        day, rules, company, *figures, result, note = column_cells(row, COLUMNS)
        us = entry.info.seat.team
        facts = (
            date(entry.info.updated.astimezone()),
            _rules(entry, self.app.settings),
            number(entry.hands),
            *(signed(entry.score.of(team)) for team in (us, us.other)),
        )
        for fact, cell in zip(facts, (day, rules, *figures), strict=True):
            canvas.text(fact, cell, elide=cell is rules)
        _draw_company(canvas, company, entry)
        outcomes = {
            us: (_("Won"), theme.GOOD),
            us.other: (_("Lost"), theme.BAD),
            None: (_("Unfinished"), theme.GOLD),
        }
        outcome, colour = outcomes[entry.winner or entry.settled_winner]
        canvas.text(outcome, result, theme.STRONG, colour)
        canvas.text(_note(entry), note, theme.SMALL, theme.MUTED)


def _draw_company(canvas: Canvas, cell: FRect, entry: Entry) -> None:
    """The opponents, or the friends, by name where the match has names, with the partner beneath."""
    info, words = entry.info, characters.words(i18n.language())
    names = {seat: words.name(cast()[id]) for seat, id in info.players.characters.items() if id in cast()}
    names |= info.players.names
    kind, seats = terms.level(info.players.opponent_level), [s for s in Seat if s.team is not info.seat.team]
    if info.origin is Origin.FRIENDS:
        kind, seats = (
            _("Friends"),
            [s for s in Seat if s is not info.seat and s not in info.players.characters],
        )
    if not (company := [names[seat] for seat in seats if seat in names]):
        canvas.text(kind, cell)
        return
    upper = cell.move_to(top=cell.top + 2, height=21)
    canvas.text(", ".join(company), upper, theme.SMALL_STRONG, elide=True)
    if partner := names.get(info.seat.partner):
        kind = _("{level} · partner: {name}", level=kind, name=partner)
    canvas.text(kind, upper.move_to(top=upper.bottom - 2, height=18), theme.TINY, theme.MUTED, elide=True)


def _rules(entry: Entry, settings: Settings) -> str:
    name = terms.rules_name(entry.house_rules, settings) if entry.house_rules else terms.preset(entry.preset)
    return name if entry.match_points == FULL_MATCH else _("{rules}, short", rules=name)


def _note(entry: Entry) -> str:
    """What matters most to the statistics: first, why they leave the match out."""
    origins = {Origin.FILE: _("From a file"), Origin.CODE: _("From a code"), Origin.COPY: _("A copy")}
    if entry.is_duplicate or entry.info.origin in origins:
        return origins[Origin.COPY if entry.is_duplicate else entry.info.origin]
    if entry.settled_winner:
        return _("Left early")
    return _("With help") if entry.info.helped else ""
