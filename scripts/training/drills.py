"""Drills: ways to deal many hands of one rare situation, to train on it and to measure it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from scripts.training.tables import formula_calls, rule_pool, shuffled, with_doubles
from twentynine.ai.batch import bits, calling, choices, codes, flow, scoring
from twentynine.ai.batch.bits import Bools, Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.network.policy import Network
from twentynine.ai.network.situations import SITUATIONS, Situation, always
from twentynine.rules import PRESETS, Rules

FORMULA_SHARE = 0.3  # of the training hands, in which one side calls by formula
POOL_SHARE = 0.3  # of the training hands, whose other options are drawn from the usual pool
DEALT_AT_ONCE = 8192
HIGH_CALL, REDOUBLED = 21, 4
_NO_TRUMP = codes.CHOOSE + codes.NO_TRUMP
_SEVENS_AND_EIGHTS = 0x03030303

Test = Callable[[Games], Bools]
Meddling = Callable[[Games, Ints, np.random.Generator], Ints]
"""Given the calls that the seats would make, the calls that they do make."""


@dataclass(frozen=True)
class Drill:
    situation: Situation  # the decisions that are learned
    presets: tuple[str, ...]  # The first two are measured.
    options: Mapping[str, Any] = field(default_factory=dict)  # laid over each preset
    meddling: Meddling | None = None
    deals: Test = always  # which deals are worth an auction
    hands: Test = always  # which hands are kept, once they reach `begins`
    begins: int = codes.PLAY  # the phase in which the hands are handed over
    parent: str = "play"  # the layers to start from, where the situation has none yet
    sometimes_off: tuple[str, ...] = ()  # Half of the training hands go without one of these options.

    def rules(self, preset: str) -> Rules:
        return replace(PRESETS[preset], **self.options)


class Dealer:
    """Deals a drill's hands, and plays them up to where it begins."""

    def __init__(self, drill: Drill, network: Network, seed: int, preset: str | None = None) -> None:
        """For measuring, name a preset: every hand is then under it, and the network makes the calls."""
        self._drill, self._network, self._rng = drill, network, np.random.default_rng(seed)
        self._is_training = preset is None
        self._tables = Games.undealt([drill.rules(name) for name in ([preset] if preset else drill.presets)])
        if self._is_training:
            pool = rule_pool(seed, drill.options)
            copies = round(len(pool) * (1 - POOL_SHARE) / POOL_SHARE)
            self._tables = joined([pool, self._tables.take(np.arange(copies) % len(self._tables))])
            if off := [codes.OPTION_BITS[option] for option in drill.sometimes_off]:
                self._tables.options &= ~self._rng.choice([*off, *[0] * len(off)], len(self._tables))
        self._stock = self._tables.take(np.arange(0))

    def deal(self, count: int) -> Games:
        while len(self._stock) < count:
            self._stock = joined([self._stock, self._more()])
        hands = self._stock.take(np.arange(count))
        self._stock = self._stock.take(np.arange(count, len(self._stock)))
        return hands

    def _more(self) -> Games:
        drill, rng = self._drill, self._rng
        games = shuffled(self._tables.take(rng.integers(len(self._tables), size=DEALT_AT_ONCE)), rng)
        games = games.take(np.flatnonzero(drill.deals(games)))
        by_formula = (rng.random(len(games)) < FORMULA_SHARE) & self._is_training
        side, boldness = rng.integers(2, size=len(games)), rng.normal(0.1, 1, len(games))

        def call(running: Games, columns: Ints) -> Ints:
            is_stranger = by_formula[columns] & (running.turn & 1 == side[columns])
            strange = formula_calls(running, boldness[columns], rng)
            calls = np.where(is_stranger, strange, self._network.favourites(running))
            return drill.meddling(running, calls, rng) if drill.meddling else calls

        flow.play_until(games, call, drill.begins)
        return games.take(np.flatnonzero((games.phase == drill.begins) & drill.hands(games)))


def joined(batches: list[Games]) -> Games:
    return Games(np.concatenate([each.table for each in batches], axis=1))


def _choosing(action: int) -> Meddling:
    return lambda games, calls, _: np.where(games.phase == codes.TRUMP, action, calls)


def _reversing(games: Games, calls: Ints, rng: np.random.Generator) -> Ints:
    """Low cards outbid the others too, so that the caller often has a hand that suits a reverse."""
    low = bits.count(games.own(games.first_four) & _SEVENS_AND_EIGHTS)
    limit = games.min_bid + 2 * (low - 2) + rng.integers(2, size=len(games))
    legal, wants = calling.legal(games), (games.phase == codes.AUCTION) & (calls == codes.PASS)
    holds = wants & (legal >> codes.HOLD & 1 == 1) & (games.bid <= limit)
    bids = wants & (legal >> codes.BID & 1 == 1) & (calling.lowest_bid(games) <= limit)
    reverse = codes.CHOOSE + codes.REVERSED
    return np.select([games.phase == codes.TRUMP, holds, bids], [reverse, codes.HOLD, codes.BID], calls)


def _pushing(games: Games, calls: Ints, _: np.random.Generator) -> Ints:
    """An auction that has come within two of a high call goes on to one, which few do by themselves."""
    is_near = (games.bid >= HIGH_CALL - 2) & (games.bid < HIGH_CALL)
    legal, wants = calling.legal(games), (games.phase == codes.AUCTION) & (calls == codes.PASS) & is_near
    staying = [wants & (legal >> action & 1 == 1) for action in (codes.HOLD, codes.BID)]
    return np.select(staying, [codes.HOLD, codes.BID], calls)


