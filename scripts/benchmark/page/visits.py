"""What a visit costs a phone: bytes, the wait for the name form, frames under a drag, and coming back."""

import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import pairwise

from scripts.benchmark.desktop import Failure
from scripts.benchmark.measures import Row
from scripts.benchmark.network.programs import Server, scratch
from scripts.benchmark.page.phone import PREFERENCES, Phone, Point, chromium
from scripts.benchmark.page.wire import Wire

FIRST_VISIT_KB, SECOND_VISIT_KB, HAND_KB = 400, 30, 100
READY_SECONDS, BACK_SECONDS, FRAME_MS = 3, 2, 50
LOADS, DRAGS, HANDS = 5, 3, 6
PATIENCE = 120
# This is the "Slow 4G" preset of Chromium's developer tools, in milliseconds and bytes a second.
SLOW_4G = {"offline": False, "latency": 562.5, "downloadThroughput": 180_000, "uploadThroughput": 84_375}
SLOWDOWN = 4
NO_CARDS = tuple(word for word in PREFERENCES if word not in ("play", "claim"))

WATCH_FORM = """new MutationObserver(() => {
    if (!document.querySelector('input[name=name]')) return;
    requestAnimationFrame(() => window.readyAt ??= performance.now());
}).observe(document, {childList: true, subtree: true})"""
WATCH_FRAMES = """() => {
    window.frameTimes = [];
    const note = () => { frameTimes.push(performance.now()); window.watching = requestAnimationFrame(note); };
    window.watching = requestAnimationFrame(note);
}"""


@contextmanager
def _phone(language: str, is_hurried: bool, density: float = 1) -> Iterator[tuple[Phone, Wire, str]]:
    with ExitStack() as stack:
        server = stack.enter_context(closing(Server(stack.enter_context(scratch()))))
        wire = stack.enter_context(closing(Wire(int(server.url.rpartition(":")[2]))))
        phone = Phone(
            stack.enter_context(chromium()), language=language, is_hurried=is_hurried, density=density
        )
        yield phone, wire, f"http://127.0.0.1:{wire.port}/"
        if phone.errors:
            raise Failure(phone.errors[0])


def _sit_down(phone: Phone, link: str) -> None:
    phone.join(link, "Rina", "create")
    phone.tap("level beginner")
    phone.tap("start")


def _first_card(phone: Phone) -> Point:
    deadline = time.monotonic() + PATIENCE
    while (card := phone.choice(["play"])) is None:
        if time.monotonic() > deadline:
            raise Failure("no card could be played")
        if not phone.move(NO_CARDS):
            phone.pause()
    return card[1]


def _slow_down(phone: Phone) -> None:
    phone.devtools.send("Network.enable")
    phone.devtools.send("Network.emulateNetworkConditions", SLOW_4G)
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def weight() -> Iterator[Row]:
    """Everything that comes down the wire is counted, the headers and the game's messages too."""
    for language in ("en", "bn"):
        with _phone(language, is_hurried=False) as (phone, wire, link):
            _sit_down(phone, link)
            _first_card(phone)
            phone.page.wait_for_timeout(1000)
            first = wire.bytes_down / 1000
            yield Row(f"first visit, {language}", f"{first:.0f} KB to the first card", first < FIRST_VISIT_KB)
            invitation = phone.page.url
            phone.page.goto("about:blank")
            before = wire.bytes_down
            phone.page.goto(invitation)
            _first_card(phone)
            phone.page.wait_for_timeout(1000)
            second = (wire.bytes_down - before) / 1000
            yield Row(
                f"second visit, {language}", f"{second:.0f} KB to the same card", second < SECOND_VISIT_KB
            )


def ready() -> Iterator[Row]:
    with _phone("bn", is_hurried=False) as (phone, _, link):
        phone.context.add_init_script(WATCH_FORM)
        phone.page.goto(link)  # The server reads its files at the first request.
        _slow_down(phone)
        waits = []
        for _ in range(LOADS):
            phone.page.goto("about:blank")
            phone.devtools.send("Network.clearBrowserCache")
            phone.page.goto(f"{link}#K7M2Q0", wait_until="commit")
            waits.append(
                phone.page.wait_for_function("() => window.readyAt", polling=200).json_value() / 1000
            )
    figure = f"median {statistics.median(waits):.2f} s, worst {max(waits):.2f} of {LOADS} first visits"
    yield Row("ready to join, slow 4G", figure, max(waits) <= READY_SECONDS)


def drags() -> Iterator[Row]:
    with _phone("en", is_hurried=False, density=2) as (phone, _, link):
        _sit_down(phone, link)
        x, y = start = _first_card(phone)
        phone.page.wait_for_timeout(1000)
        _slow_down(phone)
        gaps = list[float]()
        for _ in range(DRAGS):
            phone.page.evaluate(WATCH_FRAMES)
            # Round the table, and along the whole fan, where the other cards make room.
            path = [start, (180, 300), (60, 260), (300, 260), (330, y), (30, y), (x, y)]
            phone.touch("Start", start)
            for here, there in pairwise(path):
                phone.slide(here, there, steps=20)
            phone.touch("End")
            times = phone.page.evaluate("cancelAnimationFrame(watching), frameTimes")
            gaps += [later - earlier for earlier, later in pairwise(times)]
            phone.page.wait_for_timeout(500)
    figure = f"worst {max(gaps):.0f} ms, median {statistics.median(gaps):.1f}, of {len(gaps):,} frames"
    yield Row("frames in a drag, slowed", figure, max(gaps) <= FRAME_MS)


def traffic() -> Iterator[Row]:
    """Both ways, in Bengali, whose letters take three bytes. The first hand is left to `weight`."""
    with _phone("bn", is_hurried=True) as (phone, wire, link):
        _sit_down(phone, link)
        totals, deadline = list[int](), time.monotonic() + HANDS * PATIENCE
        while len(totals) <= HANDS and time.monotonic() < deadline:
            action = phone.move((*PREFERENCES, "again"))
            if action in ("next", "again"):
                totals.append(wire.bytes_down + wire.bytes_up)
                phone.page.wait_for_selector(".result", state="detached")
            phone.pause()
    hands = [(later - earlier) / 1000 for earlier, later in pairwise(totals)]
    figure = f"mean {statistics.mean(hands):.0f} KB, most {max(hands):.0f}, of {len(hands)} hands"
    yield Row("traffic for a hand, bn", figure, max(hands) < HAND_KB)


def returns() -> Iterator[Row]:
    with _phone("en", is_hurried=True) as (phone, wire, link):
        _sit_down(phone, link)
        _first_card(phone)

        def seconds_until_seated() -> float:
            started, heard = time.monotonic(), len(phone.received)
            while not any(message.get("fresh") for message in phone.received[heard:]):
                if time.monotonic() > started + PATIENCE:
                    raise Failure("the phone did not come back")
                phone.pause()
            _first_card(phone)
            return time.monotonic() - started

        started = time.monotonic()
        phone.page.reload(wait_until="commit")
        _first_card(phone)
        waits = {"a reload": time.monotonic() - started}
        wire.cut()
        wire.mend()
        phone.page.evaluate("setTimeout(() => document.dispatchEvent(new Event('visibilitychange')), 50)")
        waits["waking with a dead socket"] = seconds_until_seated()
        wire.cut()
        phone.page.wait_for_timeout(30_000)
        wire.mend()
        waits["a cut of 30 s"] = seconds_until_seated()
    figure = ", ".join(f"{seconds:.1f} s after {cause}" for cause, seconds in waits.items())
    yield Row("back in the seat", figure, max(waits.values()) <= BACK_SECONDS)
