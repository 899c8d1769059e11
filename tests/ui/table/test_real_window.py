"""A real window under Xvfb, and a real pointer."""

import json
import subprocess
import sys
import time

import pytest
from pygame import FRect

from tests.ui.desktops import PATIENCE, ROOT, running, x_server
from tests.ui.table.helpers import SEAT, find_position, model_of
from twentynine.presenter.parts.cards import card_ids
from twentynine.presenter.position import Position
from twentynine.records import record_from_match
from twentynine.rules import Play, Rules
from twentynine.ui.table.cards.arrangement import arrange_cards
from twentynine.ui.table.layout import Layout


def saved_actions(home):
    records = [json.loads(path.read_text(encoding="utf-8")) for path in home.rglob("opened-*.json")]
    return [action for record in records for hand in record.get("hands", ()) for action in hand["actions"]]


@pytest.fixture
def env(tmp_path):
    with x_server(tmp_path, "1024x600") as env:
        yield env


def test_a_card_is_dragged_with_xdotool(env, tmp_path):
    match = find_position(lambda view, _: len(view.legal) == 8 and isinstance(view.legal[-1], Play), Rules())
    record, home = tmp_path / "match.json", tmp_path / "home"
    record.write_text(json.dumps(record_from_match(match)), encoding="utf-8")
    layout, position = Layout(FRect(0, 0, 1024, 600), SEAT), Position.of(match.hand, SEAT, match.score)
    card = match.hand.legal[3].card
    spot = arrange_cards(model_of(position), layout)[card_ids(position)[card]]

    command = (sys.executable, "-m", "twentynine", "--open", record, "--size", "1024x600")
    with running(*command, env=env, cwd=ROOT) as game:
        drag = f"""mousemove {spot.x - 30:.0f} {spot.y:.0f} sleep 0.1 mousedown 1 sleep 0.1 mousemove 480 420
            sleep 0.1 mousemove 500 330 sleep 0.1 mouseup 1 sleep 0.5"""
        deadline = time.monotonic() + PATIENCE
        # The match is saved as it opens. A drag that comes before the first frame is simply tried again.
        while len(actions := saved_actions(home)) <= len(match.hand.moves):
            assert game.poll() is None and time.monotonic() < deadline
            steps = drag if actions else "sleep 0.2"
            subprocess.run(["xdotool", *steps.split()], env=env, check=True, timeout=PATIENCE)
    assert actions[len(match.hand.moves)] == f"{SEAT} play {card}"


COMPARE_THE_SCREEN = """
import sys
from pathlib import Path

import pygame

from twentynine.storage import Store
from twentynine.ui import launch
from twentynine.ui.widgets.app import App
from twentynine.ui.platform.display import Display
from twentynine.ui.screens.navigator import Navigator

pygame.Window = type("WindowThatCannotFlip", (pygame.Window,), {"flip": None})
app = App(Display((1024, 600)), Store(), Navigator)
app.navigator.new_match()
for number in range(60):
    assert launch.frame(app, 1 / 20, pygame.event.get())
    dump = Path(sys.argv[1]).read_bytes()
    screen = pygame.image.frombytes(dump[-1024 * 600 * 4 :], (1024, 600), "BGRA")
    assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(app.display.surface, "RGB"), number
"""


def test_sending_only_the_changed_regions_keeps_the_screen_right(env, tmp_path):
    command = (sys.executable, "-c", COMPARE_THE_SCREEN, tmp_path / "Xvfb_screen0")
    subprocess.run(command, env=env, cwd=ROOT, check=True, timeout=PATIENCE)
