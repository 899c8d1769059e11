"""No one person can stop a table, by leaving, sleeping or walking off."""

import pytest

from tests.remote.bench import LONG, Bench, hand_is_over
from twentynine.presenter.company import names
from twentynine.records import match_from_record
from twentynine.remote.protocol.vocabulary import Refusal
from twentynine.rules import Seat


def seats(line):
    return line.last("table")["seats"]


def test_the_next_person_present_becomes_the_opener_after_30_seconds():
    bench = Bench()
    opener, north, west, _east = bench.people
    opener.close()
    west.close()
    bench.wait(29)
    assert north.refusal("start") == "not_allowed"
    bench.wait(1)
    assert north.last("table")["opener"] == "N" and north.last("news")["event"] == "new_opener"
    north.send("start")
    assert bench.join(token=opener.token).last("table")["opener"] == "N"


@pytest.mark.parametrize("answers", [False, True])
def test_an_opener_who_walks_off_in_the_lobby_gives_way_to_one_who_asks_to_start(answers):
    bench = Bench(["Asha", "Bimal"], model=True)
    opener, friend = bench.people
    bench.wait(600)
    friend.press("nudge")
    assert opener.notes() == ["awaited"]
    if answers:
        opener.press("back")
    bench.wait(30)
    assert ("start" in opener.buttons(), "start" in friend.buttons()) == (answers, not answers)


def test_a_person_who_walks_off_is_told_and_then_may_be_stood_in_for():
    bench = Bench(rules=LONG).start()
    slow = bench.at(bench.hand.turn)
    other = bench.at(slow.seat.partner)
    bench.wait(15)
    assert (slow.last("table")["awaited"], slow.last("table")["overdue"]) == ([slow.seat], [])
    bench.wait(14)
    assert other.refusal("stand_in", seat=slow.seat) == "not_allowed"
    bench.wait(1)
    assert other.last("table")["overdue"] == [slow.seat]
    assert other.refusal("stand_in", seat=slow.seat.clockwise(1)) == "not_allowed"
    other.send("stand_in", seat=slow.seat)
    assert slow.refusal("act", step=bench.step, action="pass") == "not_allowed"
    told = len(slow.all("state"))
    bench.play(lambda bench: len(bench.saved.match.hands) == 2)
    assert not any(state["view"]["legal"] for state in slow.all("state")[told - 1 :])
    slow.send("join", protocol=1, name="", table="ABC123", token=slow.token)
    assert len(slow.all("seated")) == 2 and seats(other)[slow.seat]["character"] is None
    assert slow.refusal("join", protocol=1, name="", table="ABC123", token=slow.token) == "bad_message"
    bench.play(lambda bench: bench.hand.turn is slow.seat)
    assert slow.last("state")["view"]["legal"]


def test_an_opener_who_walks_off_between_hands_holds_up_neither_the_deal_nor_the_door():
    bench = Bench(["Asha", "Bimal"], LONG).start().play(hand_is_over)
    opener, friend = bench.people
    bench.wait(100)
    friend.send("next")
    assert friend.refusal("stand_in", seat="S") == "not_allowed"
    bench.wait(30)
    friend.send("stand_in", seat="S")
    assert len(bench.saved.match.hands) == 2 and friend.last("table")["opener"] == "N"
    opener.send("back")
    assert seats(friend)["S"]["character"] is None


def test_someone_alone_with_the_characters_is_never_hurried():
    bench = Bench(["Asha"], LONG).start().play(lambda bench: bench.hand.turn is Seat.S)
    bench.wait(100)
    assert bench.people[0].last("table")["awaited"] == []


def test_the_opener_changes_only_the_clock_during_a_match():
    bench = Bench(rules=LONG).start()
    opener, friend, *_ = bench.people
    assert friend.refusal("terms", clock=30) == "not_allowed"
    assert opener.refusal("terms", clock=30, level="expert") == "not_allowed"
    opener.send("terms", clock=30)
    table, clock = friend.last("table"), friend.last("clock")
    assert (table["rules"]["preset"], table["level"], clock["seconds_left"]) == ("nepal", "beginner", 30)
    bench.wait(30)
    assert bench.step == 2


def test_the_result_has_a_countdown_once_somebody_is_ready():
    bench = Bench(rules=LONG, clock=30).start().play(hand_is_over)
    assert bench.people[1].last("clock")["kind"] is None
    bench.people[0].send("next")
    assert (bench.people[1].last("clock")["kind"], bench.people[1].last("clock")["seconds_left"]) == (
        "next",
        30,
    )
    bench.wait(30)
    assert len(bench.saved.match.hands) == 2


