"""A phone in real Chromium, worked by touch."""

import json
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, WebSocket, sync_playwright

UPRIGHT, ON_ITS_SIDE = (360, 640), (640, 360)
PATIENCE_MS = 40_000
FRAME_MS = 16
PREFERENCES = ("marriage", "claim", "play", "ask", "trump", "pass", "hold", "bid", "next")
"""A phone takes the first of these that it is offered."""

# Gives the preferred button's action and its centre, or null while there is nothing to press.
FIND_CHOICE = """preferences => {
    const buttons = [...document.querySelectorAll('.table [data-action]:enabled')];
    for (const word of preferences) {
        const button = buttons.find(button => `${button.dataset.action} `.startsWith(`${word} `));
        const box = button?.getBoundingClientRect();
        if (box) return [button.dataset.action, box.x + box.width / 2, box.y + box.height / 2];
    }
    return null;
}"""

Point = tuple[float, float]


def chromium_path() -> str | None:
    return shutil.which("chromium") or shutil.which("google-chrome")


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path(), args=flags) as browser,
    ):
        yield browser


class Phone:
    def __init__(
        self,
        browser: Browser,
        size: tuple[int, int] = UPRIGHT,
        language: str = "en",
        is_hurried: bool = True,
        density: float = 1,
    ) -> None:
        """A hurried phone has reduced motion, and shows the other players' moves without a pause."""
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=density,
            has_touch=True,
            is_mobile=True,
            locale=language,
            reduced_motion="reduce" if is_hurried else "no-preference",
        )
        self.context.set_default_timeout(PATIENCE_MS)
        if is_hurried:
            self.context.add_init_script(
                """const key = `twentynine ${location.pathname}`;
                if (location.host) localStorage[key] ??= '{"speed": 200}';"""
            )
        self.page = self.context.new_page()
        self.devtools = self.context.new_cdp_session(self.page)
        self.errors: list[str] = []
        self.received: list[dict[str, Any]] = []
        self.sent: list[dict[str, Any]] = []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("websocket", self._listen)

    def _listen(self, socket: WebSocket) -> None:
        socket.on("framereceived", lambda frame: self.received.append(json.loads(frame)))
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))

    def close(self) -> None:
        self.context.close()

    def give_name(self, link: str, name: str, action: str = "join") -> None:
        self.page.goto(link, wait_until="commit")
        self.page.fill("input[name=name]", name)
        self.tap(action)

    def join(self, link: str, name: str, action: str = "join") -> None:
        self.give_name(link, name, action)
        self.page.wait_for_selector(".lobby:not([hidden]), .table:not([hidden])")

    def tap(self, action: str) -> None:
        self.page.locator(f'[data-action="{action}"]:visible').last.tap()

    def choice(self, preferences: Sequence[str] = PREFERENCES) -> tuple[str, Point] | None:
        found = self.page.evaluate(FIND_CHOICE, list(preferences))
        return (found[0], (found[1], found[2])) if found else None

    def move(self, preferences: Sequence[str] = PREFERENCES) -> str | None:
        """Takes the preferred choice, if the page offers any."""
        if (found := self.choice(preferences)) is None:
            return None
        action, (x, y) = found
        for _ in range(2 if action.startswith("play") else 1):
            self.page.touchscreen.tap(x, y)
        return action

    def touch(self, kind: str, point: Point | None = None) -> None:
        points = [{"x": point[0], "y": point[1]}] if point else []
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def slide(self, start: Point, end: Point, steps: int = 4) -> None:
        """Moves a finger that is already down."""
        for step in range(1, steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            self.touch("Move", (x, y))

    def drag(self, start: Point, end: Point) -> None:
        self.touch("Start", start)
        self.slide(start, end)
        self.touch("End")

    def pause(self) -> None:
        self.page.wait_for_timeout(FRAME_MS)
