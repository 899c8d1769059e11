"""A puzzle shrinks the table, and type does not shrink evenly. The fixtures fail on any overflow."""

import pytest

from tests.support.monkey import SIZES
from twentynine.coach.puzzles import all_puzzles
from twentynine.i18n import _
from twentynine.languages import LANGUAGES
from twentynine.rules import Phase
from twentynine.ui.modes.puzzle.mode import puzzle_table


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_offer_of_a_set_fits_its_buttons_at_every_size(start, lang):
    robot = start(lang)
    puzzle = next(each for each in all_puzzles() if each.position.hand.board.phase is Phase.SINGLE)
    robot.app.push(puzzle_table(robot.app, puzzle))
    robot.until(lambda: robot.scene.find("single"))
    for size in dict.fromkeys(SIZES):
        robot.resize(size)
        assert _("Set (single hand)") in robot.texts()
        assert all(robot.scene.layout.question.contains(robot.find(id).rect) for id in ("pass", "single"))
    assert robot.find("pass") in robot.scene.answers, "a slip could use up the first try"
