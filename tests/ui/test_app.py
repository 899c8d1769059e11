import errno
import logging
import os
import subprocess
import sys
import threading
import time
import weakref
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from tests.support import monkey, robot
from tests.ui.table.helpers import find_position, match_at
from twentynine.languages import LANGUAGES
from twentynine.rules import Bid, Rules
from twentynine.storage import Problem, error_log_path, start_error_log
from twentynine.storage.disk import files
from twentynine.ui import launch, selftest
from twentynine.ui.platform import sound
from twentynine.ui.render import art
from twentynine.ui.screens import warming
from twentynine.ui.table.scene import TableScene
from twentynine.ui.widgets import Message, floating
from twentynine.ui.widgets.scene import Scene

BEGINNERS = {"partner_level": "beginner", "opponent_level": "beginner"}


class Clockwork(Scene):
    """Moves for a second after any key."""

    left = 0.0

    def handle(self, event):
        if event.type == pygame.KEYDOWN:
            self.left += 1
        return True

    def update(self, dt):
        self.left = max(0, self.left - dt)
        return self.left > 0


def make_a_move(driver):
    table = driver.app.top
    driver.until(lambda: table.playback.legal)
    driver.step(0.5)
    driver.answer(table.playback.legal[0])
    assert match_at(table).hand.moves


def test_nothing_is_drawn_or_due_while_nothing_moves(driver):
    driver.app.step(1, [])
    assert not driver.app.draw()
    assert not driver.app.is_moving and driver.app.next_change() == float("inf")


def test_time_spent_asleep_does_not_skip_an_animation(driver):
    driver.app.push(scene := Clockwork(driver.app))
    driver.app.step(60, [pygame.Event(pygame.KEYDOWN, key=pygame.K_x, mod=0)])
    assert scene.left == 1 and driver.app.is_moving


def test_a_minimised_game_waits(driver):
    driver.app.push(scene := Clockwork(driver.app))
    driver.key(pygame.K_x)
    driver.send(pygame.WINDOWMINIMIZED)
    driver.step(5)
    assert scene.left == 1 and not driver.app.is_moving and not driver.app.draw()
    driver.send(pygame.WINDOWRESTORED)
    driver.step(5)
    assert scene.left == 0


def test_a_held_enter_does_not_repeat_but_an_arrow_does(driver):
    driver.app.push(scene := Clockwork(driver.app))
    for key in [pygame.K_RETURN] * 3 + [pygame.K_LEFT] * 3:
        driver.send(pygame.KEYDOWN, key=key, mod=0)
    assert scene.left == 4


def test_letter_keys_work_under_a_bengali_layout(driver):
    event = pygame.Event(pygame.KEYDOWN, key=ord("প"), mod=0, scancode=pygame.KSCAN_P)
    assert driver.app.display.translate(event, 1).key == pygame.K_p


def test_another_thread_wakes_the_loop_and_runs_on_the_main_one(driver):
    ran_on = []
    thread = threading.Thread(
        target=driver.app.post, args=[lambda: ran_on.append(threading.current_thread())]
    )
    thread.start()
    thread.join()
    assert driver.app.woken.is_set()
    driver.tick(0)
    assert ran_on == [threading.main_thread()]


@pytest.mark.parametrize(("size", "scale"), [((1920, 1080), 1.8), ((1024, 900), 1), ((3840, 2160), 3.6)])
def test_one_scale_serves_every_size(driver, size, scale):
    driver.resize(size)
    assert driver.app.scale == pytest.approx(scale)
    driver.click("settings")
    assert "Volume" in driver.texts()


def test_a_table_that_is_left_gives_its_memory_back(driver):
    driver.app.push(Clockwork(driver.app))
    driver.app.top.cycle = driver.app.top
    left = weakref.ref(driver.app.top)
    driver.app.go_home()
    driver.tick(0)
    assert left() is None


def test_the_game_plays_with_no_sound_device(start, monkeypatch):
    driver = start(**BEGINNERS)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    driver.click("new")
    make_a_move(driver)
    assert not pygame.mixer.get_init()


def test_sound_survives_its_device_going_away_and_comes_back(start, monkeypatch):
    driver = start(**BEGINNERS)
    driver.click("new")
    assert pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    driver.send(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0)
    make_a_move(driver)
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    driver.step(sound.RETRY_SECONDS)
    driver.app.sound.play("click")
    assert pygame.mixer.get_init()


