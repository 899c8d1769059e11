"""`twentynine review`: grades one seat's decisions in each record."""

from __future__ import annotations

import argparse
import json
from functools import partial
from typing import TYPE_CHECKING, Any

from twentynine.cli import arguments, record_files
from twentynine.cli.console import emit

if TYPE_CHECKING:
    from twentynine.coach.options import Option
    from twentynine.coach.review import Review
    from twentynine.rules import Match

SEATS = ("S", "W", "N", "E")


def add_to(commands: arguments.Commands) -> None:
    summary = "grade a seat's decisions, on what it could see at the time"
    parser = commands.add_parser("review", help=summary, description=summary)
    record_files.add_arguments(parser)
    parser.add_argument(
        "--seat", type=str.upper, choices=SEATS, default="S", help="whose decisions to grade (default: S)"
    )
    parser.add_argument(
        "--seed", type=arguments.seed, default=0, metavar="N", help="for the search (default: 0)"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    return record_files.for_each(args, partial(_report, args))


def _report(args: argparse.Namespace, match: Match, number: int) -> None:
    from tqdm import tqdm

    from twentynine.coach.accuracy import accuracies, mean_accuracy
    from twentynine.coach.review import review_hand
    from twentynine.rules import Seat

    reviews = (review_hand(match, index, Seat(args.seat), args.seed) for index in range(len(match.hands)))
    if args.json:
        shown = tqdm(reviews, total=len(match.hands), unit="hand", leave=False, disable=None)
        hands = [_as_json(review) | {"accuracy": accuracies(review)[0]} for review in shown]
        whole = mean_accuracy(hand["accuracy"] for hand in hands)
        emit(json.dumps({"hands": hands, "accuracy": whole and round(whole, 1)}))
        return
    emit(f"Record {number}, seat {args.seat}")
    for hand, review in enumerate(reviews, 1):
        emit(f"\nHand {hand}: {review.hand.board.result}")
        emit("\n".join(f"  {line}" for line in _as_lines(review)))
        if (accuracy := accuracies(review)[0]) is not None:
            emit(f"  The accuracy was {accuracy:.0f}.")


def _as_json(review: Review) -> dict[str, Any]:
    decisions = [
        {
            "step": step,
            "action": str(verdict.action),
            "best": str(verdict.advice.best),
            "loss": round(verdict.loss, 3),
            "grade": verdict.grade,
        }
        for step, verdict in review.verdicts.items()
    ]
    figures = [
        {"step": step, "position": _figures(turn.best), "taken": _figures(turn.taken)}
        for step, turn in review.turns.items()
    ]
    return {"decisions": decisions, "figures": figures}


def _figures(option: Option) -> dict[str, float]:
    return {name: round(getattr(option, name), 4) for name in ("match", "chance", "error", "score")}


def _describe(option: Option) -> str:
    return f"match {option.match:5.1%}, hand {option.chance:4.0%} ± {option.error:3.0%}"


def _comparison(taken: Option, loss: float) -> str:
    if taken.is_barred:
        return "against table manners, unlike"
    return "too close to call against" if taken.is_close else f"loses {loss:.2f} to"


def _as_lines(review: Review) -> list[str]:
    lines = []
    for step, verdict in review.verdicts.items():
        line = f"step {step:>2}  {verdict.action!s:<14} {verdict.grade:<9}"
        if turn := review.turns.get(step):
            line += f" {_describe(turn.taken)}"
            if turn.best != turn.taken:
                line += (
                    f"  {_comparison(turn.taken, verdict.loss)} {turn.best.action}: {_describe(turn.best)}"
                )
        lines.append(line.rstrip())
    lines.append(
        f"The decisions cost {review.bidding_cost:.2f} in bidding and {review.play_cost:.2f} in play."
    )
    if review.deal_worth is not None:
        team = review.seat.team
        lines.append(
            f"The deal was worth {review.deal_worth:+z.2f} to {team}, and the result was {review.result:+}."
        )
    return lines
