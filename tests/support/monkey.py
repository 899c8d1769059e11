"""Click, drag, type and resize at random through every scene, off screen, looking for faults.

python -m tests.support.monkey [--events N] [--seed N]

It fails on a crash, a logged error, a dead end, text that overflows its box, and growth in memory.
It hosts tables on loopback, and calls no other address.
The seed fixes the input and the shuffles, though not the moment at which another thread answers.
"""

import argparse
import gc
import json
import logging
import os
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from logging.handlers import BufferingHandler
from mmap import PAGESIZE
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

import pygame
from tqdm import tqdm

from tests.support.loopback import only_its_own_tables
from tests.support.robot import Robot
from twentynine.ai.beginner import Beginner
from twentynine.ai.levels import make_player
from twentynine.records import deal_code, record_from_match
from twentynine.records.challenges import Challenge
from twentynine.rules import Deal, Match, Rules, Seat
from twentynine.storage import Store
from twentynine.ui.modes.coaching.reviewer import Reviewer
from twentynine.ui.platform.display import MIN_SIZE, Display
from twentynine.ui.platform.memory import give_memory_back, share_one_heap
from twentynine.ui.render import text
from twentynine.ui.screens.friends.journey import Connecting
from twentynine.ui.screens.friends.lobby import LobbyScene
from twentynine.ui.screens.navigator import Navigator
from twentynine.ui.selftest import load_modules
from twentynine.ui.table.scene import TableScene
from twentynine.ui.widgets.app import App

