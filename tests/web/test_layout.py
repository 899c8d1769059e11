"""Every phase, the lobby and every sheet, in each language, upright and on its side.

With TWENTYNINE_SCREENSHOTS set to a folder, each is saved there to be looked at.
"""

import json
from pathlib import Path

import pytest

from scripts.benchmark.page.phone import ON_ITS_SIDE, UPRIGHT
from tests.web.conftest import SCREENSHOTS
from tests.web.friends import play_until
from tests.web.scenes import NAMES, scenes
from twentynine.i18n import Locale, _, speaking
from twentynine.languages import LANGUAGES
from twentynine.presenter.company.buttons import press, primary
from twentynine.rules import Seat

FAULTS = (Path(__file__).parent / "faults.js").read_text(encoding="utf-8")

PHONE_SIZES = [UPRIGHT, ON_ITS_SIDE]
# A browser's own bars take some of a small screen.
OTHER_SIZES = [(360, 560), (640, 310), (768, 1024), (1280, 720)]
FULLEST = ("auction", "trump", "crowded", "match_over")
SETTLED = (
    "document.fonts.ready.then(() => new Promise(done => requestAnimationFrame(() => setTimeout(done))))"
)

DRAWS_BOTH_SCRIPTS = """async () => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = getComputedStyle(document.querySelector(".name")).font;
    await document.fonts.load(pen.font, "কक");
    return [..."কक"].every(letter => pen.measureText(letter).width !== pen.measureText("\\u0378").width);
}"""


class Viewing:
    """A phone at a real table, whose models can be replaced by chosen ones."""

    def __init__(self, phone, language):
        self.phone, self.page, self.language = phone, phone.page, language
        self.faults, self.seats, self.notes, self.is_frozen = [], [], {}, False
        self.page.route_web_socket("**/*", self._relay)

    def _relay(self, socket):
        def pass_on(frame):
            message = json.loads(frame)
            self.seats = message.get("seats", self.seats)
            if message["type"] == "company" and self.is_frozen:
                self.notes.update({note["id"].split()[0]: note for note in message.get("notes", ())})
            elif message["type"] != "model" or not self.is_frozen:
                socket.send(frame)

        self._socket = socket
        socket.connect_to_server().on_message(pass_on)

    def show(self, model, notes=()):
        self.is_frozen = True
        with speaking(Locale.of(self.language)):
            main = [primary(press(_("Next hand"), "next"))] if model["result"] else []
        seats = [seat | {"name": NAMES[Seat(seat["seat"])]} for seat in self.seats]
        self._socket.send(json.dumps({"type": "company", "seats": seats, "notes": notes, "main": main}))
        self._step = getattr(self, "_step", 1000) + 1
        message = {"type": "model", "step": self._step, "fresh": True, "show": model | {"forced": None}}
        self._socket.send(json.dumps(message))
        self.page.wait_for_function(
            "step => document.querySelector('.table').dataset.step == step", arg=self._step
        )

    def resize(self, size):
        self.size = "x".join(map(str, size))
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def look(self, name):
        self.page.evaluate(SETTLED)
        self.faults += [f"{name} at {self.size}: {fault}" for fault in self.page.evaluate(FAULTS)]
        if SCREENSHOTS:
            self.page.screenshot(path=f"{SCREENSHOTS}/{self.language}-{self.size}-{name}.png")

    def look_at_sheet(self, name, *taps):
        for selector in taps:
            self.page.locator(f"{selector}:visible").last.tap()
        self.look(f"sheet-{name}")
        self.page.tap("[data-tool=close]")


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_cramped_clipped_or_covered(server, new_phone, new_friend, language):
    models, phone = scenes(language), new_phone(language=language)
    viewing = Viewing(phone, language)
    phone.page.goto(server.link)
    phone.page.fill("[name=name]", NAMES[Seat.S])
    for size in PHONE_SIZES:
        viewing.resize(size)
        viewing.look("entrance")
    phone.tap("create")
    friend = new_friend().join(phone.page.inner_text(".code"), NAMES[Seat.W])
    phone.page.locator(".chair", has_text="Bimal").wait_for()
    for size in reversed(PHONE_SIZES):
        viewing.resize(size)
        viewing.look("lobby")
    viewing.look_at_sheet("house-rules", "[data-action=house_rules]")
    phone.tap("start")
    phone.page.wait_for_selector(".table[data-step]")

    viewing.show(models["match_over"])
    assert phone.page.evaluate(DRAWS_BOTH_SCRIPTS)
    for tool in ("say", "last_trick", "score_sheet", "menu"):
        viewing.look_at_sheet(tool, f"[data-tool={tool}]")
    for action in ("rules", "players"):
        viewing.look_at_sheet(action, "[data-tool=menu]", f"[data-action={action}]")

    friend.close()
    play_until(lambda: "absent" in viewing.notes, lambda: phone.page.wait_for_timeout(200), seconds=60)
    for size in PHONE_SIZES + OTHER_SIZES * (language == "en"):
        viewing.resize(size)
        for kind in models if size in PHONE_SIZES else FULLEST:
            viewing.show(models[kind])
            if kind == "double":
                phone.tap("doubling")
            viewing.look(kind)
        for kind in ("auction", "play", "result"):
            viewing.show(models[kind], [viewing.notes["absent"]])
            viewing.look(f"note-{kind}")
    assert not viewing.faults, "\n".join(viewing.faults)
