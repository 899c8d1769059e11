"""The practice pile: the player's own blunders, to be tried again."""

from functools import partial

from pygame import FRect

from twentynine.i18n import N_, _, date, number
from twentynine.records import RecordError, parse_action
from twentynine.session.solo import SOLO_SEAT
from twentynine.ui.modes.retry.decision import PastDecision
from twentynine.ui.modes.retry.mode import retry_table
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import LIST_MARGIN, column_cells
from twentynine.ui.widgets import Dialog, Drawing, Label, ScrollList

EMPTY_WIDTH = 480
ROW_HEIGHT, ROWS = 42, 9
COLUMNS = ((N_("Played"), 220), (N_("Hand"), 80), (N_("Decision"), 190), (N_("It cost"), 100), ("", 120))
KINDS = {
    "single": N_("Set"),
    "play": N_("Card play"),
    "ask": N_("Card play"),
    "trump": N_("Trump"),
    "seventh": N_("Trump"),
}


class Blunders:
    def __init__(self, listing: Dialog) -> None:
        self.app, self._listing = listing.app, listing
        store = self.app.store
        self.pile = sorted(store.practice_pile(), key=lambda position: position.blunder.solved)
        self._dates = {entry.info.id: entry.info.started for entry in store.history()}

    def add_list(self, room: FRect) -> None:
        add = self._listing.add
        if not self.pile:
            icon = FRect(0, 0, 48, 48).move_to(center=room.move(0, -58).center)
            add(Drawing(icon, lambda canvas, area: canvas.icon("bulb", area, theme.FAINT)))
            text = _(
                "Nothing to practise yet. The coach looks over each hand that you finish, "
                "and puts your blunders here for you to try again."
            )
            place = FRect(0, 0, EMPTY_WIDTH, 90).move_to(center=room.move(0, 20).center)
            add(Label(place, text, colour=theme.MUTED, align="centre", wrap=True))
            return
        headings = column_cells(room.move_to(height=30), COLUMNS)
        for (title, _width), cell in zip(COLUMNS, headings, strict=True):
            add(Label(cell, _(title), theme.SMALL_STRONG, theme.GOLD))
        rows = room.move_to(top=room.top + 34, height=ROW_HEIGHT * ROWS)
        add(ScrollList("pile", rows, len(self.pile), ROW_HEIGHT, self._draw_row, self.open))

    def open(self, index: int) -> None:
        decision = self._decision(index)
        if decision is None:
            self.app.toast(_("That position can no longer be opened."))
        elif self.app.top is self._listing:
            self.app.push(retry_table(self.app, decision))
        else:
            self.app.replace(retry_table(self.app, decision))

    def _decision(self, index: int) -> PastDecision | None:
        """Returns None if the match has gone, or no longer fits its review."""
        match_id, hand, blunder = position = self.pile[index]
        stored = self.app.store.load(match_id)
        if stored is None or not 0 <= hand < len(stored.match.hands) or not stored.match.hands[hand].is_over:
            return None
        try:
            match = stored.match.rewound(hand, blunder.step)
            action, best = parse_action(blunder.action), parse_action(blunder.best)
        except (IndexError, RecordError):
            return None
        if not {action, best} <= set(match.view(SOLO_SEAT).legal):
            return None
        on_next = partial(self.open, index + 1) if index + 1 < len(self.pile) else None
        on_solved = partial(self.app.store.mark_solved, position)
        return PastDecision(match, stored.info.players, action, best, on_solved, on_next)

    def _draw_row(self, canvas: Canvas, index: int, row: FRect) -> None:
        match_id, hand, blunder = self.pile[index]
        canvas.rule(row.left + LIST_MARGIN, row.top, row.width - 2 * LIST_MARGIN)
        *cells, state = column_cells(row, COLUMNS)
        started = self._dates.get(match_id)
        kind = _(KINDS.get(blunder.action.partition(" ")[0], N_("Bidding")))
        facts = (
            date(started.astimezone()) if started else "",
            number(hand + 1),
            kind,
            number(blunder.loss, 2),
        )
        for fact, cell in zip(facts, cells, strict=True):
            canvas.text(fact, cell)
        if blunder.solved:
            canvas.icon("check", state.move_to(width=18), theme.GOOD)
            canvas.text(
                _("Solved"), (state.left + 24, state.top, state.width - 24, state.height), colour=theme.GOOD
            )
        else:
            canvas.text(_("To solve"), state, colour=theme.GOLD)
