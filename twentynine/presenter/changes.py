"""What kind of change lies between two positions, so that only the parts it touches are made again."""

from enum import Enum, auto

from twentynine.presenter.position import SHUFFLING, WHOLE_TRICK, Position, Stage
from twentynine.rules import Phase, Play


class Change(Enum):
    NONE = auto()
    SHUFFLE = auto()  # from one stage of the shuffle to another
    PACKET = auto()  # more of the first deal, or of a second with no seventh card
    CALL = auto()  # one more call in an auction that goes on
    CARD = auto()  # one more card in a hand that goes on
    WINNER = auto()  # a whole trick still lies in the middle
    SWEEP = auto()
    STAGE = auto()  # any other change with no new move
    OTHER = auto()


def change_between(last: Position, now: Position) -> Change:
    before, after = last.view, now.view
    if (last.face_up, last.finished) != (now.face_up, now.finished):
        return Change.OTHER
    if before is after or before == after:
        return _of_stage(last, now) if last.score == now.score else Change.STAGE
    is_at_rest = last.stage is Stage.REST and (last.packets, now.packets, now.face_up) == (None, None, None)
    if not is_at_rest or last.score != now.score or before.board.phase is not after.board.phase:
        return Change.OTHER
    hands = [(each.seat, each.cards, each.marker, each.board.dealer, each.rules) for each in (before, after)]
    if hands[0] != hands[1] or not after.moves or after.moves[:-1] != before.moves:
        return Change.OTHER
    if isinstance(after.moves[-1].action, Play):
        is_next_beat = now.stage is (Stage.REST if after.board.trick else Stage.TRICK_PLAYED)
        return Change.CARD if is_next_beat else Change.OTHER
    return Change.CALL if after.board.phase is Phase.AUCTION and now.stage is Stage.REST else Change.OTHER


def _of_stage(last: Position, now: Position) -> Change:
    before, after = last.stage, now.stage
    if last.packets != now.packets:
        is_dealing = before is after is Stage.DEALING and now.board.seventh is None
        return Change.PACKET if is_dealing else Change.STAGE
    if before is after:
        return Change.NONE
    if before in WHOLE_TRICK and after is Stage.REST:
        return Change.SWEEP
    if before in WHOLE_TRICK and after in WHOLE_TRICK:
        return Change.WINNER
    return Change.SHUFFLE if before in SHUFFLING and after in SHUFFLING else Change.STAGE
