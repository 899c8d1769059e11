"""Tries every line of play in many deals at once, to learn only who wins.

That takes up to a million moves, so a position here is a few numbers and not a column of `Games`.
A test holds it to `rules`.
"""

from __future__ import annotations

from enum import IntFlag
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twentynine.ai.batch import bits, codes, scoring
from twentynine.ai.batch.bits import Bools, Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.batch.stories import extended, marker_sign
from twentynine.ai.clock import Clock
from twentynine.rules.deal import HAND_SIZE

_Ways = NDArray[np.uint8]  # the bits of `Win`

_ASK = 1 << codes.ASK
_EACH_SUIT = 0x01010101
_LOW_CARDS = 0b00000110 * _EACH_SUIT  # the eights and queens, which lie between cards of no points
_SAME_AS_NEXT_DOWN = 0b00101110 * _EACH_SUIT  # cards with the points of the card below them
# A trick counts 1, and each point in it this much, so that "every trick" is a target like any other.
_PER_POINT = 16
_MOST_AT_ONCE = 4000  # positions; a whole proof at once can take over 100 MB


class Win(IntFlag):
    """The ways in which an action wins, from the weakest claim to the strongest. Opponents see all cards."""

    WITH_OPEN_CARDS = 1
    WITH_HELP = 2  # the seat makes one choice for each of its information sets
    ALONE = 4  # and the partner may play anything
    AT_ONCE = 8  # and the hand is won in this trick


_EVERY_WAY, _IN_TIME = 0b1111, 0b0111
# By steps from the deciding seat: the ways in which every move must win, and not just one.
_EVERY_MOVE = np.array([0, _EVERY_WAY, Win.ALONE | Win.AT_ONCE, _EVERY_WAY], np.uint8)


class TooManyMoves(Exception):
    pass


class _Positions(NamedTuple):
    deal: Ints
    turn: Ints
    live: Ints  # the cards not yet played
    trick: Ints
    led: Ints  # all the cards of the suit led
    short: Ints  # what the seat's side still needs
    spare: Ints  # what it can afford to lose
    shown: Bools
    just_asked: Bools
    story: Ints  # a hash of all that the table has seen since the first position

    def take(self, columns: Ints) -> _Positions:
        return _Positions(*(field.take(columns) for field in self))  # type: ignore[arg-type]


