import json

from scripts.benchmark import probe
from scripts.benchmark.measures import SHORT_MATCHES
from tests.ui.table.helpers import find_position, sit
from twentynine.rules import Phase, Rules
from twentynine.ui import launch
from twentynine.ui.table.scene import TableScene


def test_a_frame_is_logged_with_the_carried_card(driver, tmp_path):
    match = find_position(lambda view, _match: view.legal and view.board.phase is Phase.PLAY, Rules())
    table = sit(driver, match)
    driver.step(0.4)
    driver.press(table.hand.targets[0].rect.center)
    turn, log = probe.logged(launch.frame, tmp_path / "log"), tmp_path / "log"
    for x in (400, 450):
        driver.move((x, 300))
        assert turn(driver.app, 0, [])
    first, second = map(json.loads, log.read_text().splitlines())
    assert first["start"] <= first["end"] <= second["start"]
    assert round(second["carried"][0] - first["carried"][0]) == 50
    assert first["legal"] and set(first["legal"]) <= set(first["controls"])


def test_a_match_is_played_out_though_the_table_passes_the_set_by_itself(start, no_unasked_reviews):
    driver = start(**SHORT_MATCHES, partner_level="beginner", opponent_level="beginner", lessons_offered=True)
    driver.app.navigator.new_match()
    hands = probe.play_out(driver.app, is_animated=False)
    finished = next(
        scene for scene in driver.app.scenes if isinstance(scene, TableScene)
    ).playback.latest.finished
    assert finished.winner is not None and hands == len(finished.hands)
