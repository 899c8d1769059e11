"""What sets an action apart from its rival: the next best, or what the player did instead."""

from collections.abc import Sequence

from twentynine.coach.options import Option, is_jump, raises_the_stake
from twentynine.coach.reasons import counting
from twentynine.coach.reasons.calls import call_reason
from twentynine.coach.reasons.kinds import Has, Holding, Reason, Why
from twentynine.coach.reasons.sets import set_reason
from twentynine.rules import Action, Bid, Phase, Play, Say, Seventh, View
from twentynine.rules.scoring import is_settled
from twentynine.rules.tricks import of_suit

__all__ = ["Has", "Holding", "Reason", "Why", "are_alike", "reason_for", "reasons_between"]

MOST_RIVALS = 2


def reason_for(
    view: View, action: Action, options: Sequence[Option] = (), against: Action | None = None
) -> Reason | None:
    """None where nothing sets the action apart. `options` are ranked. This loads numpy."""
    board = view.board
    if action is Say.MARRIAGE:
        target = board._replace(married=view.seat).target
        return Reason(Why.MARRIAGE, number=target) if target and target != board.target else None
    if is_settled(board):
        return Reason(Why.SETTLED)
    rivals = [against] if against else _rivals(view, action, options)
    rivals = [each for each in rivals if each is not Say.MARRIAGE and not are_alike(view, action, each)]
    if board.phase is not Phase.PLAY:
        return call_reason(view, action, rivals, {option.action: option.chance for option in options})
    if not rivals:
        are_equals = len(view.legal) > 1 and all(are_alike(view, action, each) for each in view.legal)
        return Reason(Why.EQUAL_CARDS) if are_equals else None
    if board.soloist is not None:
        assert isinstance(action, Play)
        found = (set_reason(view, action.card, each.card) for each in rivals if isinstance(each, Play))
        return next(filter(None, found), None)

    from twentynine.coach.reasons.play import play_reason  # This loads numpy.

    return play_reason(view, action, rivals[:MOST_RIVALS] if options else rivals, options)


def reasons_between(
    view: View, actions: Sequence[Action], rivals: Sequence[Action]
) -> dict[tuple[Action, Action], Reason | None]:
    """Each action against each rival. In the play they all meet the same deals, which is quicker."""
    pairs = [(action, rival) for action in actions for rival in rivals]
    if view.board.phase is not Phase.PLAY or view.board.soloist is not None:
        return {(action, rival): reason_for(view, action, against=rival) for action, rival in pairs}

    from twentynine.coach.reasons.play import difference  # This loads numpy.
    from twentynine.coach.reasons.trials import contrasts

    return {pair: difference(view, *pair, trial) for pair, trial in contrasts(view, actions, rivals).items()}


def are_alike(view: View, first: Action, second: Action) -> bool:
    """Whether two actions do the same job, whatever the hidden cards."""
    if not isinstance(first, Play) or not isinstance(second, Play):
        return first == second or (isinstance(first, Seventh) and isinstance(second, Seventh))
    low, high = sorted((first.card, second.card), key=lambda card: card.strength)
    if (low.suit, low.points) != (high.suit, high.points):
        return False
    if counting.is_half_a_marriage(view, low) != counting.is_half_a_marriage(view, high):
        return False
    live = (*counting.unseen(view, low.suit), *of_suit(view.board.trick, low.suit))
    return not any(low.strength < each.strength < high.strength for each in live)


def _rivals(view: View, action: Action, options: Sequence[Option]) -> list[Action]:
    """The options behind it that it is worth setting against, the first choice of rival first."""
    ranked, board = [option.action for option in options], view.board
    behind = options[ranked.index(action) + 1 :] if action in ranked else options
    clear, close = ([each.action for each in behind if each.is_close is flag] for flag in (False, True))
    if not options:
        others = sorted((each for each in view.legal if not is_jump(view, each)), key=raises_the_stake)
    elif board.phase is Phase.AUCTION:
        others = [each.action for each in behind if not (each.is_close and raises_the_stake(each.action))]
    elif board.phase is Phase.PLAY and not board.trick and board.soloist is None:
        others = clear  # Between close leads, any reason would be one found in the noise.
    else:
        others = [*clear, *close]
    # Nobody needs telling not to raise a call that can be held, unless that undoes a double.
    can_hold = Say.HOLD in view.legal and board.auction.stake == 1
    distinct: list[Action] = []
    for each in others:
        is_idle = can_hold and isinstance(each, Bid)
        if not is_idle and not any(are_alike(view, each, known) for known in (action, *distinct)):
            distinct.append(each)
    return distinct
