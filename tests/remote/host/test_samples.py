"""What a player stored of a table with friends opens in every later release."""

import shutil
from pathlib import Path

from twentynine.records import match_from_record
from twentynine.remote.host.hosting import hosted_tables
from twentynine.remote.host.referee.ledger import digest
from twentynine.remote.host.referee.sealing import unseal
from twentynine.remote.host.saved import Shelf
from twentynine.rules import Seat
from twentynine.storage import Origin, Store

SAMPLE = Path(__file__).parents[2] / "samples" / "home-1-friends"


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


def test_a_table_of_format_2_with_a_sealed_hand_and_an_unseen_ending(tmp_path):
    shelf = Shelf(shutil.copytree(SAMPLE.with_name("tables-2"), tmp_path / "home"), "tables")
    (listing,), table = shelf.listings(), shelf.file("ABC123").load()
    away = table.people[table.seat_of(digest("2" * 32))]
    assert (away.name, away.portrait, away.unseen, listing.has_unseen_ending) == ("Bimal", "tuli", {0}, True)
    assert (len(table.match.hand.moves), str(table.match.hand.deal.of(Seat.S)[0])) == (8, "TS")
    assert match_from_record(unseal(table.endings[0].sealed_record)).score == (0, -2)
    assert table.evening == ((0, 0), (0, 1))
