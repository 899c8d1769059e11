"""The flow of a match at the table: whose move is taken when. It draws nothing."""

from collections.abc import Iterable
from random import Random
from typing import Protocol

from twentynine.rules import Action, Match, Phase, Play, Say, View
from twentynine.rules.flow import advance
from twentynine.rules.scoring import is_settled
from twentynine.storage import Settings
from twentynine.table.play import script
from twentynine.table.play.position import HUMAN, SHUFFLING, Position, Stage
from twentynine.table.play.script import Beat, Script
from twentynine.table.play.thinker import Thinker

AI_PACE = (0.55, 0.85)  # seconds, drawn without a look at the position
FORCED_PACE = 0.8
SET_OFFER_SECONDS = 4.0


class Host(Protocol):
    """What a game needs from the scene that shows it."""

    @property
    def settings(self) -> Settings: ...

    @property
    def waits_for_player(self) -> bool:
        """Whether even a forced action, or passing the offer of a set, is left to the human."""

    @property
    def holds_table(self) -> bool:
        """Whether nobody may move, and a finished trick stays on the table."""

    def choose(self, view: View) -> Action:
        """An AI seat's action. Called on the AI thread."""

    def wake(self) -> None:
        """Have `update` called soon. Called on the AI thread."""

    def play_sound(self, name: str) -> None: ...

    def match_changed(self, match: Match) -> None: ...


class Game:
    def __init__(self, match: Match, host: Host) -> None:
        self.match = match
        self.thinker = Thinker(host.choose, host.wake)
        self.was_cut_short = False  # the hand was settled, and finished by itself
        self._host = host
        self._script = Script(host.play_sound, lambda: host.holds_table)
        self._rng = Random(0)
        self._rest = script.resting(match)
        self._wait = 0.0
        self._unasked: View | None = None

    @property
    def position(self) -> Position:
        beat = self._script.beat
        return beat.position if beat else self._rest

    @property
    def is_animating(self) -> bool:
        return self._script.beat is not None

    @property
    def legal(self) -> tuple[Action, ...]:
        """What the human may do, once the table has caught up."""
        return () if self.is_animating or self._host.holds_table else self._rest.view.legal

    @property
    def is_offering_set(self) -> bool:
        return Say.SINGLE in self.legal

    @property
    def automatic(self) -> Action | None:
        """What is done for the human after a moment, unless they act first."""
        legal = self.legal
        if self._host.waits_for_player or not legal:
            return None
        if self.is_offering_set:
            return Say.PASS
        is_forced = len(legal) == 1 and (self._host.settings.auto_play or not isinstance(legal[0], Play))
        return legal[0] if is_forced else None

    @property
    def seconds_to_wait(self) -> float | None:
        """How long until something happens unasked. None while all waits for the human."""
        if self.is_animating:
            return None if self._script.is_held else self._script.seconds_left
        if self._host.holds_table:
            return None
        if self.match.hand.turn not in (HUMAN, None):
            return self._wait if self._wait > 0 else self.thinker.patience_left
        return self._wait if self.automatic else None

    @property
    def human_leads_next(self) -> bool:
        """Whether the first lead is the human's, if nobody declares a set."""
        board = self._rest.board
        if board.phase is not Phase.SINGLE:
            return False
        while board.phase is Phase.SINGLE:
            board = advance(board, Say.PASS, None)
        return board.turn is HUMAN

    def jump(self, match: Match) -> None:
        """Take up any position. A hand in which nothing has happened yet is shuffled and dealt."""
        self._script.clear()
        self.was_cut_short = False
        self._become(match, [] if match.hand.moves else script.opening(match))

    def act(self, action: Action) -> None:
        """Take a legal action for the seat on turn."""
        settings, before = self._host.settings, self.match
        match = before.apply(action)
        beats = script.after_action(before, match, settings.trick_pause * settings.speed)
        may_finish = settings.auto_finish and not self._host.waits_for_player
        if may_finish and not match.hand.board.trick and is_settled(match.hand.board):
            while (seat := match.hand.turn) is not None:
                match = match.apply(self.thinker.sensible(match.view(seat)))
            beats += script.ending(match)
            self.was_cut_short = True
        self._host.match_changed(match)
        self._become(match, beats)

    def deal(self) -> None:
        match = self.match.deal()
        self._host.match_changed(match)
        self.jump(match)

    def skip(self) -> None:
        self._script.skip()

    def prolong_offer(self) -> None:
        if self.is_offering_set:
            self._wait = SET_OFFER_SECONDS

    def update(self, seconds: float) -> None:
        self._ask()
        if self.is_animating:
            self._script.advance(seconds)
            return
        if self._host.holds_table:
            return
        self._wait = max(0, self._wait - seconds)
        hand = self.match.hand
        if self._wait > 0 or hand.turn is None:
            return
        action = self.automatic if hand.turn is HUMAN else self.thinker.answer()
        if action is not None:
            self.act(action)

    def _become(self, match: Match, beats: Iterable[Beat]) -> None:
        self.match, self._rest = match, script.resting(match)
        self._script.add(self._timed(beats))
        turn, speed = match.hand.turn, self._host.settings.speed
        self.thinker.forget()
        self._unasked = None if turn is None or turn is HUMAN else match.view(turn)
        self._ask()
        if match.hand.board.phase is Phase.SINGLE:
            self._wait = SET_OFFER_SECONDS if turn is HUMAN else 0
        else:
            self._wait = (FORCED_PACE if turn is HUMAN else self._rng.uniform(*AI_PACE)) / speed

    def _ask(self) -> None:
        """Not while the cards are gathered: all 32 turn at once, and those frames have no time to spare."""
        if self._unasked is not None and self.position.stage is not Stage.GATHERED:
            self.thinker.ask(self._unasked)
            self._unasked = None

    def _timed(self, beats: Iterable[Beat]) -> Iterable[Beat]:
        settings = self._host.settings
        for beat in beats:
            if beat.is_reading_time or not settings.reduced_motion:
                yield beat._replace(seconds=beat.seconds / settings.speed)
            elif beat.position.stage not in (*SHUFFLING, Stage.DEALING):
                yield beat._replace(seconds=0)
