"""A seat's view as a line of the bot protocol, and back."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from twentynine.records.errors import Fault, RecordError
from twentynine.records.fields import FORMAT, Fields, score
from twentynine.records.notation import parse_action, parse_card, parse_marker, parse_move, parse_seat
from twentynine.records.options import rules_from_json, rules_to_json
from twentynine.rules import (
    Action,
    Board,
    Card,
    Marker,
    Move,
    Phase,
    Play,
    Say,
    Seat,
    Seventh,
    Tally,
    Team,
    Trump,
    View,
)
from twentynine.rules.deal import FIRST_CARDS, HAND_SIZE
from twentynine.rules.flow import advance
from twentynine.rules.legal import legal_actions, refusal, why_not
from twentynine.rules.marker import marriage_cards, trump_suit
from twentynine.rules.view import usable_cards

MAX_ACTIONS = 500  # far more than any hand can have


def view_to_json(view: View) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "rules": rules_to_json(view.rules),
        "seat": str(view.seat),
        "dealer": str(view.board.dealer),
        "cards": [str(card) for card in view.cards],
        "actions": [str(move) for move in view.moves],
        "marker": None if view.marker is None else str(view.marker),
        "legal": [str(action) for action in view.legal],
        "score": view.score._asdict(),
    }


def view_from_json(value: object) -> View:
    """The view of the seat on turn, checked against the rules. Raises RecordError."""
    return _view(value, must_be_on_turn=True)


def any_view_from_json(value: object) -> View:
    """The view of any seat in an unfinished hand, checked against the rules. Raises RecordError."""
    return _view(value, must_be_on_turn=False)


def public_view_from_json(value: object) -> View:
    """What all four seats can see of an unfinished hand, checked against the rules. Raises RecordError."""
    fields = Fields(value, "a view")
    fields.check_format()
    board = Board.start(rules_from_json(fields.optional("rules")), parse_seat(fields.required("dealer")))
    moves = _moves(fields.items("actions", required=False))
    marker = _marker(fields.optional("marker"), None, (), moves)
    board = _replayed(board, moves, _known_hands(None, (), moves, marker), None, marker)
    if board.turn is None or marker != board.shown:
        raise _illegal("the hand is over" if board.turn is None else "the marker is not shown yet")
    return View(
        Seat.S, board, (), moves, marker, (), _score(fields.optional("score"), board.rules.match_points)
    )


def _view(value: object, must_be_on_turn: bool) -> View:
    fields = Fields(value, "a view")
    fields.check_format()
    board = Board.start(rules_from_json(fields.optional("rules")), parse_seat(fields.required("dealer")))
    seat = parse_seat(fields.required("seat"))
    cards = tuple(parse_card(card) for card in fields.items("cards"))
    if len(cards) not in (FIRST_CARDS, HAND_SIZE):
        raise RecordError(Fault.BAD_DEAL, f'"cards" must list 4 or 8 cards, not {len(cards)}')
    moves = _moves(fields.items("actions", required=False))
    marker = _marker(fields.optional("marker"), seat, cards, moves)
    hands = _known_hands(seat, cards, moves, marker)
    board = _replayed(board, moves, hands, seat, marker)
    if board.turn is None or (must_be_on_turn and seat is not board.turn):
        raise _illegal(f"it is {board.turn}'s turn, not {seat}'s" if board.turn else "the hand is over")
    _check_position(board, seat, hands, marker)
    legal = _offered(fields, board, usable_cards(board, cards, marker)) if seat is board.turn else ()
    return View(
        seat, board, cards, moves, marker, legal, _score(fields.optional("score"), board.rules.match_points)
    )


def _replayed(
    board: Board,
    moves: Sequence[Move],
    hands: dict[Seat, list[Card]],
    viewer: Seat | None,
    marker: Marker | None,
) -> Board:
    for number, move in enumerate(moves, 1):
        try:
            _check_move(board, move, usable_cards(board, hands[move.seat], marker), viewer, marker)
        except RecordError as error:
            raise error.at_action(number, str(move)) from None
        board = advance(board, move.action, marker)
    return board


def _moves(written: Sequence[object]) -> tuple[Move, ...]:
    if len(written) > MAX_ACTIONS:
        raise RecordError(Fault.TOO_LARGE, f"no hand has {len(written):,} actions")
    moves = []
    for number, text in enumerate(written, 1):
        try:
            moves.append(parse_move(text))
        except RecordError as error:
            raise error.at_action(number, text) from None
    return tuple(moves)


def _marker(
    written: object, seat: Seat | None, cards: Sequence[Card], moves: Sequence[Move]
) -> Marker | None:
    """The marker as given, or as the seat's own choice of trump implies."""
    given = None if written is None else parse_marker(written)
    chosen: Marker | None = None
    for action in (move.action for move in moves if move.seat is seat):
        if isinstance(action, Trump):
            chosen = action.choice
        elif isinstance(action, Seventh) and FIRST_CARDS < action.place <= len(cards):
            chosen = cards[action.place - 1]
    if given and chosen and given != chosen:
        raise RecordError(Fault.ILLEGAL, f"the marker is {given}, but {seat} chose {chosen}")
    return given or chosen


