"""What is always in sight: the call, the trump, the stake, and each side's score and progress."""

from typing import NamedTuple

from twentynine.i18n import _, number, signed
from twentynine.presenter.model import Row, Side, Status
from twentynine.presenter.position import Position
from twentynine.presenter.words import terms
from twentynine.presenter.words.names import Names
from twentynine.rules import Board, Marker, NoSuit, Phase, Suit, Team
from twentynine.rules.auction import DOUBLED, REDOUBLED, THIRD_DOUBLED
from twentynine.rules.marker import trump_suit
from twentynine.rules.scoring import Need, need_of, set_ends_match, set_score

RED_AND_BLACK = {Team.NS: (Suit.HEARTS, Suit.SPADES), Team.EW: (Suit.DIAMONDS, Suit.CLUBS)}


class Standing(NamedTuple):
    team: Team
    score: int
    tricks: int
    points: int
    need: Need | None


def status(board: Board, marker: Marker | None, names: Names, rules_name: str) -> Status:
    """`marker` is None unless the viewer has seen it."""
    seat = board.declarer or board.auction.highest_bidder
    if board.soloist is not None:
        title = _("Set")
    elif board.auction.bid is None:
        title = _("No call yet")
    else:
        title = _("Call {bid}", bid=board.auction.bid)
    return Status(
        title,
        names.of(seat) if seat else "",
        (_trump(board, marker), _stake(board), *_marriage(board, names)),
        rules_name or terms.rules_name(board.rules),
        "" if board.stands_alone else _("Match to {points}", points=board.rules.match_points),
    )


def standing(position: Position, team: Team) -> Standing:
    tricks, points = len(position.tricks_swept(team)), position.points.of(team)
    return Standing(team, position.score.of(team), tricks, points, need_of(position.board, team))


def sides(
    standings: tuple[Standing, ...], is_over: bool, names: Names, show_points: bool
) -> tuple[Side, ...]:
    return tuple(_side(each, is_over, names, show_points) for each in standings)


def sixes(team: Team, score: int) -> tuple[str, str]:
    """The six whose pips show that score, and the one that covers it."""
    red, black = (f"6{suit}" for suit in RED_AND_BLACK[team])
    return (red, black) if score >= 0 else (black, red)


def score_text(score: int) -> str:
    return signed(score) if score else number(0)


def _trump(board: Board, marker: Marker | None) -> Row:
    suit = trump_suit(marker) if board.soloist is None else None
    if board.soloist is not None:
        text = terms.capital(terms.marker(NoSuit.NONE))
    elif board.caller is None or board.phase is Phase.TRUMP:
        text = "–"
    elif suit is not None and board.shown is None:
        text = _("Hidden")  # The suit's own sign is drawn beside this word.
    elif marker is None:
        text = _("Hidden") if board.seventh is None else _("Seventh card")
    else:
        name = terms.capital(terms.marker(suit or marker))
        text = name if board.shown is not None else _("{trump} (hidden)", trump=name)
    return Row("trump", _("Trump"), text, suit=suit)


def _stake(board: Board) -> Row:
    stake = board.stake_so_far
    if board.soloist is not None:
        text = _("The match") if set_ends_match(board.rules) else number(set_score(board.rules))
    elif board.doubling == DOUBLED:
        text = _("Doubled ×{stake}", stake=stake)
    elif board.doubling == REDOUBLED:
        text = _("Redoubled ×4")
    elif board.doubling == THIRD_DOUBLED:
        text = _("Third double ×6")
    else:
        text = number(stake)
    return Row("stake", _("Stake"), text, "danger" if stake > 1 or board.soloist else "plain")


def _marriage(board: Board, names: Names) -> tuple[Row, ...]:
    if board.married is None:
        return ()
    assert board.target is not None and board.bid is not None
    target, change = number(board.target), board.target - board.bid
    if change:
        target = f"{number(board.bid)} {'+' if change > 0 else '−'} {number(abs(change))} = {target}"
    return (
        Row("marriage", _("Marriage"), names.of(board.married), "gold"),
        Row("target", _("Target"), target, "gold"),
    )


def _side(standing: Standing, is_over: bool, names: Names, show_points: bool) -> Side:
    team, score, tricks, points, need = standing
    taken = 0
    if need is None:
        progress = "–"
    elif need.in_tricks:
        taken, progress = tricks, _("Tricks {taken}/{needed}", taken=tricks, needed=need.amount)
    elif show_points or is_over:
        taken = points
        progress = _("{taken} / {needed}", taken=taken, needed=need.amount)
    else:
        progress = _("need {needed}", needed=need.amount)
    share = min(1, round(taken / need.amount, 3)) if need else 0
    caption = _tricks(tricks, team, names) if tricks and not is_over else ""
    six, cover = sixes(team, score)
    return Side(
        team, names.team(team), score, score_text(score), six, cover, caption, progress, share, share == 1
    )


def _tricks(count: int, team: Team, names: Names) -> str:
    if names.viewer is None:
        return _("Tricks: {n}", n=count)
    return _("Our tricks: {n}", n=count) if names.is_ours(team) else _("Their tricks: {n}", n=count)
