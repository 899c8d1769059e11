"""Each row of the table of targets, and the runs that measure it."""

import statistics
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from scripts.benchmark import frames
from scripts.benchmark.desktop import Desktop, Failure, Line, Run
from scripts.benchmark.frames import percentile
from scripts.benchmark.player import Player
from twentynine.rules import Rules

MOST_WORK_MS = 8
MOST_START_RATIO = 1.25
MOST_GAP_RATIO = 1.15
MOST_LATE_MOVES = 0.001
MOST_IDLE_PERCENT = 2
MOST_MEMORY_MB = 220
MOST_GROWTH_MB = 5  # what counts as level
MOST_FILE_MB = 45

STARTS = 25
DEALS, SECONDS_PER_DEAL = 3, 25
HURRIED_SECONDS = 30
IDLE_SECONDS, SETTLING_SECONDS = 8, 1
MATCHES = 100
MATCH_PATIENCE = 1800
SHORT_MATCHES = {
    "rules": Rules(early_void=False, under_half_penalty=True),
    "auto_finish": True,
    "speed": 4,
    "trick_pause": 0,
}

Program = Sequence[str]


class Row(NamedTuple):
    name: str
    figure: str
    is_met: bool


def size(game: Path) -> Iterator[Row]:
    megabytes = game.stat().st_size / 1e6
    yield Row("The single file", f"{megabytes:.1f} MB", megabytes <= MOST_FILE_MB)


def start(desktop: Desktop, game: Program, minimal: Program, share: float) -> Iterator[Row]:
    def seconds(program: Program) -> float:
        with desktop.run(program) as run:
            run.until(bool, poll=0.05)
            return float(run.lines[0]["end"] - run.started)

    # In turn, after a start of each that fills the file cache.
    pairs = [(seconds(game), seconds(minimal)) for _ in range(1 + _part(STARTS, share))][1:]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    figure = f"{ours / theirs:.2f} times: {ours:.2f} s against {theirs:.2f} s, medians of {len(pairs)}"
    yield Row("Start to the first frame", figure, ours <= MOST_START_RATIO * theirs)


def motion(desktop: Desktop, game: Program, share: float) -> Iterator[Row]:
    """A new process for each deal, so that all of them meet empty caches."""
    runs = [_played(desktop, game, SECONDS_PER_DEAL, 1) for _ in range(_part(DEALS, share))]
    # At four times the speed the experts hardly rest, which gives many more frames in which they think.
    runs.append(_played(desktop, game, HURRIED_SECONDS * share, 4))
    logs = [log for log, _peak in runs]
    yield from _work(logs[:-1])
    yield _gaps(logs)
    followed = [frames.following(log, desktop.moves) for log in logs]
    delays, late = [delay for one in followed for delay in one.delays], sum(one.late for one in followed)
    figure = f"{late} of {len(delays)} moves missed the next frame; shown after {_spread(delays)}"
    yield Row("Pointer to card", figure, late <= MOST_LATE_MOVES * len(delays))
    peak = max(peak for _log, peak in runs)
    yield Row("Memory in those runs", f"{peak:.0f} MB at the peak", peak < MOST_MEMORY_MB)


def idle(desktop: Desktop, game: Program, share: float) -> Iterator[Row]:
    def row(name: str, run: Run) -> Row:
        time.sleep(SETTLING_SECONDS)
        began, before = time.monotonic(), run.processor_seconds()
        time.sleep(IDLE_SECONDS * share)
        percent = 100 * (run.processor_seconds() - before) / (time.monotonic() - began)
        return Row(name, f"{percent:.1f}% of a core", percent < MOST_IDLE_PERCENT)

    with desktop.run(game, speed=4) as run:
        Player(desktop, run).wait_for_a_question()
        yield row("Waiting for the player", run)
        desktop.minimise()
        run.until(lambda line: line["minimised"])
        yield row("Minimised", run)


def memory(desktop: Desktop, game: Program, share: float) -> Iterator[Row]:
    count, sizes = max(5, _part(MATCHES, share)), list[float]()
    variables = {"TWENTYNINE_PROBE_MATCHES": str(count)}
    with desktop.run(game, variables, **SHORT_MATCHES) as run:
        while len(sizes) < count:
            run.until(lambda _line: len(run.lines) > len(sizes), MATCH_PATIENCE, poll=0.05)
            sizes.append(run.megabytes())
        hands, peak = sum(line["hands"] for line in run.lines[:count]), run.megabytes("VmHWM")
    fifth = count // 5  # in the first, the caches fill
    medians = [statistics.median(sizes[part * fifth : (part + 1) * fifth]) for part in range(5)]
    early, late = medians[1], medians[-1]
    yield Row(
        f"Memory over {count} matches", f"{peak:.0f} MB at the peak; {hands} hands", peak < MOST_MEMORY_MB
    )
    figure = f"medians by fifth: {', '.join(f'{median:.0f}' for median in medians)} MB"
    yield Row("Memory is level", figure, late - early <= MOST_GROWTH_MB)


def _played(desktop: Desktop, game: Program, seconds: float, speed: float) -> tuple[list[Line], float]:
    with desktop.run(game, speed=speed, trick_pause=1 / speed) as run:
        player = Player(desktop, run)
        player.sit_down()
        player.play(seconds)
        run.latest()
        if run.errors.exists():  # Then the expert may not have been thinking.
            raise Failure(f"the game logged an error:\n{run.errors.read_text(encoding='utf-8')}")
        return run.lines, run.megabytes("VmHWM")


def _work(logs: Sequence[Sequence[Line]]) -> Iterator[Row]:
    def wanted(frame: Line) -> bool:
        return frames.is_dealing(frame) or frames.is_dragging(frame)

    every = [frame for log in logs for frame in log if wanted(frame)]
    groups = {
        "Work for a frame": every,
        "  dealing": list(filter(frames.is_dealing, every)),
        "  dragging": list(filter(frames.is_dragging, every)),
        "  with another thread busy": [f for log in logs for f in frames.with_thinking(log) if wanted(f)],
    }
    for name, group in groups.items():
        times = list(map(frames.work, group))
        processor = percentile([1000 * frame["processor"] for frame in group], 0.99)
        figure = f"{_spread(times)}, {len(times)} frames; p99 on the processor {processor:.1f} ms"
        yield Row(name, figure, percentile(times, 0.99) <= MOST_WORK_MS)


def _gaps(logs: Sequence[Sequence[Line]]) -> Row:
    found = list(map(frames.gaps, logs))
    thinking = [gap for gaps in found for gap in gaps.thinking]
    resting = [gap for gaps in found for gap in gaps.resting]
    busy, quiet = percentile(thinking, 0.99), percentile(resting, 0.99)
    figure = (
        f"{busy / quiet:.2f} times: p99 {busy:.1f} ms in {len(thinking)} frames with thinking, "
        f"{quiet:.1f} ms in {len(resting)} without"
    )
    return Row("Gap between frames", figure, busy <= MOST_GAP_RATIO * quiet)


def _spread(times: Sequence[float]) -> str:
    return f"median {percentile(times, 0.5):.1f} ms, p99 {percentile(times, 0.99):.1f}, most {max(times):.1f}"


def _part(count: int, share: float) -> int:
    return max(1, round(count * share))
