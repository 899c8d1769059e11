"""Scripted friends who play beside a page."""

import time

from tests.remote.clients import PATIENCE

QUICK = {"preset": "nepal", "match_points": 2, "asking": "must"}
MATCH_SECONDS = 200


def take_turn(friend):
    """Answers each step once. West makes the highest call and fails it, which ends a match in two hands."""
    friend.catch_up()
    state = friend.state
    if state is None or state["step"] == getattr(friend, "answered", None) or state["winner"]:
        return
    friend.answered = state["step"]
    if legal := state["view"]["legal"]:
        wanted = ["bid 28"] * (friend.seat == "W") + ["pass", legal[0]]
        friend.send("act", step=state["step"], action=next(filter(legal.__contains__, wanted)))
    elif state["turn"] is None:
        friend.send("next")


def play_until(done, *moves, seconds=MATCH_SECONDS):
    deadline = time.monotonic() + seconds
    while not (found := done()):
        assert time.monotonic() < deadline, "the table stands still"
        for move in moves:
            move()
    return found


def turns_of(friends):
    def move():
        for friend in friends:
            take_turn(friend)
        time.sleep(0.002)

    return move


def until_phone_may_play(phone, friends, also=lambda: True):
    """The phone bids and asks as it must, and stops with a card to play."""

    def phone_moves():
        phone.move(["ask", "trump", "pass", "bid", "next"])

    def is_ready():
        if phone.choice(["play"]) is None:
            return False
        if also():
            return True
        phone.move()
        return False

    play_until(is_ready, phone_moves, turns_of(friends), seconds=4 * PATIENCE)


def seat_phone_with_friends(phone, link, new_friend, rules=QUICK, name="Rina"):
    opener = new_friend().create(rules=rules)
    phone.join(f"{link}#{opener.code}", name)
    friends = [opener, *(new_friend().join(opener.code, friend) for friend in ("Bimal", "Chitra"))]
    opener.send("start")
    phone.page.wait_for_selector(".table:not([hidden])")
    return friends
