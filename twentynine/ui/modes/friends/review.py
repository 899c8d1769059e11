"""The review of a match with friends, from the player's own seat."""

from twentynine.session.solo import known_characters
from twentynine.storage import StoredMatch
from twentynine.ui.modes.review.scene import ReviewScene
from twentynine.ui.table.sitters import Sitter
from twentynine.ui.widgets.app import App


def open_review(app: App, stored: StoredMatch) -> None:
    own, players = stored.info.seat, stored.info.players
    seated = known_characters(players.characters)
    sitters = {
        seat: Sitter(name, seated.get(seat)) for seat, name in players.names.items() if seat is not own
    }
    app.push(ReviewScene(app, stored, own, sitters))
