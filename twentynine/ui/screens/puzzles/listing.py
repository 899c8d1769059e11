"""The list of puzzles: a page for each difficulty, and one for the player's own blunders."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from twentynine.coach.puzzles import Difficulty, Puzzle, next_puzzle, puzzles_of
from twentynine.i18n import N_, _, number
from twentynine.ui.modes.puzzle.mode import puzzle_table
from twentynine.ui.modes.puzzle.questions import DIFFICULTIES
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.screens.puzzles.blunders import Blunders
from twentynine.ui.widgets import Button, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import Pages

BLUNDERS = "blunders"
NOTES = {
    Difficulty.EASY: N_("Each is one decision at the table. Even a beginner can find these."),
    Difficulty.MEDIUM: N_("Each is one decision at the table. A beginner's habits go wrong in these."),
    Difficulty.HARD: N_("Each is one decision at the table. These fool the better computer players too."),
}
FEWEST_COLUMNS, MOST_ROWS, GAP, TALLEST_TILE = 14, 8, 6, 46
FOOT = (260, 46)


class Tile(Button):
    def __init__(
        self, puzzle: Puzzle, place: int, rect: FRect, on_press: Callable[[], object], is_solved: bool | None
    ) -> None:
        """`is_solved` is None for a puzzle that has not been tried."""
        tooltip = _("Missed: it will come back") if is_solved is False else ""
        super().__init__(f"puzzle {puzzle.id}", rect, number(place), on_press, tooltip=tooltip)
        self.is_solved = is_solved

    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        face = self.rect.move_to(centery=room.centery)
        if self.is_solved is None:
            canvas.text(self.label, face, theme.STRONG, ink, "centre")
            return
        icon, colour = ("check", theme.GOOD) if self.is_solved else ("undo", theme.GOLD)
        canvas.box(face, theme.with_alpha(colour, 40), self.radius, theme.with_alpha(colour, 150))
        canvas.text(self.label, face.move_to(top=face.top + 1, height=20), theme.SMALL, colour, "centre")
        canvas.icon(icon, face.move_to(height=15, bottom=face.bottom - 4), colour)


class PuzzlesScene(Pages):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._read_progress()
        unfinished = (each for each in Difficulty if next_puzzle(puzzles_of(each), self.results))
        self.page = next(unfinished, BLUNDERS)

    def on_resume(self) -> None:
        self._read_progress()
        self.refresh()

    def build(self) -> None:
        names: dict[str, str] = {difficulty: _(name) for difficulty, name in DIFFICULTIES.items()}
        room = self.add_pages(_("Puzzles"), names | {BLUNDERS: _("Your blunders")})
        if self.page != BLUNDERS:
            self._add_puzzles(room, Difficulty(self.page))
            return
        self.blunders.add_list(room)
        if pile := self.blunders.pile:
            self._add_count(room, sum(position.blunder.solved for position in pile), len(pile))
            self._add_start(room, _("Start practising"), partial(self.blunders.open, 0))

    def _read_progress(self) -> None:
        self.results, self.blunders = self.app.store.puzzles.all(), Blunders(self)

    def _add_puzzles(self, room: FRect, difficulty: Difficulty) -> None:
        puzzles, results = puzzles_of(difficulty), self.results
        self.add(Label(room.move_to(height=26), _(NOTES[difficulty]), theme.BODY, theme.MUTED))
        # The main button comes before the tiles, so that Tab reaches it at once.
        if first := next_puzzle(puzzles, results):
            is_begun = any(puzzle.id in results for puzzle in puzzles)
            label = _("Next puzzle") if is_begun else _("Start the first puzzle")
            self._add_start(room, label, partial(self._open, first))
        self._add_count(room, sum(results.get(puzzle.id, False) for puzzle in puzzles), len(puzzles))

        grid = room.move_to(top=room.top + 38, height=room.height - 38 - FOOT[1] - 12)
        columns = max(FEWEST_COLUMNS, ceil(len(puzzles) / MOST_ROWS))
        width = (grid.width + GAP) / columns
        height = min((grid.height + GAP) / ceil(len(puzzles) / columns), TALLEST_TILE + GAP)
        for index, puzzle in enumerate(puzzles):
            row, column = divmod(index, columns)
            place = FRect(grid.left + column * width, grid.top + row * height, width - GAP, height - GAP)
            self.add(Tile(puzzle, index + 1, place, partial(self._open, puzzle), results.get(puzzle.id)))

    def _add_count(self, room: FRect, solved: int, total: int) -> None:
        place = room.move_to(width=room.width - FOOT[0] - 12, height=FOOT[1], bottom=room.bottom)
        count = _("You have solved {solved} of {total}.", solved=solved, total=total)
        self.add(Label(place, count, colour=theme.GOOD if solved == total else theme.MUTED))

    def _add_start(self, room: FRect, label: str, on_press: Callable[[], object]) -> None:
        place = FRect((0, 0), FOOT).move_to(bottomright=room.bottomright)
        self.add(Button("start", place, label, on_press, "primary", icon="play"))
        self.focus_on("start")

    def _open(self, puzzle: Puzzle) -> None:
        self.app.push(puzzle_table(self.app, puzzle))
