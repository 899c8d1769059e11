"""The protocol at one table, over real connections."""

import errno
import json
import re

import pytest
from websockets import ConnectionClosed

from tests.remote.clients import SHORT, between_hands, play, start
from tests.test_documented_api import examples
from twentynine.characters import cast
from twentynine.records import match_from_record, read_match, view_to_json
from twentynine.rules import Seat


def on_turn(people):
    return next(person for person in people if person.seat == person.state["turn"])


@pytest.mark.parametrize("size", [1, 2, 4])
def test_a_whole_match_gives_everyone_the_same_record(host, size):
    people = start(host.party(size))
    play(people)
    saved = read_match(host.shelf.path / f"{people[0].code}.json")
    assert saved.winner == people[0].state["winner"]
    assert all(match_from_record(person.record) == saved for person in people)


@pytest.mark.parametrize("preset", ["classic", "bangladesh"])
def test_the_bytes_sent_hold_no_hidden_card_and_no_other_token(host, preset):
    people = start(host.party(3, rules={"preset": preset, "match_points": 3}))
    play(people)
    match = match_from_record(people[0].record)
    moments = [(index, hand) for index, whole in enumerate(match.hands) for hand in whole.positions()]
    for person in people:
        seat, everything = Seat(person.seat), "".join(person.frames)
        assert not any(other.token in everything for other in people if other is not person)
        assert "seed" not in everything
        for frame in person.frames:
            message, may_see = json.loads(frame), set()
            if message["type"] == "state":
                index, hand = moments[message["step"] - 1]
                view = hand.view(seat)
                may_see = set(map(str, (*view.cards, *hand.board.played, view.marker)))
                assert message["view"] | {"score": 0} == view_to_json(view) | {"score": 0}
                if record := message.pop("record", None):
                    assert match_from_record(record).hands == match.hands[: index + hand.is_over]
                assert set(message) == {"type", "step", "turn", "view", "winner", "match", "seconds_left"}
            assert set(re.findall(r"\b[J9ATKQ87][SHDC]\b", json.dumps(message))) <= may_see


def test_a_refused_action_changes_nothing(host):
    people = host.party(4)
    assert people[0].refusal("act", step=0, action="pass") == "illegal_action"
    assert people[1].refusal("start") == "not_allowed"
    mover, step = on_turn(start(people)), people[0].state["step"]
    other = next(person for person in people if person is not mover)
    assert mover.refusal("act", step=step - 1, action="pass") == "stale_step"
    assert mover.refusal("act", step=step, action="ask") == "illegal_action"
    assert mover.refusal("act", step=step, action="fly") == "illegal_action"
    assert mover.refusal("act", step="1", action="pass") == "bad_message"
    assert other.refusal("act", step=step, action="pass") == "illegal_action"
    assert people[0].refusal("start") == "not_allowed"
    mover.send("act", step=step, action=" PASS ", unknown=[1])
    assert mover.expect("state")["step"] == step + 1
    assert mover.refusal("act", step=step, action="pass") == "stale_step"


def test_each_way_of_not_getting_in_has_its_reason_and_learns_nothing(host):
    code, stranger = host.party(4)[0].code, host.client()
    knock = {"protocol": 1, "name": "Eve", "table": code}
    assert stranger.refusal("join", **knock) == "table_full"
    assert stranger.refusal("join", **knock | {"table": "../../x"}) == "wrong_code"
    assert stranger.refusal("join", **knock, token="0" * 32) == "wrong_code"
    assert stranger.refusal("join", **knock, token="\ud800") == "wrong_code"
    assert stranger.refusal("join", protocol=0) == "old_protocol"
    assert stranger.refusal("create", protocol=2) == "newer_protocol"
    assert stranger.refusal("create", **knock, rules={"asking": "never"}) == "bad_message"
    assert stranger.refusal("start") == "bad_message"
    stranger.socket.send(b"{}")
    assert stranger.reason() == "bad_message"
    assert {json.loads(frame)["type"] for frame in stranger.frames} == {"error"}


def test_a_code_is_read_leniently_and_a_name_stays_short_text(host):
    opener = host.client().create()
    typed = f" {opener.code[:3]}-{opener.code[3:]} ".lower().replace("0", "o").replace("1", "l")
    friend = host.client().join(typed, "../{0}\n%s\x00" + "অ" * 500)
    name = friend.expect("table")["seats"][friend.seat]["name"]
    assert name == "../{0} %s " + "অ" * 30
    assert [path.name for path in host.shelf.path.iterdir()] == [f"{opener.code}.json"]


def test_people_choose_seats_and_characters_take_the_rest(host):
    opener, friend = host.party(2)
    assert friend.refusal("sit", seat=opener.seat) == "not_allowed"
    assert friend.refusal("terms", level="expert") == "not_allowed"
    friend.send("sit", seat="E")
    assert friend.expect("seated")["seat"] == "E"
    opener.send("terms", rules={"preset": "standard"}, level="beginner", clock=60)
    start([opener, friend])
    seats = friend.table["seats"]
    assert (seats["S"]["name"], seats["E"]["name"], friend.table["clock"]) == ("Asha", "Friend 1", 60)
    assert [cast()[seats[seat]["character"]].level for seat in "WN"] == ["beginner"] * 2
    assert friend.state["view"]["rules"]["preset"] == "standard"
    assert host.client().refusal("join", protocol=1, name="Late", table=opener.code) == "table_full"


