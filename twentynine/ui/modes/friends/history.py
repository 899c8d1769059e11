"""A match with friends, as the player's past matches keep it."""

from collections.abc import Mapping

from twentynine.presenter.company.facts import Occupant
from twentynine.presenter.words.company import name_of
from twentynine.rules import Match, Seat
from twentynine.storage import MatchInfo, Origin, Players, Store, StoredMatch
from twentynine.storage.matches.match_file import now


def keep_in_history(
    store: Store,
    known: StoredMatch | None,
    id: str,
    match: Match,
    seat: Seat,
    seats: Mapping[Seat, Occupant],
    level: str,
) -> StoredMatch:
    """`known` spares reading the file. A match that is won is never written again, since seats may change."""
    if known is None or known.info.id != id:
        known = store.load(id)
    if known is not None and (known.match.winner is not None or len(known.match.hands) >= len(match.hands)):
        return known
    names = {place: name_of(who) for place, who in seats.items()}
    characters = {place: who.character for place, who in seats.items() if who.character and not who.is_person}
    players, started = Players(level, level, names, characters), known.info.started if known else now()
    # Calling every deal a chosen one keeps the match out of the solo figures, in earlier releases too.
    chosen = frozenset(range(len(match.hands)))
    stored = StoredMatch(
        MatchInfo(id, started, now(), players, Origin.FRIENDS, chosen_deals=chosen, seat=seat), match
    )
    store.add_to_history(stored)
    return stored
