"""Habits of the auction and of doubling. A hand's worth is the bid that it makes about half the time."""

from twentynine.ai import manners
from twentynine.ai.beginner.bidding import best_suit, worth
from twentynine.ai.player import Player
from twentynine.rules import Action, Bid, Phase, Rank, Say, View
from twentynine.rules.auction import Step

# How far a bold player bids above the hand's worth, in a contest and in jumping to open.
BOLD_STRETCH, JUMP_STRETCH = 1.5, 0.7
HIGHEST_STRETCH = 20
# How far the hand's worth must exceed the bid.
BOLD_DOUBLE_MARGIN, CAUTIOUS_MARGIN, CAUTIOUS_DOUBLE_MARGIN = 1.0, 0.5, 3.0
# After trump is chosen, a defender has about an even chance when the bid and its own top cards come to this.
WORTH_DOUBLING = 20.5
DEFENDING_WORTH = {Rank.JACK: 2.5, Rank.NINE: 1.0}


def bold(view: View, action: Action, _: Player) -> Action:
    """Opens one above the least bid with a good hand, and goes a point further against an opponent."""
    auction = view.board.auction
    if view.board.phase is not Phase.AUCTION or _failure_loses_the_match(view):
        return action
    least = view.rules.min_bid
    if action == Bid(least):
        return Bid(least + 1) if least + 1 <= _worth(view) + JUMP_STRETCH else action
    if action is Say.PASS and auction.stake == 1:
        number = least if auction.bid is None else auction.bid + (auction.step is Step.CHALLENGE)
        wish = Say.HOLD if auction.step is Step.ANSWER else Bid(number)
        is_in_reach = number <= min(_worth(view) + BOLD_STRETCH, HIGHEST_STRETCH)
        return wish if is_in_reach and not manners.cost(view, wish) else action
    return _doubled(view, action, BOLD_DOUBLE_MARGIN)


def cautious(view: View, action: Action, _: Player) -> Action:
    """Opens, doubles and outbids the partner only with something to spare.

    It still contests an opponent's call as the plain player does, since giving those away is dear.
    """
    if not isinstance(action, Bid) or _pass_loses_the_match(view):
        return action
    spare = _worth(view) - action.number
    if action.double:
        return action if spare >= CAUTIOUS_DOUBLE_MARGIN else Bid(action.number)
    is_uncontested = view.board.auction.holder in (None, view.seat.partner)
    return Say.PASS if is_uncontested and spare < CAUTIOUS_MARGIN else action


def doubler(view: View, action: Action, _: Player) -> Action:
    """Doubles on an even chance."""
    if view.board.phase is not Phase.DOUBLING:
        return _doubled(view, action, 0)
    if view.board.doubling > 1:
        return action
    assert view.board.bid is not None
    defence = sum(DEFENDING_WORTH.get(card.rank, 0) for card in view.cards)
    is_even = view.board.bid + defence >= WORTH_DOUBLING
    return Say.DOUBLE if is_even and not _one_point_wins_the_match(view) else action


def _doubled(view: View, action: Action, margin: float) -> Action:
    """The same bid with a double, if the rules offer it and the hand is worth it."""
    if not isinstance(action, Bid) or _one_point_wins_the_match(view):
        return action
    return Bid(action.number, double=True) if _worth(view) >= action.number + margin else action


def _worth(view: View) -> float:
    return worth(view.cards, best_suit(view), view.rules)


def _failure_loses_the_match(view: View) -> bool:
    return view.score.of(view.seat.team) - 1 <= -view.rules.match_points


def _pass_loses_the_match(view: View) -> bool:
    """Whether the opponents would win the match by making a plain call."""
    return view.score.of(view.seat.team.other) + 1 >= view.rules.match_points


def _one_point_wins_the_match(view: View) -> bool:
    """A double then risks more, and may gain nothing."""
    team = view.seat.team
    return max(view.score.of(team), -view.score.of(team.other)) + 1 >= view.rules.match_points
