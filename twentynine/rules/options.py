"""House rules: every option, and the four presets."""

from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any, Literal, get_args, get_type_hints

from twentynine.rules.seats import Seat

Redeal = Literal["no_points", "four_jacks", "no_trumps", "bare_seventh"]
REDEALS: tuple[Redeal, ...] = get_args(Redeal)
SHORT_MATCH, FULL_MATCH = 3, 6
MATCH_POINTS = tuple(range(2, FULL_MATCH + 1))
HIGH_BID = 21


class BadRules(ValueError):
    """An option has an unknown value, or two options cannot go together."""


@dataclass(frozen=True, slots=True)
class Rules:
    """One value for each option. The defaults are the classic game."""

    direction: Literal["clockwise", "anticlockwise"] = "clockwise"
    opener: Literal["dealer", "after_dealer"] = "dealer"
    auction: Literal["team_duel", "duel", "open"] = "team_duel"
    min_bid: int = 16
    max_bid: int = 29
    all_pass: Literal["redeal", "redeal_after_three", "forced"] = "redeal"
    doubling: Literal["in_auction", "after_trump", "off"] = "in_auction"
    seventh_card: bool = True
    no_trump: bool = False
    reverse: bool = False
    redeals: frozenset[Redeal] = frozenset()
    single_hand: Literal["winner_six", "three", "off"] = "winner_six"
    first_lead: Literal["caller", "after_dealer"] = "caller"
    asking: Literal["must", "may", "may_then_trump"] = "must"
    marriage: Literal["from_reveal", "after_trick", "off"] = "from_reveal"
    marriage_limits: bool = False
    early_void: bool = True
    last_trick_point: bool = False
    all_tricks_bonus: bool = False
    under_half_penalty: bool = False
    match_points: int = FULL_MATCH
    high_bid_double: bool = False
    third_double: bool = False
    single_must_risk: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "redeals", frozenset(self.redeals))
        for name, allowed in (OPTION_VALUES | {"match_points": MATCH_POINTS}).items():
            for value in self.redeals if name == "redeals" else [getattr(self, name)]:
                # Types must match too, since True == 1 and 16.0 == 16.
                if not isinstance(value, type(allowed[0])) or value not in allowed:
                    choices = ", ".join(str(choice).lower() for choice in allowed)
                    raise BadRules(f"{name} cannot be {value!r}: choose from {choices}")
        if self.auction == "open" and self.doubling == "in_auction":
            raise BadRules("an open auction cannot be combined with doubling in_auction")

    @property
    def total_points(self) -> int:
        return 29 if self.last_trick_point else 28

    def plain_stake(self, bid: int | None) -> int:
        """What a call is played for if nobody doubles it."""
        return 2 if self.high_bid_double and bid is not None and bid >= HIGH_BID else 1

    def may_redouble(self, bid: int | None) -> bool:
        return self.plain_stake(bid) == 1

    def is_like(self, other: "Rules") -> bool:
        """Whether the two differ in nothing but the match's length."""
        return self == replace(other, match_points=self.match_points)

    @property
    def preset(self) -> str | None:
        """The name of the preset that these rules equal, if any, however long the match."""
        return _preset_of(self)

    def after(self, seat: Seat, steps: int = 1) -> Seat:
        """The next seat in the direction of play."""
        return seat.clockwise(steps if self.direction == "clockwise" else -steps)


@lru_cache(256)
def _preset_of(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if rules.is_like(preset)), None)


def _option_values() -> dict[str, tuple[Any, ...]]:
    types = get_type_hints(Rules)
    listed = {"min_bid": tuple(range(14, 21)), "max_bid": (28, 29), "redeals": REDEALS}
    return {
        option.name: listed.get(option.name) or get_args(types[option.name]) or (True, False)
        for option in fields(Rules)
        if option.name != "match_points"
    }


OPTION_VALUES = _option_values()
"""What each option of a hand may be. `redeals` takes any set of its values."""

PRESETS = {
    "classic": Rules(),
    "bangladesh": Rules(
        direction="anticlockwise",
        opener="after_dealer",
        auction="duel",
        max_bid=28,
        all_pass="redeal_after_three",
        doubling="after_trump",
        no_trump=True,
        redeals=frozenset(REDEALS),
        single_hand="three",
        first_lead="after_dealer",
        asking="may_then_trump",
        marriage_limits=True,
        early_void=False,
        all_tricks_bonus=True,
        under_half_penalty=True,
    ),
    "standard": Rules(
        opener="after_dealer",
        auction="open",
        min_bid=15,
        max_bid=28,
        all_pass="forced",
        doubling="off",
        seventh_card=False,
        single_hand="off",
        first_lead="after_dealer",
        marriage="after_trick",
        marriage_limits=True,
        early_void=False,
    ),
    "nepal": Rules(
        direction="anticlockwise",
        opener="after_dealer",
        auction="duel",
        max_bid=28,
        all_pass="forced",
        doubling="off",
        seventh_card=False,
        single_hand="off",
        first_lead="after_dealer",
        asking="may_then_trump",
        marriage="off",
        early_void=False,
    ),
}