def _declaring_sets(games: Games, calls: Ints, _: np.random.Generator) -> Ints:
    return np.where(choices.choices(games) >> codes.SINGLE & 1 == 1, codes.SINGLE, calls)


def _redoubling(games: Games, calls: Ints, _: np.random.Generator) -> Ints:
    """Every bid that can be is doubled, and whoever would stand the double redoubles."""
    redoubles = (calling.legal(games) >> codes.REDOUBLE & 1 == 1) & (
        (calls == codes.HOLD) | (games.phase == codes.DOUBLING)
    )
    return np.where(redoubles, codes.REDOUBLE, with_doubles(games, calls))


def _has_a_set(games: Games) -> Bools:
    chances = [choices.set_chance(cards) for cards in games.held]
    worth_it: Bools = np.max(chances, axis=0) >= choices.SET_WORTH_CONSIDERING
    return worth_it


def _may_suit_no_trump(cards: Ints) -> Bools:
    """Three jacks, or one and a card of every suit."""
    jacks = bits.count(cards & bits.JACKS)
    suits: Bools = (jacks >= 3) | ((jacks >= 1) & bits.by_suit(cards).all(axis=0))
    return suits


def _often_dealt_for_no_trump(games: Games) -> Bools:
    kept: Bools = np.any([*map(_may_suit_no_trump, games.first_four), games.columns % 8 == 0], axis=0)
    return kept


def _often_called_for_no_trump(games: Games) -> Bools:
    return _may_suit_no_trump(games.own(games.first_four)) | (games.columns % 4 == 0)


def _in_a_call(games: Games) -> Bools:
    return games.soloist < 0


def _in_a_set(games: Games) -> Bools:
    return games.soloist >= 0


def _is_declaring(games: Games) -> Bools:
    return (games.turn ^ scoring.declarer(games)) & 1 == 0


def _any_option(*options: str) -> Test:
    return lambda games: np.any([games.has(option) for option in options], axis=0)


def _hands(name: str, test: Test, *presets: str, **details: Any) -> Drill:
    """All the card play in the calls that pass a test."""

    def holds(games: Games) -> Bools:
        return _in_a_call(games) & test(games)

    return Drill(Situation(name, True, holds), presets, hands=holds, **details)


def _calls(
    situation: Situation, presets: tuple[str, ...], options: Mapping[str, Any], **details: Any
) -> Drill:
    return Drill(situation, presets, options, begins=codes.AUCTION, parent="call", **details)


def _set(situation: Situation) -> Drill:
    return Drill(situation, ("classic", "bangladesh"), {}, _declaring_sets, _has_a_set, _in_a_set)


def _ordinary(name: str, test: Test) -> Drill:
    """Some of the card play in the hands that no other layers serve."""

    def holds(games: Games) -> Bools:
        return _in_a_call(games) & ~_any_option("reverse", "no_trump")(games) & test(games)

    return Drill(Situation(name, True, holds), ("classic", "nepal"))


_SHIPPED = {each.name: each for each in SITUATIONS}
_MARKERS = {"reverse": True, "no_trump": True}
_SCORING = {"last_trick_point": True, "all_tricks_bonus": True, "under_half_penalty": True}
_BOTH = ("classic", "bangladesh")
_MARKER_CALLS = _calls(_SHIPPED["marker_calls"], tuple(PRESETS), _MARKERS, sometimes_off=tuple(_MARKERS))
_DRILLS = (
    Drill(_SHIPPED["reverse"], tuple(PRESETS), _MARKERS, _reversing, hands=_in_a_call),
    Drill(_SHIPPED["no_trump"], _BOTH, {"no_trump": True}, _choosing(_NO_TRUMP), hands=_in_a_call),
    _MARKER_CALLS,
    replace(
        _MARKER_CALLS,
        situation=_SHIPPED["marker_choice"],
        deals=_often_dealt_for_no_trump,
        hands=_often_called_for_no_trump,
        begins=codes.TRUMP,
        parent="marker_calls",
    ),
    Drill(_SHIPPED["maybe_reverse"], tuple(PRESETS), _MARKERS, hands=_in_a_call),
    _set(_SHIPPED["set"]),
    _set(_SHIPPED["set_defence"]),
    _hands("seventh_card", lambda games: games.seventh != 0, *_BOTH),
    _hands("high_call", lambda games: games.bid >= HIGH_CALL, "classic", "nepal", meddling=_pushing),
    _hands("redoubled", lambda games: games.stake >= REDOUBLED, *_BOTH, meddling=_redoubling),
    _calls(
        Situation("open_auction", False, _any_option("auction=open")),
        ("standard",),
        {"auction": "open", "doubling": "off"},
    ),
    _hands("must_ask", _any_option("asking=must"), "classic", options={"asking": "must"}),
    _hands(
        "may_ask",
        lambda games: ~_any_option("asking=must", "asking=may_then_trump")(games),
        "classic",
        options={"asking": "may"},
    ),
    _hands(
        "ask_and_trump", _any_option("asking=may_then_trump"), "nepal", options={"asking": "may_then_trump"}
    ),
    _hands("scoring", _any_option(*_SCORING), "classic", options=_SCORING),
    _calls(_SHIPPED["call"], ("classic", "nepal"), {}),
    Drill(_SHIPPED["play"], ("classic", "nepal")),
    _ordinary("hidden_trump", lambda games: games.shown == 0),
    _ordinary("shown_trump", lambda games: games.shown == 1),
    _ordinary("calling_side", _is_declaring),
    _ordinary("defending_side", lambda games: ~_is_declaring(games)),
)
DRILLS = {drill.situation.name: drill for drill in _DRILLS}
