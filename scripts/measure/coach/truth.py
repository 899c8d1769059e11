"""Checks a hint's reason against the real, hidden cards, with code that shares nothing with the coach's."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random

from twentynine.coach.reasons import Reason, Why
from twentynine.rules import Action, Bid, Board, Card, Hand, NoSuit, Phase, Play, Say, Seat, Suit, Trump

ORDER = "78QKTA9J"
POINTS = {"J": 3, "9": 2, "A": 1, "T": 1}

# These may be true, but they say only that the choice does not matter, or that the card spares a better one.
CATCH_ALLS = {Why.SETTLED, Why.EQUAL_CARDS, Why.KEEPS_POINTS}


def is_true(hand: Hand, action: Action, reason: Reason) -> bool:
    """`hand` is the position in which the seat on turn is told to take `action`."""
    truth = Truth(hand, action, reason)
    return all(CHECKS[why](truth) for why in (reason.why, reason.moot) if why) and has_true_heights(truth)


class Truth:
    """A position with every card in sight, and one action of the seat on turn."""

    def __init__(self, hand: Hand, action: Action, reason: Reason) -> None:
        assert hand.turn is not None
        self.hand, self.board, self.action, self.seat = hand, hand.board, action, hand.turn
        self.reason, self.n = reason, reason.number
        self.dealt, self.held = hand.dealt(self.seat), hand.held(self.seat)
        self.playable = [each.card for each in hand.legal if isinstance(each, Play)]
        self.rivals = (self.seat.clockwise(1), self.seat.clockwise(3))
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
    def trump(self) -> object:
        marker = self.hand.marker
        return None if self.board.soloist else marker.suit if isinstance(marker, Card) else marker

    @property
    def kept(self) -> list[Card]:
        """The rest of the played card's suit, in the seat's hand."""
        return [card for card in suited(self.held, self.own.suit) if card != self.own]

    def height(self, card: Card) -> int:
        return ORDER.index(card.rank) * (-1 if self.board.shown is NoSuit.REVERSE else 1)

    def above(self, card: Card) -> list[Card]:
        return [each for each in suited(self.out, card.suit) if self.height(each) > self.height(card)]

    def endings(self, hand: Hand | None = None) -> list[Board]:
        """The board at every way in which this trick can end."""
        hand = hand or self.hand.apply(self.action)
        if len(hand.board.tricks) > len(self.board.tricks):
            return [hand.board]
        return [board for action in hand.legal for board in self.endings(hand.apply(action))]

    def winners(self) -> set[Seat]:
        return {board.tricks[-1].winner for board in self.endings()}

    def leads_after(self, action: Action, hand: Hand | None = None) -> Seat | None:
        board = (hand or self.hand).apply(action).board
        return board.winning_seat if board.trick else board.tricks[-1].winner

    def card_is_winning_for(self, *seats: Seat) -> bool:
        player = self.board.trick_seats[self.board.trick.index(self.card)]
        return player is self.board.winning_seat and player in seats

    def beats_theirs(self) -> bool:
        return self.card_is_winning_for(*self.rivals) and self.leads_after(self.action) is self.seat

    def leaves_partner_ahead(self) -> bool:
        partner = self.seat.partner
        return self.card_is_winning_for(partner) and self.leads_after(self.action) is partner

    def is_yet_to_play(self, *seats: Seat) -> bool:
        return any(seat in self.endings()[0].tricks[-1].seats[len(self.board.trick) + 1 :] for seat in seats)

    def heads_its_suit(self) -> bool:
        suit = suited(self.dealt, self.card.suit)
        return self.card == max(suit, key=self.height) and len(suit) == self.n

    def is_cheapest(self) -> bool:
        return points([self.own]) == min(points([card]) for card in self.playable)

    def is_chosen(self) -> bool:
        return self.action == Trump(self.card.suit)

    def leads_with_so_many_out(self) -> bool:
        return not self.board.trick and len(suited(self.out, self.own.suit)) == self.n

    def keeps_card(self) -> bool:
        return self.card in self.playable and self.card != self.own

    def has_shown_out(self, seat: Seat) -> bool:
        """Of the played card's suit, by failing to follow it or because every one of them is in sight."""
        return not suited(self.hand.held(seat), self.own.suit)


def suited(cards: Iterable[Card], suit: object) -> list[Card]:
    return [card for card in cards if card.suit == suit]


def points(cards: Iterable[Card]) -> int:
    return sum(POINTS.get(card.rank, 0) for card in cards)


def jacks(cards: Iterable[Card]) -> int:
    return sum(card.rank == "J" for card in cards)


