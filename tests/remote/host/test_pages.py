"""What a guest that knows no rules is sent."""

import json
from random import Random

import pytest

from tests.remote.bench import LONG, Bench, hand_is_over
from twentynine.languages import LANGUAGES
from twentynine.rules import Deal, Seat


def offered(model):
    question = model["question"] or {}
    choices = [
        *question.get("choices", ()),
        *question.get("numbers", ()),
        *(model["hand"] or {}).get("cards", ()),
    ]
    return [choice["action"] for choice in choices if "action" in choice] or [model["forced"]] * bool(
        model["forced"]
    )


def test_a_page_opens_a_table_and_plays_a_match_against_three_characters_by_its_buttons(host):
    page, company, model, talk = host.client(), {}, {}, []
    page.send("create", protocol=1, name="আশা", model=True, language="bn-BD")
    company |= page.expect("company")
    for term in company["terms"][:3]:
        wanted = {"preset nepal", "match_points 3", "level beginner"}
        page.send(**next(button for button in term["buttons"] if button["action"] in wanted)["send"])
    page.send(**company["main"][0]["send"])
    while company["stage"] != "ended":
        message = page.expect("company", "model")
        if message["type"] == "company":
            company |= message
            if company["stage"] == "match" and message.get("main"):
                page.send(**message["main"][0]["send"])
            continue
        talk += message.get("talk", ())
        for part in (*message.get("beats", ()), message):
            model |= part["show"]
        if actions := offered(model):
            page.send("act", step=message["step"], action=actions[0])
    assert model["result"]["match_over"] and company["main"][0]["action"] == "again" and company["tally"]
    assert any(remark["text"] for remark in talk) and not any(
        remark["text"].isascii() for remark in talk if remark["text"]
    )
    assert {json.loads(frame)["type"] for frame in page.frames} == {"seated", "company", "model"}


def test_a_page_is_turned_away_in_its_own_language_and_its_heartbeat_is_answered(host):
    page = host.client()
    page.send("ping")
    assert page.expect("pong")
    page.send("join", protocol=1, name="A", table="UUUUUU", token="f" * 32, model=True, language="ne")
    error = page.expect("error")
    assert error["final"] and error["forget"] and not error["title"].isascii()
    page.create(model=True).send("language", language="hi")
    page.send("act", step=1, action="\ud800")
    error = page.expect("error")
    assert (error["reason"], error["text"], error["final"], error["forget"]) == (
        "illegal_action",
        None,
        False,
        False,
    )


@pytest.mark.parametrize("preset", ["classic", "bangladesh"])
def test_a_hand_takes_under_100_kb_in_the_longest_language(preset, monkeypatch):
    rng, shuffled = Random(0), Deal.shuffled
    monkeypatch.setattr(Deal, "shuffled", lambda dealer: shuffled(dealer, rng))
    people = ["আশা মুখোপাধ্যায়", "বিমল", "চিত্রা", "দেবাশিস"]
    bench = Bench(people, {"preset": preset}, model=True, language="bn").start()
    page, sizes = bench.people[0], []
    while not bench.saved.has_ended and len(sizes) < 3:
        told = len(page.frames)
        bench.play(lambda bench: not bench.hand.is_over).play(hand_is_over, seed=len(sizes))
        sizes.append(sum(len(frame.encode()) + 8 for frame in page.frames[told:]))
    assert 40_000 < max(sizes) < 95_000  # The rest is for heartbeats and the page's own messages.


@pytest.mark.parametrize("language", LANGUAGES)
def test_changes_add_up_to_what_a_fresh_page_is_sent_in_any_language(language):
    bench = Bench(["Asha", "Bimal"], LONG, model=True, language="hi").start()
    page, friend = bench.people
    bench.play(lambda bench: bench.step > 12 and bench.hand.turn is Seat.S)
    page.send("language", language=language)
    friend.send("leave")
    bench.play(hand_is_over)
    fresh = bench.join(token=page.token, model=True, language=language)
    assert (page.model, page.company) == (fresh.model, fresh.company) and page.company["language"] == language
    assert fresh.all("model")[0]["fresh"] and page.last("error")["final"] and not page.last("error")["forget"]


def test_every_button_of_the_openers_lobby_does_what_it_says():
    bench = Bench(["Asha", "Bimal"], model=True)
    opener, friend = bench.people
    assert not any("choose" in str(button) for button in friend.buttons().values())
    for action in [action for action, button in opener.buttons().items() if "chosen" in button]:
        if not opener.buttons().get(action, {"disabled": True}).get("disabled"):
            opener.press(action)
            assert opener.buttons()[action]["chosen"]
    assert friend.company["rules"] == opener.company["rules"]
    friend.press("sit W")
    opener.press("swap W N")
    assert friend.seat is Seat.N
    assert opener.refusal("choose", term="min_bid", value=99) == "bad_message"


def test_a_page_that_is_stood_in_for_is_offered_nothing_but_its_seat():
    bench = Bench(rules=LONG, model=True).start()
    slow = bench.at(bench.hand.turn)
    other = bench.at(slow.seat.partner)
    bench.wait(15)
    assert (slow.notes(), other.notes()) == (["awaited"], []) and offered(slow.model)
    bench.wait(15)
    other.press(f"stand_in {slow.seat}")
    assert slow.notes() == ["stood_in"] and not offered(slow.model)
    slow.press("back")
    bench.play(lambda bench: bench.hand.turn is slow.seat)
    assert slow.notes() == [] and offered(slow.model)


def test_a_latecomer_may_watch_and_then_ask_again():
    bench = Bench(["Asha"], LONG, model=True).start()
    (opener,), late = bench.people, bench.join("Esha", ask=True, model=True)
    late.send(**late.last("waiting")["buttons"][0]["send"])
    assert late.model["viewer"] is None and "Esha" in opener.last("notice")["text"] and opener.notes() == []
    late.press("knock")
    opener.press("admit 2 E")
    assert late.model["viewer"] == "E" and opener.company["watchers"] is None
    assert opener.model["seats"][3]["name"] == "Esha"
