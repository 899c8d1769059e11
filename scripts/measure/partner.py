"""Draw positions from played hands in which any good player knows what to do, or score a level on them.

The answers come from the plain rules below, which share no code with the AI's manners.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from twentynine.ai.levels import LEVELS, make_player
from twentynine.ai.player import Player
from twentynine.records import view_from_json, view_to_json
from twentynine.rules import (
    DECK,
    PRESETS,
    Action,
    Bid,
    Card,
    Deal,
    Hand,
    Phase,
    Play,
    Rank,
    Say,
    Seat,
    Trump,
    View,
)
from twentynine.rules.scoring import is_settled
from twentynine.rules.tricks import of_suit, winning_card

SUITE = Path(__file__).resolve().parents[2] / "tests" / "ai" / "partner_positions.jsonl"
POSITIONS_PER_HABIT = 20

Answers = list[Action]
"""The right actions. Empty where a habit has nothing to say."""


def _last_to_play(view: View, *, partner_wins: bool) -> tuple[list[Card], list[Card]]:
    """The legal cards that would win the trick, and those that would not."""
    board = view.board
    cards = [action.card for action in view.legal if isinstance(action, Play)]
    applies = len(board.trick) == 3 and (board.winning_seat is view.seat.partner) == partner_wins
    if not applies or len(cards) < len(view.legal):
        return [], []
    winners = [card for card in cards if winning_card((*board.trick, card), board.shown) == card]
    return winners, [card for card in cards if card not in winners]


def leaves_partners_winner(view: View) -> Answers:
    winners, losers = _last_to_play(view, partner_wins=True)
    return [Play(card) for card in losers] if winners else []


def gives_points_to_partner(view: View) -> Answers:
    _, losers = _last_to_play(view, partner_wins=True)
    unseen = [card for card in DECK if card not in (*view.cards, *view.board.played)]
    spare = [
        card
        for card in losers
        if card.points
        and card.suit is not view.board.trump
        and any(other.strength > card.strength for other in of_suit(unseen, card.suit))
    ]
    return [Play(card) for card in losers if card.points] if spare else []


def keeps_points_from_a_lost_trick(view: View) -> Answers:
    winners, losers = _last_to_play(view, partner_wins=False)
    cheap = [card for card in losers if not card.points]
    has_rubbish = any(card.suit is not view.board.trump and card.suit != view.marker for card in cheap)
    return [Play(card) for card in cheap] if has_rubbish and not winners else []


def plays_on_when_settled(view: View) -> Answers:
    if not is_settled(view.board):
        return []
    winners, _ = _last_to_play(view, partner_wins=False)
    is_rich = sum(card.points for card in view.board.trick) >= 2
    takes = [Play(card) for card in winners if is_rich]
    return list(takes) or gives_points_to_partner(view) or keeps_points_from_a_lost_trick(view)


def _longest(view: View) -> tuple[Card, ...]:
    return max((of_suit(view.cards, card.suit) for card in view.cards), key=len)


def _is_weak(view: View) -> bool:
    return len(_longest(view)) <= 2 and all(card.rank is not Rank.JACK for card in view.cards)


def leaves_partners_call(view: View) -> Answers:
    applies = view.board.phase is Phase.AUCTION and view.board.auction.holder is view.seat.partner
    return [Say.PASS] if applies and _is_weak(view) else []


def drops_out_on_a_weak_hand(view: View) -> Answers:
    applies = view.board.phase is Phase.AUCTION and (view.board.auction.bid or 0) >= 18
    return [Say.PASS] if applies and _is_weak(view) and Say.PASS in view.legal else []


def does_not_bluff(view: View) -> Answers:
    applies = view.board.phase is Phase.AUCTION and Say.PASS in view.legal
    return [Say.PASS] if applies and _is_weak(view) and sum(card.points for card in view.cards) <= 1 else []


def opens_a_strong_suit(view: View) -> Answers:
    suit = _longest(view)
    is_strong = len(suit) >= 3 and any(card.rank is Rank.JACK for card in suit)
    applies = view.board.phase is Phase.AUCTION and view.board.auction.bid is None
    return (
        [bid for bid in view.legal if isinstance(bid, Bid) and bid.number <= 20]
        if applies and is_strong
        else []
    )


def makes_the_long_suit_trump(view: View) -> Answers:
    suit = _longest(view)
    is_clear = len(suit) >= 3 and any(card.points >= 2 for card in suit)
    return [Trump(suit[0].suit)] if view.board.phase is Phase.TRUMP and is_clear else []


def doubles_only_when_ahead(view: View) -> Answers:
    doubles = [action for action in view.legal if "double" in str(action)]
    is_even = _is_weak(view) and (view.board.auction.bid or 0) <= 18
    return [action for action in view.legal if action not in doubles] if doubles and is_even else []


def declares_no_hopeless_set(view: View) -> Answers:
    open_suits = {card.suit for card in view.cards if Card(Rank.JACK, card.suit) not in view.cards}
    return [Say.PASS] if view.board.phase is Phase.SINGLE and len(open_suits) >= 2 else []


def declares_a_marriage(view: View) -> Answers:
    return [Say.MARRIAGE] if Say.MARRIAGE in view.legal else []


HABITS: tuple[Callable[[View], Answers], ...] = (
    leaves_partners_winner,
    gives_points_to_partner,
    keeps_points_from_a_lost_trick,
    plays_on_when_settled,
    leaves_partners_call,
    drops_out_on_a_weak_hand,
    does_not_bluff,
    opens_a_strong_suit,
    makes_the_long_suit_trump,
    doubles_only_when_ahead,
    declares_no_hopeless_set,
    declares_a_marriage,
)


def draw(seed: int) -> Iterator[str]:
    """Lines of the suite: at most one position for each habit from any hand."""
    rng, player = Random(seed), make_player("beginner", seed)
    wanted = Counter(dict.fromkeys(HABITS, POSITIONS_PER_HABIT))
    while wanted.total():
        preset = rng.choice(["classic", *PRESETS])
        hand, found = Hand.start(PRESETS[preset], Deal.shuffled(rng.choice(list(Seat)), rng)), {}
        while hand.turn is not None:
            view = hand.view(hand.turn)
            for habit in +wanted:
                if 0 < len(right := habit(view)) < len(view.legal):
                    found[habit] = view_to_json(view) | {"rules": {"preset": preset}}, right
            hand = hand.apply(player.choose(view))
        for habit, (seen, right) in found.items():
            wanted[habit] -= 1
            line = {"habit": habit.__name__, "right": [str(action) for action in right], "view": seen}
            yield json.dumps(line, separators=(",", ":"))


def score(player: Player, suite: Path = SUITE) -> dict[str, list[bool]]:
    """For each habit, whether the player gets each position right."""
    marks: dict[str, list[bool]] = {}
    for line in suite.read_text().splitlines():
        position = json.loads(line)
        action = player.choose(view_from_json(position["view"]))
        marks.setdefault(position["habit"], []).append(str(action) in position["right"])
    return marks


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--suite", type=Path, default=SUITE)
    parser.add_argument("--draw", type=int, metavar="SEED", help="write a new suite first")
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    if args.draw is not None:
        args.suite.write_text("".join(f"{line}\n" for line in draw(args.draw)))
    marks = score(make_player(args.level, seed=0), args.suite)
    marks["all"] = [mark for habit in marks.values() for mark in habit]
    for habit, results in marks.items():
        print(f"{habit:32} {sum(results)} of {len(results)}")
