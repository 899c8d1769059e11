"""Measure how true the coach's figures, reasons and grades are.

calibration FILE --hands 1500    are the hints' chances and reasons true?
agreement FILE --hands 300       does an action's figure fit the next one?
ceilings FILE --hands 100        do hints stop bidding where they said?
expert FILE --hands 40           is the expert's own play flagged?
blunders FILE --hands 60         do blunders stand under another seed?
report FILE... --plot docs/images/calibration.svg

Each hand adds a line to FILE. The same command resumes, and `--first` gives another run other deals.
"""

import argparse
import json
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from tqdm import tqdm

from scripts.measure.coach.report import report
from scripts.measure.coach.truth import is_true
from scripts.measure.house_rules import add_rules_to, rules_of
from scripts.measure.network_hands import play_hands
from twentynine.ai.batch import codes
from twentynine.ai.levels import LEVELS, make_player
from twentynine.coach.advice import HINT_EFFORT, hint
from twentynine.coach.grades import Grade
from twentynine.coach.options import first_effort
from twentynine.coach.review import has_won, review_hand, turns_of
from twentynine.coach.verdicts import judge
from twentynine.rules import Action, Bid, Deal, Match, NoSuit, Phase, Play, Rules, Say, Seat, Trump, View
from twentynine.rules.scoring import is_settled

Row = dict[str, Any]
CHOICES_IN_A_HAND = 32  # roughly, leaving out the offer of a set
REVIEW_SEED, OTHER_SEED = 1, 2
BATCH, MOST_BATCHES = 128, 500


def play(args: argparse.Namespace, number: int, choose: Callable[[Match, View], Action]) -> Match:
    rng = Random(f"coach {args.measure} {args.seed} {number}")
    if marker := getattr(args, "marker", None):
        match = _called(rules_of(args), Trump(NoSuit(marker)), rng)
    else:
        match = Match(rules_of(args)).deal(Deal.shuffled(rng.choice(list(Seat)), rng))
    while (seat := match.hand.turn) is not None:
        view = match.view(seat)
        match = match.apply(choose(match, view) if len(view.legal) > 1 else view.legal[0])
    return match


def _called(rules: Rules, choice: Trump, rng: Random) -> Match:
    """A hand in which the network has just made that choice of its own accord."""
    code, shuffler = codes.action_code(choice), np.random.default_rng(rng.getrandbits(64))
    for _ in range(MOST_BATCHES):
        for played in play_hands(rules, BATCH, shuffler):
            if code in played.history:
                return Match(rules, (played.replayed(moves=played.history.index(code) + 1),))
    raise SystemExit(f"nobody says {choice} under these rules")


def calibration(args: argparse.Namespace, number: int) -> Row:
    """A few decisions, picked by lot, take the hint's choice. Its chance is set beside how the hand ends.

    Its reason is checked against the real cards. Offers of a set and hands that are already settled are
    left out, since their figures are certain and would flatter the count.
    """
    rng, player = Random(f"{args.seed} {number}"), make_player(args.players, number)
    said: list[tuple[Seat, float]] = []
    reasons: list[tuple[str, str | None, bool]] = []

    def choose(match: Match, view: View) -> Action:
        # The hands were chosen by their marker, so the chances of a seat that has not seen it would be off.
        is_unfair = args.marker is not None and view.marker is None
        is_plain = Say.SINGLE in view.legal or is_settled(view.board)
        if is_plain or is_unfair or rng.random() >= args.positions / CHOICES_IN_A_HAND:
            return player.choose(view)
        advice = hint(view, number, args.effort)
        said.extend((view.seat, option.chance) for option in advice.options[:1])
        reason, board = advice.reason, view.board
        kind = (
            board.phase.value if board.phase is not Phase.PLAY else "following" if board.trick else "leading"
        )
        reasons.append(
            (kind, reason.why.name, is_true(match.hand, advice.best, reason))
            if reason
            else (kind, None, False)
        )
        return advice.best

    hand = play(args, number, choose).hand
    return {"said": [(round(chance, 4), has_won(hand, seat)) for seat, chance in said], "reasons": reasons}


def agreement(args: argparse.Namespace, number: int) -> Row:
    """Where a seat acts twice running and sees no new card, its two figures are compared.

    They come straight from the verdicts, before a review widens any error, so that the check can fail.
    """
    player = make_player(args.players, number)
    match = play(args, number, lambda _, view: player.choose(view))
    pairs = []
    for seat in Seat:
        views, moves = turns_of(match, 0, seat), match.hand.moves
        for step, view in views.items():
            after = views.get(step + 1)
            if after is None or len(after.cards) > len(view.cards) or (after.marker and not view.marker):
                continue
            if isinstance(moves[step].action, Play) and is_settled(after.board):
                continue  # Both figures are then certain, and would flatter the count.
            taken = judge(view, moves[step].action, REVIEW_SEED).advice.option(moves[step].action)
            following = judge(after, moves[step + 1].action, REVIEW_SEED).advice.options
            afresh = hint(after, OTHER_SEED, first_effort(after)).options
            if taken and following and afresh:
                figures = (taken, following[0], afresh[0])
                pairs.append([(round(each.chance, 4), round(each.error, 4)) for each in figures])
    return {"pairs": pairs}


