"""Print what the host sends a thin client during a seeded match between beginners, one message a line.

python -m scripts.models [--seed N] [--rules PRESET] [--lang CODE] [--seat S|W|N|E|none] [--whole]
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from scripts import catalogues
from twentynine.ai.beginner import Beginner
from twentynine.i18n import Locale
from twentynine.languages import LANGUAGES
from twentynine.presenter.audience import Audience
from twentynine.presenter.feed import Feed, to_text
from twentynine.rules import PRESETS, Deal, Match, Rules, Seat
from twentynine.session.connection import Update
from twentynine.session.session import Session

NAMES = {Seat.S: "Asha", Seat.W: "Bimal", Seat.N: "Chitra", Seat.E: "Dipak"}


def updates(seed: int, rules: Rules, seat: Seat | None) -> Iterator[Update]:
    rng = Random(seed)
    session = Session(Match(rules), {}, deals=lambda match: Deal.shuffled(match.next_dealer, rng))
    connection = session.connect(seat or Seat.S)
    while update := connection.receive():
        yield update if seat else replace(update, view=update.view.public())
        if turn := session.match.hand.turn:
            session.act(turn, session.step, Beginner(seed + session.step).choose(session.match.view(turn)))
        else:
            connection.next_hand()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--seat", choices=[*map(str, Seat), "none"], default="S")
    parser.add_argument("--whole", action="store_true", help="print the whole model at rest instead")
    args = parser.parse_args()
    catalogues.compile_changed()
    feed, model = Feed(Audience(Locale.of(args.lang), NAMES)), dict[str, Any]()
    for update in updates(args.seed, PRESETS[args.rules], None if args.seat == "none" else Seat(args.seat)):
        message = feed.after(update)
        for frame in (*message.get("beats", ()), message):
            model |= frame["show"]
        line = to_text(model if args.whole else message)
        sys.stdout.buffer.write(line.encode() + b"\n")


if __name__ == "__main__":
    main()