def _known_hands(
    seat: Seat | None, cards: Sequence[Card], moves: Sequence[Move], marker: Marker | None
) -> dict[Seat, list[Card]]:
    """The cards that each seat is known to have been dealt. The rest cannot make a move illegal."""
    hands: dict[Seat, list[Card]] = {other: [] for other in Seat}
    for other, action in moves:
        if isinstance(action, Play):
            hands[other].append(action.card)
        elif isinstance(action, Seventh) and isinstance(marker, Card):
            hands[other].append(marker)
        elif action is Say.MARRIAGE and (trump := trump_suit(marker)):
            hands[other] += marriage_cards(trump)
    return {other: list(cards if other is seat else dict.fromkeys(hands[other])) for other in Seat}


def _check_move(
    board: Board, move: Move, held: Sequence[Card], viewer: Seat | None, marker: Marker | None
) -> None:
    seat, action = move
    if seat is not board.turn:
        raise _illegal(f"it is {board.turn}'s turn, not {seat}'s" if board.turn else "the hand is over")
    if isinstance(action, Trump) and seat is not viewer and board.phase is Phase.TRUMP:
        if action.choice is not None:
            raise _illegal('another seat\'s choice of trump must read "trump ?"')
        return
    if action not in legal_actions(board, held):
        raise _illegal(refusal(board, held, action))
    if action is Say.ASK:
        has_only_the_seventh = (
            board.seventh_is_down and seat is board.caller and len(board.tricks) == HAND_SIZE - 1
        )
        if not board.trick and not has_only_the_seventh:
            raise _illegal(f"{seat} cannot ask when leading")
        if marker is None:
            raise _illegal('trump is shown, but the view has no "marker"')


def _check_position(board: Board, seat: Seat, hands: dict[Seat, list[Card]], marker: Marker | None) -> None:
    dealt = HAND_SIZE if board.fully_dealt else FIRST_CARDS
    if len(hands[seat]) != dealt:
        raise RecordError(
            Fault.BAD_DEAL, f"{seat} has been dealt {dealt} cards by now, not {len(hands[seat])}"
        )
    card, times = Counter(card for hand in hands.values() for card in hand).most_common(1)[0]
    if times > 1:
        raise RecordError(Fault.BAD_DEAL, f"{card} is dealt more than once")
    if crowded := [other for other in Seat if len(hands[other]) > HAND_SIZE]:
        raise RecordError(Fault.BAD_DEAL, f"{crowded[0]} has shown more than {HAND_SIZE} cards")
    if marker is None:
        return
    if not board.knows_marker(seat):
        raise _illegal(f"{seat} cannot know the marker yet")
    choices = legal_actions(board._replace(phase=Phase.TRUMP), ())
    fits = (
        board.seventh is not None
        if isinstance(marker, Card)
        else not board.seventh and Trump(marker) in choices
    )
    if not fits:
        raise _illegal(f"the caller's choice of trump cannot have made {marker} the marker")


def _offered(fields: Fields, board: Board, held: Sequence[Card]) -> tuple[Action, ...]:
    """What the rules allow, in their own order. A view may offer less than that, but not more."""
    legal = legal_actions(board, held)
    if fields.optional("legal") is None:
        return legal
    offered = [parse_action(text) for text in fields.items("legal")]
    if not offered:
        raise RecordError(Fault.MALFORMED, '"legal" offers no action')
    for action in offered:
        if action not in legal:
            raise _illegal(f'"legal" offers {action}, but {why_not(board, held, action)}')
    return tuple(action for action in legal if action in offered)


def _score(written: object, match_points: int) -> Tally:
    fields = Fields({} if written is None else written, '"score"')
    scores = {team: 0 if fields.optional(team) is None else fields.optional(team) for team in Team}
    return Tally(*(score(value, match_points - 1, f"{team}'s score") for team, value in scores.items()))


def _illegal(reason: str) -> RecordError:
    return RecordError(Fault.ILLEGAL, reason)
