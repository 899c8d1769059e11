"""What the history and the statistics need of one match."""

import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache
from typing import NamedTuple

from twentynine import __version__
from twentynine.records import Fault, RecordError, match_from_record, record_from_match, rules_from_json
from twentynine.rules import Match, Rank, Result, Rules, Seat, Tally, Team
from twentynine.rules.cards import points_in
from twentynine.rules.options import FULL_MATCH
from twentynine.storage.disk.folder import Document
from twentynine.storage.matches.match_file import (
    MatchInfo,
    Origin,
    Players,
    StoredMatch,
    info_from_json,
    info_to_json,
)
from twentynine.storage.matches.settled import as_settled


class Call(NamedTuple):
    caller: Seat
    bid: int
    made: bool


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the history."""

    info: MatchInfo
    preset: str | None  # None for house rules
    hands: int
    score: Tally
    winner: Team | None  # None while unfinished
    calls: tuple[Call, ...]  # those that were made or failed
    deals: int  # finished hands that were shuffled for this match
    points: tuple[int, ...]  # dealt in those hands to S, W, N and E
    jacks: tuple[int, ...]
    match_points: int = FULL_MATCH
    settled_winner: Team | None = None  # of an unfinished match whose result can no longer change
    first_deal: str = ""  # with `info.started`, it shows that two files hold the same match
    steps: int = 0  # its deals and actions so far
    superseded_by: str | None = None  # the id of another file, which holds this match played further
    is_in_progress: bool = False  # it is unfinished, and has not been left for another
    house_rules: Rules | None = None  # None for a preset

    @property
    def is_duplicate(self) -> bool:
        return self.superseded_by is not None

    @property
    def progress(self) -> tuple[bool, float, float]:
        """Of two states of a match, the one with more of this counts. Of two results, the first does."""
        time = self.info.updated.timestamp()
        return (True, -time, self.steps) if self.winner else (False, self.steps, time)

    @property
    def counts(self) -> bool:
        """Whether the statistics take the match's result, which needs every hand to count."""
        return self.info.origin is Origin.NEW and not self.info.chosen_deals and not self.is_duplicate


def summarise(match: Match, info: MatchInfo, *, settle: bool = True) -> Document:
    """The cards of a hand in progress are left out, or the statistics would betray them."""
    settled = as_settled(match, Seat.S) if settle else match
    finished = {index: hand for index, hand in enumerate(match.hands) if hand.is_over}
    deals = [hand.deal for index, hand in finished.items() if info.counts(index)]
    boards = [hand.board for index, hand in enumerate(settled.hands) if info.counts(index)]
    dealt = [[card for deal in deals for card in deal.of(seat)] for seat in Seat]
    length = {} if match.rules.match_points == FULL_MATCH else {"match_points": match.rules.match_points}
    return {
        **length,
        "preset": match.rules.preset,
        "hands": len(match.hands),
        "score": list(match.score),
        "winner": match.winner,
        "settled_winner": None if match.winner else settled.winner,
        "calls": " ".join(
            f"{board.caller}{board.bid}{'+' if board.result is Result.MADE else '-'}"
            for board in boards
            if board.soloist is None and board.result in (Result.MADE, Result.FAILED)
        ),
        "deals": len(deals),
        "points": [points_in(cards) for cards in dealt],
        "jacks": [sum(card.rank is Rank.JACK for card in cards) for cards in dealt],
    }


def entry_from(
    info: MatchInfo, summary: Document, first_deal: str, steps: int, house_rules: Rules | None
) -> Entry:
    return Entry(
        info,
        summary["preset"],
        summary["hands"],
        Tally(*summary["score"]),
        summary["winner"] and Team(summary["winner"]),
        tuple(map(_call, summary["calls"].split())),
        summary["deals"],
        tuple(summary["points"]),
        tuple(summary["jacks"]),
        summary.get("match_points", FULL_MATCH),
        Team(settled) if (settled := summary.get("settled_winner")) else None,
        first_deal,
        steps,
        house_rules=house_rules,
    )


