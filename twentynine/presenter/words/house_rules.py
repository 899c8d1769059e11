"""Every option in words: its name, and for each value a label and one plain line."""

from dataclasses import replace
from typing import Any, NamedTuple

from twentynine.i18n import N_, _, number
from twentynine.rules import BadRules, Rules
from twentynine.rules.options import OPTION_VALUES, REDEALS
from twentynine.rules.scoring import set_ends_match


class Option(NamedTuple):
    title: str
    lines: dict[Any, str]  # There is a line for each value. The key None stands for any value.
    labels: dict[Any, str] | None = None  # A switch or a number needs no labels.


def _plain(title: str, line: str) -> Option:
    return Option(title, {None: line})


OPTIONS = {
    "opener": Option(
        N_("First to call"),
        {
            "dealer": N_("The dealer speaks first in the auction."),
            "after_dealer": N_("The player after the dealer speaks first in the auction."),
        },
        {"dealer": N_("Dealer"), "after_dealer": N_("After the dealer")},
    ),
    "auction": Option(
        N_("Kind of auction"),
        {
            "team_duel": N_(
                "Two players bid at a time. “I'm in” matches an opponent's bid, but not your partner's."
            ),
            "duel": N_("Two players bid at a time. “I'm in” matches any bid, even your partner's."),
            "open": N_("Everyone bids in turn, always higher, until three pass in a row."),
        },
        {"team_duel": N_("Team duel"), "duel": N_("Duel"), "open": N_("Round the table")},
    ),
    "min_bid": _plain(N_("Lowest call"), N_("The lowest call is {value}.")),
    "max_bid": _plain(N_("Highest call"), N_("The highest call is {value}.")),
    "all_pass": Option(
        N_("If nobody calls"),
        {
            "redeal": N_("If all four pass, the cards are dealt again."),
            "redeal_after_three": N_("If the first three pass, the cards are dealt again."),
            "forced": N_("If the first three pass, the fourth must make the lowest call."),
        },
        {
            "redeal": N_("Redeal after 4"),
            "redeal_after_three": N_("Redeal after 3"),
            "forced": N_("Forced call"),
        },
    ),
    "doubling": Option(
        N_("Doubling"),
        {
            "in_auction": N_(
                "You may double as you outbid an opponent. A double plays for 2, a redouble for 4."
            ),
            "after_trump": N_(
                "Once trump is chosen, the defenders may double (for 2) and the callers redouble (for 4)."
            ),
            "off": N_("There is no doubling."),
        },
        {"in_auction": N_("In the auction"), "after_trump": N_("After trump"), "off": N_("Off")},
    ),
    "seventh_card": _plain(
        N_("Seventh card"), N_("The caller may let an unseen card of the second deal decide trump.")
    ),
    "no_trump": _plain(N_("No trump"), N_("The caller may secretly choose to play with no trump.")),
    "reverse": _plain(
        N_("Reverse"),
        N_("The caller may secretly choose reverse: no trump, and once it is shown, low cards win."),
    ),
    "asking": Option(
        N_("Asking for trump"),
        {
            "must": N_("If you cannot follow suit, you must ask for trump. Then you may play any card."),
            "may": N_("If you cannot follow suit, you may ask for trump. Either way you may play any card."),
            "may_then_trump": N_(
                "If you cannot follow suit, you may ask for trump. If you ask, you must trump if you can."
            ),
        },
        {"must": N_("Must ask"), "may": N_("May ask"), "may_then_trump": N_("Ask, then trump")},
    ),
    "marriage": Option(
        N_("Marriage (pair)"),
        {
            "from_reveal": N_(
                "Once trump is shown, holding its king and queen moves the target by 4 in your favour."
            ),
            "after_trick": N_(
                "The king and queen of trump move the target by 4, once you win a trick after it is shown."
            ),
            "off": N_("There is no marriage."),
        },
        {"from_reveal": N_("At once"), "after_trick": N_("After a trick"), "off": N_("Off")},
    ),
    "marriage_limits": _plain(
        N_("Marriage within limits"),
        N_("A marriage never moves the target past the lowest or the highest call."),
    ),
    "direction": Option(
        N_("Direction of play"),
        {
            "clockwise": N_("The deal and the turn pass to the left."),
            "anticlockwise": N_("The deal and the turn pass to the right."),
        },
        {"clockwise": N_("Clockwise"), "anticlockwise": N_("Anticlockwise")},
    ),
    "first_lead": Option(
        N_("First lead"),
        {
            "caller": N_("The caller leads to the first trick."),
            "after_dealer": N_("The player after the dealer leads to the first trick."),
        },
        {"caller": N_("Caller"), "after_dealer": N_("After the dealer")},
    ),
    "single_hand": Option(
        N_("Set (single hand)"),
        {
            "winner_six": N_(
                "Anyone may play a set: all eight tricks alone, with no trump. The team that wins it gets +6."
            ),
            "three": N_("Anyone may play a set: all eight tricks alone, with no trump, for +3 or −3."),
            "off": N_("There is no set."),
        },
        {"winner_six": N_("For six"), "three": N_("For three"), "off": N_("Off")},
    ),
    "early_void": _plain(
        N_("Early void"),
        N_("The hand is void as soon as the defenders beat the call with trump still hidden."),
    ),
    "last_trick_point": _plain(
        N_("Last trick point"), N_("The last trick is worth a point, making 29 in all.")
    ),
    "all_tricks_bonus": _plain(
        N_("Bonus for all tricks"), N_("Callers who take all eight tricks score 1 more.")
    ),
    "under_half_penalty": _plain(
        N_("Penalty under half"), N_("Callers who take less than half their call lose twice the stake.")
    ),
    "high_bid_double": _plain(
        N_("High calls count twice"),
        N_("A call of 21 or more is played for twice the stake, and cannot be redoubled."),
    ),
    "third_double": _plain(
        N_("Third double (“set”)"),
        N_("After a redouble, the defenders may double once more, for a stake of 6."),
    ),
    "single_must_risk": _plain(
        N_("A set must risk something"), N_("Nobody may declare a set with cards that cannot lose.")
    ),
    "no_points": _plain(N_("No points"), N_("Deal again if a player has no points.")),
    "four_jacks": _plain(N_("Four jacks"), N_("Deal again if a player has all four jacks.")),
    "no_trumps": _plain(N_("Defenders without trump"), N_("Deal again if neither defender has a trump.")),
    "bare_seventh": _plain(
        N_("Lone seventh card"), N_("Deal again if the caller has no other card of the seventh card's suit.")
    ),
}

