"""A program that saves a hosted table and the player's seat at it until it is killed."""

from dataclasses import replace
from itertools import count

from twentynine.remote.host.hosting import hosted_tables
from twentynine.storage import Store


def host_until_killed(home, pipe, code):
    """Each round's number goes into both files, and is reported once both are saved."""
    store, file = Store(home), hosted_tables(home).file(code)
    (ticket,), table = store.tickets.all(), file.load()
    with store.tickets.using(ticket):
        pipe.send(None)
        for number in count(table.earlier_steps + 1):
            file.save(replace(table, earlier_steps=number))
            store.tickets.save(replace(ticket, friends=(str(number),)))
            pipe.send(number)
