"""The window's part in an evening at which people come, go, walk off and change sides."""

from functools import partial

import pygame
import pytest

from tests.remote import clients
from tests.remote.bench import LONG
from tests.remote.clients import Client, wait_until
from tests.ui.screens.friends.test_friends import (
    ASHA,
    LONG_NAME,
    host_a_table,
    paste_and_join,
    play,
    wait,
    wait_for,
    wait_to_read,
)
from twentynine.languages import LANGUAGES
from twentynine.records import rules_from_json
from twentynine.remote.host.hosting import hosted_tables
from twentynine.remote.host.referee.timing import Waits
from twentynine.remote.host.tables import Tables
from twentynine.rules import Phase, Seat
from twentynine.ui.modes.friends.inviting.dialog import InvitePhones
from twentynine.ui.screens.friends.lobby import LobbyScene
from twentynine.ui.table.scene import TableScene
from twentynine.ui.widgets.navigation import Page

IMPATIENT = Waits(reminder=0, overdue=0)
ONE_HAND = {
    "preset": "nepal",
    "match_points": 2,
    "min_bid": 20,
    "under_half_penalty": True,
    "high_bid_double": True,
}


def press(driver, id):
    wait(driver, lambda: driver.scene.find(id) and driver.scene.find(id).enabled)
    driver.click(id)


def knock(client, code, name):
    client.send("join", protocol=1, name=name, table=code, ask=True)
    client.expect("waiting")
    return client


def join_and_start(driver, host, friend):
    paste_and_join(driver, f"{host.url}#{friend.code}")
    wait_for(driver, LobbyScene)
    clients.start([friend])
    wait_for(driver, TableScene)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_opener_chooses_a_partner_admits_a_latecomer_and_sets_a_clock(start, lang):
    driver = start(lang, **ASHA, rules=rules_from_json(LONG))
    invitation = host_a_table(driver)
    friends = [Client(invitation.url).join(invitation.code, name) for name in ("Rahul", "Rahul", LONG_NAME)]
    press(driver, "swap W N")
    assert friends[1].expect("seated")["seat"] == "N" and "Rahul 2" in driver.texts()
    friends[0].send("nudge")
    press(driver, "back")
    press(driver, "remove E")
    press(driver, "start")
    wait_for(driver, TableScene)

    late = knock(Client(invitation.url), invitation.code, LONG_NAME)
    friends[0].close()
    wait(driver, lambda: driver.scene.sitters[Seat.W].is_away)
    press(driver, "answer")
    press(driver, "admit 1 W")
    press(driver, "yes")
    assert late.expect("seated")["seat"] == "W"

    driver.key(pygame.K_ESCAPE)
    press(driver, "company")
    assert not driver.scene.find("level") and not driver.scene.find("leave")
    driver.choose("clock", 120)
    late.until_table(lambda table: table["clock"] == 120)
    press(driver, "resume")
    press(driver, "menu")
    press(driver, "phones")
    assert isinstance(driver.scene, InvitePhones)
    for client in (*friends, late):
        client.close()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_latecomer_watches_is_let_in_is_waited_for_and_leaves_for_good(start, host, lang):
    host.start(waits=IMPATIENT)
    (friend,) = clients.start([host.client().create("Bimal", rules=LONG)])
    driver = start(lang, **ASHA)
    paste_and_join(driver, f"{host.url}#{friend.code}")
    press(driver, "watch")
    wait_for(driver, TableScene)
    assert driver.scene.layout.is_shared and driver.app.store.tickets.all() == []
    press(driver, "company")
    press(driver, "knock")
    wait_to_read(driver, "Asking for a seat…")
    friend.until_table(lambda table: [knock["id"] for knock in table["knocks"]] == [2])
    friend.send("admit", id=2, seat="W")
    wait_for(driver, TableScene)
    assert driver.scene.layout.seat is Seat.W and not driver.scene.layout.is_shared

    play(driver, friend, lambda update: update.view.legal)
    wait_to_read(driver, "The others are waiting")
    friend.send("stand_in", seat="W")
    wait(driver, lambda: driver.scene.find("back") and not driver.scene.playback.legal)
    press(driver, "back")
    friend.until_table(lambda table: table["seats"]["W"]["character"])
    friend.until_table(lambda table: not table["seats"]["W"]["character"])
    press(driver, "company")
    press(driver, "leave")
    press(driver, "yes")
    friend.until_table(lambda table: table["seats"]["W"]["name"] is None)
    assert len(driver.app.scenes) == 1 and driver.app.store.tickets.all() == []


def test_a_guest_sees_the_wish_for_a_rematch_and_plays_it_from_a_new_seat(start, host):
    friend, driver = host.client().create("Bimal", rules=ONE_HAND), start(**ASHA)
    join_and_start(driver, host, friend)
    play(driver, friend, lambda update: update.finished.winner, lambda legal: legal[-1])
    wait_to_read(driver, "This evening")
    friend.send("again")
    wait_to_read(driver, "Ready for another: {names}", names="Bimal")
    friend.send("swap", seats=["N", "E"])
    wait_for(driver, LobbyScene)
    press(driver, "again")
    wait(
        driver, lambda: isinstance(driver.scene, TableScene) and not driver.scene.playback.latest.is_hand_over
    )
    assert driver.scene.layout.seat is Seat.E
    (entry,) = driver.app.store.history()
    assert entry.winner and entry.info.seat is Seat.N


