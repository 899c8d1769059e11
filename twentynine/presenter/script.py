"""The animation that follows a deal or an action: a list of positions, each held for a moment."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from twentynine.presenter.position import PACKETS, Position, Stage
from twentynine.rules import Bid, Phase, Play, Result, Say, Seat, Seventh, Trump, View
from twentynine.session.connection import Update

# The seconds before another seat's action is shown. They are drawn by lot, so they give nothing away.
OTHERS_PACE = (0.55, 0.85)


class Beat(NamedTuple):
    position: Position
    seconds: float
    sound: str | None = None
    is_reading_time: bool = False  # Such a beat keeps its full length when motion is reduced.


def resting(update: Update) -> Position:
    """Where every animation ends. Only a finished hand is ever face up."""
    rest = _laid_out(update) if update.is_hand_over else _position(update)
    return rest._replace(is_final=True)


def beats_between(earlier: Update | None, update: Update, trick_pause: float) -> list[Beat]:
    """There are none for a table that comes upon a hand in progress."""
    if earlier is not None and update.follows(earlier):
        return after_action(earlier.view, update, trick_pause)
    if update.was_cut_short:
        return ending(update)
    return [] if update.view.moves else opening(update)


def is_paced(view: View) -> bool:
    """Whether the next action is another seat's, and so is to be shown only after a moment."""
    is_own_turn = view.is_seated and view.board.turn is view.seat
    return not is_own_turn and view.board.phase not in (Phase.SINGLE, Phase.OVER)


def opening(update: Update) -> list[Beat]:
    """The shuffle, the cut and the first deal."""
    rest = _position(update)
    return [
        Beat(rest._replace(stage=Stage.GATHERED), 0.36),
        Beat(rest._replace(stage=Stage.SPLIT), 0.26, "shuffle"),
        Beat(rest._replace(stage=Stage.RIFFLED), 0.52),
        Beat(rest._replace(stage=Stage.CUT), 0.3),
        Beat(rest._replace(stage=Stage.GATHERED), 0.28),
        *_dealing(rest, first_packet=1),
    ]


def after_action(before: View, after: Update, trick_pause: float) -> list[Beat]:
    now = _position(after)
    is_second_deal = now.board.fully_dealt and not before.board.fully_dealt
    # What was said or chosen is seen first, with only four cards each on the table.
    first = now._replace(packets=PACKETS) if is_second_deal else now
    beats = _action(Position(before, before.score), first, trick_pause)
    if is_second_deal:
        beats += _dealing(now, first_packet=PACKETS + 1)
        if now.board.seventh is not None:
            beats += [
                Beat(now._replace(stage=Stage.SEVENTH_IN_HAND), 1.1, None, True),
                Beat(now, 0.4, "play"),
            ]
    return beats + ending(after) if after.is_hand_over else beats


def ending(update: Update) -> list[Beat]:
    """All four hands turn up, and then the sixes move."""
    rest, board = _laid_out(update), update.view.board
    beats = [Beat(rest._replace(score=update.view.score), 0.5, "flip")]
    if board.result in (Result.MADE, Result.FAILED):
        assert board.declarer is not None
        has_won = (board.declarer.team is rest.seat.team) == (board.result is Result.MADE)
        has_won |= rest.viewer is None  # Whoever won is in the onlooker's room.
        sound = "hand_won" if has_won else "hand_lost"
        if update.finished.winner is not None:
            sound = "match_won" if rest.viewer in (None, *map(Seat, update.finished.winner)) else "match_lost"
        beats += [Beat(rest, 0.45, "score"), Beat(rest, 0, sound)]
    return beats


def _position(update: Update) -> Position:
    return Position(update.view, update.view.score, finished=update.finished)


def _laid_out(update: Update) -> Position:
    match = update.finished
    return Position(update.view, match.score, Stage.LAID_OUT, None, match.hand, match, update.was_cut_short)


def _dealing(position: Position, first_packet: int) -> list[Beat]:
    packets = range(first_packet, first_packet + PACKETS)
    beats = [Beat(position._replace(stage=Stage.DEALING, packets=count), 0.22, "deal") for count in packets]
    return [*beats, beats[-1]._replace(sound=None)]


def _action(before: Position, now: Position, trick_pause: float) -> list[Beat]:
    match now.view.moves[-1].action:
        case Play() if not now.board.trick:
            return [
                Beat(now._replace(stage=Stage.TRICK_PLAYED), 0.3, "play"),
                Beat(now._replace(stage=Stage.TRICK_WON), trick_pause, None, True),
                Beat(now, 0.3, "sweep"),
            ]
        case Play():
            return [Beat(now, 0, "play")]
        case Trump():
            return [Beat(now._replace(stage=Stage.MARKER_PICKED), 0.45, "flip"), Beat(now, 0.4, "play")]
        case Seventh():
            return [Beat(now, 0.7, "bid", True)]
        case Say.ASK:
            return [Beat(now._replace(stage=Stage.MARKER_SHOWN), 1.3, "flip", True), Beat(now, 0.3)]
        case Say.MARRIAGE:
            return [Beat(now._replace(stage=Stage.MARRIAGE_SHOWN), 1.8, "marriage", True), Beat(now, 0.3)]
        case Say.SINGLE:
            return [Beat(now, 1.2, "double", True)]
        case Say.PASS if before.board.fully_dealt:
            return []  # Nobody says aloud that they want no set.
        case Say.DOUBLE | Say.REDOUBLE | Bid(double=True):
            return [Beat(now, 0.5, "double", True)]
        case _:
            return [Beat(now, 0.7 if now.board.phase is not before.board.phase else 0, "bid", True)]


class Script:
    """Plays beats in order. It only ever trails the match, so it can be dropped at any moment."""

    def __init__(self, play_sound: Callable[[str], None], holds_trick: Callable[[], bool]) -> None:
        self._play_sound = play_sound
        self._holds_trick = holds_trick
        self._beats: deque[Beat] = deque()
        self._elapsed = 0.0

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def is_held(self) -> bool:
        return bool(self._beats) and self._beats[0].position.stage is Stage.TRICK_WON and self._holds_trick()

    @property
    def seconds_left(self) -> float:
        """The time that is left of the present beat."""
        return self._beats[0].seconds - self._elapsed if self._beats else 0

    def add(self, beats: Iterable[Beat]) -> None:
        was_idle = not self._beats
        self._beats.extend(beats)
        if was_idle:
            self._begin()
            self.advance(0)

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._beats and self._elapsed >= self._beats[0].seconds and not self.is_held:
            self._beats.popleft()
            self._begin()

    def skip(self) -> None:
        while self._beats and not self.is_held:
            self._beats.popleft()

    def clear(self) -> None:
        self._beats.clear()

    def _begin(self) -> None:
        self._elapsed = 0
        if self._beats and (sound := self._beats[0].sound):
            self._play_sound(sound)
