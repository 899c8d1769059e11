"""The practice pile: the player's own blunders, set as puzzles."""

from functools import partial

from pygame import FRect

from twentynine.coach.puzzles import SOLVER
from twentynine.coach.puzzles.marking import mark_blunder
from twentynine.coach.themes import theme_of
from twentynine.i18n import N_, _, day, number, percent
from twentynine.presenter.words.coach.phrases import FELT
from twentynine.records import RecordError, parse_action
from twentynine.storage import Blunder, PracticePosition
from twentynine.ui.modes.puzzle.mode import exercise_table
from twentynine.ui.modes.puzzle.questions import comes_back
from twentynine.ui.modes.puzzle.setter import Exercise
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import LIST_MARGIN, column_cells
from twentynine.ui.widgets import Dialog, Drawing, Label, ScrollList

EMPTY_WIDTH = 480
ROW_HEIGHT, ROWS = 42, 9
COLUMNS = ((N_("Played"), 140), (N_("Decision"), 140), (N_("It cost"), 240), ("", 190))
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
        results = self.app.store.puzzles
        self._results, self._due = results.all(), results.due()
        self.pile = sorted(
            self.app.store.practice_pile(), key=lambda each: (self.is_solved(each), not self.is_due(each))
        )
        self._returns = {each.id: results.due_on(each.id) for each in self.pile if each.id in self._results}

    def is_solved(self, position: PracticePosition) -> bool:
        return position.blunder.solved or self._results.get(position.id, False)

    def is_due(self, position: PracticePosition) -> bool:
        return not position.blunder.solved and (position.id not in self._results or position.id in self._due)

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
        app, exercise = self.app, self._exercise(index)
        is_listing = app.top is self._listing
        if exercise is None:
            app.toast(_("That position can no longer be opened."))
            if not is_listing:
                app.pop()
            return
        if self.pile[index].blunder.solved:
            app.store.puzzles.add(exercise.id, True)  # What an earlier release saw solved stays solved.
        has_next = index + 1 < len(self.pile) and self.is_due(self.pile[index + 1])
        table = exercise_table(app, exercise, partial(self.open, index + 1) if has_next else app.pop)
        (app.push if is_listing else app.replace)(table)

    def _exercise(self, index: int) -> Exercise | None:
        """Returns None if the match has gone, or no longer fits its review."""
        position = self.pile[index]
        whole = self.app.store.reviewed_match(position.match_id, position.hand)
        if whole is None or not whole.hand.is_over:
            return None
        try:
            match = whole.rewound(len(whole.hands) - 1, position.blunder.step)
            action, best = parse_action(position.blunder.action), parse_action(position.blunder.best)
        except (IndexError, RecordError):
            return None
        view = match.view(SOLVER)
        if not {action, best} <= set(view.legal):
            return None
        place = _(
            "{difficulty}: {number} of {count}",
            difficulty=_("Your blunders"),
            number=index + 1,
            count=len(self.pile),
        )
        mark = partial(mark_blunder, view, action, best)
        return Exercise(position.id, match, place, theme_of(view, best, action), best, mark)

    def _draw_row(self, canvas: Canvas, index: int, row: FRect) -> None:
        position = self.pile[index]
        canvas.rule(row.left + LIST_MARGIN, row.top, row.width - 2 * LIST_MARGIN)
        *cells, state = column_cells(row, COLUMNS)
        kind = _(KINDS.get(position.blunder.action.partition(" ")[0], N_("Bidding")))
        for fact, cell in zip((day(position.played), kind, _cost(position.blunder)), cells, strict=True):
            canvas.text(fact, cell)
        if self.is_solved(position):
            canvas.icon("check", state.move_to(width=18), theme.GOOD)
            canvas.text(
                _("Solved"), state.move_to(left=state.left + 24, width=state.width - 24), colour=theme.GOOD
            )
        elif self.is_due(position):
            canvas.text(_("To solve"), state, colour=theme.GOLD)
        else:
            canvas.text(comes_back(self._returns[position.id]), state, colour=theme.MUTED)


def _cost(blunder: Blunder) -> str:
    if blunder.chances and blunder.chances[0] - blunder.chances[1] >= FELT:
        best, taken = map(percent, blunder.chances)
        return _("Your chance: {best} to {taken}", best=best, taken=taken)
    return _("{loss} game points", loss=number(blunder.loss, 1))