def has_true_heights(t: Truth) -> bool:
    """A ceiling must fit the advice beside it. `measure_coach ceilings` tests it against later hints."""
    ceiling, price = t.reason.ceiling, t.reason.price
    if t.board.phase is not Phase.AUCTION or t.reason.why is Why.PARTNER_HAS_CALL:
        return not ceiling and not price
    if t.action is Say.PASS:
        calls = [t.hand.apply(each).board.auction.bid or 0 for each in t.hand.legal if each is not Say.PASS]
        return price == min(calls, default=0) and (ceiling == 0 or ceiling < price)
    after = t.hand.apply(t.action)
    if not price:
        return ceiling >= (after.board.auction.bid or 0)
    while after.board.phase is Phase.AUCTION and after.turn is t.seat.partner:
        after = after.apply(Say.PASS)
    return after.board.caller is t.seat and after.board.bid == price


def is_richest(t: Truth) -> bool:
    others = (points(suited(t.dealt, suit)) for suit in Suit if suit != t.card.suit)
    return t.is_chosen() and points(suited(t.dealt, t.card.suit)) == t.n > max(others)


def is_highest(t: Truth) -> bool:
    longest = [card for card in t.dealt if t.lengths[card.suit] == max(t.lengths.values())]
    return t.is_chosen() and t.card in longest and t.height(t.card) == max(map(t.height, longest))


def lacks_top(t: Truth) -> bool:
    is_longest = t.lengths[t.card.suit] == t.n == max(t.lengths.values())
    return is_longest and t.card.rank in "J9" and t.card not in t.dealt


def partner_bid_highest(t: Truth) -> bool:
    calls = [move for move in t.hand.moves if move.action is not Say.PASS]
    numbers = [move.action.number for move in calls if isinstance(move.action, Bid)]
    return calls[-1].seat is t.seat.partner and numbers[-1] == t.n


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
        on_table = [each for each in suited(t.board.trick, card.suit) if t.height(each) > t.height(card)]
        return card.suit, points([card]), t.above(card), on_table

    return len(t.hand.legal) == len(t.playable) > 1 and all(
        standing(c) == standing(t.own) for c in t.playable
    )


def reaches_target(t: Truth) -> bool:
    assert t.board.caller is not None and t.board.target is not None
    team, target = t.seat.team, t.board.target
    needed = target if t.board.caller.team is team else t.board.rules.total_points - target + 1
    least = min(board.points.of(team) for board in t.endings())
    return t.winners() == {t.seat} and t.board.points.of(team) < t.n == needed <= least


def can_trump_after_asking(t: Truth) -> bool:
    return t.card.suit == t.trump and t.leads_after(Play(t.card), t.hand.apply(Say.ASK)) is t.seat


def needs_a_trump(t: Truth) -> bool:
    asked = t.hand.apply(Say.ASK)
    plays = [each for each in asked.legal if isinstance(each, Play)]
    winning = [each.card for each in plays if t.leads_after(each, asked) is t.seat]
    return t.card_is_winning_for(*t.rivals) and all(card.suit == t.trump for card in winning)


def is_hidden_call_of_ours(t: Truth) -> bool:
    return t.board.shown is None and not t.board.soloist and t.board.caller in (t.seat, t.seat.partner)


def leads_trump(t: Truth) -> bool:
    return t.leads_with_so_many_out() and t.n > 0 and t.own.suit == t.trump


def leads_top_card(t: Truth) -> bool:
    return not t.board.trick and not t.above(t.own)


def is_last_of_suit(t: Truth) -> bool:
    return not t.kept and bool(suited(t.out, t.own.suit))


def lacks_points(t: Truth) -> bool:
    return not points([t.own])


