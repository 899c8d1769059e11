"""Hosting and joining from the window, with a scripted friend at the other end."""

import os
import socket
import subprocess
import sys
import time

import pygame
import pytest

from tests.remote.clients import PATIENCE, Client
from twentynine import i18n
from twentynine.presenter.company.facts import Phrase
from twentynine.presenter.words.company import PHRASES
from twentynine.remote.discovery import NearbyTable
from twentynine.remote.guest.troubles import Trouble
from twentynine.remote.protocol.pasted import find_invitation
from twentynine.rules import Seat
from twentynine.session.thinker import rule_of_thumb
from twentynine.storage import Origin
from twentynine.ui.modes.ending.match_end import MatchEndScene
from twentynine.ui.modes.friends import wording
from twentynine.ui.modes.review.scene import ReviewScene
from twentynine.ui.platform import clipboard
from twentynine.ui.screens.friends import join, journey
from twentynine.ui.screens.friends.lobby import LobbyScene
from twentynine.ui.table.scene import TableScene
from twentynine.ui.widgets import Message

ASHA = {
    "names": {Seat.S: "আশা"},
    "opponent_level": "beginner",
    "reduced_motion": True,
    "speed": 4,
    "table_talk": False,
}
LONG_NAME = "W" * 40
SOLO_NAMES = {Seat.N: "Solo north", Seat.E: "Solo east", Seat.W: "Solo west"}


def wait(driver, done):
    """The game's time runs far ahead of the network's, so this waits by the real clock."""
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline, driver.texts()
        driver.app.woken.wait(0.002)
        driver.app.step(0.25, pygame.event.get())
    driver.step(0.5)


def wait_to_read(driver, text, **fields):
    wait(driver, lambda: any(i18n._(text, **fields) in shown for shown in driver.texts()))


def wait_for(driver, scene):
    wait(driver, lambda: isinstance(driver.app.top, scene))


def host_a_table(driver):
    driver.click("friends")
    driver.click("host")
    wait_for(driver, LobbyScene)
    driver.click("copy")
    return find_invitation(clipboard.paste())


def paste_and_join(driver, invitation):
    driver.click("friends")
    driver.click("join")
    clipboard.copy(f"Come and play! {invitation} See you.")
    driver.click("paste")
    driver.click("join")


def shows_solo_names(driver):
    return any(name in text for text in driver.texts() for name in SOLO_NAMES.values())


def play(driver, friend, until, choose=lambda legal: legal[0]):
    """Both people play until the window shows what is wanted."""
    playback, answered = driver.scene.playback, set()

    def move():
        friend.catch_up()
        if friend.state and friend.state["step"] not in answered:
            answered.add(friend.state["step"])
            if legal := friend.state["view"]["legal"]:
                friend.send("act", step=friend.state["step"], action=choose(legal))
            elif friend.state["turn"] is None:
                friend.send("next")
        if until(playback.latest):
            return not playback.is_animating
        if playback.legal and playback.automatic is None:
            driver.scene.attempt(rule_of_thumb(playback.view))
        elif driver.scene.find("next_hand") and playback.latest.is_hand_over:
            driver.click("next_hand")
        return False

    wait(driver, move)


