"""Picking up, dragging and playing cards."""

import pygame
import pytest

from tests.ui.table.helpers import SEAT, find_position, match_at, sit
from twentynine.presenter.words import terms
from twentynine.rules import Card, Play, Rank, Rules, Say
from twentynine.ui.table.feature import Feature


def must_follow(view, _match):
    return len(view.board.trick) == 1 and view.board.soloist is None and 1 < len(view.legal) < len(view.held)


def wins_the_trick(view, match):
    is_last = len(view.board.trick) == 3 and len(view.held) > 5 and view.legal and Say.ASK not in view.legal
    return is_last and match.apply(view.legal[0]).hand.turn is SEAT


def drawn_at(table, card):
    """The centre of a card's picture."""
    return next(sprite.spot.centre for sprite in table.tabletop.sprites() if sprite.spot.face == str(card))


@pytest.fixture
def table(driver):
    return sit(driver, find_position(must_follow, Rules()))


def pick_up(driver, table):
    card = table.playback.legal[0].card
    start = driver.find(f"play {card}").rect.center
    driver.move(start)
    driver.press(start)
    driver.move((500, 300))
    return card


def test_a_dragged_card_follows_the_pointer_on_the_next_frame(driver, table):
    card = pick_up(driver, table)
    x, y = drawn_at(table, card)
    driver.move((560, 280))
    assert drawn_at(table, card) == pytest.approx((x + 60, y - 20))
    driver.release((560, 280))
    assert match_at(table).hand.moves[-1] == (SEAT, Play(card))


INTERRUPTIONS = {
    "put back": lambda driver: driver.release((500, 560)),
    "released outside": lambda driver: driver.release((500, -40)),
    "focus lost": lambda driver: driver.send(pygame.WINDOWFOCUSLOST),
    "resized": lambda driver: driver.resize((1280, 750)),
    "menu": lambda driver: [driver.key(pygame.K_ESCAPE), driver.key(pygame.K_ESCAPE)],
}


@pytest.mark.parametrize("name", INTERRUPTIONS)
def test_an_interrupted_drag_puts_the_card_back(driver, table, name):
    before, card = match_at(table), pick_up(driver, table)
    INTERRUPTIONS[name](driver)
    driver.move((520, 310))
    driver.release((520, 310))
    driver.step(1)
    assert match_at(table) is before
    assert drawn_at(table, card)[1] > table.layout.message.bottom
    driver.click(f"play {card}")
    assert match_at(table) == before.apply(Play(card))


def test_fast_clicks_play_one_card(driver):
    match = find_position(wins_the_trick, Rules())
    table = sit(driver, match)
    place = driver.find(str(match.hand.legal[0])).rect.center
    for _click in range(12):
        driver.click_at(place)
        driver.step(0.1)
    assert match_at(table) == match.apply(match.hand.legal[0])
    assert table.playback.legal, "the clicks skipped to the next lead"


def test_a_refused_card_says_why(driver, table):
    before = match_at(table)
    view = before.view(SEAT)
    driver.click(next(f"play {card}" for card in view.held if Play(card) not in view.legal))
    assert match_at(table) is before
    assert f"You must follow {terms.suit(view.board.trick[0].suit)}" in driver.texts()


def test_a_number_key_plays_the_card_in_that_place(driver, table):
    action = table.playback.legal[-1]
    place = sorted(table.hand.targets, key=lambda target: target.rect.x).index(driver.find(str(action)))
    driver.key(pygame.K_1 + place)
    assert match_at(table).hand.moves[-1].action == action


def test_arrow_keys_walk_along_the_hand(driver, table):
    table.focus_on(table.hand.targets[0].id)
    for target in table.hand.targets[1:]:
        driver.key(pygame.K_RIGHT)
        assert table.focused is target


def test_giving_up_a_marriage_takes_a_second_try(driver):
    match = find_position(lambda view, _: Say.MARRIAGE in view.legal and not view.board.trick, Rules())
    table, king = sit(driver, match), Card(Rank.KING, match.hand.board.trump)
    driver.click(f"play {king}")
    driver.click(f"play {king}")
    assert match_at(table) is match, "a double click is not a second try"
    driver.step(1)
    driver.click(f"play {king}")
    assert match_at(table) == match.apply(Play(king))


def test_the_caller_can_peek(driver):
    class Waiting(Feature):
        waits_for_player = True

    def hides_a_seventh(view, _match):
        return view.legal and view.board.caller is SEAT and view.board.seventh_is_down and view.board.tricks

    match = find_position(hides_a_seventh, Rules())
    table = sit(driver, match, Waiting())

    def is_up():
        return any(sprite.spot.face == str(match.hand.marker) for sprite in table.tabletop.sprites())

    assert not is_up()
    driver.key(pygame.K_t)
    driver.step(0.5)
    assert is_up()
    driver.step(3)
    assert not is_up()


def test_nothing_is_redrawn_while_the_table_waits(driver, table):
    for _frame in range(100):
        driver.tick(0.02)
    driver.app.step(1, [])
    assert not driver.app.draw()
    assert driver.app.next_change() > 60


def test_a_cards_key_skips_an_animation_and_refuses_nothing(driver):
    table = sit(driver, find_position(lambda view, _: view.legal == (Say.ASK,) and view.held, Rules()))
    table.commit(Say.ASK)
    asked = match_at(table)
    driver.key(pygame.K_1)
    assert not table.playback.is_animating and match_at(table) is asked
    assert not [text for text in driver.texts() if "must" in text]
