"""The list of puzzles: by difficulty and by theme, with the day's puzzle and the player's own blunders."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from math import ceil

from pygame import FRect

from twentynine.coach.puzzles import Difficulty, Puzzle, next_puzzle, puzzle_of_the_day, puzzles_of
from twentynine.coach.themes import LESSONS, Theme
from twentynine.i18n import N_, _, day, number
from twentynine.presenter.words.coach.themes import theme_name
from twentynine.ui.modes.puzzle.mode import puzzle_table
from twentynine.ui.modes.puzzle.questions import DIFFICULTIES, comes_back
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.screens.puzzles.blunders import Blunders
from twentynine.ui.widgets import Button, Choice, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import GUTTER, TABS_WIDTH, Pages

THEMES, BLUNDERS = "themes", "blunders"
NOTES = {
    Difficulty.EASY: N_("Each is one decision at the table. Even a beginner can find these."),
    Difficulty.MEDIUM: N_("Each is one decision at the table. A beginner's habits go wrong in these."),
    Difficulty.HARD: N_("Each is one decision at the table. These fool the better computer players too."),
}
COLUMNS, ROWS, GAP = 15, 8, 6
SHEET = COLUMNS * ROWS
HEAD, FOOT = 36, (220, 46)
TODAY_HEIGHT = 104


class Tile(Button):
    def __init__(self, puzzle: Puzzle, place: int, rect: FRect, on_press: Callable[[], object]) -> None:
        super().__init__(f"puzzle {puzzle.id}", rect, number(place), on_press)
        self.badge: tuple[str, theme.Colour] | None = None

    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        face = self.rect.move_to(centery=room.centery)
        if self.badge is None:
            canvas.text(self.label, face, theme.STRONG, ink, "centre")
            return
        icon, colour = self.badge
        canvas.box(face, theme.with_alpha(colour, 40), self.radius, theme.with_alpha(colour, 150))
        canvas.text(self.label, face.move_to(top=face.top + 1, height=20), theme.SMALL, colour, "centre")
        canvas.icon(icon, face.move_to(height=15, bottom=face.bottom - 4), colour)


class Today(Button):
    radius = 12

    def __init__(self, rect: FRect, on_press: Callable[[], object], is_solved: bool | None) -> None:
        super().__init__("today", rect, _("Puzzle of the day"), on_press)
        self._is_solved = is_solved

    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        face = self.rect.move_to(centery=room.centery)
        icon, colour = {
            None: ("bulb", theme.GOLD),
            True: ("check", theme.GOOD),
            False: ("undo", theme.MUTED),
        }[self._is_solved]
        line = face.inflate(-12, 0).move_to(top=face.top + 14, height=26)
        canvas.icon(icon, line, colour)
        canvas.text(self.label, line.move(0, 30), theme.STRONG, ink, "centre")
        canvas.text(day(date.today()), line.move(0, 54), theme.SMALL, theme.MUTED, "centre")


class PuzzlesScene(Pages):
    def __init__(self, app: App, chosen: Theme | None = None) -> None:
        super().__init__(app)
        self._read_progress()
        unfinished = (each for each in Difficulty if self._next_of(puzzles_of(each)))
        self.page = THEMES if chosen else next(unfinished, BLUNDERS)
        self.theme = chosen or Theme.BIDDING
        self._sheets: dict[Difficulty | Theme, int] = {}

    def on_resume(self) -> None:
        self._read_progress()
        self.refresh()

    def build(self) -> None:
        names: dict[str, str] = {difficulty: _(name) for difficulty, name in DIFFICULTIES.items()}
        room = self.add_pages(_("Puzzles"), names | {THEMES: _("By theme"), BLUNDERS: _("Your blunders")})
        if self.page == BLUNDERS:
            self._add_blunders(room)
        elif self.page == THEMES:
            themes = {each: theme_name(each) for each in Theme}
            self.add(Choice("theme", room.move_to(height=HEAD), themes, self.theme, self._choose))
            self._add_puzzles(room, self.theme)
        else:
            note = _(NOTES[Difficulty(self.page)])
            self.add(Label(room.move_to(height=HEAD), note, theme.BODY, theme.MUTED))
            self._add_puzzles(room, Difficulty(self.page))
        self._add_today(
            FRect(room.left - GUTTER - TABS_WIDTH, room.bottom - TODAY_HEIGHT, TABS_WIDTH, TODAY_HEIGHT)
        )

    def _read_progress(self) -> None:
        results = self.app.store.puzzles
        self.results, self._due, self.blunders = results.all(), results.due(), Blunders(self)

    def _next_of(self, puzzles: Sequence[Puzzle]) -> Puzzle | None:
        return next_puzzle(puzzles, self.results, self._due)

    def _add_today(self, place: FRect) -> None:
        today, days = date.today(), self.app.store.puzzles.days()
        puzzle = puzzle_of_the_day(
            today, {id for id in self.results if days.get(id, (None,))[:1] != (today,)}
        )

        def begin() -> None:
            self.app.push(puzzle_table(self.app, puzzle, place=_("Puzzle of the day")))

        self.add(Today(place, begin, self.results.get(puzzle.id)))

    def _add_blunders(self, room: FRect) -> None:
        blunders = self.blunders
        blunders.add_list(room)
        if pile := blunders.pile:
            self._add_count(room, sum(map(blunders.is_solved, pile)), len(pile))
            if blunders.is_due(pile[0]):
                self._add_start(room, _("Start practising"), partial(blunders.open, 0))

    def _add_puzzles(self, room: FRect, kind: Difficulty | Theme) -> None:
        puzzles, results = puzzles_of(kind), self.results
        # The main button comes before the tiles, so that Tab reaches it at once.
        if first := self._next_of(puzzles):
            is_begun = any(puzzle.id in results for puzzle in puzzles)
            label = _("Next puzzle") if is_begun else _("Start the first puzzle")
            self._add_start(room, label, partial(self._open, first))
        self._add_count(room, sum(results.get(puzzle.id, False) for puzzle in puzzles), len(puzzles))
        sheet = self._sheets.setdefault(kind, puzzles.index(first) // SHEET if first else 0)
        self._add_turning(room, kind, ceil(len(puzzles) / SHEET))

        grid = room.move_to(top=room.top + HEAD + 10, height=room.height - HEAD - FOOT[1] - 22)
        width, height = (grid.width + GAP) / COLUMNS, (grid.height + GAP) / ROWS
        for index, puzzle in enumerate(puzzles[sheet * SHEET :][:SHEET]):
            row, column = divmod(index, COLUMNS)
            place = FRect(grid.left + column * width, grid.top + row * height, width - GAP, height - GAP)
            self._mark(
                self.add(Tile(puzzle, sheet * SHEET + index + 1, place, partial(self._open, puzzle))), puzzle
            )

    def _mark(self, tile: Tile, puzzle: Puzzle) -> None:
        if self.results.get(puzzle.id):
            tile.badge = ("check", theme.GOOD)
        elif puzzle.id in self._due:
            tile.badge, tile.tooltip = ("undo", theme.GOLD), _("To solve")
        elif puzzle.id in self.results:
            tile.badge = ("history", theme.MUTED)
            tile.tooltip = comes_back(self.app.store.puzzles.due_on(puzzle.id))

    def _add_turning(self, room: FRect, kind: Difficulty | Theme, sheets: int) -> None:
        """Beside the main button: the theme's lesson, and the arrows of a list that needs several sheets."""
        place = FRect((0, 0), (FOOT[1], FOOT[1])).move_to(right=room.right - FOOT[0] - 12, bottom=room.bottom)
        if isinstance(kind, Theme):
            lesson = place.move_to(width=130, right=place.right)
            self.add(
                Button("lesson", lesson, _("Lesson"), partial(self.app.navigator.open_lesson, LESSONS[kind]))
            )
            place.right = lesson.left - 12
        for id, icon, tooltip, step in (
            ("later", "next", _("More puzzles"), 1),
            ("earlier", "back", _("Go back"), -1),
        ):
            if sheets > 1:
                to = self._sheets[kind] + step
                turn = partial(self._turn_sheet, kind, to)
                self.add(Button(id, place, "", turn, icon=icon, tooltip=tooltip, enabled=0 <= to < sheets))
                place = place.move(-FOOT[1] - GAP, 0)

    def _add_count(self, room: FRect, solved: int, total: int) -> None:
        place = room.move_to(width=270, height=FOOT[1], bottom=room.bottom)
        count = _("You have solved {solved} of {total}.", solved=solved, total=total)
        self.add(Label(place, count, colour=theme.GOOD if solved == total else theme.MUTED))

    def _add_start(self, room: FRect, label: str, on_press: Callable[[], object]) -> None:
        place = FRect((0, 0), FOOT).move_to(bottomright=room.bottomright)
        self.add(Button("start", place, label, on_press, "primary", icon="play"))
        self.focus_on("start")

    def _choose(self, chosen: Theme) -> None:
        self.theme = chosen
        self.refresh()

    def _turn_sheet(self, kind: Difficulty | Theme, sheet: int) -> None:
        self._sheets[kind] = sheet
        self.refresh()

    def _open(self, puzzle: Puzzle) -> None:
        self.app.push(puzzle_table(self.app, puzzle, self.theme if self.page == THEMES else None))