CHECKS: dict[Why, Callable[[Truth], object]] = {
    Why.TRUMP_SUIT: lambda t: t.heads_its_suit() and t.n > 1,
    Why.TOP_PAIR: lambda t: {"J", "9"} <= {card.rank for card in suited(t.dealt, t.card.suit)},
    Why.MANY_JACKS: lambda t: jacks(t.dealt) == t.n > 1,
    Why.MANY_POINTS: lambda t: points(t.dealt) == t.n and len(t.dealt) == 4,
    Why.LONE_JACK: lambda t: (
        t.card in t.dealt and jacks([t.card]) == jacks(t.dealt) == 1 and points(t.dealt) == t.n
    ),
    Why.PARTNER_HAS_CALL: partner_bid_highest,
    Why.NO_JACK: lambda t: not jacks(t.dealt) and max(t.lengths.values()) < 3 and points(t.dealt) == t.n,
    Why.NO_SUIT: lambda t: len(t.lengths) == len(t.dealt) == 4,
    Why.FEW_POINTS: lambda t: points(t.dealt) == t.n,
    Why.SHORT_SUIT: lambda t: t.heads_its_suit() and t.n == max(t.lengths.values()),
    Why.LACKS_TOP: lacks_top,
    Why.LONGEST_SUIT: lambda t: (
        t.heads_its_suit()
        and t.is_chosen()
        and all(length < t.n for suit, length in t.lengths.items() if suit != t.card.suit)
    ),
    Why.RICHEST_SUIT: is_richest,
    Why.HIGHEST_SUIT: is_highest,
    Why.WEAK_SUITS: lambda t: max(t.lengths.values()) == t.n and str(t.action).startswith("seventh"),
    Why.SET_HAS_GAP: lambda t: any(t.card in t.above(card) for card in t.dealt),
    Why.ALL_WINNERS: lambda t: not any(t.above(card) for card in t.dealt),
    Why.MARRIAGE: lambda t: t.hand.apply(t.action).board.target == t.n != t.board.target,
    Why.SETTLED: is_settled,
    Why.EQUAL_CARDS: are_equals,
    Why.ASK_AND_TRUMP: can_trump_after_asking,
    Why.ASK_AND_HOPE: needs_a_trump,
    Why.ASK_TO_COUNT: lambda t: t.action is Say.ASK and is_hidden_call_of_ours(t) and t.board.bid == t.n,
    Why.LAST_OF_SUIT: lambda t: is_last_of_suit(t) and t.own.suit != t.trump and suited(t.held, t.trump),
    Why.CLEARS_SUIT: lambda t: is_last_of_suit(t) and t.board.shown is None and not t.board.soloist,
    Why.KEEPS_WINNER: lambda t: t.keeps_card() and not t.above(t.card),
    Why.KEEPS_TRUMP: lambda t: t.keeps_card() and t.card.suit == t.trump != t.own.suit,
    Why.KEEPS_POINTS: lambda t: t.keeps_card() and points([t.card]) > points([t.own]),
    Why.TOP_TRUMP: lambda t: leads_trump(t) and t.board.shown and not t.above(t.own),
    Why.DRAW_TRUMPS: lambda t: leads_trump(t) and t.board.shown,
    Why.HIDDEN_TRUMP: lambda t: leads_trump(t) and not t.board.shown,
    Why.CASH_WINNER: lambda t: leads_top_card(t) and t.leads_with_so_many_out() and t.n > 0,
    Why.FORCE_TRUMP: lambda t: leads_top_card(t) and any(map(t.has_shown_out, t.rivals)),
    Why.PARTNER_IS_OUT: lambda t: not t.board.trick and t.has_shown_out(t.seat.partner),
    Why.DRIVE_OUT: lambda t: not t.board.trick and any(t.above(card) == [t.card] for card in t.kept),
    Why.FIND_TRUMP: lambda t: t.leads_with_so_many_out() and is_hidden_call_of_ours(t),
    Why.SHORTENS_SUIT: lambda t: t.kept == [t.card] and t.own.suit != t.trump and suited(t.held, t.trump),
    Why.SAFE_LEAD: lambda t: not t.board.trick and not points([t.own, *t.kept]) and t.card in t.above(t.own),
    Why.REACHES_TARGET: reaches_target,
    Why.SURE_POINTS: lambda t: (
        t.winners() == {t.seat} and min(points(board.tricks[-1].cards) for board in t.endings()) >= t.n > 0
    ),
    Why.SURE_TRICK: lambda t: t.winners() == {t.seat},
    Why.TRUMPS_IN: lambda t: t.beats_theirs() and t.own.suit == t.trump,
    Why.BEATS_CHEAPLY: lambda t: t.beats_theirs() and any(t.height(c) > t.height(t.own) for c in t.kept),
    Why.TAKES_LEAD: lambda t: t.beats_theirs() and len(t.above(t.own)) == t.n > 0,
    Why.OVERTAKES: lambda t: (
        t.card_is_winning_for(t.seat.partner)
        and t.leads_after(t.action) is t.seat
        and t.is_yet_to_play(*t.rivals)
    ),
    Why.TOP_OF_SUIT: lambda t: not t.above(t.own),
    Why.FEED_PARTNER: lambda t: (
        t.leaves_partner_ahead() and t.winners() == {t.seat.partner} and points([t.own])
    ),
    Why.LEAVE_TO_PARTNER: lambda t: t.leaves_partner_ahead() and t.winners() == {t.seat.partner},
    Why.PARTNER_AHEAD: lambda t: t.leaves_partner_ahead(),
    Why.BACK_PARTNER: lambda t: t.leaves_partner_ahead() and points([t.own]),
    Why.PARTNER_UNSURE: lambda t: (
        t.leaves_partner_ahead() and t.is_yet_to_play(*t.rivals) and lacks_points(t) and points(t.playable)
    ),
    Why.PARTNER_TO_COME: lambda t: (
        t.card_is_winning_for(*t.rivals) and t.is_yet_to_play(t.seat.partner) and not t.is_cheapest()
    ),
    Why.TRICK_LOST: lambda t: (
        t.card_is_winning_for(*t.rivals) and t.winners() <= set(t.rivals) and t.is_cheapest()
    ),
    Why.CANNOT_BEAT: lambda t: (
        t.card_is_winning_for(*t.rivals)
        and t.is_cheapest()
        and all(t.leads_after(Play(card)) in t.rivals for card in t.playable)
    ),
    Why.STAYS_HIDDEN: lambda t: Say.ASK in t.hand.legal and points([*t.board.trick, t.own]) == t.n,
    Why.HIGHER_IS_OUT: lambda t: (
        all(t.card in t.above(card) for card in (t.own, *t.kept)) and lacks_points(t)
    ),
}
