"""What a host passes on of people's phrases and portraits, and of the characters' answers."""

from tests.remote.bench import CODE, Bench
from twentynine.characters import Occasion, cast, ladder, table_talk, words
from twentynine.characters.people import rung_at
from twentynine.presenter.company.facts import Phrase
from twentynine.presenter.talk import answer_to
from twentynine.rules import Seat


def seating_at(bench):
    return {seat: cast()[id] for seat, id in bench.saved.characters.items()}


def test_a_page_and_a_window_get_the_same_answers_and_none_twice():
    bench = Bench(["Asha"], model=True, language="bn")
    page, window, answers = bench.people[0], bench.join("Bimal"), []
    bench.start()
    for _time in range(6):
        window.send("say", phrase="well_played")
        bench.wait(10)
        told, answered = page.last("said")["answer"], window.last("said").get("answered", 0)
        found = answer_to(Phrase.WELL_PLAYED, answered, seating_at(bench), Occasion(CODE))
        assert told["seat"] == found.seat and found.seat in bench.saved.characters
        assert told["text"] == (words("bn").say(found.line) if found.line else "")
        answers += filter(None, [told["text"]])
    assert 2 <= len(answers) == len(set(answers)) < 6


def test_nobody_answers_at_a_table_of_people():
    bench = Bench(model=True).start()
    bench.people[0].send("say", phrase="hello")
    assert "answer" not in bench.people[1].last("said")


def test_a_page_hears_the_talk_that_a_window_works_out():
    bench = Bench(["Asha"], model=True).start().play()
    heard = [each["text"] for message in bench.people[0].all("model") for each in message.get("talk", ())]
    talk = table_talk(bench.saved.match.hands, seating_at(bench), Occasion(CODE))
    assert list(filter(None, heard)) == [words("en").say(each.line) for each in talk if each.line] != []


def test_a_page_is_shown_only_the_portraits_that_people_may_choose():
    bench = Bench(["Asha"], model=True)
    for portrait in ("curls", "thamma", "../icon"):
        bench.join(portrait, portrait=portrait)
    shown = {seat["name"]: seat["portrait"] for seat in bench.people[0].company["seats"]}
    assert shown == {"Asha": None, "curls": "curls", "thamma": None, "../icon": None}


def test_a_place_needs_its_pair_to_be_partners():
    first, second = ladder()[2].pair
    assert rung_at({Seat.N: second, Seat.S: first}) is ladder()[2]
    assert rung_at({Seat.N: first, Seat.E: second}) is None
