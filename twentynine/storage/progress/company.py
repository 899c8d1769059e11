"""The player's record with and against each character."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from twentynine.rules import Seat, Team
from twentynine.storage.matches.summary import Entry


@dataclass(slots=True)
class Record:
    won: int = 0
    lost: int = 0


class CompanyRecords:
    """Built from the matches that the statistics count. Characters go by their ids."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.as_partner = defaultdict[str, Record](Record)
        self.as_opponent = defaultdict[str, Record](Record)
        self.against_pair = defaultdict[frozenset[str], Record](Record)
        for entry in entries:
            if entry.counts and (winner := entry.winner or entry.settled_winner):
                self._add(entry, has_won=winner is Team.NS)

    def against(self, pair: Iterable[str]) -> Record:
        return self.against_pair[frozenset(pair)]

    def _add(self, entry: Entry, has_won: bool) -> None:
        seated = entry.info.players.characters
        opponents = frozenset(name for seat, name in seated.items() if seat.team is Team.EW)
        records = [self.against_pair[opponents], *(self.as_opponent[name] for name in opponents)]
        if Seat.N in seated:
            records.append(self.as_partner[seated[Seat.N]])
        for record in records:
            record.won += has_won
            record.lost += not has_won