def test_a_late_copy_of_next_does_not_skip_the_following_result():
    bench = Bench(["Asha"], LONG).start().play(hand_is_over)
    step = bench.step
    bench.people[0].send("next", step=step)
    bench.play(hand_is_over).people[0].send("next", step=step)
    assert bench.hand.is_over


def test_a_character_takes_the_seat_of_one_who_leaves_and_the_table_ends_with_its_last_person():
    bench = Bench(rules=LONG).start()
    watcher = bench.join(watch=True)
    *leavers, last = bench.people
    for person in leavers:
        person.send("leave")
        assert person.is_closed and seats(last)[person.seat]["name"] is None
    with pytest.raises(Refusal):
        bench.join(token=leavers[0].token)
    assert last.last("table")["opener"] == last.seat
    assert [news["name"] for news in last.all("news") if news["event"] == "left"] == [
        "Asha",
        "Bimal",
        "Chitra",
    ]
    bench.play(hand_is_over)
    last.send("leave")
    assert bench.saved.is_abandoned and watcher.is_closed and watcher.last("error")["reason"] == "table_ended"


def test_a_rematch_seats_characters_for_those_who_did_not_ask_and_keeps_their_endings():
    bench = Bench(["Asha", "Bimal"]).start().play(lambda bench: bench.step > 5)
    stays, goes = bench.people
    goes.close()
    stays.send("stand_in", seat=goes.seat)
    matches = []
    for _ in range(2):
        matches.append(bench.play().saved.match)
        stays.send("again")
    assert seats(stays)[goes.seat]["character"] and bench.saved.match_number == 2
    back = bench.join(token=goes.token)
    endings = [(end["match"], end["seat"], match_from_record(end["record"])) for end in back.all("ending")]
    assert endings == [(0, "N", matches[0]), (1, "N", matches[1])]
    assert back.last("state")["match"] == 2 and seats(stays)["N"]["character"] is None
    assert len(bench.join(token=goes.token).all("ending")) == 2, "The first link may have been dead."
    bench.at(goes.seat).send("seen")
    assert not bench.join(token=goes.token).all("ending") and not bench.saved.endings


def test_a_wish_for_a_rematch_is_shown_and_one_who_then_goes_leaves_no_empty_seat():
    bench = Bench(["Asha", "Bimal"], model=True).start().play()
    keen, other = bench.people
    keen.press("again")
    assert other.notes() == ["rematch"] and keen.buttons()["again"]["disabled"]
    other.close()
    bench.wait(30)
    assert bench.saved.match_number == 1 and other.seat in bench.saved.characters
    assert "earlier match" in bench.join(token=other.token, model=True).last("notice")["text"]
    assert other.seat not in bench.saved.characters


@pytest.mark.parametrize(
    ("type", "until"), [("again", lambda bench: bench.saved.has_ended), ("next", hand_is_over)]
)
def test_a_deal_that_cannot_be_saved_is_refused(type, until):
    bench = Bench(["Asha"]).start().play(until)
    (person,), step = bench.people, bench.step
    person.send("seen")
    bench.is_disk_full = True
    with pytest.raises(OSError):
        person.send(type)
    bench.is_disk_full = False
    bench.settle()
    assert bench.step == step
    person.send(type)
    assert bench.step > step


def test_the_tally_lasts_across_rematches_until_the_sides_change():
    bench, counted = Bench().start(), 0
    for _ in range(2):
        counted += sum(abs(score) == 2 for score in bench.play().saved.match.score)
        evening = bench.people[0].last("table")["evening"]
        assert sum(n for colour in evening.values() for n in colour.values()) == counted > 0
        for person in bench.people:
            person.send("again")
    bench.play().people[0].send("swap", seats=["N", "E"])
    assert not any(bench.saved.evening.red + bench.saved.evening.black)


def test_four_people_choose_partners_before_a_match_and_between_two():
    bench = Bench()
    asha, bimal, chitra, dev = bench.people
    assert bimal.refusal("swap", seats=["N", "W"]) == "not_allowed"
    assert asha.refusal("swap", seats=["N"]) == "bad_message"
    asha.send("swap", seats=["N", "W"])
    assert [(person.seat, len(person.all("seated"))) for person in bench.people] == [
        ("S", 1),
        ("W", 2),
        ("N", 2),
        ("E", 1),
    ]
    bench.start()
    assert asha.refusal("swap", seats=["N", "W"]) == "not_allowed"
    bench.play()
    asha.send("swap", seats=["S", "E"])
    assert (asha.seat, dev.seat, chitra.last("table")["opener"]) == ("E", "S", "E")
    assert bench.join(token=dev.token).last("ending")["seat"] == "E"
    for seat in Seat:
        bench.at(seat).send("again")
    assert asha.last("state")["view"]["cards"] == [str(card) for card in bench.hand.dealt(Seat.E)]


