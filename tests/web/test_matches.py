"""Whole matches by touch: through every kind of break, and beside a desktop window."""

import json
import re
from contextlib import closing

import pygame

from scripts.benchmark.page.phone import PREFERENCES
from scripts.benchmark.page.wire import Wire
from tests.remote.clients import Client
from tests.support.loopback import on_loopback
from tests.ui.conftest import drawn, remembered_pictures, start  # noqa: F401
from tests.ui.screens.friends.test_friends import ASHA, host_a_table, wait, wait_for
from tests.web.friends import QUICK, play_until, seat_phone_with_friends, turns_of, until_phone_may_play
from twentynine.records import match_from_record
from twentynine.rules import Play, Seat
from twentynine.session.thinker import rule_of_thumb
from twentynine.ui.table.scene import TableScene

CARD = re.compile(r"\b[789TJQKA][SHDC]\b")
RANKS = dict(zip("789TJQKA", ["seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"], strict=True))
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
# What a screen reader was told stays for a few lines, and may be of the hand before.
MARKUP = "[...document.body.children].filter(part => part.role !== 'log').map(part => part.outerHTML).join()"


# A picture that is fetched only when it is needed would show a hand or a trump in a proxy's log.
TELLING_REQUESTS = """performance.getEntriesByType('resource')
    .filter(entry => entry.transferSize && /large.[^345]|suits/.test(entry.name)).map(entry => entry.name)"""


class Eavesdropper:
    """Looks for the friends' cards in the page, and in all that the host has sent it during the hand."""

    def __init__(self, phone, friends):
        self.phone, self.friends = phone, friends
        self.looks = []  # how many cards were hidden at each

    def look(self):
        """It must be the phone's turn, so that the table stands still."""
        step = int(self.phone.page.get_attribute(".table", "data-step"))
        for friend in self.friends:
            while friend.state["step"] < step:
                friend.expect("state")
        view = self.friends[0].state["view"]
        hidden = {card for friend in self.friends for card in friend.state["view"]["cards"]}
        hidden -= set(CARD.findall(" ".join(view["actions"])))
        dealt_at = step - len(view["actions"])
        models = [message for message in self.phone.received if message["type"] == "model"]
        others = [message for message in self.phone.received if message["type"] != "model"]
        told = [message for message in models if message["step"] >= dealt_at] + others
        text = json.dumps(told) + self.phone.page.evaluate(MARKUP)
        assert CARD.search(text)
        assert hidden & set(CARD.findall(text)) == set()
        assert [card for card in hidden if f"{RANKS[card[0]]} of {SUITS[card[1]]}" in text.lower()] == []
        self.looks.append(len(hidden))


def cards_played(match, seat):
    moves = (move for hand in match.hands for move in hand.moves)
    return [str(move.action) for move in moves if move.seat is seat and isinstance(move.action, Play)]


def test_a_match_survives_a_reload_a_cut_link_and_a_killed_host(server, new_phone, new_friend):
    phone, tapped = new_phone(), []
    with closing(Wire(server.port)) as wire:
        friends = seat_phone_with_friends(phone, f"http://127.0.0.1:{wire.port}/", new_friend)
        eavesdropper = Eavesdropper(phone, friends)

        def reach_a_card():
            until_phone_may_play(phone, friends)
            eavesdropper.look()

        def play_it():
            tapped.append(phone.move(["play"]))

        reach_a_card()
        before = phone.choice(["play"])
        phone.page.reload()
        assert play_until(lambda: phone.choice(["play"]), phone.pause, seconds=60) == before
        play_it()

        # The card is played into a dead link, which only the page's heartbeat can notice.
        reach_a_card()
        wire.cut()
        play_it()
        phone.page.wait_for_selector("[data-note=lost]")
        wire.mend()

        # The phone wakes with a dead socket, and does not wait for the heartbeat.
        reach_a_card()
        wire.cut()
        play_it()
        wire.mend()
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

        reach_a_card()
        server.close()
        play_it()
        server.start()
        for index, old in enumerate(friends):
            friends[index] = new_friend().join(old.code, token=old.token)

        def phone_moves():
            if phone.choice(["play"]):
                eavesdropper.look()
                play_it()
            else:
                phone.move(["ask", "trump", "pass", "bid", "next"])

        play_until(lambda: phone.choice(["again"]), phone_moves, turns_of(friends))
        play_until(lambda: friends[0].state["winner"], turns_of(friends))
        match = match_from_record(friends[0].record)
        assert cards_played(match, Seat.N) == tapped
        assert len(eavesdropper.looks) == len(tapped) >= 16
        # Only the very last card of a hand is played with none hidden.
        assert eavesdropper.looks.count(0) <= len(match.hands)
        assert phone.page.get_attribute(".result", "data-tone") == (
            "good" if match.winner is Seat.N.team else "bad"
        )

        friends[0].send("again")
        phone.page.wait_for_selector("[data-note=rematch]")
        phone.tap("again")
        for friend in friends[1:]:
            friend.send("again")
        phone.page.wait_for_selector(".table[data-phase=auction]")


def test_a_phone_plays_a_match_beside_the_window_a_program_and_a_character(start, new_phone):  # noqa: F811
    phone = new_phone(language="bn")
    with on_loopback():
        driver = start(**ASHA)
        invitation, visit = host_a_table(driver), driver.scene.visit
        driver.click("phones")
        driver.key(pygame.K_ESCAPE)
        phone.join(invitation.link, "রিনা")
        phone.page.evaluate("performance.clearResourceTimings()")
        with closing(Client(f"ws://127.0.0.1:{visit.hosting.port}").join(invitation.code)) as friend:
            visit.guest.ask("terms", rules=QUICK, level="beginner")
            friend.until_table(lambda table: table["rules"].get("match_points") == 2)
            driver.click("start")
            wait_for(driver, TableScene)
            playback = driver.scene.playback

            def window_moves():
                for _ in range(4):
                    driver.app.step(0.25, pygame.event.get())
                if playback.legal and playback.automatic is None:
                    driver.scene.attempt(rule_of_thumb(playback.view))
                elif driver.scene.find("next_hand") and not playback.latest.finished.winner:
                    driver.click("next_hand")

            def phone_moves():
                phone.move(["bid 28", *PREFERENCES])

            play_until(lambda: phone.choice(["again"]), phone_moves, window_moves, turns_of([friend]))
            wait(driver, lambda: playback.latest.finished.winner and not playback.is_animating)
            match = playback.latest.finished
            sent = [
                message["action"] for message in phone.sent if message.get("action", "").startswith("play")
            ]
            assert cards_played(match, Seat.N) == sent != []
            assert phone.page.evaluate(TELLING_REQUESTS) == []
            assert "রিনা" in driver.texts()
            assert phone.page.inner_text(".seat[data-place=top] .name") == "আশা"
            visit.leave()
        phone.page.wait_for_selector("[data-note=stopped], .told")
