"""Getting a seat from a phone, the lobby, and all that can go wrong on the way."""

from contextlib import closing

import pytest

from scripts.benchmark.page.wire import Wire
from tests.web.friends import seat_phone_with_friends
from twentynine.presenter.words.page import page_words

WORDS = page_words("en")["text"]
MARKUP = "<img src=x onerror=alert(1)>"


def told(phone, title):
    phone.page.locator(".told h2", has_text=title).wait_for()
    return phone.page.inner_text(".told p")


def chair(phone, place):
    return phone.page.locator(f".lobby .chair[data-place={place}]")


def test_a_wrong_link_gets_a_sentence_and_a_typed_code_leads_on(server, new_phone, new_friend):
    opener, phone = new_friend().create(name=MARKUP), new_phone()
    phone.give_name(f"{server.link}#{opener.code[:3]}", "")
    assert phone.page.inner_text(".problem") == WORDS["no_name"]
    phone.page.fill("[name=name]", "Rina")
    phone.tap("join")
    assert phone.page.inner_text(".problem") == WORDS["no_code"]
    phone.page.fill("[name=code]", "000000")
    phone.tap("join")
    assert told(phone, "That table is not here")
    phone.tap("home")
    phone.page.fill("[name=code]", f" {opener.code[:3].lower()}-{opener.code[3:]} ")
    phone.tap("join")
    chair(phone, "top").filter(has_text=MARKUP).wait_for()
    assert phone.page.locator("img[src=x]").count() == 0
    assert phone.page.url == f"{server.link}#{opener.code}"


def test_one_phone_opens_a_table_sets_its_terms_and_lets_a_latecomer_in(server, new_phone):
    asha, bimal, late = new_phone(), new_phone(language="bn-BD"), new_phone(language="ne")
    asha.join(server.link, "Asha", "create")
    bimal.join(asha.page.url, "বিমল")
    assert bimal.page.get_attribute("html", "lang") == "bn"
    assert bimal.page.locator("[data-action=start]").count() == 0
    bimal.tap("sit W")
    chair(asha, "left").filter(has_text="বিমল").tap()
    asha.tap("swap W N")
    chair(asha, "top").filter(has_text="বিমল").wait_for()
    for action in ("level beginner", "clock 120", "house_rules", "min_bid 18"):
        asha.tap(action)
    asha.page.wait_for_selector('[data-action="min_bid 18"][aria-pressed=true]')
    asha.page.tap("[data-tool=close]")
    bimal.page.locator(".term", has_text="১২০").wait_for()
    bimal.page.tap("[data-tool=menu]")
    bimal.tap("language en")
    bimal.page.tap("[data-tool=close]")
    bimal.page.locator(".lobby h1", has_text="Take your seats").wait_for()
    asha.tap("start")
    bimal.page.tap(".table [data-tool=say]")
    bimal.tap("say hello")
    asha.page.locator(".seat[data-place=top] .bubble", has_text="Hello").wait_for()

    late.give_name(asha.page.url, "Chitra")
    late.page.wait_for_selector(".told")
    asha.tap("answer")
    asha.page.locator('.sheet [data-action^="admit"]').first.tap()
    late.page.locator(".seat[data-place=bottom]", has_text="Chitra").wait_for()
    late.page.tap(".table [data-tool=menu]")
    late.tap("leave")
    late.tap("leave")
    late.page.wait_for_selector("[data-action=home]")
    late.page.reload()
    late.page.wait_for_selector("input[name=name]")


def test_a_full_table_can_be_watched_with_no_card_showing(server, new_phone, new_friend):
    opener, phone = new_friend().create(), new_phone()
    for name in ("Bimal", "Chitra", "Dipak"):
        new_friend().join(opener.code, name)
    opener.send("start")
    phone.give_name(f"{server.link}#{opener.code}", "Rina")
    phone.tap("watch")
    phone.page.wait_for_selector(".table[data-stage=rest] .card")
    assert phone.page.locator('.hand button, .card img[src*="/large/"]').count() == 0


def test_a_second_tab_takes_the_seat_and_the_first_does_not_fight_for_it(server, new_phone, new_friend):
    phone = new_phone()
    seat_phone_with_friends(phone, server.link, new_friend)
    second = phone.context.new_page()
    second.goto(phone.page.url)
    second.wait_for_selector(".hand button")
    phone.page.wait_for_selector("[data-action=reload]")
    greetings = len([sent for sent in phone.sent if sent["type"] == "join"])
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.page.wait_for_timeout(300)
    assert len([sent for sent in phone.sent if sent["type"] == "join"]) == greetings


def test_a_host_that_does_not_answer_is_tried_until_it_does(server, new_phone, new_friend):
    opener, phone = new_friend().create(), new_phone()
    with closing(Wire(server.port)) as wire:
        phone.page.goto(f"http://127.0.0.1:{wire.port}/#{opener.code}")
        phone.page.wait_for_selector(".lobby", state="attached")
        wire.cut()
        phone.page.fill("[name=name]", "Rina")
        phone.tap("join")
        assert told(phone, WORDS["unanswered"]) == WORDS["unanswered_text"]
        wire.mend()
        chair(phone, "bottom").filter(has_text="Rina").wait_for()


def test_a_page_whose_socket_is_blocked_names_the_likely_cause(server, new_phone):
    phone = new_phone()
    phone.page.route_web_socket("**/*", lambda socket: socket.close())
    phone.give_name(f"{server.link}#K7M2Q0", "Rina")
    assert told(phone, WORDS["blocked"]) == WORDS["blocked_text"]


@pytest.mark.parametrize("language", ["en", "hi"])
def test_an_old_browser_is_told_so_in_its_language(server, new_phone, language):
    phone = new_phone(language=language)
    phone.context.add_init_script("delete window.HTMLDialogElement")
    phone.page.goto(f"{server.link}#K7M2Q0")
    assert phone.page.inner_text(".too-old p") == page_words(language)["text"]["old_text"]


def test_a_browser_that_stores_nothing_can_still_play(server, new_phone):
    phone = new_phone(is_hurried=False)
    phone.context.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})")
    phone.join(server.link, "Rina", "create")
    heard = len(phone.received)
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    while not (seated := [message for message in phone.received[heard:] if message["type"] == "seated"]):
        phone.pause()
    assert seated[0]["token"] == phone.received[0]["token"]


def test_a_browser_without_scripts_is_told_so(server, browser):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(server.link)
        assert page.get_by_role("main").inner_text().count("JavaScript") == 4


def test_a_portrait_is_fetched_when_asked_for_and_friends_see_it(server, new_phone):
    asha, bimal = new_phone(), new_phone()
    asha.join(server.link, "Asha", "create")
    bimal.page.goto(asha.page.url)
    bimal.page.fill("[name=name]", "Bimal")
    assert bimal.page.locator(".likeness img").count() == 1
    bimal.tap("portrait")
    bimal.tap("portrait muffler")
    bimal.tap("join")
    chair(asha, "top").filter(has_text="Bimal").locator("img[src$='/muffler-calm.svg']").wait_for()
