"""What a player stored of a table with friends opens in every later release."""

import shutil
from pathlib import Path

from twentynine.remote.host.hosting import hosted_tables
from twentynine.remote.host.referee.ledger import digest
from twentynine.rules import Seat
from twentynine.storage import Origin, Store

SAMPLE = Path(__file__).parents[1] / "samples" / "home-1-friends"


def test_a_hosted_table_its_ticket_and_its_history_of_format_1(tmp_path):
    with Store(shutil.copytree(SAMPLE, tmp_path / "home")) as store:
        (ticket,), (entry,) = store.tickets.all(), store.history()
        table = hosted_tables(store.home).file(ticket.code).load()
        assert (ticket.is_host, ticket.friends, table.seat_of(digest(ticket.token))) == (
            True,
            ("Bimal",),
            Seat.W,
        )
        assert (table.people[Seat.W].name, table.terms.clock, set(table.characters)) == ("আশা", 60, set("SNE"))
        assert (len(table.match.hands), len(table.match.hand.moves)) == (2, 3)
        assert (entry.info.origin, entry.info.seat, entry.score) == (
            Origin.FRIENDS,
            Seat.W,
            table.match.score,
        )
        assert store.take_notices() == []


def test_a_seat_that_one_window_is_using_is_not_offered_to_another(tmp_path):
    with (
        Store(shutil.copytree(SAMPLE, tmp_path / "home")) as store,
        store.tickets.using(*store.tickets.all()),
    ):
        assert Store(store.home).tickets.all() == []


def test_opening_the_file_of_a_match_with_friends_plays_on_in_a_copy(tmp_path):
    with Store(shutil.copytree(SAMPLE, tmp_path / "home")) as store:
        assert store.open_record(store.path_of(store.history()[0].info.id)).info.origin is Origin.FILE
        assert {entry.info.origin for entry in store.history()} == {Origin.FILE, Origin.FRIENDS}
