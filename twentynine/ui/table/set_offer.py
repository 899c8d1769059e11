"""The offer of a set: how long it stands, its button, and who passes it.

Alone, the player may take their time, and may still declare after passing, until the first lead. Other
people could time the answer, so with them it comes a fixed time after the deal, whatever the player holds
or does. A host that times the offer passes it too.
"""

from functools import partial

import pygame
from pygame import FRect

from twentynine.presenter.parts import sets
from twentynine.rules import Phase, Say
from twentynine.rules.legal import may_play_a_set
from twentynine.rules.sets import chance_of_a_set
from twentynine.session.connection import Connection, Controls, HostTimed
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.feature import Table
from twentynine.ui.table.panels.question import add_short_panel
from twentynine.ui.table.panels.status import GLASS
from twentynine.ui.widgets import Button, Confirm, Drawing

SET_BUTTON = str(Say.SINGLE)
SECONDS_WITH_PEOPLE = 3.0
THINKING_SECONDS = 6.0  # alone, with a plausible hand; a hopeless one passes at once
PLAUSIBLE_CHANCE = 0.1
LATE_SECONDS = 1.5  # Another seat's first lead waits this long, so that a late set can be reached.
COUNTDOWN_FRAME = 1 / 20


class SetOffer:
    def __init__(self, table: Table, connection: Connection) -> None:
        self._table, self._playback, self._connection = table, table.playback, connection
        self._controls = connection if isinstance(connection, Controls) else None
        self._host = connection if isinstance(connection, HostTimed) else None
        self._seconds = self.seconds_left = self._late_seconds_left = 0.0
        self._is_round_open = False  # The seats are being asked.
        self._is_declared = False  # ahead, while the seats before the player are asked

    @property
    def is_open(self) -> bool:
        """Whether the player is being asked, or has yet to be, and may say yes."""
        view = self._playback.view
        return sets.is_to_be_asked(view) and may_play_a_set(view.rules, view.cards)

    @property
    def is_considered(self) -> bool:
        """Alone, the table waits for a player who goes to the button, not for a pointer that lay there."""
        table = self._table
        if self._controls is None or table.waits_for_player or (button := table.find(SET_BUTTON)) is None:
            return False
        return button.shows_focus or (button.is_hovered and table.app.pointer != table.app.arrival.place)

    def on_update(self, is_next_action: bool) -> None:
        view = self._playback.view
        was_open, self._is_round_open = self._is_round_open, view.board.phase is Phase.SINGLE
        if self._is_round_open and not (was_open and is_next_action):
            self._seconds = self.seconds_left = self._length()
        is_anothers_lead = view.board.phase is Phase.PLAY and not view.legal
        self._late_seconds_left = LATE_SECONDS if was_open and is_anothers_lead and self._is_late else 0
        self._is_declared &= self.is_open

    def on_rest(self) -> None:
        if self._is_declared and self._playback.is_offering_set and self._hosts_seconds is None:
            self._is_declared = False
            self._table.attempt(Say.SINGLE)

    def prolong(self) -> None:
        if self._controls is not None:
            self.seconds_left = self._seconds

    def waive(self) -> None:
        """The player has picked up a card. That says that they want no set, where nobody can time it."""
        self._late_seconds_left = 0
        if self._playback.is_offering_set and (self._controls or self._table.waits_for_player):
            self._table.attempt(Say.PASS)

    def advance(self, seconds: float) -> bool:
        """Runs the offer's time. Returns whether the rest of the table may move."""
        playback = self._playback
        if self.is_considered:
            self.prolong()  # No more frames are needed until the pointer or the focus moves on.
            return False
        if self._late_seconds_left > 0 and not playback.is_animating:
            self._late_seconds_left = max(0, self._late_seconds_left - seconds)
            self._table.app.wake_in(self._late_seconds_left)
            return False
        if (hosts_seconds := self._hosts_seconds) is not None:
            self.seconds_left = hosts_seconds
            if playback.is_animating:
                self._seconds = hosts_seconds
        elif self._is_running:
            self.seconds_left = max(0, self.seconds_left - seconds)
            if self.seconds_left == 0 and playback.is_offering_set:
                playback.act(Say.PASS)
        return True

    def ask_for_frames(self) -> None:
        is_to_pass = self._playback.is_offering_set and self._hosts_seconds is None
        if self._is_running and (self.seconds_left > 0 or is_to_pass):
            self._table.app.wake_in(min(self.seconds_left, COUNTDOWN_FRAME))

    def build(self) -> None:
        table, playback, layout = self._table, self._playback, self._table.layout
        place = FRect(0, 0, 140 * layout.zoom, 36 * layout.zoom).move_to(midright=layout.offers.midright)
        if self._is_late:
            self._add_button(place)
        elif not self.is_open or playback.is_animating or self._is_declared:
            return
        elif not table.waits_for_player:
            self._add_button(place)
            if self._seconds:
                table.add(
                    Drawing(FRect(place.left + 4, place.bottom + 4, place.width - 8, 4), self._draw_time)
                )
        elif playback.is_offering_set and table.poses_the_set:
            left, right = add_short_panel(table, sets.set_offer(playback.view).confirm.title, 2)
            self._add_pass(left, theme.STRONG)
            self._add_button(right, theme.STRONG)
            table.focus_on(str(Say.PASS))
        elif playback.is_offering_set:
            self._add_button(place)
            self._add_pass(place.move_to(left=layout.offers.left, width=place.left - layout.offers.left - 6))

    @property
    def _hosts_seconds(self) -> float | None:
        return None if self._host is None else self._host.set_seconds_left

    @property
    def _is_running(self) -> bool:
        """Alone, the time runs from the player's turn. With people it runs from the deal, barred or not."""
        table, playback = self._table, self._playback
        if not self._is_round_open or table.waits_for_player or table.holds_table or playback.is_animating:
            return False
        return playback.is_offering_set if self._controls else sets.is_to_be_asked(playback.view)

    @property
    def _is_late(self) -> bool:
        """Whether the player has passed, and can still undo that, since nothing but passes has followed."""
        view = self._playback.view
        board = view.board
        if self._controls is None or board.phase not in (Phase.SINGLE, Phase.PLAY):
            return False
        if board.played or board.soloist or board.shown or self._table.waits_for_player:
            return False
        return may_play_a_set(view.rules, view.cards) and not sets.is_to_be_asked(view)

    def _length(self) -> float:
        if (hosts_seconds := self._hosts_seconds) is not None:
            return hosts_seconds
        if self._controls is None:
            return SECONDS_WITH_PEOPLE
        is_plausible = self.is_open and chance_of_a_set(self._playback.view.cards) >= PLAUSIBLE_CHANCE
        return THINKING_SECONDS if is_plausible else 0

    def _declare(self) -> None:
        if self._controls is not None and self._is_late:
            self._controls.reopen_set_offer()
        self._is_declared = self.is_open
        if self._is_declared and self._hosts_seconds is not None:
            self._connection.act(self._playback.latest.step, Say.SINGLE)
        self.on_rest()
        self._table.refresh()

    def _add_pass(self, place: FRect, style: theme.Style = theme.SMALL_STRONG) -> None:
        table, label = self._table, sets.set_offer(self._playback.view).decline.label
        decline, style = partial(table.attempt, Say.PASS), table.layout.style(style)
        table.add(Button(str(Say.PASS), place, label, decline, key=pygame.K_p, style=style))

    def _add_button(self, place: FRect, style: theme.Style = theme.SMALL_STRONG) -> None:
        """The set is declared only once the player has read what is at stake, and has agreed."""
        app, layout, offer = self._table.app, self._table.layout, sets.set_offer(self._playback.view)

        def ask() -> None:
            title, lines, yes, _no = offer.confirm
            app.push(Confirm(app, title, "\n".join(lines), yes, self._declare, "danger"))

        style = layout.style(style)
        button = Button(SET_BUTTON, place, offer.label, ask, key=pygame.K_g, style=style, tooltip=offer.note)
        self._table.add(button)

    def _draw_time(self, canvas: Canvas, track: FRect) -> None:
        canvas.box(track, GLASS, track.height / 2)
        if self._seconds and (share := min(1, self.seconds_left / self._seconds)):
            with canvas.clipped(track.move_to(width=track.width * share)):
                canvas.box(track, theme.GOLD, track.height / 2)
