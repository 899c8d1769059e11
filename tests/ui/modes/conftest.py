import pytest

from tests.coach.stand_in import known_search  # noqa: F401
from twentynine.languages import LANGUAGES
from twentynine.storage import Players
from twentynine.ui.modes.coaching import reviewer as background


@pytest.fixture(params=LANGUAGES)
def lang(request):
    return request.param


@pytest.fixture
def sit(start, search, monkeypatch):
    """Opens a stored match at the table, against beginners, and gives the robot and the table."""
    monkeypatch.setattr(background, "BREATHER", 0)

    def sit(match, lang="en", **settings):
        robot = start(lang, reduced_motion=True, **settings)
        stored = robot.app.store.start(match, players=Players("beginner", "beginner"))
        robot.app.navigator.resume(stored.info.id)
        table = robot.app.top
        robot.until(lambda: not table.playback.is_animating)
        return robot, table

    return sit
