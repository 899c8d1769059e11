"""The table of a match with friends, and the features that it is given. The coach has no part in play."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from twentynine.characters import Occasion
from twentynine.i18n import _
from twentynine.presenter.parts.sets import is_to_be_asked
from twentynine.remote.guest.client import Guest
from twentynine.rules import Action, Say
from twentynine.storage import Settings
from twentynine.ui.modes.ending.match_end import FinishedMatch, MatchEndScene
from twentynine.ui.modes.features.tally import EveningTally
from twentynine.ui.modes.friends.clock import TurnClock
from twentynine.ui.modes.friends.inviting.dialog import InvitePhones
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


def friends_table(app: App, visit: Visit, show_company: Callable[[], object]) -> TableScene:
    """For someone with no seat it is the shared table, with only what all four may see."""
    guest, presence = visit.guest, Presence(visit)
    talk = TableTalk(lambda: Occasion(visit.code, guest.state.match_number if guest.state else 0))
    features: list[Feature] = [MarriageReminder(), QuickPhrases(visit, talk), presence, TurnClock(visit)]
    features += [EveningTally(lambda: visit.company.evening, lambda: not presence.has_note)]
    features += [talk, PlayOn(visit, talk, show_company)]
    visit.guest.sit_down()
    return TableScene(app, Stay(app, visit.guest), features, sitters_of(visit))


class Stay:
    """The guest's connection, which outlasts a table's scene when people change seats."""

    def __init__(self, app: App, guest: Guest) -> None:
        self._app, self._guest = app, guest
        self.receive, self.next_hand = guest.receive, guest.next_hand

    @property
    def set_seconds_left(self) -> float | None:
        return self._guest.set_seconds_left

    def act(self, step: int, action: Action) -> None:
        state = self._guest.state
        if action is Say.SINGLE and state is not None and not is_to_be_asked(state.update.view):
            self._app.toast(_("The time to declare a set has run out."))
        else:
            self._guest.act(step, action)

    def think_ahead(self) -> None:
        """The host's players do not wait for this window."""

    def close(self) -> None:
        """The visit closes the connection when it ends."""


class PlayOn(Feature):
    """Offers the review, and the next hand or match. Leaving the table ends the visit."""

    def __init__(self, visit: Visit, talk: TableTalk, show_company: Callable[[], object]) -> None:
        self._visit, self._talk, self._show_company = visit, talk, show_company

    def settings(self, settings: Settings) -> Settings:
        # A card that played itself would tell the others that it was forced.
        return replace(settings, auto_play=False)

    def buttons(self) -> list[Button]:
        latest, is_seated, name = self.table.playback.latest, self._visit.seat is not None, _("At this table")
        label, tooltip = ("", name) if is_seated else (name, "")
        buttons = [Button("company", FRect(), label, self._show_company, icon="friends", tooltip=tooltip)]
        if latest.finished.hands and not latest.is_hand_over and is_seated:
            tooltip = _("Review the last hand")
            buttons.append(
                Button("review", FRect(), "", self._review, icon="chart", key=pygame.K_v, tooltip=tooltip)
            )
        return buttons

    def menu(self) -> list[Button]:
        app = self.table.app
        invite = partial(InvitePhones, app, self._visit)
        return [
            Button("phones", FRect(), _("Invite phones"), lambda: app.push(invite()), icon="plus"),
            Button("company", FRect(), _("At this table"), self._show_company, icon="friends"),
        ]

    def offers(self) -> list[Offer]:
        playback, visit = self.table.playback, self._visit
        if visit.seat is None:
            return []
        offers = [Offer("review", _("Review"), self._review, pygame.K_v)]
        for press in visit.gathering["main"] if visit.guest.is_connected else ():
            id = "play_again" if press["action"] == "again" else "next_hand"
            offers.append(Offer(id, press["label"], playback.next_hand))
        if playback.latest.finished.winner is not None:
            offers.append(Offer("match_end", _("The whole match"), self._look_back))
        return offers

    def on_leave(self) -> None:
        app, visit = self.table.app, self._visit
        is_closing = visit.scene is self.table and visit.is_host and not (visit.is_over or visit.has_ended)
        if app.is_running and is_closing:
            app.toast(_("The table is closed until you continue it."))
        visit.on_scene_left(self.table)

    def _look_back(self) -> None:
        table, latest = self.table, self.table.playback.latest

        def rematch() -> None:
            table.app.pop()
            table.playback.next_hand()

        finished = FinishedMatch(latest.finished, latest.view.seat, table.sitters, self._talk.occasion)
        table.app.push(
            MatchEndScene(table.app, finished, rematch if self._visit.guest.is_connected else None)
        )

    def _review(self) -> None:
        if self._visit.stored is not None:
            # The history may be a hand ahead of this window's animation.
            seen = self.table.playback.latest.finished
            open_review(self.table.app, replace(self._visit.stored, match=seen))