def test_a_guest_plays_a_match_from_another_seat_and_keeps_it_apart(start, host):
    friend = host.client().create("Bimal", rules={"preset": "nepal", "match_points": 2})
    driver = start(**ASHA | {"names": ASHA["names"] | SOLO_NAMES})
    paste_and_join(driver, f"{host.url}#{friend.code}")
    wait_to_read(driver, "{name} will start the match.", name="Bimal")
    driver.click("sit W")
    friend.until_table(lambda table: table["seats"]["W"]["name"] == "আশা")
    friend.send("start")
    wait_for(driver, TableScene)
    assert driver.scene.layout.seat is Seat.W
    assert not [id for id in ("hint", "take_back") if driver.scene.find(id)]
    play(driver, friend, lambda update: update.finished.winner)
    match = driver.scene.playback.latest.finished
    assert "Bimal" in driver.texts() and not shows_solo_names(driver)
    driver.click("match_end")
    assert isinstance(driver.scene, MatchEndScene) and not shows_solo_names(driver)
    driver.click("home")

    store = driver.app.store
    (entry,) = store.history()
    assert (entry.info.origin, entry.info.seat, store.load(entry.info.id).match) == (
        Origin.FRIENDS,
        Seat.W,
        match,
    )
    figures = store.statistics()
    assert (figures.deals, figures.calls, figures.wins["beginner"].played) == (0, {}, 0)
    assert store.tickets.all() == [] and not driver.scene.find("continue")
    driver.click("history")
    assert ("Won" if match.winner is Seat.W.team else "Lost") in driver.texts()
    assert "Bimal" in driver.texts()
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.scene, ReviewScene) and driver.scene.seat is Seat.W
    assert "Bimal" in driver.texts() and not shows_solo_names(driver)


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_a_host_sets_the_terms_stands_in_for_a_friend_and_continues_after_quitting(start, lang):
    driver = start(lang, **ASHA)
    invitation = host_a_table(driver)
    friend = Client(invitation.url).join(invitation.code, LONG_NAME)
    wait(driver, lambda: driver.scene.find("remove N"))
    driver.choose("match_points", 3)
    driver.choose("clock", 120)
    driver.click("rules")
    driver.click("rules")
    friend.until_table(lambda table: table["rules"]["preset"] != "classic")
    assert (friend.table["rules"]["match_points"], friend.table["clock"]) == (3, 120)
    driver.step(0.5)
    driver.click("start")
    wait_for(driver, TableScene)
    play(driver, friend, lambda update: update.view.legal)

    friend.send("say", phrase="slow_link")
    wait_to_read(driver, "My connection is slow")
    driver.click("say")
    driver.click("thanks")
    assert [friend.expect("said")["phrase"] for _ in range(2)] == ["slow_link", "thanks"]
    friend.close()
    wait(driver, lambda: driver.scene.find("stand_in N"))
    driver.click("stand_in N")
    wait(driver, lambda: driver.scene.sitters[Seat.N].character)
    view = driver.scene.playback.view

    driver.app.quit()
    driver = start(lang)
    assert driver.app.store.tickets.interrupted() is None
    driver.click("friends")
    driver.key(pygame.K_ESCAPE)
    driver.click("continue")
    wait_for(driver, TableScene)
    assert driver.scene.playback.view == view
    friend = Client(invitation.url).join(invitation.code, token=friend.token)
    wait(driver, lambda: driver.scene.sitters[Seat.N].name == LONG_NAME)
    friend.close()


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_a_guest_is_told_when_the_host_goes_and_comes_back_after_a_restart(start, host, lang):
    driver = start(lang, **ASHA)
    driver.click("friends")
    driver.click("join")
    driver.type(host.url)
    driver.click("open")
    wait_for(driver, LobbyScene)
    driver.click("start")
    wait_for(driver, TableScene)
    wait(driver, lambda: driver.scene.playback.legal)
    view = driver.scene.playback.view
    host.stop()
    wait_to_read(driver, "The host has left")
    assert not driver.find("say").enabled

    driver.app.quit()
    driver = start(lang)
    driver.app.navigator.come_back(driver.app.store.tickets.interrupted())
    wait_to_read(driver, "The table is not open")
    host.start()
    wait_for(driver, TableScene)
    assert driver.scene.playback.view == view
    guest = driver.scene.features[-1]._visit.guest
    for trouble in (Trouble.LINK_LOST, Trouble.NOT_SAVED):
        guest.trouble = trouble
        driver.scene.refresh()
        wait_to_read(driver, wording.TROUBLES[trouble][0])
    driver.key(pygame.K_ESCAPE)
    driver.click("home")
    assert driver.app.store.tickets.interrupted() is None and driver.find("continue")


