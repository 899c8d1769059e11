"""A scripted person behind the game's own `Guest`. It logs what it sends and sees, and survives a kill."""

import argparse
import json
import threading
import time
from random import Random

from twentynine.ai.beginner import Beginner
from twentynine.presenter.company.facts import Terms
from twentynine.records import record_from_match
from twentynine.remote.guest.client import Guest
from twentynine.rules import Rules
from twentynine.storage import Store
from twentynine.storage.tickets import Ticket

NAME = "Scripted"
LONGEST_THOUGHT = 0.04
LONGEST_RUN = 900


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("--code", help="without it, a table is opened, and started when a friend has come")
    parser.add_argument("--points", type=int, default=6)
    parser.add_argument("--again", action="store_true", help="play one match after another")
    args, store, news = parser.parse_args(), Store(), threading.Event()
    file = (store.home / "log").open("a", buffering=1)

    def log(**event: object) -> None:
        file.write(json.dumps(event) + "\n")

    ticket = next(iter(store.tickets.all()), None)
    table = ticket.code if ticket else args.code or Terms(Rules(match_points=args.points), "beginner")
    guest = Guest(args.url, NAME, table, news.set, ticket.token if ticket else None)
    guest.fingerprint = ticket.fingerprint if ticket else None
    guest.start()
    trouble, deadline = None, time.monotonic() + LONGEST_RUN
    while news.wait(deadline - time.monotonic()) and not guest.has_given_up:
        news.clear()
        if guest.trouble != trouble:
            log(trouble=(trouble := guest.trouble) and trouble.name, time=time.monotonic())
        if guest.seated and ticket is None:
            ticket = Ticket(args.url, guest.seated.code, guest.seated.token, fingerprint=guest.fingerprint)
            store.tickets.save(ticket)
            log(code=ticket.code, seat=guest.seated.seat, token=ticket.token)
        company = guest.company
        if (
            company
            and not company.has_started
            and not args.code
            and company.seats[company.opener.partner].name
        ):
            guest.ask("start")
        while update := guest.receive():
            log(step=update.step, moves=list(map(str, update.view.moves[-1:])))
            if update.finished.winner:
                log(record=record_from_match(update.finished), last_step=update.step)
            if update.view.legal:
                time.sleep(Random().uniform(0, LONGEST_THOUGHT))
                action = Beginner(None).choose(update.view)
                log(sent=str(action), at=update.step)
                guest.act(update.step, action)
            elif update.is_hand_over and (args.again or not update.finished.winner):
                guest.next_hand()


if __name__ == "__main__":
    main()
