"""What saves an old hand time: marks on the cards, their order, and claiming the rest."""

import pygame
import pytest

from tests.ui.table.helpers import SEAT, find_position, match_at, sit
from tests.ui.table.test_set_offer import STRONG, offered
from twentynine.languages import LANGUAGES
from twentynine.rules import Bid, Phase, Rules, Say, Seat, Suit, Trump
from twentynine.storage import Store


def faces(table):
    """The player's cards as they lie, from left to right."""
    return [target.spot.face for target in sorted(table.hand.targets, key=lambda target: target.spot.x)]


def on_lead(view, _match):
    return view.board.phase is Phase.PLAY and view.legal and not view.board.played and len(view.held) == 8


def test_an_unfinished_trick_says_which_card_led_and_which_is_winning(driver):
    def is_overtaken(view, _match):
        return view.legal and len(view.board.trick) == 3 and view.board.winning_seat is Seat.N

    sit(driver, find_position(is_overtaken, Rules()))
    assert [text for text in driver.texts() if text in ("Led", "Winning")] == ["Led", "Winning"]


def test_a_seat_that_passed_keeps_its_highest_bid_in_sight(driver):
    def has_given_up(view, _match):
        said = [action for seat, action in view.moves if seat is Seat.W]
        return view.legal and view.board.phase is Phase.AUCTION and said == [Bid(16), Say.PASS]

    sit(driver, find_position(has_given_up, Rules()))
    assert "Bid 16" in driver.texts()


def test_a_card_that_is_dragged_sideways_takes_a_new_place_and_keeps_it(driver):
    match = find_position(on_lead, Rules())
    table = sit(driver, match)
    before, first, fourth = faces(table), table.hand.targets[0], table.hand.targets[3]
    driver.drag(first.rect.center, fourth.rect.center)
    arranged = [*before[1:4], before[0], *before[4:]]
    assert faces(table) == arranged and match_at(table) == match
    assert not any("Drop the card" in text for text in driver.texts())
    driver.step(1)
    driver.key(pygame.K_1)
    assert str(match_at(table).hand.board.played[0]) == arranged[0]
    driver.step(0.4)
    assert faces(table) == arranged[1:]


def test_arranging_the_hand_does_not_pass_the_offer_of_a_set(driver):
    table = sit(driver, match := offered(STRONG))
    before = faces(table)
    driver.step(0.5)
    driver.drag(table.hand.targets[0].rect.center, table.hand.targets[2].rect.center)
    assert faces(table) != before and match_at(table) == match


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_chosen_sorting_replaces_an_arrangement_and_is_kept(start, lang):
    robot, match = start(lang), find_position(on_lead, Rules())
    table = sit(robot, match)
    robot.drag(table.hand.targets[0].rect.center, table.hand.targets[3].rect.center)
    robot.click("sort")
    robot.click("as_dealt")
    assert faces(table) == list(map(str, match.view(SEAT).cards))
    assert Store().settings.hand_sort == "as_dealt"


def test_the_rest_are_mine_plays_eight_sure_winners(driver):
    table = sit(driver, offered("JS 9S AS TS JH 9H JD JC").apply(Say.SINGLE))
    driver.click("claim")
    driver.until(lambda: match_at(table).hand.is_over, seconds=15)
    assert [trick.winner for trick in match_at(table).hand.board.tricks] == [SEAT] * 8


def test_nothing_is_claimed_while_a_card_could_lose(driver):
    table = sit(driver, offered("JS 9S AS TS JH 9H JD 9C").apply(Say.SINGLE))
    assert table.playback.legal and table.find("claim") is None


def test_the_marker_is_the_card_that_was_picked(driver):
    table = sit(driver, find_position(lambda view, _: Trump(Suit.SPADES) in view.legal, Rules()))
    driver.click("trump S 5S")
    table.skip()
    assert table.model.pile.peek.face == "5S"
    assert match_at(table).hand.marker_rank == "5"