def test_a_seat_in_the_lobby_can_be_freed_and_an_empty_table_goes(host):
    opener, second, third = host.party(3)
    opener.send("remove", seat=third.seat)
    assert third.reason() == "removed"
    opener.send("leave")
    second.until_table(lambda table: table["opener"] == second.seat)
    second.send("leave")
    with pytest.raises(ConnectionClosed):
        second.expect("state")
    assert host.client().refusal("join", protocol=1, name="", table=opener.code) == "wrong_code"
    assert not list(host.shelf.path.iterdir())


def test_a_token_takes_the_seat_from_the_connection_before(host):
    people = start(host.party(4))
    play(people, lambda state: state["step"] == 5)
    old = people[1]
    people[1] = host.client().join(old.code, token=old.token)
    assert people[1].expect("state")["view"] == old.state["view"]
    assert people[1].record["hands"] == []
    assert old.reason() == "replaced"
    with pytest.raises(ConnectionClosed):
        old.expect("state")
    play(people, between_hands)


def test_the_next_hand_waits_for_each_connected_person(host):
    first, second, third = people = start(host.party(3, rules={"preset": "nepal"}))
    play(people, between_hands)
    first.send("next")
    second.send("next")
    third.until_table(
        lambda table: table["seats"][first.seat]["ready"] and table["seats"][second.seat]["ready"]
    )
    assert between_hands(third.state)
    third.close()
    assert first.expect("state")["view"]["actions"] == []


def test_a_character_stands_in_until_the_person_returns(host):
    stays, goes = start(host.party(2, rules={"preset": "nepal"}))
    assert stays.refusal("stand_in", seat=goes.seat) == "not_allowed"
    play([stays, goes], lambda state: state["turn"] == goes.seat)
    goes.close()
    stays.until_table(lambda table: table["seats"][goes.seat]["away"])
    stays.send("stand_in", seat=goes.seat)
    play([stays], between_hands)
    assert len({seat["character"] for seat in stays.table["seats"].values()}) == 4
    back = host.client().join(goes.code, token=goes.token)
    back.expect("state")
    assert back.table["seats"][back.seat] == {
        "name": "Friend 1",
        "character": None,
        "away": False,
        "ready": False,
    }
    play([stays, back], lambda state: state["turn"] == back.seat)
    assert back.state["view"]["legal"]


def test_the_clock_moves_for_a_person_who_does_not(host):
    people = start(host.party(4, clock=1))
    mover = on_turn(people)
    assert mover.state["seconds_left"] == 1
    assert mover.expect("state")["view"]["actions"][0].startswith(mover.seat)


def test_phrases_are_fixed_and_rationed(host):
    opener, friend = host.party(2)
    assert opener.refusal("say", phrase="lead hearts") == "bad_message"
    opener.send("say", phrase="hello")
    assert friend.expect("said") == {"type": "said", "seat": "S", "phrase": "hello"}
    assert opener.refusal("say", phrase="hello") == "too_fast"


def test_another_match_at_the_same_table_carries_on_the_steps(host):
    people = start(host.party(2))
    play(people)
    step = people[0].state["step"]
    for person in people:
        person.send("again")
    states = [person.expect("state") for person in people]
    assert [(state["step"], state["match"], state["record"]["hands"]) for state in states] == [
        (step + 1, 1, [])
    ] * 2
    play(people, between_hands)


def test_a_restart_keeps_lobbies_and_matches_and_sets_a_damaged_file_aside(host):
    waiting, people = host.client().create(), start(host.party(4))
    play(people, lambda state: state["step"] == 12)
    (host.shelf.path / "AAAAAA.json").write_text('{"format": 1, "table": "AAA')
    host.start()
    assert host.client().join(waiting.code).seat == "N"
    for person in people:
        assert (
            host.client().join(person.code, token=person.token).expect("state")["view"]
            == person.state["view"]
        )
    assert len(list(host.shelf.path.parent.glob("set-aside/tables/AAAAAA.*"))) == 1


def test_an_action_that_cannot_be_saved_is_refused_and_can_be_taken_later(host, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    mover = on_turn(start(host.party(4)))
    with monkeypatch.context() as patch:
        patch.setattr("twentynine.storage.disk.files.write_atomically", full)
        patch.setattr("twentynine.storage.disk.files.overwrite", full)
        assert mover.refusal("act", step=1, action="pass") == "not_saved"
        assert host.client().refusal("create", protocol=1, name="", rules=SHORT) == "not_saved"
    mover.send("act", step=1, action="pass")
    assert mover.expect("state")["step"] == 2


def test_the_documented_example_plays_a_match(host, capsys):
    exec(examples("reference/protocol.md", "python")[0].replace("ws://127.0.0.1:2929", host.url), {})
    assert capsys.readouterr().out in ("NS won\n", "EW won\n")