def entry_of(stored: StoredMatch) -> Entry:
    match, summary = stored.match, summarise(stored.match, stored.info)
    house_rules = None if summary["preset"] else match.rules
    return entry_from(stored.info, summary, *_extent(record_from_match(match)), house_rules)


def stored_to_json(stored: StoredMatch) -> Document:
    """The record carries its own summary, so that a lost index is rebuilt without replaying every match."""
    record = record_from_match(stored.match)
    document = {"format": record["format"], "written_by": __version__, **info_to_json(stored.info), **record}
    document["summary"] = summarise(stored.match, stored.info)
    document["checksum"] = _checksum(document)
    return document


def stored_from_json(document: Document, match_id: str, changed: float) -> StoredMatch:
    with _blaming_a_newer_release(document):
        return StoredMatch(info_from_json(document, match_id, changed), match_from_record(document))


def index_row(document: Document, match_id: str, changed: float) -> Document:
    """A stored match without its cards. A file that is not exactly as we wrote it is replayed."""
    # The first release wrote no "written_by". It counted a hand from a code, and no unfinished match.
    is_old = "written_by" not in document
    with _blaming_a_newer_release(document):
        info = info_from_json(document, match_id, changed)
        is_trusted = not (_is_from_a_newer_release(document) or (is_old and info.origin is Origin.CODE))
        if is_trusted and document.get("checksum") == _checksum(document):
            summary, record = document["summary"], document
        else:
            match = match_from_record(document)
            summary, record = summarise(match, info, settle=not is_old), record_from_match(match)
    first_deal, steps = _extent(record)
    row = info_to_json(info) | {"summary": summary, "first_deal": first_deal, "steps": steps}
    return row if summary["preset"] else row | {"house_rules": json.dumps(record["rules"])}


def _extent(record: Document) -> tuple[str, int]:
    """The first deal and the steps of a record that we wrote."""
    hands = record["hands"]
    return "".join(hands[0]["deal"]["S"]) if hands else "", sum(1 + len(hand["actions"]) for hand in hands)


@contextmanager
def _blaming_a_newer_release(document: Document) -> Iterator[None]:
    """A newer release may use a rule or a level that we do not know, in the same format."""
    try:
        yield
    except RecordError as error:
        if _is_from_a_newer_release(document):
            raise RecordError(Fault.NEWER_FORMAT, f"a newer version wrote it: {error}") from None
        raise


def _is_from_a_newer_release(document: Document) -> bool:
    return _release(str(document.get("written_by"))) > _release(__version__)


@cache
def _release(version: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]{1,6}", version)[:3]]


def entry_from_row(row: Document) -> Entry:
    """We wrote the row, and thousands are read at once, so it is spared the checks of `info_from_json`."""
    names, characters = (*row["names"].items(),), (*row.get("characters", {}).items(),)
    players = _players(row["partner_level"], row["opponent_level"], names, characters)
    started, updated = datetime.fromisoformat(row["started"]), datetime.fromisoformat(row["updated"])
    chosen, seat = frozenset(row["chosen_deals"]), Seat(row.get("seat", "S"))
    info = MatchInfo(row["id"], started, updated, players, Origin(row["origin"]), row["helped"], chosen, seat)
    return entry_from(info, row["summary"], row["first_deal"], row["steps"], _rules(row.get("house_rules")))


@lru_cache(256)
def _players(partner: str, opponents: str, *by_seat: tuple[tuple[str, str], ...]) -> Players:
    names, characters = ({Seat(seat): name for seat, name in pairs} for pairs in by_seat)
    return Players(partner, opponents, names, characters)


@cache
def _rules(written: str | None) -> Rules | None:
    """A player has few house rules, so each is read once, however many matches were played with it."""
    return None if written is None else rules_from_json(json.loads(written))


@cache
def _call(text: str) -> Call:
    """Such as "S17+"."""
    return Call(Seat(text[0]), int(text[1:-1]), text[-1] == "+")


def _checksum(document: Document) -> int:
    covered = [document.get(name) for name in ("rules", "hands", "origin", "chosen_deals", "summary")]
    return zlib.crc32(json.dumps(covered).encode())