def test_muted_phrases_are_not_shown(start, host):
    friend, driver = host.client().create(), start(**ASHA, mute_phrases=True)
    paste_and_join(driver, f"{host.url}#{friend.code}")
    wait_for(driver, LobbyScene)
    friend.send("start")
    wait_for(driver, TableScene)
    friend.send("say", phrase="hello")
    friend.expect("said")
    driver.key(pygame.K_c)
    driver.click("thanks")
    assert friend.expect("said")["phrase"] == "thanks"
    wait_to_read(driver, "Thank you")
    assert "Hello, everyone!" not in driver.texts()


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_joining_says_what_is_wrong_and_keeps_what_was_typed(start, host, lang, monkeypatch):
    driver = start(lang)
    driver.click("friends")
    driver.click("join")
    wait_to_read(driver, "Type your name first.")
    driver.type("Asha")
    driver.click("join")
    driver.click("join")
    wait_to_read(driver, "Paste an invitation, or type an address like {address}.", address="192.168.1.5")
    monkeypatch.setattr(join.Nearby, "tables", (NearbyTable(LONG_NAME, host.url),))
    driver.scene.refresh()
    driver.click_at(driver.find("nearby").rect.move(20, 20).topleft)
    driver.type("abc")
    driver.key(pygame.K_RETURN)
    wait_to_read(driver, "A table's code has six letters and digits. It is on the host's screen.")
    driver.type("def")
    driver.key(pygame.K_RETURN)
    wait_to_read(driver, "Wrong code")
    driver.click("ok")
    assert driver.find("code").text == "abcdef" and driver.app.store.tickets.all() == []


def test_a_port_in_use_offers_another_and_a_closed_lobby_leaves_nothing(start, monkeypatch):
    driver = start(**ASHA)
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(journey, "DEFAULT_PORT", other.getsockname()[1])
        driver.click("friends")
        driver.click("host")
        wait_to_read(driver, "The port is in use")
        driver.click("yes")
        wait_for(driver, LobbyScene)
    driver.click("leave")
    driver.step(0.5)
    driver.click("yes")
    assert not list(driver.app.store.home.glob("friends/*/*.json"))


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_every_trouble_and_phrase_has_its_own_words(start, lang):
    driver = start(lang)
    assert len({wording.trouble(trouble)[0] for trouble in Trouble}) == len(Trouble)
    assert len({i18n._(PHRASES[phrase]) for phrase in Phrase}) == 12
    for trouble in Trouble:
        driver.app.replace(Message(driver.app, *wording.trouble(trouble)))
        driver.tick(0)


def test_a_solo_game_loads_no_network_library_and_opens_no_socket(tmp_path):
    program = """
import sys
sockets = []
sys.addaudithook(lambda event, args: event == "socket.__new__" and sockets.append(args))
from twentynine.cli import main
from twentynine.ui import launch
from twentynine.ui.widgets.navigation import Page

def play(app):
    app.navigator.show(Page.FRIENDS)
    app.navigator.new_match()
    for _ in range(20):
        assert launch.frame(app, 0.5, [])

launch.play = play
assert main([]) == 0 and not sockets
assert not {"websockets", "zeroconf", "ifaddr", "truststore", "twentynine.remote"} & set(sys.modules)
"""
    variables = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "TWENTYNINE_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", program], env=os.environ | variables, check=True, timeout=120)


def test_portraits_pass_between_a_window_and_its_friends(start, host):
    friend = host.client().create("Bimal", portrait="muffler")
    driver = start(**ASHA, portrait="beads")
    paste_and_join(driver, f"{host.url}#{friend.code}")
    wait_for(driver, LobbyScene)
    friend.until_table(lambda table: table["portraits"] == {"S": "muffler", "N": "beads"})
    friend.send("start")
    wait_for(driver, TableScene)
    assert driver.scene.sitters[Seat.S].portrait == "muffler" and "B" not in driver.texts()
