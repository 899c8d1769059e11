"""Count the won hands that each level puts at risk, in positions drawn from a file of match records.

The right answers come from a plain search through `rules`, which shares no code with the AI's.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from random import Random

from tqdm import tqdm

from twentynine.ai.facts import may_hold
from twentynine.ai.levels import LEVELS, make_player
from twentynine.records import match_from_record
from twentynine.rules import (
    PRESETS,
    Action,
    Board,
    Card,
    Hand,
    Phase,
    Play,
    Result,
    Rules,
    Say,
    Seat,
    Team,
    View,
)
from twentynine.rules.deal import HAND_SIZE
from twentynine.rules.flow import advance
from twentynine.rules.legal import legal_actions
from twentynine.rules.marker import Marker
from twentynine.rules.scoring import is_settled

Holdings = dict[Seat, tuple[Card, ...]]


def winner(board: Board) -> Team | None:
    """The side that has won the hand, as far as the whole table can see."""
    assert board.declarer is not None
    callers = board.declarer.team
    if is_settled(board):
        assert board.target is not None
        return callers if board.points.of(callers) >= board.target else callers.other
    return {Result.MADE: callers, Result.FAILED: callers.other}.get(board.result)


def wins_after(action: Action, board: Board, held: Holdings, marker: Marker | None, team: Team) -> bool:
    """Whether the team wins with all cards open and the best play on both sides."""
    seat = board.turn
    assert seat is not None and board.caller is not None
    if isinstance(action, Play):
        held = held | {seat: tuple(card for card in held[seat] if card != action.card)}
    elif action is Say.ASK and isinstance(marker, Card):
        held = held | {board.caller: (*held[board.caller], marker)}
    board = advance(board, action, marker)
    if board.turn is None or (not board.trick and is_settled(board)):
        return winner(board) is team
    lines = (wins_after(each, board, held, marker, team) for each in legal_actions(board, held[board.turn]))
    return any(lines) if board.turn.team is team else all(lines)


def deals_that_fit(view: View, sizes: dict[Seat, int]) -> list[Holdings]:
    """For a seat that knows the marker."""
    deals: list[Holdings] = [{view.seat: view.held}]
    for seat in Seat:
        if seat is not view.seat:
            possible = may_hold(view, seat)
            deals = [
                deal | {seat: cards}
                for deal in deals
                for cards in combinations(
                    [c for c in possible if not any(c in d for d in deal.values())], sizes[seat]
                )
            ]
    return deals


def settling_cards(view: View) -> list[Action]:
    """The cards that end the trick and leave the hand won."""
    cards = [action for action in view.legal if isinstance(action, Play) and len(view.board.trick) == 3]
    boards = {card: advance(view.board, card, None) for card in cards}
    return [
        card
        for card, board in boards.items()
        if winner(board) is board.tricks[-1].winner.team is view.seat.team
    ]


def sure_actions(hand: Hand, view: View, most_deals: int) -> list[Action]:
    """The actions that win every deal that fits the view. Empty where those deals are too many to try."""
    team, real = view.seat.team, {seat: hand.held(seat) for seat in Seat}
    sure = [action for action in view.legal if wins_after(action, view.board, real, hand.marker, team)]
    deals = deals_that_fit(view, {seat: len(cards) for seat, cards in real.items()}) if sure else []
    if len(deals) > most_deals:
        return []
    Random(0).shuffle(deals)
    return [
        each for each in sure if all(wins_after(each, view.board, deal, hand.marker, team) for deal in deals)
    ]


def replayed(hand: Hand, rules: Rules) -> Iterator[Hand]:
    """The positions of the same call and cards under other rules, for as long as the cards stay legal."""
    board, other = hand.board, Hand.start(rules, hand.deal)
    calls = [move.action for move in hand.moves if move.seat is board.caller and "trump" in str(move.action)]
    cards = [move.action for move in hand.moves if isinstance(move.action, Play) or move.action is Say.ASK]
    if rules == board.rules:
        yield from (each for each in hand.positions() if each.board.phase is Phase.PLAY)
        return
    while other.turn is not None and other.board.phase is not Phase.PLAY:
        bids = [
            each for each in other.legal if other.turn is board.caller and str(each) == f"bid {board.bid}"
        ]
        other = other.apply(
            next(each for each in (*bids, *calls, Say.PASS, *other.legal) if each in other.legal)
        )
    for card in cards:
        for said in (Say.MARRIAGE, Say.ASK, Say.MARRIAGE):
            if said in other.legal and (said is Say.MARRIAGE or card not in other.legal):
                other = other.apply(said)
        if card in other.legal:
            yield other
            other = other.apply(card)
        elif card is not Say.ASK:
            return


def positions(
    hand: Hand, rules: Rules, tricks: int, most_deals: int
) -> Iterator[tuple[str, View, list[Action]]]:
    """Each position in which only some actions are sure: its kind, its view and those actions."""
    for each in replayed(hand, rules):
        assert each.turn is not None
        view, left = each.view(each.turn), HAND_SIZE - len(each.board.tricks)
        if len(view.legal) == 1 or Say.MARRIAGE in view.legal or is_settled(view.board):
            continue
        kind, right = "a card settles the hand", settling_cards(view)
        if not right and left <= tricks and view.marker is not None:
            kind, right = f"sure with {left} tricks left", sure_actions(each, view, most_deals)
        if 0 < len(right) < len(view.legal):
            yield kind, view, right


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("records", type=Path, help="one match record on each line")
    parser.add_argument("--first", type=int, default=0, help="the line to start at, counted from 0")
    parser.add_argument("--count", type=int, default=200, help="of records")
    parser.add_argument("--rules", choices=list(PRESETS), help="in place of the records' own")
    parser.add_argument("--tricks", type=int, default=3, help="the longest ending")
    parser.add_argument("--most-deals", type=int, default=1680, help="leave out endings that more deals fit")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:

    players = {level: make_player(level, 0) for level in LEVELS}
    found: Counter[str] = Counter()
    missed: Counter[tuple[str, str]] = Counter()
    for line in tqdm(args.records.read_text().splitlines()[args.first :][: args.count], unit="record"):
        for hand in match_from_record(json.loads(line)).hands:
            rules = PRESETS.get(args.rules, hand.board.rules)
            for kind, view, right in positions(hand, rules, args.tricks, args.most_deals):
                found[kind] += 1
                missed.update(
                    (kind, level) for level, player in players.items() if player.choose(view) not in right
                )
    for kind, count in sorted(found.items()):
        print(
            f"{kind}: {count} positions; missed by",
            ", ".join(f"{each} {missed[kind, each]}" for each in LEVELS),
        )
