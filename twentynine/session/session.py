"""The owner of a match. It alone holds all four hands, and it gives each seat only that seat's view."""

from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress

from twentynine.ai.player import Player
from twentynine.rules import Action, Deal, IllegalAction, Match, Seat
from twentynine.rules.scoring import is_settled
from twentynine.session.connection import Update
from twentynine.session.decisions import last_decision, passed_set_offer
from twentynine.session.scripted import ScriptedPlayer
from twentynine.session.thinker import Thinker, rule_of_thumb


class StaleStep(IllegalAction):
    """The action answers a position that has gone."""


def shuffled(match: Match) -> Deal:
    return Deal.shuffled(match.next_dealer)


class Session:
    """Use a session from one thread. It adds no pauses: an AI seat moves when `advance` finds its answer."""

    def __init__(
        self,
        match: Match,
        players: Mapping[Seat, Player],
        *,
        deals: Callable[[Match], Deal] = shuffled,
        save: Callable[[Match], object] = lambda match: None,
        wake: Callable[[], object] = lambda: None,
    ) -> None:
        """People sit in the seats that `players` leaves free. A match with no hands gets its first deal.

        `save` is given every change before any seat hears of it. `wake` is called, on any thread, when
        there is a new update or an AI player has answered.
        """
        self._players, self._deals, self._save, self._wake = dict(players), deals, save, wake
        self.thinker, self._script = Thinker(wake), ScriptedPlayer()
        self.match, self.finished = match, _finished_hands(match)
        self.step = sum(len(hand.moves) + 1 for hand in match.hands)
        self._inboxes: dict[Seat, deque[Update]] = {}
        self._ready: set[Seat] = set()
        if not match.hands:
            self._deal()

    @property
    def ready(self) -> frozenset[Seat]:
        """The people who have asked for the next hand."""
        return frozenset(self._ready)

    def hand_to_ai(self, seat: Seat, player: Player) -> None:
        """The player takes over from a person who is not connected."""
        if seat in self._inboxes:
            raise ValueError(f"a person is connected to {seat}")
        self._players[seat] = player

    def hand_to_person(self, seat: Seat) -> None:
        """A person may connect to the seat again. An action that its AI player was choosing is dropped."""
        del self._players[seat]
        if seat is self.match.hand.turn:
            self.thinker.forget()

    def connect(self, seat: Seat) -> "LocalConnection":
        """A second connection to a seat replaces the first."""
        if seat in self._players:
            raise ValueError(f"an AI player sits at {seat}")
        inbox = self._inboxes[seat] = deque([self._update_for(seat)])
        return LocalConnection(self, seat, inbox)

    def disconnect(self, seat: Seat, inbox: deque[Update]) -> None:
        if self._inboxes.get(seat) is inbox:
            del self._inboxes[seat]
            self._ready.discard(seat)
            self.deal_if_all_are_ready()

    def act(self, seat: Seat, step: int, action: Action) -> None:
        """Takes a person's action. Raises StaleStep or IllegalAction, and then nothing has changed."""
        if step != self.step:
            raise StaleStep(f"the match is at step {self.step}, not {step}")
        if seat is not self.match.hand.turn:
            raise IllegalAction(f"it is not {seat}'s turn")
        self._change_to(self.match.apply(action))

    def next_hand(self, seat: Seat) -> None:
        """The next hand is dealt when every connected person has asked for it."""
        if self.match.hand.is_over and self.match.winner is None:
            self._ready.add(seat)
            self.deal_if_all_are_ready()

    def think_ahead(self) -> None:
        """Starts the AI player on turn thinking, unless it has started already."""
        seat = self.match.hand.turn
        if seat and seat in self._players and not self.thinker.is_asked and not self._scripted_action():
            self.thinker.ask(self._players[seat], self.match.view(seat))

    def advance(self) -> bool:
        """Takes the script's action, or the AI player's if it has chosen. Returns whether there was one."""
        self.think_ahead()
        if (action := self._scripted_action() or self.thinker.answer()) is not None:
            self._change_to(self.match.apply(action))
        return action is not None

    def finish_settled_hand(self) -> bool:
        """Plays out a hand whose score can no longer change. Returns whether the hand was such a one."""
        match = self.match
        if not is_settled(match.hand.board):
            return False
        while (seat := match.hand.turn) is not None:
            match = match.apply(rule_of_thumb(match.view(seat)))
        self._change_to(match, was_cut_short=True)
        return True

    def restart_from(self, match: Match) -> None:
        """Carries on from another position, as after a take-back."""
        self._change_to(match, finished=_finished_hands(match))

    def follow(self, script: ScriptedPlayer) -> None:
        """Until the hand ends, the script moves ahead of any AI player, and for a person too."""
        self._script = script
        self._wake()

    def deal_if_all_are_ready(self) -> None:
        if self._ready and self._ready >= self._inboxes.keys():
            self._deal()

    def _scripted_action(self) -> Action | None:
        seat = self.match.hand.turn
        return self._script.choose(self.match.view(seat)) if seat and self._script.lines else None

    def _deal(self) -> None:
        self._script = ScriptedPlayer()
        self._change_to(self.match.deal(self._deals(self.match)))

    def _change_to(self, match: Match, finished: Match | None = None, was_cut_short: bool = False) -> None:
        self._save(match)
        self.match, self.step = match, self.step + 1
        self.finished = match if match.hand.is_over else finished or self.finished
        self._ready.clear()
        self.thinker.forget()
        for seat, inbox in self._inboxes.items():
            inbox.append(self._update_for(seat, was_cut_short))
        self._wake()

    def _update_for(self, seat: Seat, was_cut_short: bool = False) -> Update:
        return Update(self.step, self.match.view(seat), self.finished, was_cut_short)


