"""The player's own cards, under a finger, a keyboard and a screen reader."""

import pytest

from tests.web.friends import play_until, seat_phone_with_friends, turns_of, until_phone_may_play

LONG = {"preset": "nepal"}
CENTRE = """card => {
    const box = card.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


@pytest.fixture
def table(server, new_phone, new_friend):
    phone = new_phone()
    return phone, seat_phone_with_friends(phone, server.link, new_friend, LONG)


def held(phone):
    return phone.page.eval_on_selector_all(".hand button", "cards => cards.map(card => card.dataset.card)")


def played(phone):
    """The cards that the page has sent, once it has had a frame in which to answer the last touch."""
    phone.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    return [sent["action"] for sent in phone.sent if sent.get("action", "").startswith("play")]


def centre(phone, selector):
    return tuple(phone.page.locator(selector).first.evaluate(CENTRE))


def test_a_slip_plays_nothing_and_a_second_tap_or_a_drag_plays(table):
    phone, friends = table
    until_phone_may_play(phone, friends)
    action, (x, y) = phone.choice(["play"])
    phone.page.touchscreen.tap(x, y)
    phone.page.wait_for_selector(f'[data-action="{action}"][aria-pressed=true]')
    assert phone.page.inner_text(".prompt") == "Tap again to play it"
    phone.page.touchscreen.tap(180, 330)
    phone.page.wait_for_selector(f'[data-action="{action}"][aria-pressed=false]')
    phone.drag((x, y), (x, y - 25))
    phone.touch("Start", (x, y))
    phone.slide((x, y), (180, 300))
    phone.touch("Cancel")
    assert played(phone) == []

    phone.move(["play"])
    play_until(lambda: played(phone) == [action])
    until_phone_may_play(phone, friends)
    second, start = phone.choice(["play"])
    sprite = f'.card:has(img[src$="/{second[-2:]}.svg"])'
    before = centre(phone, sprite)
    phone.touch("Start", start)
    phone.slide(start, (start[0] + 20, start[1] - 200))
    expected = pytest.approx((before[0] + 20, before[1] - 200), abs=1)
    play_until(lambda: centre(phone, sprite) == expected, phone.pause, seconds=10)
    phone.touch("End")
    play_until(lambda: played(phone) == [action, second], seconds=10)


def test_a_refused_card_says_why_and_a_sideways_drag_arranges_the_hand(table):
    phone, friends = table
    barred = ".hand button[aria-disabled]"
    until_phone_may_play(phone, friends, lambda: phone.page.locator(barred).count() and len(held(phone)) > 2)
    before = played(phone)
    phone.page.touchscreen.tap(*centre(phone, barred))
    assert phone.page.inner_text(".prompt[data-tone=bad]").startswith("You ")
    first, *rest = held(phone)
    x, y = centre(phone, ".hand button")
    phone.drag((x, y), (350, y))
    play_until(lambda: held(phone) == [*rest, first], phone.pause, seconds=10)
    assert played(phone) == before


def test_a_screen_reader_plays_a_hand_by_labels_and_hears_it(table):
    phone, friends = table
    heard, labels = set(), set()

    def press_by_key():
        heard.update(phone.page.locator("[role=log] p").all_text_contents())
        if (choice := phone.choice()) and choice[0] != "next":
            button = phone.page.locator(f'.table [data-action="{choice[0]}"]')
            labels.add(button.get_attribute("aria-label") or button.inner_text())
            button.press("Enter")

    play_until(lambda: phone.page.locator(".result").count(), press_by_key, turns_of(friends))
    heard.update(phone.page.locator("[role=log] p").all_text_contents())
    assert len([label for label in labels if " of " in label]) == len(played(phone)) == 8
    assert any(line.startswith("Bimal") and " of " in line for line in heard)
    assert any(line.startswith(phone.page.inner_text(".result h2")) for line in heard)


def test_a_turn_is_marked_by_sight_sound_and_vibration_and_sound_can_be_muted(server, new_phone, new_friend):
    phone = new_phone()
    phone.context.add_init_script(
        """window.cues = {sounds: 0, buzzes: 0, locks: 0};
        AudioBufferSourceNode.prototype.start = () => cues.sounds++;
        navigator.vibrate = () => cues.buzzes++;
        navigator.wakeLock.request = async () => { cues.locks++; };"""
    )
    friends = seat_phone_with_friends(phone, server.link, new_friend, LONG)
    until_phone_may_play(phone, friends, lambda: phone.page.evaluate("cues.sounds"))
    assert phone.page.locator(".table[data-your-turn] .seat[data-place=bottom][data-turn]").count() == 1
    phone.page.tap("[data-tool=menu]:visible")
    phone.tap("mute")
    phone.page.tap("[data-tool=close]")
    before = phone.page.evaluate("cues")
    until_phone_may_play(phone, friends, lambda: phone.page.evaluate("cues.buzzes") > before["buzzes"] + 1)
    assert phone.page.evaluate("cues.sounds") == before["sounds"]
    assert before["locks"] == 1
