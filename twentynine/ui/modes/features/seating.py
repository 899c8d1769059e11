"""Who the table shows in the AI seats of a stored match."""

from twentynine.rules import Seat
from twentynine.session.solo import known_characters, levels_by_seat
from twentynine.storage import Players
from twentynine.ui.table.sitters import Sitter, plain_sitters


def ai_sitters(players: Players, person: Seat) -> dict[Seat, Sitter]:
    seated = {seat: Sitter(character=who) for seat, who in known_characters(players.characters).items()}
    return plain_sitters(levels_by_seat(players, person)) | seated