class LocalConnection:
    """A `Connection` to a session in this program, with `Controls`.

    An AI player or a script moves only when the seat asks for an update.
    """

    def __init__(self, session: Session, seat: Seat, inbox: deque[Update]) -> None:
        self._session, self._seat, self._inbox = session, seat, inbox
        self._catch_up: Callable[[int], object] = lambda step: None

    def receive(self) -> Update | None:
        if not self._inbox:
            self._session.advance()
        return self._inbox.popleft() if self._inbox else None

    def take_updates(self) -> list[Update]:
        """Every update that is waiting. Unlike `receive`, this lets no AI player move."""
        return [self._inbox.popleft() for _ in range(len(self._inbox))]

    def act(self, step: int, action: Action) -> None:
        with suppress(StaleStep):  # The update that made it stale is on its way to this seat.
            self._session.act(self._seat, step, action)

    def next_hand(self) -> None:
        self._session.next_hand(self._seat)

    def think_ahead(self) -> None:
        self._session.think_ahead()

    def close(self) -> None:
        self._session.disconnect(self._seat, self._inbox)

    @property
    def can_take_back(self) -> bool:
        return last_decision(self._session.match.hand, self._seat) is not None

    def take_back(self) -> None:
        self._rewind(last_decision(self._session.match.hand, self._seat))

    def reopen_set_offer(self) -> None:
        self._rewind(passed_set_offer(self._session.match.hand, self._seat))

    def finish_hand(self) -> None:
        if self._session.finish_settled_hand():
            self._catch_up(self._session.step)

    def follow(self, script: ScriptedPlayer, start: Match | None = None) -> None:
        self._session.follow(script)
        if start is not None:
            self._restart_from(start)

    def watch(self, catch_up: Callable[[int], object]) -> None:
        self._catch_up = catch_up

    def _rewind(self, moves: int | None) -> None:
        if moves is not None:
            match = self._session.match
            self._restart_from(match.rewound(len(match.hands) - 1, moves))

    def _restart_from(self, match: Match) -> None:
        self._session.restart_from(match)
        self._catch_up(self._session.step)


def _finished_hands(match: Match) -> Match:
    if not match.hands or match.hand.is_over:
        return match
    if len(match.hands) == 1:
        return Match(match.rules)
    return match.rewound(len(match.hands) - 2, len(match.hands[-2].moves))