def ceilings(args: argparse.Namespace, number: int) -> Row:
    """The first seat to speak follows every hint, while the opponents keep outbidding it."""
    deal = Deal.shuffled(Seat.S, Random(f"coach ceilings {args.seed} {number}"))
    match = Match(rules_of(args)).deal(deal)
    first, said, reached = match.hand.turn, 0, 0
    while (seat := match.hand.turn) and match.hand.board.phase is Phase.AUCTION:
        view = match.view(seat)
        if seat is not first:
            bids = [action for action in view.legal if isinstance(action, Bid)]
            match = match.apply(bids[0] if bids and seat.partner is not first else Say.PASS)
            continue
        advice = hint(view, number, args.effort)
        if advice.best is Say.PASS:
            break
        match = match.apply(advice.best)
        said, reached = (
            said or (advice.reason.ceiling if advice.reason else 0),
            match.hand.board.auction.bid or 0,
        )
    return {"ceiling": said, "reached": reached}


def own_play(args: argparse.Namespace, number: int) -> Row:
    """The level under review sits at S, with strong players in the other seats."""
    ours, others = make_player(args.players, number + 1000), make_player("strong", number)
    match = play(args, number, lambda _, view: (ours if view.seat is Seat.S else others).choose(view))
    started = time.process_time()
    review = review_hand(match, 0, Seat.S, REVIEW_SEED)
    seconds = time.process_time() - started
    views = turns_of(match, 0, Seat.S)
    again = [
        judge(views[step], verdict.action, OTHER_SEED).grade
        for step, verdict in review.verdicts.items()
        if verdict.grade is Grade.BLUNDER
    ]
    return {"grades": [each.grade for each in review.verdicts.values()], "again": again, "seconds": seconds}


def measure(args: argparse.Namespace) -> None:
    names = ("measure", "players", "rules", "on", "marker", "seed", "effort", "positions")
    run = {name: getattr(args, name) for name in names if hasattr(args, name)}
    done = {row["hand"] for row in read([args.file]) if row["run"] == run} if args.file.exists() else set()
    numbers = [number for number in range(args.first, args.first + args.hands) if number not in done]
    deadline = time.monotonic() + 60 * args.minutes
    with args.file.open("a", encoding="utf-8") as file:
        for number in tqdm(numbers, args.measure, unit="hand", mininterval=2):
            print(json.dumps({"run": run, "hand": number, **args.one(args, number)}), file=file, flush=True)
            if time.monotonic() > deadline:
                break
    print(report(read([args.file]), None))


def read(paths: Iterable[Path]) -> list[Row]:
    """A hand that is in several files counts once."""
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").splitlines())
    return list({(str(row["run"]), row["hand"]): row for row in map(json.loads, lines)}.values())


def add_to(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="measure", required=True)
    for name, one, players in (
        ("calibration", calibration, "strong"),
        ("agreement", agreement, "casual"),
        ("ceilings", ceilings, None),
        ("expert", own_play, "expert"),
        ("blunders", own_play, "beginner"),
    ):
        command = commands.add_parser(name, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
        command.add_argument("file", type=Path, help="where the results gather")
        command.add_argument("--hands", type=int, default=100, help="how many to play")
        command.add_argument("--first", type=int, default=0, help="the number of the first")
        command.add_argument("--minutes", type=float, default=float("inf"), help="stop early after so long")
        command.add_argument("--seed", type=int, default=0, help="for the deals")
        add_rules_to(command)
        if players:
            command.add_argument(
                "--players", choices=LEVELS, default=players, help="the level that is measured"
            )
        command.set_defaults(one=one)
        if one is calibration:
            command.add_argument("--positions", type=float, default=6, help="hints in a hand, on average")
            command.add_argument("--marker", choices=list(NoSuit), help="only hands in which it is chosen")
        if one in (calibration, ceilings):
            command.add_argument(
                "--effort", type=float, default=0.25, help=f"a hint at the table has {HINT_EFFORT:g}"
            )
    pooled = commands.add_parser("report")
    pooled.add_argument("files", type=Path, nargs="+")
    pooled.add_argument("--plot", type=Path, help="write the calibration plot here, as SVG")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    if args.measure == "report":
        print(report(read(args.files), args.plot))
    else:
        measure(args)
