"""Checks a reason's cards and figures against the real deal, sharing no code with the coach."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random

from twentynine.coach.reasons import Has, Reason, Why
from twentynine.rules import Action, Bid, Card, Hand, NoSuit, Phase, Play, Say, Seat, Seventh, Trump

ORDER = "78QKTA9J"
POINTS = {"J": 3, "9": 2, "A": 1, "T": 1}

# These may be true, but they say only that the choice does not matter.
CATCH_ALLS = {Why.SETTLED, Why.EQUAL_CARDS}


def is_true(hand: Hand, action: Action, reason: Reason) -> bool:
    """`hand` is the position in which the seat on turn is told to take `action`."""
    t, holding = Truth(hand, action, reason), reason.holding
    has_a_rival = reason.rival != action and reason.rival in hand.legal
    if not (has_a_rival or reason.why in (*CATCH_ALLS, Why.MARRIAGE)) or not CHECKS[reason.why](t):
        return False
    seat = t.seat if reason.lacking > 0 else t.opponents[0]
    if reason.lacking and t.needs(seat) - t.board.points.of(seat.team) != abs(reason.lacking):
        return False
    held = holding and Truth(hand, action, reason._replace(card=holding.card, number=holding.number))
    return not holding or not held or bool(HOLDINGS[holding.has](held))


class Truth:
    """A position with every card in sight, and two actions of the seat on turn."""

    def __init__(self, hand: Hand, action: Action, reason: Reason) -> None:
        assert hand.turn is not None
        self.hand, self.board, self.action, self.seat = hand, hand.board, action, hand.turn
        self.reason, self.n, self.rival = reason, reason.number, reason.rival or action
        self.dealt, self.held = hand.dealt(self.seat), hand.held(self.seat)
        self.opponents = (self.seat.clockwise(1), self.seat.clockwise(3))
        self.lengths = Counter(card.suit for card in self.dealt)
        others = (card for seat in Seat if seat is not self.seat for card in hand.deal.of(seat))
        self.out = [card for card in others if card not in self.board.played]

    @property
    def card(self) -> Card:
        assert self.reason.card is not None
        return self.reason.card

    @property
    def own(self) -> Card:
        assert isinstance(self.action, Play)
        return self.action.card

    @property
    def other(self) -> Card:
        assert isinstance(self.rival, Play)
        return self.rival.card

    @property
    def trump(self) -> object:
        marker = self.hand.marker
        return None if self.board.soloist else marker.suit if isinstance(marker, Card) else marker

    @property
    def richer_by(self) -> int:
        return points([self.own]) - points([self.other])

    def height(self, card: Card) -> int:
        return ORDER.index(card.rank) * (-1 if self.board.shown is NoSuit.REVERSE else 1)

    def tops(self, card: Card, lower: Card) -> bool:
        return card.suit == lower.suit and self.height(card) > self.height(lower)

    def above(self, card: Card) -> list[Card]:
        return [each for each in self.out if self.tops(each, card)]

    def leads_after(self, action: Action) -> bool:
        board = self.hand.apply(action).board
        return (board.winning_seat if board.trick else board.tricks[-1].winner) is self.seat

    def only_own_leads(self) -> bool:
        return self.leads_after(self.action) and not self.leads_after(self.rival)

    def card_leads_for(self, *seats: Seat) -> bool:
        player = self.board.trick_seats[self.board.trick.index(self.card)]
        return player is self.board.winning_seat and player in seats

    def is_yet_to_play(self, *seats: Seat) -> bool:
        return any(seat not in self.board.trick_seats for seat in seats)

    def heads_its_suit(self) -> bool:
        suit = suited(self.dealt, self.card.suit)
        return self.card == max(suit, key=self.height) and len(suit) == self.n

    def is_chosen(self) -> bool:
        return self.action == Trump(self.card.suit)

    def rival_suit(self) -> list[Card]:
        assert isinstance(self.rival, Trump)
        return suited(self.dealt, self.rival.choice)

    def call_after(self, action: Action) -> int:
        return self.hand.apply(action).board.auction.bid or 0

    def doubles_after(self, action: Action) -> int:
        """Leaving aside the extra stake of a high call."""
        board = self.hand.apply(action).board
        return max(board.auction.stake, board.doubling)

    def raises_stake(self, action: Action) -> bool:
        return "double" in str(action) and self.doubles_after(action) > 1

    def needs(self, seat: Seat) -> int:
        assert self.board.caller is not None and self.board.target is not None
        total = 28 + self.board.rules.last_trick_point
        return self.board.target if self.board.caller.team is seat.team else total - self.board.target + 1

    def is_hidden(self) -> bool:
        return self.board.shown is None and self.board.soloist is None

    def we_call(self) -> bool:
        return self.board.caller in (self.seat, self.seat.partner)

    def knows_of_a_reverse(self) -> bool:
        return self.is_hidden() and self.board.caller is self.seat and self.trump is NoSuit.REVERSE


def suited(cards: Iterable[Card], suit: object) -> list[Card]:
    return [card for card in cards if card.suit == suit]


def points(cards: Iterable[Card]) -> int:
    return sum(POINTS.get(card.rank, 0) for card in cards)


def ranked(cards: Iterable[Card], ranks: str) -> int:
    return sum(card.rank in ranks for card in cards)


def has_marriage(t: Truth) -> bool:
    call = t.action.number if isinstance(t.action, Bid) else t.board.auction.bid
    married = t.board._replace(caller=t.seat, bid=call, married=t.seat)
    is_held = ranked(suited(t.dealt, t.card.suit), "KQ") == 2 and t.board.rules.marriage != "off"
    return is_held and married.target is not None and married.target + t.n == call and t.n > 0


def is_last_bid(t: Truth) -> bool:
    after = t.hand.apply(t.action)
    while after.board.phase is Phase.AUCTION and after.turn is t.seat.partner:
        after = after.apply(Say.PASS)
    return after.board.caller is t.seat and after.board.bid == t.n


def bid_highest(t: Truth, *seats: Seat) -> bool:
    calls = [move for move in t.hand.moves if move.action is not Say.PASS]
    numbers = [move.action.number for move in calls if isinstance(move.action, Bid)]
    return calls[-1].seat in seats and numbers[-1] == t.n


def is_settled(t: Truth) -> bool:
    changes = set()
    for rng in map(Random, range(4)):
        hand = t.hand
        while not hand.is_over:
            hand = hand.apply(rng.choice(hand.legal))
        changes.add(hand.change)
    return len(changes) == 1


def are_equals(t: Truth) -> bool:
    def standing(card: Card) -> object:
        return (
            card.suit,
            points([card]),
            t.above(card),
            [each for each in t.board.trick if t.tops(each, card)],
        )

    return all(isinstance(each, Play) and standing(each.card) == standing(t.own) for each in t.hand.legal)


def is_still_short(t: Truth, seat: Seat) -> bool:
    return t.board.points.of(seat.team) < t.n == t.needs(seat) and t.board.shown is not None


def is_a_lead(t: Truth) -> bool:
    return not t.board.trick


def can_wait(t: Truth) -> bool:
    return t.other in t.held and len(t.board.tricks) < 7


HOLDINGS: dict[Has, Callable[[Truth], object]] = {
    Has.SUIT: lambda t: t.heads_its_suit() and t.n > 1,
    Has.TOP_PAIR: lambda t: ranked(suited(t.dealt, t.card.suit), "J9") == 2,
    Has.MARRIAGE: has_marriage,
    Has.JACKS: lambda t: ranked(t.dealt, "J") == t.n > 1,
    Has.POINTS: lambda t: points(t.dealt) == t.n > 1 and len(t.dealt) == 4,
    Has.LONE_JACK: lambda t: t.card in t.dealt and t.card.rank == "J" and points(t.dealt) == t.n,
    Has.LOW_CARDS: lambda t: ranked(t.dealt, "78") == t.n > 1 and t.board.rules.reverse,
    Has.NO_JACK: lambda t: (
        not ranked(t.dealt, "J") and max(t.lengths.values()) < 3 and points(t.dealt) == t.n
    ),
    Has.NO_SUIT: lambda t: len(t.lengths) == len(t.dealt) == 4,
    Has.SHORT_SUIT: lambda t: t.heads_its_suit() and t.n == max(t.lengths.values()),
    Has.NO_TOP: lambda t: t.lengths[t.card.suit] == t.n > 2 and t.card.rank in "J9" and t.card not in t.dealt,
}

CHECKS: dict[Why, Callable[[Truth], object]] = {
    Why.WORTH_A_CALL: lambda t: (
        t.action is not Say.PASS and t.reason.ceiling >= t.n == t.call_after(t.action)
    ),
    Why.LAST_BID: is_last_bid,
    Why.COMPETES: lambda t: t.rival is Say.PASS and bid_highest(t, *t.opponents),
    Why.TOO_HIGH: lambda t: t.action is Say.PASS and t.reason.ceiling < t.n == t.call_after(t.rival),
    Why.DEFENDS: lambda t: t.action is Say.PASS and bid_highest(t, *t.opponents),
    Why.PARTNER_HAS_CALL: lambda t: t.action is Say.PASS and bid_highest(t, t.seat.partner),
    Why.NO_JUMP: lambda t: t.call_after(t.action) == t.n < t.call_after(t.rival),
    Why.ODDS_ON: lambda t: t.raises_stake(t.action),
    Why.NEEDS_SWING: lambda t: t.raises_stake(t.action),
    Why.KEEPS_STAKE: lambda t: t.raises_stake(t.rival) and not t.raises_stake(t.action),
    Why.UNDOUBLES: lambda t: (
        t.action == Bid(t.n) and t.doubles_after(t.action) == 1 < t.doubles_after(t.rival)
    ),
    Why.LONGER_SUIT: lambda t: t.is_chosen() and t.heads_its_suit() and t.n > len(t.rival_suit()),
    Why.HIGHER_SUIT: lambda t: (
        t.is_chosen() and t.card in t.dealt and all(t.height(c) < t.height(t.card) for c in t.rival_suit())
    ),
    Why.STRONGER_SUIT: lambda t: (
        t.is_chosen() and points(suited(t.dealt, t.card.suit)) > points(t.rival_suit())
    ),
    Why.MARRIAGE_SUIT: lambda t: t.is_chosen() and has_marriage(t),
    Why.KNOWN_SUIT: lambda t: t.is_chosen() and t.heads_its_suit() and t.n > 1,
    Why.WEAK_SUITS: lambda t: isinstance(t.action, Seventh) and max(t.lengths.values()) < 3,
    Why.REVERSE_SUITS: lambda t: t.action == Trump(NoSuit.REVERSE) and ranked(t.dealt, "78QK") == t.n > 1,
    Why.NO_TRUMP_SUITS: lambda t: t.action == Trump(NoSuit.NONE) and ranked(t.dealt, "J9") == t.n > 1,
    Why.SET_HAS_GAP: lambda t: any(t.card in t.above(card) for card in t.dealt),
    Why.SUITS_RUN: lambda t: t.action is Say.SINGLE and any(t.above(card) for card in t.dealt),
    Why.ALL_WINNERS: lambda t: not any(t.above(card) for card in t.dealt),
    Why.MARRIAGE: lambda t: t.hand.apply(t.action).board.target == t.n != t.board.target,
    Why.SETTLED: is_settled,
    Why.EQUAL_CARDS: are_equals,
    Why.REACHES_TARGET: lambda t: is_still_short(t, t.seat),
    Why.DENIES_TARGET: lambda t: is_still_short(t, t.opponents[0]),
    Why.KEEPS_MARRIAGE: lambda t: t.card == t.other and ranked(suited(t.held, t.card.suit), "KQ") == 2,
    Why.SHOWS_TRUMP: lambda t: t.is_hidden() and t.we_call(),
    Why.AVOIDS_VOID: lambda t: t.is_hidden() and not t.we_call(),
    Why.SEEKS_VOID: lambda t: t.is_hidden() and t.action is not Say.ASK,
    Why.ASKS_TO_WIN: lambda t: t.action is Say.ASK and t.card_leads_for(*t.opponents),
    Why.ASKS_TO_REVERSE: lambda t: t.action is Say.ASK and t.knows_of_a_reverse(),
    Why.STAYS_HIDDEN: lambda t: t.rival is Say.ASK,
    Why.ASKS_LATER: lambda t: t.rival is Say.ASK,
    Why.TRUMPS_IN: lambda t: t.card_leads_for(*t.opponents) and t.only_own_leads() and t.own.suit == t.trump,
    Why.TAKES_TRICK: lambda t: t.card_leads_for(*t.opponents) and t.only_own_leads(),
    Why.CONTESTS: lambda t: (
        t.only_own_leads() and t.card in t.above(t.own) and t.is_yet_to_play(*t.opponents)
    ),
    Why.PLAYS_HIGH: lambda t: (
        t.card in t.above(t.other) and t.card not in t.above(t.own) and t.is_yet_to_play(*t.opponents)
    ),
    Why.OVERTAKES: lambda t: (
        t.card_leads_for(t.seat.partner) and t.only_own_leads() and t.is_yet_to_play(*t.opponents)
    ),
    Why.FEEDS: lambda t: t.card_leads_for(t.seat.partner) and t.richer_by > 0,
    Why.FEEDS_AHEAD: lambda t: t.is_yet_to_play(t.seat.partner) and t.richer_by > 0,
    Why.BANKS: lambda t: t.richer_by > 0 and t.leads_after(t.action),
    Why.SAVES_POINTS: lambda t: t.board.winning_seat in t.opponents and t.richer_by < 0,
    Why.PARTNER_UNSURE: lambda t: (
        t.card_leads_for(t.seat.partner) and t.richer_by < 0 and t.is_yet_to_play(*t.opponents)
    ),
    Why.WINS_CHEAPLY: lambda t: t.leads_after(t.action) and t.tops(t.other, t.own),
    Why.LEAVES_TO_PARTNER: lambda t: t.card_leads_for(t.seat.partner) and not t.leads_after(t.action),
    Why.PLAYS_LOW: lambda t: t.tops(t.other, t.own) and not t.leads_after(t.rival),
    Why.TAKES_LEAD: lambda t: t.leads_after(t.action) and can_wait(t),
    Why.GIVES_LEAD: can_wait,
    Why.PARTNER_LEADS: can_wait,
    Why.DRAWS_TRUMPS: lambda t: (
        is_a_lead(t) and t.own.suit == t.trump != t.other.suit and suited(t.out, t.trump)
    ),
    Why.CASHES: lambda t: is_a_lead(t) and not t.above(t.own),
    Why.KEEPS_LEAD: is_a_lead,
    Why.PARTNER_TRUMPS: lambda t: is_a_lead(t) and t.own.suit != t.other.suit,
    Why.REACHES_PARTNER: lambda t: is_a_lead(t) and t.own.suit != t.other.suit and suited(t.out, t.own.suit),
    Why.AVOIDS_RUFF: lambda t: is_a_lead(t) and t.own.suit != t.other.suit,
    Why.FORCES_TRUMP: lambda t: is_a_lead(t) and not points([t.own]),
    Why.DRIVES_OUT: lambda t: is_a_lead(t) and t.card in t.held and t.tops(t.card, t.own) and t.above(t.card),
    Why.SPARES_TRUMPS: lambda t: is_a_lead(t) and t.other.suit == t.trump != t.own.suit,
    Why.LOSES_CHEAPLY: lambda t: is_a_lead(t) and t.richer_by <= 0,
    Why.BEFORE_REVERSE: lambda t: t.knows_of_a_reverse() and points([t.own]),
    Why.DUCKS: lambda t: t.card in t.above(t.other) and t.richer_by < 0 and t.is_yet_to_play(*t.opponents),
    Why.KEEPS_TRUMP: lambda t: t.other.suit == t.trump != t.own.suit and can_wait(t),
    Why.KEEPS_WINNER: can_wait,
    Why.KEEPS_FOR_REVERSE: lambda t: t.knows_of_a_reverse() and not points([t.other]),
    Why.WAITS: can_wait,
    Why.GUARDS: lambda t: t.card in t.held and t.tops(t.card, t.other) and t.above(t.card),
    Why.EMPTIES_SUIT: lambda t: len(suited(t.held, t.own.suit)) == t.n + 1 <= 2,
    Why.BREAKS_SET: lambda t: (
        t.board.soloist in t.opponents and t.card_leads_for(*t.opponents) and t.only_own_leads()
    ),
    Why.STOPS_SET: lambda t: t.board.soloist in t.opponents and t.card in suited(t.held, t.other.suit),
    Why.FROM_THE_TOP: lambda t: (
        t.board.soloist is t.seat and not t.above(t.own) and t.card in t.above(t.other)
    ),
}
