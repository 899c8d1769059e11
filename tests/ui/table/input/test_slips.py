"""No slip of the pointer or of a key decides anything."""

import pygame
import pytest
from pygame import Vector2

from tests.ui.table.helpers import SEAT, find_position, match_at, sit
from tests.ui.table.input.test_hand import must_follow, wins_the_trick
from tests.ui.table.test_set_offer import HOPELESS, offered
from twentynine.rules import Phase, Rules, Trump
from twentynine.ui.widgets import Button, Choice, Confirm, Slider, Toggle
from twentynine.ui.widgets.scene import FRESH_SECONDS, Scene

PLACE = pygame.FRect(100, 100, 300, 40)
DROP_HERE = "Drop the card in the middle, or just click it"


def leads_to(wanted):
    """The player's first legal action brings a question of that kind, after an animation."""

    def is_wanted(view, match):
        return view.legal and wanted(match.apply(view.legal[0]).view(SEAT), view)

    return is_wanted


QUESTIONS = {
    "card": wins_the_trick,
    "trump": leads_to(lambda view, _: view.legal and isinstance(view.legal[0], Trump)),
    "result": leads_to(lambda view, before: view.board.phase is Phase.OVER and before.board.trick),
}


@pytest.mark.parametrize("by_key", [False, True])
@pytest.mark.parametrize("question", QUESTIONS)
def test_a_skip_that_comes_just_too_late_decides_nothing(driver, question, by_key):
    table = sit(driver, find_position(QUESTIONS[question], Rules()))
    table.commit(table.playback.legal[0])
    driver.until(lambda: not table.playback.is_animating)
    asked, place = match_at(table), table.focused.rect.center

    def press():
        driver.key(pygame.K_SPACE) if by_key else driver.click_at(place)

    driver.step(0.1)
    press()
    assert match_at(table) is asked
    driver.step(0.6)
    press()
    assert match_at(table) is not asked


def test_a_cards_key_that_comes_just_too_late_to_skip_plays_nothing(driver):
    table = sit(driver, find_position(wins_the_trick, Rules()))
    table.commit(table.playback.legal[0])
    driver.until(lambda: not table.playback.is_animating)
    asked = match_at(table)
    driver.key(pygame.K_1)
    assert match_at(table) is asked


def test_a_skip_just_after_the_deal_leads_no_card(driver):
    dealt = offered(HOPELESS)
    table = sit(driver, dealt.rewound(0, len(dealt.hand.moves) - 1))
    table.commit(dealt.hand.moves[-1].action)
    driver.until(lambda: not table.playback.is_animating)
    driver.click_at(table.hand.targets[0].rect.center)
    driver.until(lambda: table.playback.view.board.phase is Phase.PLAY)
    driver.step(1)
    assert not match_at(table).hand.board.played


CONTROLS = {
    "button": lambda done: Button("new", PLACE, "OK", lambda: done(1)),
    "choice": lambda done: Choice("new", PLACE, {0: "OK", 1: "OK", 2: "OK"}, 0, done),
    "slider": lambda done: Slider("new", PLACE, 0, done),
    "toggle": lambda done: Toggle("new", PLACE, False, done),
}


class Surprise(Scene):
    control = None

    def build(self):
        if self.control:
            self.add(self.control)


@pytest.mark.parametrize("is_aimed", [False, True])
@pytest.mark.parametrize("kind", CONTROLS)
def test_a_control_that_appears_under_the_pointer_ignores_a_press(driver, kind, is_aimed):
    done = []
    driver.app.push(scene := Surprise(driver.app))
    driver.move((700, 400) if is_aimed else PLACE.center)
    driver.step(1)
    scene.control = CONTROLS[kind](done.append)
    scene.refresh()
    driver.click_at(PLACE.move(9, 4).center)
    assert bool(done) == is_aimed
    driver.step(FRESH_SECONDS + 0.01)
    driver.click_at(PLACE.center)
    assert done


@pytest.mark.parametrize("is_on_yes", [False, True])
def test_a_dialog_that_opens_by_itself_is_neither_answered_nor_closed(driver, is_on_yes):
    app, done = driver.app, []
    app.push(dialog := Confirm(app, "OK", "OK", "OK", lambda: done.append(1)))
    place = driver.find("yes").rect.center if is_on_yes else (20, 20)
    app.pop()
    driver.move(place)
    driver.step(1)
    app.push(dialog)
    driver.click_at(place)
    assert app.top is dialog and not done


@pytest.mark.parametrize("slip", [(12, 0), (-12, 5), (0, 14), (15, -20)])
def test_a_short_slip_is_a_click(driver, slip):
    table = sit(driver, match := find_position(must_follow, Rules()))
    start = Vector2(driver.find(str(action := match.hand.legal[0])).rect.center)
    driver.drag(start, start + slip)
    assert match_at(table) == match.apply(action)


def test_a_click_may_slip_off_the_edge_of_a_button(driver):
    done = []
    scene = Surprise(driver.app)
    scene.control = CONTROLS["button"](done.append)
    driver.app.push(scene)
    edge = Vector2(PLACE.midbottom) - (0, 2)
    driver.drag(edge, edge + Vector2(0, 60))
    assert not done
    driver.drag(edge, edge + Vector2(0, 12))
    assert done


def test_a_drag_that_falls_short_shows_where_to_drop(driver):
    table = sit(driver, match := find_position(must_follow, Rules()))
    start = Vector2(driver.find(str(match.hand.legal[0])).rect.center)
    driver.press(start)
    driver.move(table.layout.centre)
    driver.release(start)
    assert match_at(table) is match and DROP_HERE not in driver.texts(), "it was put back on purpose"
    driver.drag(start, start + Vector2(40, -20))
    assert match_at(table) is match and DROP_HERE in driver.texts()


def test_the_number_pad_plays_as_the_top_row_does(driver):
    match = find_position(lambda view, _: len(view.legal) == 8 and view.board.phase is Phase.PLAY, Rules())
    for place in range(8):
        table = sit(driver, match)
        wanted = table.hand.targets[place].id
        driver.key(getattr(pygame, f"K_KP_{place + 1}"))
        assert str(match_at(table).hand.moves[-1].action) == wanted