def test_a_guest_who_was_away_gets_the_ending_after_a_rematch_has_begun(start, host):
    friend, driver = host.client().create("Bimal", rules=ONE_HAND), start(**ASHA)
    join_and_start(driver, host, friend)
    driver.app.go_home()
    friend.until_table(lambda table: table["seats"]["N"]["away"])
    friend.send("stand_in", seat="N")
    clients.play([friend])
    winner = friend.state["winner"]
    friend.send("again")
    friend.expect("state")
    press(driver, "continue")
    wait_for(driver, TableScene)
    assert [(entry.winner, entry.info.seat) for entry in driver.app.store.history() if entry.winner] == [
        (winner, Seat.N)
    ]
    assert any("an earlier match" in text for text in driver.texts())


def test_a_host_keeps_an_ending_until_the_guest_has_fetched_it(start):
    driver = start(**ASHA, rules=rules_from_json(ONE_HAND))
    first, shelf = host_a_table(driver), hosted_tables(driver.app.store.home)
    friend = Client(first.url).join(first.code)
    press(driver, "start")
    wait_for(driver, TableScene)
    play(driver, friend, lambda update: update.view.board.caller, lambda legal: legal[-1])
    friend.close()
    friend.state, friend.catch_up = None, lambda: None
    press(driver, "stand_in N")
    play(driver, friend, lambda update: update.finished.winner)
    winner = driver.scene.playback.latest.finished.winner
    driver.app.go_home()
    assert driver.app.store.tickets.all() == []

    second = host_a_table(driver)
    back = Client(second.url).join(first.code, token=friend.token)
    assert back.expect("state")["winner"] == winner
    back.send("seen")
    wait_until(lambda: not shelf.file(first.code).listing().has_unseen_ending)
    back.close()
    press(driver, "leave")
    press(driver, "yes")
    assert not shelf.file(first.code).listing()


def test_forgetting_a_table_gives_up_its_seat(start, host):
    friend, driver = host.client().create("Bimal"), start(**ASHA)
    join_and_start(driver, host, friend)
    driver.app.go_home()
    driver.app.navigator.show(Page.FRIENDS)
    press(driver, "forget:0")
    press(driver, "yes")
    friend.until_table(lambda table: table["seats"]["N"]["name"] is None)


@pytest.mark.parametrize("lang", ["en", "bn"])
def test_the_computer_is_the_table_and_four_others_hold_the_hands(start, lang):
    driver = start(lang, **ASHA, rules=rules_from_json(LONG))
    invitation = host_a_table(driver)
    press(driver, "rise")
    assert isinstance(driver.scene, InvitePhones)
    driver.key(pygame.K_ESCAPE)
    wait(driver, lambda: not driver.find("start").enabled)
    people = [
        Client(invitation.url).join(invitation.code, name) for name in ("Asha", "Bimal", "Chitra", "Dev")
    ]
    press(driver, "start")
    for person in people:
        person.expect("state")
    clients.play(people, lambda state: state["step"] == 18)
    wait(driver, lambda: isinstance(driver.scene, TableScene) and driver.scene.playback.latest.step == 18)
    view = driver.scene.playback.view
    assert (view.cards, view.marker) == ((), view.board.shown) and {"Asha", "Dev"} <= set(driver.texts())
    press(driver, "last_trick")
    for person in people:
        person.close()

    driver.app.quit()
    driver = start(lang)
    press(driver, "continue")
    wait_for(driver, TableScene)
    assert driver.scene.playback.view == view and driver.app.store.history() == []
    press(driver, "stand_in S")


@pytest.mark.parametrize("is_in_time", [True, False])
def test_the_host_times_the_offer_of_a_set_and_the_window_never_passes(start, host, is_in_time):
    host.start(waits=Waits(set_offer=300))
    friend, driver = host.client().create("Bimal", rules={"preset": "classic"}, timed_set=True), start(**ASHA)
    join_and_start(driver, host, friend)
    play(driver, friend, lambda update: update.view.board.phase is Phase.SINGLE, lambda legal: legal[-1])
    driver.step(30)
    press(driver, "single")
    play_state = host.tables._rooms[friend.code]._table._play
    if is_in_time:
        press(driver, "yes")
        wait_until(lambda: play_state._offer.answers.get(Seat.N))
    assert play_state._offer.answers.get(Seat.N) == ("single" if is_in_time else None)
    play_state._offer.ends = 0
    friend.send("seen")
    if is_in_time:
        wait(driver, lambda: driver.scene.playback.view.board.soloist)
    else:
        wait_until(
            lambda: driver.app.scenes[1].features[-1]._visit.guest.state.update.view.board.phase is Phase.PLAY
        )
        press(driver, "yes")
        assert "The time to declare a set has run out." in driver.texts()


def test_the_result_shows_the_clock_once_a_friend_is_ready(start, host):
    friend, driver = host.client().create("Bimal", rules=LONG, clock=600), start(**ASHA)
    join_and_start(driver, host, friend)
    play(driver, friend, lambda update: update.is_hand_over)
    friend.send("next")
    wait(driver, lambda: any(text.isdigit() and 500 < int(text) <= 600 for text in driver.texts()))
    press(driver, "next_hand")


def test_a_host_whose_seat_is_taken_keeps_the_table_open(start, monkeypatch):
    monkeypatch.setattr("twentynine.remote.host.hosting.Tables", partial(Tables, waits=IMPATIENT))
    driver = start(**ASHA)
    invitation = host_a_table(driver)
    friend = Client(invitation.url).join(invitation.code)
    friend.send("nudge")
    friend.until_table(lambda table: table["opener"] == "N")
    friend.send("remove", seat="S")
    clients.start([friend])
    wait_for(driver, TableScene)
    assert driver.scene.layout.is_shared and friend.table["seats"]["S"]["name"] is None
    friend.close()
