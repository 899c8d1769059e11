"""One model of each kind, from seeded hands under rules that between them have every phase."""

from dataclasses import replace
from functools import cache
from random import Random

from tests.presenter.matches import as_sent
from tests.rules.random_play import random_action
from twentynine.i18n import Locale, _, speaking
from twentynine.presenter.audience import Audience
from twentynine.presenter.feed import Feed
from twentynine.rules import PRESETS, Deal, Match, Seat
from twentynine.session.session import Session

NAMES = {Seat.S: "Rina", Seat.W: "Bimal Krishna Bandyopadhyay", Seat.N: "চিত্রা", Seat.E: "दीपक"}
RULES = (
    replace(PRESETS["classic"], min_bid=14, no_trump=True, reverse=True, match_points=2),
    replace(PRESETS["bangladesh"], match_points=2),
)
KINDS = {
    *("auction", "double", "doubling", "trump", "set", "play", "ask", "marriage_shown", "marker_shown"),
    *("seventh_in_hand", "trick_won", "alone", "target", "result", "match_over"),
}
SEEDS = (30, 5, *range(400))  # The first two are likely to be enough.


def kinds_of(model):
    question, rows = model["question"] or {}, model["status"]["rows"]
    yield model["stage"]
    yield (
        "double"
        if "doubling" in question
        else {"play": "ask"}.get(question.get("kind"), question.get("kind"))
    )
    yield model["set_offer"] and "set"
    yield model["result"] and ("match_over" if model["result"].get("match_over") else "result")
    if model["hand"].get("to_play"):
        yield len(model["hand"]["cards"]) == 8 and len(model["trick"].get("cards", ())) == 3 and "play"
        yield any(row["kind"] == "target" for row in rows) and "target"
        yield any(holding.get("sits_out") for holding in model["holdings"]) and "alone"


def models(seed, language):
    rng = Random(seed)
    session = Session(Match(RULES[seed % 2]), {}, deals=lambda match: Deal.shuffled(match.next_dealer, rng))
    connection, feed, model = session.connect(Seat.S), Feed(Audience(Locale.of(language), NAMES)), {}
    while update := connection.receive():
        message = as_sent(feed.after(update))
        for frame in (*message.get("beats", ()), message):
            yield (model := model | frame["show"])
        if turn := session.match.hand.turn:
            session.act(turn, session.step, random_action(rng, session.match.view(turn).legal))
        else:
            connection.next_hand()


def crowded(model, language):
    """The most that the plaque must ever hold."""
    with speaking(Locale.of(language)):
        longest = {"trump": _("diamonds"), "stake": _("Redoubled ×4"), "marriage": NAMES[Seat.W]}
    rows = [row | {"text": longest.get(row["kind"], row["text"])} for row in model["status"]["rows"]]
    return model | {"status": model["status"] | {"rows": rows}}


@cache
def scenes(language):
    found = {}
    for seed in SEEDS:
        for model in models(seed, language):
            for kind in KINDS.intersection(kinds_of(model)):
                found.setdefault(kind, model)
        if len(found) == len(KINDS):
            return dict(sorted(found.items())) | {"crowded": crowded(found["target"], language)}
    raise AssertionError(f"never met {KINDS - set(found)}")