def test_a_latecomer_takes_a_characters_seat_when_the_opener_agrees():
    bench = Bench(["Asha", "Bimal"], LONG).start().play(lambda bench: bench.step > 8)
    opener, friend = bench.people
    late, unwanted = bench.join("Esha", ask=True), bench.join("Eve", ask=True)
    first, second = opener.all("knock")
    assert (first["name"], second["name"], friend.all("knock")) == ("Esha", "Eve", [])
    assert friend.refusal("admit", id=first["id"], seat="W") == "not_allowed"
    assert opener.refusal("admit", id=first["id"], seat="N") == "not_allowed"
    assert late.refusal("act", step=bench.step, action="pass") == "not_allowed"
    opener.send("say", phrase="hello")
    opener.send("refuse", id=second["id"])
    assert unwanted.is_closed and unwanted.last("error")["reason"] == "refused"
    assert len(late.frames) == 1 and late.last("waiting") and len(unwanted.frames) == 2
    opener.send("admit", id=first["id"], seat="W")
    assert late.last("state")["view"]["cards"] == [str(card) for card in bench.hand.dealt(Seat.W)]
    assert friend.last("news") == {"type": "news", "event": "admitted", "name": "Esha"}
    bench.play(hand_is_over)


def test_a_person_on_a_new_device_gets_her_own_seat_and_the_old_token_ends():
    bench = Bench(rules=LONG, model=True).start()
    opener, old, *_ = bench.people
    old.close()
    new = bench.join("Bimal", ask=True, model=True)
    opener.press("admit 1 N")
    assert (new.seat, bench.saved.people[Seat.N].name) == ("N", "Bimal")
    with pytest.raises(Refusal):
        bench.join(token=old.token)


def test_a_knock_passes_to_a_new_opener_and_knocks_are_limited():
    bench = Bench(rules=LONG).start()
    opener, _north, west, _east = bench.people
    opener.close()
    for _ in range(4):
        bench.join(ask=True)
    with pytest.raises(Refusal, match="taken"):
        bench.join(ask=True)
    bench.wait(30)
    assert [knock["name"] for knock in west.all("knock")] == ["Late", "Late 2", "Late 3", "Late 4"]


def test_a_seat_that_is_freed_in_the_lobby_goes_to_the_one_who_is_waiting():
    bench = Bench()
    late = bench.join(ask=True)
    bench.people[2].send("leave")
    assert late.seat == "W"


def test_a_phones_short_sleep_alarms_nobody_and_the_next_hand_waits_for_it():
    bench = Bench(["Asha", "Bimal"], LONG, model=True).start().play(hand_is_over)
    awake, asleep = bench.people
    told = len(awake.frames)
    asleep.close()
    bench.wait(20)
    asleep = bench.join(token=asleep.token, model=True)
    asleep.close()
    bench.wait(10)
    assert len(awake.frames) == told
    awake.press("next")
    assert bench.hand.is_over
    bench.wait(20)
    assert len(bench.saved.match.hands) == 2 and awake.notes() == ["absent N"]


def test_the_opener_rises_to_show_the_table_and_four_others_sit():
    bench = Bench(["Host"], LONG)
    (screen,) = bench.people
    screen.send("rise")
    assert screen.last("watching")["keeper"] and screen.refusal("start") == "not_allowed"
    bench.join("Passer-by").send("leave")
    phones = [bench.join(name, model=True) for name in "ABCD"]
    assert "start" in phones[0].buttons() and len(bench.saved.people) == 4
    screen = bench.join(token=screen.token)
    screen.send("start")
    bench.play(hand_is_over)
    assert {(state["view"]["seat"], *state["view"]["cards"]) for state in screen.all("state")} == {(None,)}


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Rahul", "Rahul", " rahul ", "Ra\u200dhul"], ["Rahul", "Rahul 2", "rahul 3", "Ra\u200dhul 4"]),
        (
            ["\u200b\u200b", "\u3164", "\u200d\u0301", ""],
            ["A friend", "A friend 2", "A friend 3", "A friend 4"],
        ),
        (
            ["\u202eAsha\u202c", "A\u200fsha", "Asha 2", "\u2066র\u200d্যাব"],
            ["Asha", "Asha 2", "Asha 2 2", "র\u200d্যাব"],
        ),
        (["Rahul Chandra Mukherjee"] * 2, ["Rahul Chandra Mukherjee", "Rahul Ch 2"]),
    ],
)
def test_no_name_is_blank_and_no_two_look_the_same(typed, shown):
    assert [person.name for person in Bench(typed).saved.people.values()] == shown
    assert len({names.short(name) for name in shown}) == len(shown)