GROUPS = {
    "auction": (N_("Auction"), ("opener", "auction", "min_bid", "max_bid", "all_pass", "doubling")),
    "trump": (N_("Trump"), ("seventh_card", "no_trump", "reverse", "asking", "marriage", "marriage_limits")),
    "play": (N_("The play"), ("direction", "first_lead", "single_hand", "single_must_risk", "early_void")),
    "score": (
        N_("Scoring"),
        ("last_trick_point", "all_tricks_bonus", "under_half_penalty", "high_bid_double", "third_double"),
    ),
    "redeals": (N_("Redeals"), REDEALS),
}

ALWAYS = {
    "auction": (
        N_("On four cards, players bid the points that their team will take. The highest bidder calls."),
    ),
    "trump": (N_("The caller chooses trump in secret. Until someone asks for it, there is no trump."),),
    "play": (
        N_("Follow suit if you can. The highest trump wins, or else the highest card of the suit led."),
        N_("If trump is never shown, the hand is void and nobody scores."),
    ),
    "score": (N_("Callers who reach their target gain the stake. Otherwise they lose it."),),
}

WITH_TWO_NAMES = ("marriage", "single_hand", "third_double")  # The title gives both.


def value_of(rules: Rules, name: str) -> Any:
    """Each redeal counts as a switch of its own."""
    return name in rules.redeals if name in REDEALS else getattr(rules, name)


def changed(rules: Rules, name: str, value: Any) -> Rules:
    """Raises BadRules."""
    if name in REDEALS:
        kept = (redeal for redeal in REDEALS if (value if redeal == name else redeal in rules.redeals))
        return replace(rules, redeals=frozenset(kept))
    return replace(rules, **{name: value})


def labels(name: str) -> dict[Any, str]:
    known = OPTIONS[name].labels
    return {value: _(known[value]) if known else number(value) for value in OPTION_VALUES[name]}


def explanation(rules: Rules, name: str) -> str:
    lines, value = OPTIONS[name].lines, value_of(rules, name)
    if name == "single_hand" and set_ends_match(rules):
        return _("Anyone may play a set: all eight tricks alone, with no trump. It decides so short a match.")
    return _(lines.get(value) or lines[None], value=value)


def barred(rules: Rules, name: str) -> set[Any]:
    """The values that cannot go with the other options."""
    found = set()
    for value in OPTION_VALUES[name]:
        try:
            changed(rules, name, value)
        except BadRules:
            found.add(value)
    return found


def matters(rules: Rules, name: str) -> bool:
    """Returns False if another option leaves this one with no effect."""
    return {
        "marriage_limits": rules.marriage != "off",
        "bare_seventh": rules.seventh_card,
        "third_double": rules.doubling == "after_trump",
        "single_must_risk": rules.single_hand != "off",
    }.get(name, True)


def described(rules: Rules) -> list[tuple[str, tuple[str, ...]]]:
    """The rules in force, as titles with their lines."""
    sections = []
    for group, (title, names) in GROUPS.items():
        lines = [_(line) for line in ALWAYS.get(group, ())]
        lines += [
            _line_of(rules, name)
            for name in names
            if value_of(rules, name) is not False and matters(rules, name)
        ]
        if group == "score":
            ending = N_("A team wins the match when it reaches +{top}, or its opponents reach −{top}.")
            lines.append(_(ending, top=rules.match_points))
        if group == "score" and rules.max_bid > rules.total_points:
            lines.append(_("A target above {total} needs all eight tricks.", total=rules.total_points))
        if lines:
            sections.append((_(title), tuple(lines)))
    return sections


def _line_of(rules: Rules, name: str) -> str:
    line = explanation(rules, name)
    return f"{_(OPTIONS[name].title)} – {line}" if name in WITH_TWO_NAMES else line