SIZES = ((1024, 600), (1024, 600), (1024, 768), (1280, 720), (1366, 768), (1500, 620), (1920, 1080))
KEYS = (
    *(pygame.K_TAB, pygame.K_RETURN) * 5,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 3,
    *(pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_F1),
    *(pygame.K_HOME, pygame.K_END, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *b"abcdghilmprstuvx1358",
)
MODS = (0, 0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)
TYPED = (
    *("a", " ", "{name}", "%s", "../..", "🂡", "W" * 60, "\t", "\u200d"),
    *("শ্রী", "ক্ষ্ম", "্", "২৯", "श्री", "क्ष्म", "्", "२९", "Asha আশা आशा"),
    *("127.0.0.1#K7M2Q0", "wss://", "[::1]:99999"),
)
# The buttons that lead from home to each kind of table. None stands for the solo match.
WAYS_TO_A_TABLE = (None, ("daily", "main"), None, ("puzzles", "start"), ("friends", "host", "start"))
DRAW_SHARE = 0.05  # drawing costs far more than an event, so only some frames are drawn
ROUND = 200  # events between checks for a dead end
LONG_TICK = 0.4
EAGER_SHARE = 0.85  # of the deeds in a round that is meant to get through some hands
MOST_STEPS_HOME = 20
MEGABYTE = 1 << 20
CACHE = type(cache(str))
# Room for tables that are made when first needed, and for the history's row for each match.
SPARE_BLOCKS, BLOCKS_FOR_A_MATCH, SPARE_BYTES = 20_000, 300, 25 * MEGABYTE


class Fault(AssertionError):
    pass


class Memory(NamedTuple):
    blocks: int  # of Python's own objects
    resident: int  # bytes, or 0 where the system does not say
    matches: int


class Monkey(Robot):
    """Use it only inside `only_its_own_tables`, or a click could open a table to the whole network."""

    def __init__(self, app: App, rng: Random, folder: Path) -> None:
        super().__init__(app, draws=False, tick=LONG_TICK)
        self.rng, self.folder = rng, folder
        self.events = 0
        self.scenes: Counter[str] = Counter()
        self.deeds: dict[Callable[[], None], float] = {
            self._click_a_widget: 22,
            self._play_on: 4,
            self._press_a_key: 24,
            self._drag: 6,
            self._stray: 10,
            self._type: 4,
            lambda: self.wheel(rng.randint(-9, 9)): 2,
            lambda: self.tick(rng.choice((0.02, 0.1, 0.5, 2))): 14,
            self._disturb: 0.6,
            self._drop: 0.1,
            self._resize: 0.06,
        }

    def send(self, kind: int, **details: Any) -> None:
        self.events += 1
        self.scenes[type(self.app.top).__name__] += 1
        super().send(kind, **details)

    def play_a_round(self, number: int, until: int) -> None:
        """Rounds go through each door of the home scene in turn, and every fourth one plays in earnest."""
        doors = [widget.id for widget in self.scene.widgets if widget.focusable and widget.enabled]
        is_eager = number % 4 == 0
        if not is_eager:
            self.click(doors[(number - number // 4) % len(doors)])
        elif way := WAYS_TO_A_TABLE[number // 4 % len(WAYS_TO_A_TABLE)]:
            self._follow(way)
        else:
            self.click("continue" if "continue" in doors else "new")
        while self.events < until:
            self._act(is_eager and isinstance(self.app.top, TableScene))
        self.find_the_way_home()

    def _follow(self, way: tuple[str, ...]) -> None:
        """Stops early where a button is missing, as when the day's deals have all been played."""
        self.app.change_settings(names={Seat.S: "Asha"} | dict(self.app.settings.names))
        for id in way:
            self._wait_for_the_host()
            if self.scene.find(id):
                self.click(id)
        if isinstance(lobby := self.app.top, LobbyScene):
            self.until(lambda: self.app.top is not lobby)

    def _wait_for_the_host(self) -> None:
        self.until(lambda: not isinstance(self.app.top, Connecting))

    def _act(self, is_eager: bool) -> None:
        before = self.app.top
        if is_eager and self.rng.random() < EAGER_SHARE:
            self._play_on()
        else:
            self.rng.choices(list(self.deeds), list(self.deeds.values()))[0]()
        if self.app.top is not before or self.rng.random() < DRAW_SHARE:
            self.app.draw()
        self.app.is_running = True  # Quit is just another button.

    def find_the_way_home(self) -> None:
        """Raises Fault at a dead end."""
        self._wait_for_the_table()
        for _step in range(MOST_STEPS_HOME):
            if len(self.app.scenes) == 1:
                return
            self.step(0.5)
            if self.scene.find("home"):
                self.click("home")
            else:
                self.key(pygame.K_ESCAPE)
        raise Fault(f"no way home from {type(self.app.top).__name__}")

    def memory(self) -> Memory:
        matches = len(self.app.store.history())
        for thread in threading.enumerate():
            if thread.name in ("ai", "coach"):
                thread.join()  # it holds the table that it worked for
        self.resize(MIN_SIZE)  # the window's own pixels count too
        self.app.art.forget()
        text.forget()
        forget_recent_results()
        give_memory_back()
        statm = Path("/proc/self/statm")
        resident = int(statm.read_text().split()[1]) * PAGESIZE if statm.exists() else 0
        return Memory(sys.getallocatedblocks(), resident, matches)

    def _wait_for_the_table(self) -> None:
        if not isinstance(table := self.app.top, TableScene):
            return
        playback = table.playback
        try:
            self.until(
                lambda: (
                    self.app.top is not table
                    or playback.legal
                    or table.holds_table
                    or table.set_offer.is_considered
                    or (playback.latest.is_hand_over and not playback.is_animating)
                )
            )
        except TimeoutError as error:
            board, features = playback.view.board, [type(each).__name__ for each in table.features]
            raise Fault(f"the table waits for {board.turn} in {board.phase}, with {features}") from error

    def _anywhere(self) -> tuple[float, float]:
        width, height = self.app.size
        return self.rng.uniform(-30, width + 30), self.rng.uniform(-30, height + 30)

    def _on_a_widget(self) -> tuple[float, float]:
        widgets = [widget for widget in self.scene.widgets if widget.focusable and widget.enabled]
        if not widgets:
            raise Fault(f"nothing can be pressed in {type(self.app.top).__name__}")
        rect = self.rng.choice(widgets).rect
        return self.rng.uniform(rect.left, rect.right), self.rng.uniform(rect.top, rect.bottom)

    def _click_a_widget(self) -> None:
        self.click_at(self._on_a_widget())

    def _play_on(self) -> None:
        """Chance alone would seldom finish a hand."""
        self._wait_for_the_table()
        if isinstance(table := self.app.top, TableScene):
            self.step(0.4)
            ids = [*map(str, table.playback.legal), "next_hand", "next"]
            if widgets := [widget for id in ids if (widget := table.find(id))]:
                self.click(self.rng.choice(widgets[:3]).id)

    def _press_a_key(self) -> None:
        self.key(self.rng.choice(KEYS), self.rng.choice(MODS))

    def _drag(self) -> None:
        self.drag(self._on_a_widget(), self._anywhere())

    def _stray(self) -> None:
        """Half a click, which may never be finished."""
        point = self.rng.choice((self._anywhere, self._on_a_widget))()
        self.move(point)
        self.rng.choice((self.press, self.release))(point, self.rng.choice((1, 1, 1, 2, 3)))

    def _type(self) -> None:
        codes = deal_code(Deal.shuffled(Seat.W, self.rng)), Challenge(self.rng.randrange(1, 1 << 40)).code
        typed = self.rng.choice((*TYPED, *codes))
        self.send(self.rng.choice((pygame.TEXTINPUT,) * 5 + (pygame.TEXTEDITING,)), text=typed)

    def _disturb(self) -> None:
        self.send(self.rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.WINDOWMINIMIZED)))
        self.step()
        self.send(pygame.WINDOWRESTORED)

    def _drop(self) -> None:
        record = json.dumps(record_from_match(Match(Rules()).deal()))
        path = self.folder / "ফেলে দেওয়া ফাইল.json"
        path.write_text(self.rng.choice((record, record[:99], "{}", '{"hands": []}')), encoding="utf-8")
        self.drop(self.rng.choice((path, path, self.folder)))

    def _resize(self) -> None:
        self.events += 1
        self.resize(self.rng.choice(SIZES))


@contextmanager
def quick_players(seed: int) -> Iterator[None]:
    """The strong levels, and reviewing every hand, would take nearly all of the time."""
    with (
        patch.object(Reviewer, "take_on", lambda *_arguments: None),
        patch.object(Reviewer, "work_through", lambda *_arguments: None),
        patch("twentynine.session.solo.player_for", lambda level: Beginner(seed)),
        patch("twentynine.session.challenge.make_player", lambda level, seed: Beginner(seed)),
    ):
        yield


def run(events: int, seed: int) -> str:
    """Gives a report, or raises."""
    rng = Random(seed)
    # Whatever loaded late in a run would look like a leak.
    make_player("expert")
    load_modules()
    gc.freeze()  # As the game does. Otherwise each change of scene walks all that has been imported.
    errors, overflows = BufferingHandler(capacity=10_000), set[str]()
    errors.setLevel(logging.ERROR)

    def watch(drawn: text.Drawn) -> None:
        if drawn.overflows:
            overflows.add(drawn.text)

    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        stack.enter_context(patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"))
        stack.enter_context(patch("twentynine.rules.deal.SystemRandom", lambda: Random(rng.random())))
        stack.enter_context(quick_players(seed))
        stack.enter_context(only_its_own_tables())
        stack.enter_context(patch("os.fsync", lambda _descriptor: None))
        stack.enter_context(patch.object(text, "watchers", [watch]))
        stack.enter_context(patch.object(logging.getLogger("twentynine"), "handlers", [errors]))
        store = stack.enter_context(Store(folder / "home"))
        display = stack.enter_context(closing(Display(MIN_SIZE)))
        monkey = Monkey(stack.enter_context(closing(App(display, store, Navigator))), rng, folder)
        rounds, samples = range(0, events, ROUND), []
        with tqdm(total=events, unit="event", disable=None) as progress:
            for number, start in enumerate(rounds):
                monkey.play_a_round(number, until=min(events, start + ROUND))
                if number in (len(rounds) // 2, len(rounds) - 1):
                    samples.append(monkey.memory())
                progress.update(monkey.events - progress.n)
                if errors.buffer:
                    raise Fault(errors.format(errors.buffer[0]))
        hands = sum(entry.deals for entry in store.history())
    if overflows:
        raise Fault(f"text overflows its box: {sorted(overflows)}")
    early, late = samples[0], samples[-1]
    check_growth(early, late)
    return (
        f"{monkey.events} events, {late.matches} matches, {hands} shuffled hands finished. No fault.\n"
        f"Halfway and at the end: {early.blocks} and {late.blocks} blocks, "
        f"{early.resident // MEGABYTE} and {late.resident // MEGABYTE} MB.\n"
        + ", ".join(f"{name} {count}" for name, count in monkey.scenes.most_common())
    )


def forget_recent_results() -> None:
    """A cache with a limit is no leak, however far it has yet to fill."""
    for each in gc.get_objects():
        if type(each) is CACHE and each.cache_info().maxsize is not None:
            each.cache_clear()


def check_growth(early: Memory, late: Memory) -> None:
    spare_blocks = SPARE_BLOCKS + BLOCKS_FOR_A_MATCH * (late.matches - early.matches)
    if late.blocks - early.blocks > spare_blocks or late.resident - early.resident > SPARE_BYTES:
        raise Fault(f"memory grew from {early} to {late}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    share_one_heap()
    print(run(max(1, args.events), args.seed))


if __name__ == "__main__":
    main()
