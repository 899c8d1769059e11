"""The table of a match with friends, and the features that it is given. The coach has no part in play."""

from dataclasses import replace

import pygame
from pygame import FRect

from twentynine.i18n import _
from twentynine.storage import Settings
from twentynine.ui.modes.ending.match_end import FinishedMatch, MatchEndScene
from twentynine.ui.modes.friends.clock import TurnClock
from twentynine.ui.modes.friends.phrases import QuickPhrases
from twentynine.ui.modes.friends.presence import Presence, sitters_of
from twentynine.ui.modes.friends.review import open_review
from twentynine.ui.modes.friends.visit import Visit
from twentynine.ui.table.feature import Feature, Offer
from twentynine.ui.table.input.hand import MarriageReminder
from twentynine.ui.table.scene import TableScene
from twentynine.ui.table.talk import TableTalk
from twentynine.ui.widgets import Button
from twentynine.ui.widgets.app import App


def friends_table(app: App, visit: Visit) -> TableScene:
    features: list[Feature] = [MarriageReminder(), QuickPhrases(visit), Presence(visit), TurnClock(visit)]
    features += [TableTalk(visit.seated.code), PlayOn(visit)]
    return TableScene(app, visit.guest, features, sitters_of(visit))


class PlayOn(Feature):
    """Offers the review, and the next hand or match. Leaving the table ends the visit."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def settings(self, settings: Settings) -> Settings:
        # A card that played itself would tell the others that it was forced.
        return replace(settings, auto_play=False)

    def buttons(self) -> list[Button]:
        latest = self.table.playback.latest
        copy = self._visit.copy_invitation
        buttons = [Button("invitation", FRect(), "", copy, icon="copy", tooltip=_("Copy the invitation"))]
        if latest.finished.hands and not latest.is_hand_over:
            tooltip = _("Review the last hand")
            buttons.append(
                Button("review", FRect(), "", self._review, icon="chart", key=pygame.K_v, tooltip=tooltip)
            )
        return buttons

    def offers(self) -> list[Offer]:
        playback, visit = self.table.playback, self._visit
        review = Offer("review", _("Review"), self._review, pygame.K_v)
        is_waiting = visit.company.seats[playback.view.seat].is_ready
        if playback.latest.finished.winner is None:
            return [
                review,
                Offer("next_hand", _("Waiting…") if is_waiting else _("Next hand"), playback.next_hand),
            ]
        again = Offer("play_again", _("Waiting…") if is_waiting else _("Rematch"), playback.next_hand)
        story = Offer("match_end", _("The whole match"), self._look_back)
        return [review, again, story] if visit.guest.is_connected else [review, story]

    def on_leave(self) -> None:
        app, visit = self.table.app, self._visit
        if app.is_running and visit.is_host and not (visit.is_over or visit.has_ended):
            app.toast(_("The table is closed until you continue it."))
        visit.end()

    def _look_back(self) -> None:
        table, latest = self.table, self.table.playback.latest

        def rematch() -> None:
            table.app.pop()
            table.playback.next_hand()

        finished = FinishedMatch(latest.finished, latest.view.seat, table.sitters, self._visit.seated.code)
        table.app.push(
            MatchEndScene(table.app, finished, rematch if self._visit.guest.is_connected else None)
        )

    def _review(self) -> None:
        if self._visit.stored is not None:
            # The history may be a hand ahead of this window's animation.
            seen = self.table.playback.latest.finished
            open_review(self.table.app, replace(self._visit.stored, match=seen))
