"""Seeded hands under random options, for the property tests."""

from contextlib import suppress
from random import Random

from twentynine.rules import BadRules, Bid, Deal, Hand, Match, Rules, Say, Seat
from twentynine.rules.options import OPTION_VALUES, REDEALS


def random_rules(rng):
    while True:
        options = {name: rng.choice(values) for name, values in OPTION_VALUES.items()}
        options["redeals"] = frozenset(reason for reason in REDEALS if rng.random() < 0.25)
        with suppress(BadRules):
            return Rules(**options)


def random_action(rng, legal):
    """Any legal action, but seldom a jump or a set, which would cut most hands short."""
    lowest = min((action.number for action in legal if isinstance(action, Bid)), default=0)

    def weight(action):
        is_jump = isinstance(action, Bid) and action.number > lowest
        return 0.02 if is_jump or action is Say.SINGLE else 1

    return rng.choices(legal, [weight(action) for action in legal])[0]


def played_out(hand, rng):
    while not hand.is_over:
        hand = hand.apply(random_action(rng, hand.legal))
    return hand


def random_hand(seed):
    rng = Random(seed)
    return played_out(Hand.start(random_rules(rng), Deal.shuffled(rng.choice(list(Seat)), rng)), rng)


def random_match(seed, most_actions=300):
    """Stops anywhere, unless a team wins first."""
    rng = Random(seed)
    match = Match(random_rules(rng))
    for _ in range(rng.randint(1, most_actions)):
        if match.winner:
            break
        if not match.hands or match.hand.is_over:
            match = match.deal(Deal.shuffled(match.next_dealer, rng))
        else:
            match = match.apply(random_action(rng, match.hand.legal))
    return match


def views_on_turn(hand):
    return [position.view(position.turn) for position in hand.positions() if position.turn]
