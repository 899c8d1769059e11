"""A restless player, who passes, drags each card to the table, and waves another about while waiting."""

import math
import time
from collections.abc import Callable, Sequence

from scripts.benchmark.desktop import Desktop, Line, Run

POINTER_INTERVAL = 1 / 125  # as an ordinary mouse reports
TABLE_CENTRE, WAVE = (960, 560), (420, 170)
LOOK_AT_HOME = 1.0  # seconds before "New match" is pressed
BETWEEN_PRESSES = 0.36  # longer than a double click
CARRY_SECONDS = 0.25
ANSWER_PATIENCE = 1.0


class Player:
    def __init__(self, desktop: Desktop, run: Run) -> None:
        self._desktop, self._run = desktop, run

    def sit_down(self) -> None:
        home = self._run.until(lambda line: "new" in line["controls"])
        self._desktop.find_window()
        time.sleep(LOOK_AT_HOME)
        self._desktop.click(*home["controls"]["new"])
        self._run.until(lambda line: "stage" in line)

    def wait_for_a_question(self) -> None:
        self.sit_down()
        self._run.until(_answer)

    def play(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            # A press would skip the animation.
            line = self._run.until(lambda line: not line["animating"])
            controls = line["controls"]
            cards = [name for name in controls if name.startswith("play ")]
            if answer := _answer(line):
                self._give(answer, line)
            elif cards and not line["legal"]:
                self._fidget(controls[cards[-1]], deadline)
            else:
                time.sleep(POINTER_INTERVAL)

    def _give(self, answer: str, asked: Line) -> None:
        place = asked["controls"][answer]
        if answer.startswith("play "):
            self._pick_up(place)
            self._drop_at(TABLE_CENTRE)
        else:
            time.sleep(BETWEEN_PRESSES)
            self._desktop.click(*place)
        deadline = time.monotonic() + ANSWER_PATIENCE
        self._run.until(lambda line: _answer(line) != answer or time.monotonic() > deadline)

    def _fidget(self, place: Sequence[int], deadline: float) -> None:
        def wave(seconds: float) -> tuple[float, float]:
            x, y = TABLE_CENTRE
            return x + WAVE[0] * math.cos(3 * seconds), y + WAVE[1] * math.sin(3 * seconds)

        def is_wanted(_seconds: float) -> bool:
            line = self._run.latest()
            return bool(_answer(line)) or line["stage"] == "LAID_OUT" or time.monotonic() > deadline

        self._pick_up(place)
        self._follow(wave, is_wanted)
        self._drop_at(place)

    def _pick_up(self, place: Sequence[int]) -> None:
        self._desktop.move(*place)
        self._desktop.press()

    def _drop_at(self, to: Sequence[int]) -> None:
        _time, x, y = self._desktop.moves[-1]

        def path(seconds: float) -> tuple[float, float]:
            share = seconds / CARRY_SECONDS
            return x + (to[0] - x) * share, y + (to[1] - y) * share

        self._follow(path, lambda seconds: seconds >= CARRY_SECONDS)
        self._desktop.move(*to)
        self._desktop.release()
        self._run.until(lambda line: not line["carried"])  # or two drags would read as one

    def _follow(self, path: Callable[[float], tuple[float, float]], is_done: Callable[[float], bool]) -> None:
        began = time.monotonic()
        while True:
            time.sleep(POINTER_INTERVAL)
            if is_done(seconds := time.monotonic() - began):
                return
            self._desktop.move(*path(seconds))


def _answer(line: Line) -> str | None:
    wanted = ["next_hand", "play_again", *sorted(line["legal"], key=lambda action: action != "pass")]
    # The offer of a set passes by itself. Taking it would end the hand, and the match, in a trick or two.
    return next((name for name in wanted if name in line["controls"] and name != "single"), None)