def test_windows_is_not_asked_to_open_a_device_that_it_lacks(monkeypatch):
    windows = Mock(**{"windll.winmm.waveOutGetNumDevs.return_value": 0})
    monkeypatch.setattr(sound, "ctypes", windows)
    monkeypatch.setattr(sound, "sys", Mock(platform="win32"))
    monkeypatch.delenv("SDL_AUDIODRIVER", raising=False)
    monkeypatch.setattr(pygame.mixer, "init", init := Mock())
    sound.Sound().play("click")
    assert windows.windll.winmm.waveOutGetNumDevs.called and not init.called


def test_a_double_click_on_a_dialogs_cross_does_not_quit(driver):
    driver.click("about")
    place = driver.find("close").rect.center
    driver.click_at(place)
    driver.click_at(place)
    assert driver.app.is_running and len(driver.app.scenes) == 1
    driver.step(1)
    driver.click_at(place)
    assert not driver.app.is_running


def test_mute_never_opens_the_device(start):
    start(mute=True).click("settings")
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("method", ["update", "draw", "handle"])
def test_an_unexpected_error_is_logged_and_shown_and_the_match_is_kept(start, monkeypatch, method, lang):
    driver = start(lang, **BEGINNERS)
    driver.click("new")
    make_a_move(driver)
    match = match_at(driver.app.top)
    monkeypatch.setattr(driver.app.top, method, lambda _argument: 1 / 0)
    assert not launch.frame(driver.app, 0, [pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0)])
    assert "ZeroDivisionError" in error_log_path().read_text(encoding="utf-8")
    assert isinstance(driver.app.top, Message) and str(error_log_path()) in driver.texts()
    driver = start()
    driver.click("continue")
    assert isinstance(driver.app.top, TableScene) and match_at(driver.app.top) == match


def test_an_error_that_the_game_plays_through_reaches_the_log(driver, monkeypatch):
    monkeypatch.setattr(logging.getLogger("twentynine"), "handlers", [])
    start_error_log()
    logging.getLogger("twentynine.session").error("The AI player at %s is late", "W")
    assert "The AI player at W is late" in error_log_path().read_text(encoding="utf-8")


def test_the_warning_lasts_for_as_long_as_saving_fails(driver, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    warning = "Not saved: the disk is full"
    with monkeypatch.context() as patched:
        patched.setattr(files.os, "fsync", full)
        driver.app.change_settings(mute=True)
        driver.step(60)
        assert warning in driver.texts() and not driver.app.toasts.showing
    driver.app.change_settings(mute=False)
    driver.step()
    assert warning not in driver.texts()


def test_the_player_is_told_of_a_damaged_file(start):
    home = start(mute=True).app.store.home
    (home / "settings.json").write_text('{"format": 1, "mu')
    assert floating.NOTICES[Problem.DAMAGED] in start().texts()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_notice_has_its_turn(start, lang, tmp_path):
    driver, seen = start(lang), set()
    for kind in Problem:
        driver.app.toasts.add_notice(floating.Notice(kind, tmp_path / "ক খ" / ("long" * 99), count=2))
    for _second in range(200):
        driver.step(1)
        seen |= {toast.text for toast in driver.app.toasts.showing}
    assert len(seen) == len(Problem) and not driver.app.toasts.showing


def test_only_the_ai_needs_numpy(tmp_path):
    program = (
        "import sys\n"
        "from twentynine import table\n"
        "from twentynine.ui.screens import warming\n"
        "from twentynine.ui.widgets.app import App\n"
        "warming.make_player = lambda level: None\n"  # its thread loads numpy, sooner or later
        "draw = App.draw\n"
        "App.draw = lambda app: (app.post(app.quit), draw(app))[1]\n"
        "assert table.run(lang='bn', size=(1100, 700)) == 0\n"
        "import twentynine.ui.modes.solo.match\n"
        "assert 'numpy' not in sys.modules"
    )
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "TWENTYNINE_HOME": str(tmp_path / "বাংলা ঘর")}
    subprocess.run([sys.executable, "-c", program], env=environment, check=True, timeout=60)


@pytest.fixture
def off_screen(monkeypatch):
    for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(name, "dummy")
    yield
    selftest.i18n.set_language("en")


