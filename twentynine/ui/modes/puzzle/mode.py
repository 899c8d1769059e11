"""The table of a puzzle, or of a blunder set as one. It stores only whether the first try was right."""

from collections.abc import Callable
from datetime import date
from functools import partial

from twentynine.coach.puzzles import SOLVER, Puzzle, difficulty_of, next_puzzle, puzzles_of
from twentynine.coach.puzzles.marking import mark_puzzle
from twentynine.coach.themes import Theme
from twentynine.i18n import _
from twentynine.presenter.words.coach.themes import theme_name
from twentynine.session.session import Session
from twentynine.ui.modes.puzzle.questions import DIFFICULTIES
from twentynine.ui.modes.puzzle.setter import Exercise, Setter
from twentynine.ui.table.scene import TableScene
from twentynine.ui.widgets.app import App


def puzzle_table(app: App, puzzle: Puzzle, theme: Theme | None = None, place: str = "") -> TableScene:
    """It leads on to the others of the theme, if one is given, or else of its difficulty."""
    among = puzzles_of(theme or difficulty_of(puzzle))

    def go_on() -> None:
        results = app.store.puzzles
        if following := next_puzzle(among, results.all(), results.due(), after=puzzle):
            app.replace(puzzle_table(app, following, theme))
        else:
            app.pop()

    name = theme_name(theme) if theme else _(DIFFICULTIES[difficulty_of(puzzle)])
    place = place or _(
        "{difficulty}: {number} of {count}", difficulty=name, number=among.index(puzzle) + 1, count=len(among)
    )
    mark = partial(mark_puzzle, puzzle)
    exercise = Exercise(
        puzzle.id, puzzle.position, place, puzzle.theme, puzzle.right[0], mark, puzzle.sequels
    )
    return exercise_table(app, exercise, go_on)


def exercise_table(app: App, exercise: Exercise, go_on: Callable[[], object]) -> TableScene:

    def record(is_right: bool) -> date | None:
        results = app.store.puzzles
        if not results.add(exercise.id, is_right):
            app.toast(_("This try does not count."))
        return results.due_on(exercise.id)

    connection = Session(exercise.position, {}, wake=app.wake).connect(SOLVER)
    table = TableScene(app, connection, [Setter(app, exercise, connection, record, go_on)], on_escape=app.pop)
    table.skip()
    return table
