"""Pools the hands of the trials into figures, and draws the calibration plot."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from scripts.measure.coach.truth import CATCH_ALLS
from twentynine.coach.grades import Grade

ENOUGH = 1000  # positions, for a tenth to count
TOLERANCE = 0.03
ROUNDING = 2e-4  # of the figures in a file
SIDE, LEFT, TOP = 400, 64, 24  # of the plot, in pixels


class Tenth(NamedTuple):
    positions: int
    said: float
    happened: float
    interval: float  # half the 95% interval of the gap, counting a hand's positions as one sample


def report(rows: Sequence[dict[str, Any]], plot: Path | None) -> str:
    runs = defaultdict(list)
    for row in rows:
        runs[", ".join(f"{name} {value}" for name, value in row["run"].items() if name != "seed")].append(row)
    lines = []
    for title, hands in runs.items():
        lines.append(f"\n{title}: {len(hands)} hands")
        for key, describe in SECTIONS.items():
            if key in hands[0]:
                lines += describe(hands)
        if "said" not in hands[0]:
            continue
        found = tenths([hand["said"] for hand in hands])
        lines += _calibration_lines(found)
        if plot is not None:
            plot.parent.mkdir(parents=True, exist_ok=True)
            plot.write_text(_plot(found), encoding="utf-8")
    return "\n".join(lines)


def tenths(hands: Sequence[Sequence[tuple[float, bool]]]) -> dict[int, Tenth]:
    found = {}
    for tenth in range(10):
        groups = [[pair for pair in hand if min(int(pair[0] * 10), 9) == tenth] for hand in hands]
        if pairs := [pair for group in groups for pair in group]:
            said, happened = fmean(pair[0] for pair in pairs), fmean(pair[1] for pair in pairs)
            spread = sum(
                sum(won - chance - happened + said for chance, won in group) ** 2 for group in groups
            )
            found[tenth] = Tenth(len(pairs), said, happened, 1.96 * math.sqrt(spread) / len(pairs))
    return found


def _calibration_lines(found: dict[int, Tenth]) -> list[str]:
    lines = ["| tenth | positions | said | happened |", "|---|---|---|---|"]
    lines += [
        f"| {10 * tenth}–{10 * tenth + 10}% | {count} | {said:.1%} | {happened:.1%} ± {interval:.1%} |"
        for tenth, (count, said, happened, interval) in found.items()
    ]
    gaps = [abs(each.happened - each.said) for each in found.values() if each.positions >= ENOUGH]
    within = sum(gap <= TOLERANCE for gap in gaps)
    return [
        *lines,
        f"{len(gaps)} tenths have {ENOUGH} positions; {within} of them are within {TOLERANCE:.0%}",
    ]


def _grade_lines(hands: Sequence[dict[str, Any]]) -> list[str]:
    grades = [Grade(grade) for hand in hands for grade in hand["grades"]]
    again = [Grade(grade) for hand in hands for grade in hand["again"]]
    seconds = [hand["seconds"] for hand in hands]
    return [
        "grades: " + ", ".join(f"{grade} {Counter(grades)[grade]}" for grade in Grade),
        f"a mistake or worse: {_share(grades)}",
        f"blunders still a mistake or worse under another seed: {_share(again)}",
        f"processor seconds for a review: mean {fmean(seconds):.2f}, most {max(seconds):.2f}",
    ]


def _reason_lines(hands: Sequence[dict[str, Any]]) -> list[str]:
    reasons = [reason for hand in hands for reason in hand["reasons"]]
    general = {None, *(why.name for why in CATCH_ALLS)}
    counted = defaultdict(list)
    for kind, why, is_true in reasons:
        for name in ("all hints", kind):
            counted[name].append(is_true and why not in general)
    return [
        *(f"a true and particular reason, {name}: {_count(each)}" for name, each in counted.items()),
        f"a false reason: {_count([why is not None and not is_true for _, why, is_true in reasons])}",
    ]


def _agreement_lines(hands: Sequence[dict[str, Any]]) -> list[str]:
    pairs = [pair for hand in hands for pair in hand["pairs"]]
    if not pairs:
        return ["no seat acted twice running"]
    gaps = [following[0] - taken[0] for taken, following, _ in pairs]
    within = [abs(following[0] - taken[0]) <= taken[1] + ROUNDING for taken, following, _ in pairs]
    overlap = [abs(following[0] - taken[0]) <= taken[1] + following[1] for taken, following, _ in pairs]
    afresh = [abs(fresh[0] - taken[0]) <= math.hypot(taken[1], fresh[1]) for taken, _, fresh in pairs]
    return [
        f"the next figure is within the action's error: {_count(within)}",
        f"the two figures' ranges overlap: {_count(overlap)}",
        f"under another seed, it is within the error of the gap: {_count(afresh)}",
        f"gap: mean {fmean(gaps):+.1%}, size {fmean(map(abs, gaps)):.1%}, most {max(map(abs, gaps)):.1%}",
        f"mean error stated: {fmean(taken[1] for taken, _, _ in pairs):.1%}",
    ]


def _ceiling_lines(hands: Sequence[dict[str, Any]]) -> list[str]:
    gaps = [abs(hand["reached"] - hand["ceiling"]) for hand in hands if hand["ceiling"]]
    return [
        f"the hints stopped at the ceiling: {_count([gap == 0 for gap in gaps])}",
        f"or within one of it: {_count([gap <= 1 for gap in gaps])}",
    ]


SECTIONS = {
    "grades": _grade_lines,
    "reasons": _reason_lines,
    "pairs": _agreement_lines,
    "ceiling": _ceiling_lines,
}


def _count(checks: Sequence[bool]) -> str:
    return f"{sum(checks)} of {len(checks)} ({fmean(checks):.1%})" if checks else "none to count"


def _share(grades: Sequence[Grade]) -> str:
    return _count([grade.is_mistake for grade in grades])


def _plot(found: dict[int, Tenth]) -> str:
    def at(said: float, happened: float) -> str:
        return f"{LEFT + SIDE * said:.1f} {TOP + SIDE * (1 - min(max(happened, 0), 1)):.1f}"

    def text(place: str, shift: str, words: str, anchor: str = "middle") -> str:
        return f'<text transform="translate({place}) {shift}" text-anchor="{anchor}">{words}</text>'

    low, high = TOLERANCE, 1 - TOLERANCE
    band = f"M{at(0, 0)} L{at(0, low)} {at(high, 1)} {at(1, 1)} {at(1, high)} {at(low, 0)}Z"
    parts = ['<rect width="100%" height="100%" fill="white"/>', f'<path d="{band}" fill="#dcebe1"/>']
    for share in (step / 10 for step in range(11)):
        parts += [
            f'<path d="M{at(share, 0)} L{at(share, 1)} M{at(0, share)} L{at(1, share)}" stroke="#ddd"/>',
            text(at(share, 0), "translate(0 18)", f"{share:.0%}"),
            text(at(0, share), "translate(-8 4)", f"{share:.0%}", "end"),
        ]
    parts.append(f'<path d="M{at(0, 0)} L{at(1, 1)}" stroke="#20784e"/>')
    for count, said, happened, interval in found.values():
        fill = "#c4162a" if count >= ENOUGH else "white"
        parts += [
            f'<path d="M{at(said, happened - interval)} L{at(said, happened + interval)}" stroke="#c4162a"/>',
            f'<circle transform="translate({at(said, happened)})" r="4" fill="{fill}" stroke="#c4162a"/>',
        ]
    key = f"Band: ±{TOLERANCE:.0%}. Bars: 95% intervals. Hollow: under {ENOUGH:,} positions."
    parts += [
        text(at(0.5, 0), "translate(0 40)", "The chance that the hint gave"),
        text(at(0, 0.5), "translate(-46 0) rotate(-90)", "How often it happened"),
        text(at(0.5, 0), "translate(0 62)", key),
    ]
    size = f'width="{LEFT + SIDE + 28}" height="{TOP + SIDE + 76}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([opening, *parts, "</svg>\n"])
