"""A match as a record, and back."""

from typing import Any

from twentynine.records.errors import Fault, RecordError
from twentynine.records.fields import FORMAT, Fields
from twentynine.records.notation import (
    marker_rank_to_json,
    parse_card,
    parse_move,
    parse_seat,
    with_marker_rank,
)
from twentynine.records.options import rules_from_json, rules_to_json
from twentynine.rules import BadDeal, Deal, Hand, IllegalAction, Match, Seat

MAX_HANDS = 2000


def record_from_match(match: Match) -> dict[str, Any]:
    hands = [
        {
            "dealer": str(hand.deal.dealer),
            "deal": {str(seat): [str(card) for card in hand.deal.of(seat)] for seat in Seat},
            "actions": [str(move) for move in hand.moves],
            **marker_rank_to_json(hand.marker_rank),
        }
        for hand in match.hands
    ]
    return {"format": FORMAT, "rules": rules_to_json(match.rules), "hands": hands}


def match_from_record(record: object) -> Match:
    """Plays a record through the rules. Raises RecordError."""
    if isinstance(record, list):
        raise RecordError(
            Fault.MALFORMED, "a list is not a record; several go in a .jsonl file, one on each line"
        )
    fields = Fields(record, "a record")
    fields.check_format()
    match = Match(rules_from_json(fields.optional("rules")))
    hands = fields.items("hands")
    if len(hands) > MAX_HANDS:
        raise RecordError(Fault.TOO_LARGE, f"it has {len(hands):,} hands, over the limit of {MAX_HANDS:,}")
    for number, written in enumerate(hands, 1):
        try:
            match = _with_hand(match, Fields(written, "a hand"))
        except RecordError as error:
            raise error.in_hand(number) from None
    return match


def _with_hand(match: Match, fields: Fields) -> Match:
    try:
        match = match.deal(_deal(fields))
    except IllegalAction as error:
        raise RecordError(Fault.ILLEGAL, str(error)) from None
    hand, rank = match.hand, fields.optional("marker_rank")
    for number, written in enumerate(fields.items("actions"), 1):
        try:
            hand = _with_move(hand, written, rank)
        except RecordError as error:
            raise error.at_action(number, written) from None
    return Match(match.rules, (*match.hands[:-1], hand), match.score_before)


def _deal(hand: Fields) -> Deal:
    dealer = parse_seat(hand.required("dealer"))
    seats = Fields(hand.required("deal"), "the deal", Fault.BAD_DEAL)
    written = {seat: seats.items(seat) for seat in Seat}
    try:
        return Deal.from_hands(dealer, {seat: [parse_card(card) for card in written[seat]] for seat in Seat})
    except (BadDeal, RecordError) as error:
        raise RecordError(Fault.BAD_DEAL, f"in the deal, {error}") from None


def _with_move(hand: Hand, written: object, marker_rank: object) -> Hand:
    move = parse_move(written)
    if hand.turn not in (None, move.seat):
        raise RecordError(Fault.ILLEGAL, f"it is {hand.turn}'s turn, not {move.seat}'s")
    try:
        return hand.apply(with_marker_rank(move.action, marker_rank))
    except IllegalAction as error:
        raise RecordError(Fault.ILLEGAL, str(error)) from None
