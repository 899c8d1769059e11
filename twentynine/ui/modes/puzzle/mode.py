"""The table of a puzzle. It stores nothing but whether the first try was right."""

from functools import partial

from twentynine.coach.puzzles import SOLVER, Puzzle, difficulty_of, next_puzzle, puzzles_of
from twentynine.session.session import Session
from twentynine.ui.modes.features.local_table import local_table
from twentynine.ui.modes.puzzle.setter import Setter
from twentynine.ui.table.scene import TableScene
from twentynine.ui.widgets.app import App


def puzzle_table(app: App, puzzle: Puzzle) -> TableScene:
    def go_on() -> None:
        if following := next_puzzle(puzzles_of(difficulty_of(puzzle)), app.store.puzzles.all(), after=puzzle):
            app.replace(puzzle_table(app, following))
        else:
            app.pop()

    connection = Session(puzzle.position, {}, wake=app.wake).connect(SOLVER)
    setter = Setter(app, puzzle, connection, partial(app.store.puzzles.add, puzzle.id), go_on)
    table = local_table(app, connection, [setter], on_escape=app.pop)
    table.skip()
    return table
