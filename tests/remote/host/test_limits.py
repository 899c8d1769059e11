import gc
import json
import os
import time

import pytest
from websockets import ConnectionClosed, InvalidStatus

from tests.remote.clients import play, start, wait_until
from twentynine.remote.host.limits import Allowance, Limits
from twentynine.remote.host.referee.rulings import Referee

CREATE = {"protocol": 1, "name": "Asha"}


def test_the_limits_are_those_of_the_protocol():
    assert Limits() == Limits(200, 10, 10, 500, 20, 600)


def test_a_message_of_16_kb_is_read_and_a_longer_one_closes_the_connection(host):
    client, message = host.client(), json.dumps({"type": "create", **CREATE})
    client.socket.send(message.ljust(16384))
    client.expect("seated")
    client.socket.send(message.ljust(16385))
    with pytest.raises(ConnectionClosed):
        client.expect("error")


def test_messages_past_the_rate_are_refused(host):
    host.start(messages_a_second=3)
    client = host.client()
    for _ in range(20):
        client.send("nothing")
    reasons = [client.reason() for _ in range(20)]
    assert reasons[:3] == ["bad_message"] * 3 and "too_fast" in reasons


def test_an_allowance_comes_back_as_its_events_age(monkeypatch):
    allowance = Allowance(2, 60)
    for now, is_spent in ((0, False), (30, False), (59, True), (60, False), (61, True)):
        monkeypatch.setattr(time, "monotonic", lambda now=now: now)
        assert allowance.is_spent == is_spent
        if not is_spent:
            allowance.spend()


@pytest.mark.parametrize("is_behind_proxy", [False, True])
def test_wrong_codes_shut_an_address_out_but_a_token_still_works(host, is_behind_proxy):
    host.start(is_behind_proxy)
    opener = host.client().create()
    for index in range(10):
        guesser = host.client(f"192.0.2.{index}, 203.0.113.5:{5000 + index}")
        assert guesser.refusal("join", **CREATE, table="UUUUUU") == "wrong_code"
    assert guesser.refusal("join", **CREATE, table=opener.code) == "too_fast"
    assert guesser.refusal("join", **CREATE, table=opener.code, token="guess") == "too_fast"
    assert guesser.join(opener.code, token=opener.token).seat == "S"
    elsewhere = host.client("203.0.113.6")
    elsewhere.send("join", **CREATE, table=opener.code)
    assert elsewhere.expect("seated", "error")["type"] == ("seated" if is_behind_proxy else "error")


def test_a_connection_that_takes_no_seat_is_closed(host):
    host.start(silence_seconds=0.5)
    seated, silent = host.client().create(), host.client()
    with pytest.raises(ConnectionClosed):
        silent.expect("error")
    start([seated])


def test_tables_are_limited_for_one_address_and_in_all_even_after_a_restart(host):
    host.start(True, tables=6, tables_from_one_address=2)
    host.client("2001:db8::1").create()
    host.client("2001:db8::2").create()
    host.start(True, tables=6, tables_from_one_address=2)
    assert host.client("2001:db8::3").refusal("create", **CREATE) == "too_many_tables"
    for address in ("2001:db8:1::1", None, None, None):
        host.client(address).create()
    assert host.client().refusal("create", **CREATE) == "server_full"


def test_a_finished_table_that_everyone_has_left_gives_way(host):
    host.start(tables=1)
    play(start(host.party(1)))
    assert host.client().refusal("create", **CREATE) == "server_full"
    host.start(tables=1)
    code = host.client().create().code
    assert [path.stem for path in host.shelf.path.iterdir()] == [code]


def test_no_match_is_lost_to_age_and_the_longest_idle_is_set_aside_for_a_new_one(host, caplog):
    openers = {days: start(host.party(1))[0] for days in (60, 800)}
    host.stop()
    for days, opener in openers.items():
        os.utime(host.shelf.path / f"{opener.code}.json", (time.time() - days * 86400,) * 2)
    host.start(tables=2)
    assert len(list(host.shelf.path.iterdir())) == 2
    host.client().create()
    assert [path.stem for path in host.shelf.aside.iterdir()] == [openers[800].code]
    assert openers[800].code in caplog.text
    for opener in reversed(openers.values()):
        assert host.client().join(opener.code, token=opener.token).expect("state")["step"] >= 1


def test_an_idle_table_leaves_memory_and_comes_back(host):
    def referees():
        gc.collect()
        return [
            each for each in gc.get_objects() if isinstance(each, Referee) and each.saved.code == opener.code
        ]

    host.start(idle_seconds=0.05)
    (opener,) = start(host.party(1))
    assert referees()
    opener.close()
    wait_until(lambda: not referees())
    assert host.client().join(opener.code, token=opener.token).expect("state")["step"] >= 1


@pytest.mark.parametrize("friends", [0, 1])
def test_a_started_table_that_is_given_up_stops_counting_against_its_address(host, friends):
    host.start(True, tables_from_one_address=1)
    opener = host.client("203.0.113.5").create()
    start([opener, *(host.client("203.0.113.6").join(opener.code) for _ in range(friends))])
    assert host.client("203.0.113.5").refusal("create", **CREATE) == "too_many_tables"
    opener.send("leave")
    with pytest.raises(ConnectionClosed):
        opener.expect("error")
    host.client("203.0.113.5").create()


@pytest.mark.parametrize("origin", ["https://example.org", "null"])
def test_a_web_page_is_refused(host, origin):
    with pytest.raises(InvalidStatus, match="403"):
        host.client(origin=origin)