class Proof:
    def __init__(self, games: Games, most_moves: int, clock: Clock) -> None:
        """`games` holds one position of the card play, in different deals."""
        self._games, self._most_moves, self._clock, self.moves = games, most_moves, clock, 0
        self._seat, self._soloist = int(games.turn[0]), int(games.soloist[0])
        self._in_set = self._soloist >= 0
        self._we_call = (scoring.declarer(games)[0] ^ self._seat) & 1 == 0
        self._pile = games.seventh * (games.shown == 0) * (not self._in_set)
        self._dealt = games.held | games.played | self._pile * (np.arange(4)[:, None] == games.caller)
        self._trumps = bits.suit_mask(games.marker) * (not self._in_set)
        self._reversed = (games.marker == codes.REVERSED) & (not self._in_set)
        self._cards_to_this_trick = 4 - self._in_set - int(games.trick[0]).bit_count()
        self._live = bits.PACK & ~int(np.bitwise_or.reduce(games.played[:, 0]))

    def wins(self, actions: list[int]) -> list[Win]:
        """The ways in which each action wins every one of the deals. Raises TooManyMoves and OutOfTime."""
        count = len(self._games)
        firsts = self._start().take(np.tile(np.arange(count), len(actions)))
        ways = self._after(firsts, 1 << np.repeat(actions, count)).reshape(-1, count)
        return [Win(int(each)) for each in np.bitwise_and.reduce(ways, axis=1)]

    def _has(self, option: str) -> bool:
        return bool(self._games.options[0] & codes.OPTION_BITS[option])

    def _start(self) -> _Positions:
        games, seat, per_point = self._games, self._games.turn, _PER_POINT * (not self._in_set)
        total = per_point * scoring.total_points(games) + HAND_SIZE
        call = total if self._in_set else np.minimum(per_point * self._target(), total)
        needed = call if self._we_call else total + 1 - call
        taken = per_point * games.points + games.tricks_won
        return _Positions(
            deal=games.columns,
            turn=seat,
            live=np.full(len(games), self._live),
            trick=games.trick,
            led=bits.suit_mask(games.led),
            short=needed - games.of_team(taken, seat),
            spare=total - needed - games.of_team(taken, seat ^ 1),
            shown=(games.shown == 1) | self._in_set,
            just_asked=games.just_asked == 1,
            story=np.zeros(len(games), np.int64),
        )

    def _target(self) -> Ints:
        """An opponent's marriage counts if it might be declared, and the partner's only if it can be."""
        games = self._games.take(self._games.columns)
        if games.married[0] < 0 and not self._has("marriage=off"):
            couple = self._trumps & bits.KING_AND_QUEEN * _EACH_SUIT
            has_won = games.won_since_shown >> (self._seat & 1) & 1 == 1
            ours_can = (games.shown == 1) & (has_won | (not self._has("marriage=after_trick")))
            for seat, dealt in enumerate(self._dealt):
                holds = (dealt & self._live & couple == couple) & (couple != 0)
                games.married[holds & (ours_can | bool((seat ^ self._seat) & 1))] = seat
        return scoring.target(games)

    def _before(self, at: _Positions) -> _Ways:
        """The ways in which each position is won."""
        self._clock.check()
        if len(at.deal) > _MOST_AT_ONCE and (upper := at.story > np.median(at.story)).any():
            # The seat can tell different stories apart, so neither half bears on the other.
            halves = np.empty(len(upper), np.uint8)
            for half in (upper, ~upper):
                halves[half] = self._before(at.take(np.flatnonzero(half)))
            return halves
        left, columns = self._choices(at), np.arange(len(at.deal))
        rounds: list[tuple[Ints, Ints]] = []  # each position's first move, then its second, and so on
        while len(left):
            rounds.append((columns, left & -left))
            more = np.flatnonzero(left := left & left - 1)
            columns, left = columns[more], left[more]
        origins, moves = (np.concatenate(parts) for parts in zip(*rounds, strict=True))
        self.moves += len(moves)
        if self.moves > self._most_moves:
            raise TooManyMoves
        if len(rounds) == 1:
            return self._after(at, moves)

        ways = self._after(at.take(origins), moves)
        own = np.flatnonzero((at.turn == self._seat)[origins])
        sights = extended(at.story[origins[own]], moves[own])
        for way in (Win.WITH_HELP, Win.ALONE, Win.AT_ONCE):
            fails = ways[own] & way.value == 0
            if fails.any() and len(rest := np.flatnonzero(~fails)):
                ways[own[rest[np.isin(sights[rest], sights[fails])]]] ^= way.value
        # Flipping the bits turns "every move wins" into "some move loses", so one `|` serves all the seats.
        flips = _EVERY_MOVE[(at.turn - self._seat) & 3]
        found, start = np.zeros(len(flips), np.uint8), 0
        for columns, _ in rounds:
            found[columns] |= ways[start : (start := start + len(columns))] ^ flips[columns]
        found ^= flips
        return found

    def _choices(self, at: _Positions) -> Ints:
        held = self._dealt.ravel().take(at.turn * len(self._games) + at.deal) & at.live
        if is_hidden := not at.shown.all():
            held &= ~(self._pile[at.deal] * ~at.shown)
        follows = held & np.where(at.led, at.led, -1)
        cards: Ints = np.where(follows, follows, held)
        if self._has("asking=may_then_trump") and at.just_asked.any():
            owed = held & self._trumps[at.deal] * (at.just_asked & (follows == 0))
            cards = np.where(owed, owed, cards)
        # Of cards that do the same job, only the lowest is tried.
        above, bridges = held << 1, _LOW_CARDS & ~(at.live | at.trick)
        above |= (above & bridges) << 1
        above |= (above & bridges) << 1
        cards &= ~(above & _SAME_AS_NEXT_DOWN)
        if is_hidden:
            may_ask = (follows == 0) & ~at.shown
            cards = cards * ~(may_ask & self._has("asking=must")) | may_ask * _ASK
        return cards

    def _after(self, at: _Positions, moves: Ints) -> _Ways:
        """The ways in which each position is won after its move."""
        asks, card = moves == _ASK, moves & bits.PACK
        turn = (at.turn + ~asks) & 3
        if self._in_set:
            turn = (turn + (turn ^ 2 == self._soloist)) & 3
        news = np.where(asks, marker_sign(self._games)[at.deal] + _ASK << 1, card) if asks.any() else card
        led = at.led
        if not led.all():
            led = np.where((led != 0) | asks, led, bits.suit_mask(bits.count(moves - 1) >> 3))
        at = _Positions(
            *(at.deal, turn, at.live ^ card, at.trick | card, led, at.short, at.spare),
            shown=at.shown | asks,
            just_asked=asks,
            story=extended(at.story, news),
        )
        complete = np.flatnonzero(np.bitwise_count(at.trick) == 4 - self._in_set)
        if not len(complete) and not asks.any():
            return self._before(at)
        at = self._swept(at, complete)
        won, lost = (at.short <= 0) & at.shown, (at.spare < 0) | (at.live == 0)
        if not self._we_call and self._has("early_void"):
            lost |= at.short <= 0
        at_once = np.bitwise_count(self._live ^ at.live) <= self._cards_to_this_trick
        ways = (won * np.where(at_once, _EVERY_WAY, _IN_TIME)).astype(np.uint8)
        if len(running := np.flatnonzero(~(won | lost))):
            ways[running] = self._before(at.take(running))
        return ways

    def _swept(self, at: _Positions, complete: Ints) -> _Positions:
        deal, trick, shown = at.deal[complete], at.trick[complete], at.shown[complete]
        trumps = trick & self._trumps[deal] * shown
        contenders = np.where(trumps, trumps, trick & at.led[complete])
        highest = np.left_shift(1, np.frexp(contenders)[1] - 1, dtype=np.int64)
        best = np.where(self._reversed[deal] & shown, contenders & -contenders, highest)
        winner = sum(seat * (self._dealt[seat, deal] & best != 0) for seat in (1, 2, 3))
        points = bits.points(trick) + (self._has("last_trick_point") & (at.live[complete] == 0))
        value, ours = points * (_PER_POINT * (not self._in_set)) + 1, (winner ^ self._seat) & 1 == 0
        at = at._replace(led=at.led.copy(), short=at.short.copy(), spare=at.spare.copy())
        at.turn[complete], at.trick[complete], at.led[complete] = winner, 0, 0
        at.short[complete] -= value * ours
        at.spare[complete] -= value * ~ours
        return at