def test_the_self_test_passes(off_screen, capsys):
    assert selftest.run() == 0, capsys.readouterr().err


def test_the_self_test_fails_on_a_missing_asset(off_screen, monkeypatch, capsys):
    monkeypatch.setattr(selftest, "SOUNDS", ("absent",))
    assert selftest.run() == 1
    assert "sounds/absent.wav" in capsys.readouterr().err


def test_the_self_test_fails_without_the_lessons(off_screen, monkeypatch, capsys):
    monkeypatch.setattr(selftest, "all_lessons", tuple)
    assert selftest.run() == 1
    assert "no lessons" in capsys.readouterr().err


def test_the_self_test_fails_with_a_copy_of_sdl_that_has_no_window(off_screen, monkeypatch, capsys):
    monkeypatch.setattr(selftest.sdl._library(), "SDL_WasInit", lambda _part: 0, raising=False)
    assert selftest.run() == 1
    assert "second copy of SDL" in capsys.readouterr().err


def test_a_short_run_of_the_monkey(tmp_path):
    """In a process of its own, since it measures that process's memory."""
    command = [sys.executable, "-m", "tests.support.monkey", "--events", "3600", "--seed", "29"]
    environment = os.environ | {"TWENTYNINE_HOME": str(tmp_path)}
    report = subprocess.check_output(
        command, cwd=Path(monkey.__file__).parents[2], env=environment, timeout=600
    )
    assert b"No fault" in report


def test_the_monkey_notices_a_dead_end_and_a_leak(driver, tmp_path):
    driver.app.push(Clockwork(driver.app))
    with pytest.raises(monkey.Fault, match="no way home"):
        monkey.Monkey(driver.app, monkey.Random(0), tmp_path).find_the_way_home()
    with pytest.raises(monkey.Fault, match="memory grew"):
        monkey.check_growth(monkey.Memory(200_000, 0, 1), monkey.Memory(300_000, 0, 2))


def test_a_double_click_that_changes_the_scene_decides_nothing_at_the_table(start):
    driver = start(**BEGINNERS)
    match = find_position(lambda view, _: view.moves and Bid(17) in view.legal, Rules())
    driver.app.store.start(match)
    driver.app.top.on_resume()
    driver.app.navigator.resume()
    place = driver.find("bid 17").rect.center
    driver.app.go_home()
    driver.scene.widgets = [driver.find("continue")]  # alone, so that it can lie over the bid in any layout
    driver.find("continue").rect.center = place
    driver.click_at(place)
    driver.click_at(place)
    assert match_at(driver.app.top) == match
    driver.step(1)
    driver.click_at(place)
    assert match_at(driver.app.top) != match


def test_the_system_is_asked_for_its_language_once(start, monkeypatch):
    monkeypatch.setattr("twentynine.ui.platform.language.system_language", asked := Mock(return_value="en"))
    start(lang=None).app.change_settings(mute=True)
    assert asked.call_count == 1


def test_warming_up_rasterises_the_table_and_leaves_the_home_scene_as_it_was(start, monkeypatch):
    driver, late = start(**BEGINNERS), []
    monkeypatch.setattr(warming.gc, "freeze", lambda: None)
    home = pygame.image.tobytes(driver.app.display.surface, "RGB")
    warming._settle(driver.app)
    driver.app.redraw()
    driver.tick(0)
    assert pygame.image.tobytes(driver.app.display.surface, "RGB") == home
    rasterised = art._rasterised
    monkeypatch.setattr(art, "_rasterised", lambda name, size: late.append(name) or rasterised(name, size))
    driver.click("new")
    driver.tick(0)
    assert isinstance(driver.app.top, TableScene)
    assert not [name for name in late if name.startswith(("backs/", "textures/"))]


def test_the_robot_gives_way_to_a_thinking_player_while_a_scene_moves(driver, monkeypatch):
    scene, naps, steps = Clockwork(driver.app), [], iter(range(20))
    scene.left = 1e6
    driver.app.push(scene)
    monkeypatch.setattr(robot, "_is_anyone_thinking", lambda: True)
    monkeypatch.setattr(robot, "time", Mock(monotonic=time.monotonic, sleep=naps.append))
    driver.until(lambda: next(steps, None) is None)
    assert naps == [robot.GIVING_WAY] * 20
