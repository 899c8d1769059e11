"""Shows a seat's updates one after another, at a pace that a person can follow. It draws nothing."""

from collections.abc import Iterable
from random import Random
from typing import Protocol

from twentynine.presenter import script
from twentynine.presenter.parts import questions
from twentynine.presenter.position import SHUFFLING, Position, Stage
from twentynine.presenter.script import Beat, Script
from twentynine.rules import Action, Phase, Say, View
from twentynine.session.connection import Connection, Controls, Update
from twentynine.storage import Settings

FORCED_PACE = 0.8


class Viewer(Protocol):
    """What a playback needs from the scene that shows it."""

    @property
    def settings(self) -> Settings: ...
    @property
    def waits_for_player(self) -> bool: ...
    @property
    def holds_table(self) -> bool: ...
    def play_sound(self, name: str) -> None: ...
    def on_update(self, is_next_action: bool) -> None: ...


class Playback:
    def __init__(self, connection: Connection, viewer: Viewer) -> None:
        first = connection.receive()
        assert first is not None
        self.latest = first
        self._connection, self._viewer = connection, viewer
        self._script = Script(viewer.play_sound, lambda: viewer.holds_table)
        self._rng = Random(0)
        self._rest = script.resting(first)
        self._wait = 0.0
        self._awaits_reply = False  # An action has been sent, and its update has not come back yet.
        if isinstance(connection, Controls):
            connection.watch(self._catch_up)

    @property
    def view(self) -> View:
        """The seat's view in the latest update. The animation may still be on its way there."""
        return self.latest.view

    @property
    def position(self) -> Position:
        beat = self._script.beat
        return beat.position if beat else self._rest

    @property
    def is_animating(self) -> bool:
        return self._script.beat is not None

    @property
    def legal(self) -> tuple[Action, ...]:
        """What the player may do now. It is empty until the animation has caught up."""
        return () if self.is_animating or self._awaits_reply or self._viewer.holds_table else self.view.legal

    @property
    def is_offering_set(self) -> bool:
        return bool(self.legal) and self.view.board.phase is Phase.SINGLE

    @property
    def automatic(self) -> Action | None:
        """The action that is taken for the player after a moment, unless they act first."""
        legal = self.legal
        if self._viewer.waits_for_player or not legal:
            return None
        if self.is_offering_set:
            return Say.PASS
        return (
            legal[0] if len(legal) == 1 and self._viewer.settings.auto_play else questions.forced(self.view)
        )

    @property
    def seconds_to_wait(self) -> float | None:
        """How long until the playback has something to do. None while it waits for a person or an update."""
        if self.is_animating:
            return None if self._script.is_held else self._script.seconds_left
        if self._viewer.holds_table:
            return None
        return self._wait if self._forced or (self._is_another_seats_turn and self._wait > 0) else None

    def begin(self) -> None:
        self._show(self.latest, is_next_action=False)

    def act(self, action: Action) -> None:
        """Sends the action, unless it is not legal or another is still on its way."""
        if action in self.view.legal and not self._awaits_reply:
            self._connection.act(self.latest.step, action)
            self._awaits_reply = True
            self.receive()

    def next_hand(self) -> None:
        self._connection.next_hand()
        self.receive()

    def receive(self) -> None:
        """Takes the next update, if there is one, without waiting for its time."""
        if (update := self._connection.receive()) is not None:
            self._show(update, update.follows(self.latest))

    def skip(self) -> None:
        self._script.skip()

    def close(self) -> None:
        self._connection.close()

    def advance(self, seconds: float) -> None:
        self._allow_thinking()
        if self.is_animating:
            self._script.advance(seconds)
            return
        if self._viewer.holds_table:
            return
        self._wait = max(0, self._wait - seconds)
        if self._wait == 0 and (action := self._forced) is not None:
            self.act(action)
        elif self._wait == 0 or not self._is_another_seats_turn:
            self.receive()

    @property
    def _is_another_seats_turn(self) -> bool:
        return self.view.board.turn not in (self.position.viewer, None)

    @property
    def _forced(self) -> Action | None:
        """The offer of a set keeps its own time."""
        return None if self.view.board.phase is Phase.SINGLE else self.automatic

    def _catch_up(self, step: int) -> None:
        """A control has changed the match, and that is shown without waiting for its time."""
        while self.latest.step < step:
            self.receive()

    def _show(self, update: Update, is_next_action: bool) -> None:
        settings = self._viewer.settings
        earlier = self.latest if is_next_action else None
        beats = script.beats_between(earlier, update, settings.trick_pause * settings.speed)
        if not (is_next_action or update.was_cut_short):
            self._script.clear()
        self.latest, self._rest, self._awaits_reply = update, script.resting(update), False
        self._wait = self._pause_before_next_action()
        self._script.add(self._timed(beats))
        self._viewer.on_update(is_next_action or update.was_cut_short)
        self._allow_thinking()

    def _pause_before_next_action(self) -> float:
        if self.view.board.phase is Phase.SINGLE:
            return 0
        pace = self._rng.uniform(*script.OTHERS_PACE) if self._is_another_seats_turn else FORCED_PACE
        return pace / self._viewer.settings.speed

    def _allow_thinking(self) -> None:
        # While the cards are gathered all 32 turn at once, and those frames have no time to spare.
        if self.position.stage is not Stage.GATHERED:
            self._connection.think_ahead()

    def _timed(self, beats: Iterable[Beat]) -> Iterable[Beat]:
        settings = self._viewer.settings
        for beat in beats:
            if beat.is_reading_time or not settings.reduced_motion:
                yield beat._replace(seconds=beat.seconds / settings.speed)
            elif beat.position.stage not in (*SHUFFLING, Stage.DEALING):
                yield beat._replace(seconds=0)
