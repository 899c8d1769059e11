"""Seeded hands as a thin client meets them."""

import json
from dataclasses import replace

from twentynine.presenter.audience import Audience
from twentynine.presenter.feed import Feed, to_text
from twentynine.presenter.modeller import Presenter
from twentynine.presenter.script import resting
from twentynine.rules import Match, Seat
from twentynine.session.connection import Update


def update_for(match, seat):
    """`match` has one hand. A seat of None gets the public view."""
    view = match.view(seat) if seat else match.view(Seat.W).public()
    return Update(len(match.hand.moves), view, match if match.hand.is_over else Match(match.rules))


def updates_for(hand, seat):
    return [update_for(Match(hand.board.rules, (position,)), seat) for position in hand.positions()]


def as_sent(message):
    return json.loads(to_text(message))


def messages_for(hand, seat, **audience):
    feed = Feed(Audience(**audience))
    return [as_sent(feed.after(update)) for update in updates_for(hand, seat)]


def model_at(match, seat=Seat.S, **audience):
    return Presenter(replace(Audience(), **audience)).model(resting(update_for(match, seat)))


def frames(messages):
    """The whole model after each beat and at each rest, as the client merges it, and whether it rests."""
    model = {}
    for message in messages:
        for frame in (*message.get("beats", ()), message):
            model = model | frame["show"]
            yield model, frame is message
