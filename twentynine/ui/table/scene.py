"""The card table: it takes the player's actions to the connection, and shows the updates that come back."""

from collections.abc import Callable, Sequence
from functools import reduce

from pygame import FRect

from twentynine.characters import Expression
from twentynine.i18n import _, language
from twentynine.presenter.model import Model
from twentynine.presenter.words import controls
from twentynine.rules import Action, Bid, Play, Say, Seat
from twentynine.session.connection import Connection, Update
from twentynine.storage import Settings
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.backdrop import Backdrop
from twentynine.ui.table.feature import Feature
from twentynine.ui.table.input.claim import CLAIM_BUTTON, ClaimTheRest
from twentynine.ui.table.input.hand import OwnHand
from twentynine.ui.table.input.peek import add_peek
from twentynine.ui.table.input.questions import Questions
from twentynine.ui.table.input.slips import SlipGuard
from twentynine.ui.table.input.targets import CardTarget, HandCard
from twentynine.ui.table.layout import Layout
from twentynine.ui.table.panels.celebration import Celebration
from twentynine.ui.table.panels.labels import draw_landing
from twentynine.ui.table.panels.message import MessageLine
from twentynine.ui.table.panels.result import add_result
from twentynine.ui.table.panels.toolbar import TableMenu, add_side_buttons, add_toolbar
from twentynine.ui.table.playback import Playback
from twentynine.ui.table.set_offer import SetOffer
from twentynine.ui.table.sitters import Sitters, with_names
from twentynine.ui.table.tabletop import Tabletop
from twentynine.ui.widgets import Button
from twentynine.ui.widgets.app import App


class TableScene(SlipGuard):
    def __init__(
        self,
        app: App,
        connection: Connection,
        features: Sequence[Feature] = (),
        sitters: Sitters | None = None,
        on_escape: Callable[[], object] | None = None,
    ) -> None:
        """Escape opens the menu, unless `on_escape` is given."""
        super().__init__(app)
        self.features, self._on_escape = [ClaimTheRest(), *features], on_escape
        self.sitters = sitters or {}
        self._named: tuple[object, str, Settings] | None = None
        for feature in self.features:
            feature.table = self
        self.playback = Playback(connection, self)
        self.highlighted: Action | None = None
        self.set_offer = SetOffer(self, connection)
        self.hand, self.questions = OwnHand(self, self.set_offer), Questions(self)
        self._message = MessageLine(app)
        self._built_for: object = None
        self._rested_at: Update | None = None  # The latest update whose animation has ended.
        self.playback.begin()
        self.tabletop = Tabletop(app, self._area(), self.playback.position, sitters)
        self.tabletop.settings = lambda: self.settings
        self.backdrop, self._celebration = Backdrop(self.tabletop.draw_on_felt), Celebration()

    @property
    def layout(self) -> Layout:
        return self.tabletop.layout

    @property
    def model(self) -> Model:
        return self.tabletop.model_of(self.playback.position)

    @property
    def settings(self) -> Settings:
        """A frame reads them many times, so the names are put in only when something has changed."""
        sources = self.app.settings, dict(self.sitters), self.playback.view.seat
        if self._named is None or self._named[:2] != (sources, language()):
            self._named = sources, language(), with_names(*sources)
        return reduce(lambda settings, feature: feature.settings(settings), self.features, self._named[2])

    @property
    def is_animating(self) -> bool:
        return self.playback.is_animating

    @property
    def waits_for_player(self) -> bool:
        return any(feature.waits_for_player for feature in self.features)

    @property
    def holds_table(self) -> bool:
        return any(feature.holds_table for feature in self.features)

    @property
    def poses_the_set(self) -> bool:
        return any(feature.poses_the_set for feature in self.features)

    def seat(self, sitters: Sitters) -> None:
        """Changes who is shown in the seats."""
        self.sitters = self.tabletop.sitters = sitters
        self.refresh()

    def say(self, seat: Seat, text: str, expression: Expression = Expression.CALM, delay: float = 0) -> None:
        """Shows a seat's words and face for a few seconds. With no words, any that are showing stay."""
        if delay:
            self.tabletop.say_later(seat, text, expression, delay)
        elif self.tabletop.say(seat, text, expression):
            self._repaint()

    def attempt(self, action: Action) -> None:
        """Takes the player's choice, unless a feature turns it back."""
        if action in self.playback.legal and all(feature.allows(action) for feature in self.features):
            self.commit(action)

    def commit(self, action: Action) -> None:
        """Takes the player's action without asking the features, if it is still legal."""
        self.note_decision()
        self.playback.act(action)
        self._sync()

    def highlight(self, action: Action | None) -> None:
        """Marks an action until the next update."""
        self.highlighted = action
        if isinstance(action, Bid):
            self.questions.is_doubling = action.double
        self.refresh()

    def refuse(self, reason: str) -> None:
        reason = reduce(lambda reason, feature: feature.refusal(reason), self.features, reason)
        self._message.refuse(reason)
        self.note_decision()
        self.play_sound("refuse")

    def show_where_to_drop(self) -> None:
        self._message.refuse(_(controls.WHERE_TO_DROP), shows_landing=True)

    def play_sound(self, name: str) -> None:
        self.app.sound.play(name)

    def on_update(self, is_next_action: bool) -> None:
        self.highlighted, self.questions.is_doubling = None, False
        self._message.clear()
        if not is_next_action:
            self.interrupt()
            self.hand.forget()
            self._rested_at = None
        self.set_offer.on_update(is_next_action)
        for feature in self.features:
            feature.on_update()

    def build(self) -> None:
        playback, model = self.playback, self.model
        self.backdrop.forget()
        self.tabletop.resize(self._area())
        if self.tabletop.model is not model:
            self.tabletop.show(playback.position)
        self.hand.build(self.tabletop)
        first_answer = len(self.widgets)
        if model.question and playback.legal and playback.automatic is None:
            self.questions.build(model.question)
        elif model.result:
            add_result(self, model.result, [offer for feature in self.features for offer in feature.offers()])
        self.answers = self.widgets[first_answer:]
        add_peek(self, self.tabletop)
        add_toolbar(self, self.tabletop.order)
        add_side_buttons(self, [button for feature in self.features for button in feature.buttons()])
        self.set_offer.build()
        for feature in self.features:
            feature.build()
        self.answers += filter(None, map(self.find, (CLAIM_BUTTON, str(Say.PASS))))

    def update(self, dt: float) -> bool:
        playback = self.playback
        is_moving = self.tabletop.update(dt) | self._celebration.update(dt)
        was_animating, had_choice = playback.is_animating, bool(playback.legal)
        if self.set_offer.advance(dt):
            playback.advance(dt)
            self.hand.update()
            self._sync()
            if not playback.is_animating and (was_animating or (playback.legal and not had_choice)):
                self.note_question()
                self.app.wake_in(0)  # A move may have been waiting for the animation to end.
            if (wait := playback.seconds_to_wait) is not None:
                self.app.wake_in(wait)
            self.set_offer.ask_for_frames()
        if self.tabletop.update_remarks():
            self._repaint()
        self._message.update()
        self._place_cards()
        return is_moving or self.tabletop.is_moving

    def draw(self, canvas: Canvas) -> None:
        is_hurried = self.is_on_top and (self.tabletop.is_moving or self._carried is not None)
        self.backdrop.draw(canvas, is_hurried)
        if self.backdrop.is_behind:
            self.app.redraw()
        self.draw_widgets(canvas)
        if isinstance(marked := self.find(str(self.highlighted)), Button):
            canvas.box(marked.rect.inflate(8, 8), None, theme.RADIUS + 4, theme.GOLD_BRIGHT, 3)
        if (card := self._carried) and any(str(action) == card.id for action in self.playback.legal):
            draw_landing(canvas, self.layout, self.layout.plays_at(card.adjusted.centre))
        elif self._message.shows_landing:
            draw_landing(canvas, self.layout, is_near=True)
        prompts = bool(self.playback.legal) and self._carried is None
        if self._message.is_refusing:  # Cards may pass over a prompt, but must not hide a refusal.
            self.tabletop.draw_cards(canvas)
        self._message.draw(canvas, self.layout, self.tabletop.model, prompts, bool(self.settings.names))
        if not self._message.is_refusing:
            self.tabletop.draw_cards(canvas)
        self._celebration.draw(canvas, self.layout)
        for feature in self.features:
            feature.draw(canvas)

    def skip(self) -> None:
        """Ends the animation, and puts every card in its place."""
        self.playback.skip()
        self._sync()
        self.tabletop.finish()

    def open_menu(self) -> None:
        self.app.push(TableMenu(self.app, [entry for feature in self.features for entry in feature.menu()]))

    def back(self) -> None:
        if self._on_escape is None:
            self.open_menu()
        else:
            self._on_escape()

    def on_cover(self) -> None:
        for feature in self.features:
            feature.on_cover()

    def on_resume(self) -> None:
        self.set_offer.prolong()

    def on_leave(self) -> None:
        self.playback.close()
        for feature in self.features:
            feature.on_leave()

    def _area(self) -> FRect:
        return reduce(lambda room, feature: feature.area(room), self.features, self.bounds)

    def _repaint(self) -> None:
        self.backdrop.forget()
        self.app.redraw()

    def _sync(self) -> None:
        """Brings the cards and the controls into line with the playback."""
        playback, latest = self.playback, self.playback.latest
        state = (playback.position, playback.is_animating, playback.legal)
        if state != self._built_for:
            self._built_for = state
            is_asking = not playback.is_animating and (playback.legal or latest.is_hand_over)
            if is_asking and not self._has_chosen_ahead:
                self.forget_focus()
            self.refresh()
        if not playback.is_animating and self._rested_at is not latest:
            was_playing, self._rested_at = self._rested_at is not None, latest
            result = self.model.result
            has_won = result is not None and result.match_over and result.tone == "good"
            if was_playing and has_won and not self.settings.reduced_motion:
                self._celebration.start()
            if playback.legal and playback.automatic is None:
                self.play_sound("turn")
            self.set_offer.on_rest()
            for feature in self.features:
                feature.on_rest()

    @property
    def _has_chosen_ahead(self) -> bool:
        """Whether the focus waits on a card that can now be played, and there are only cards to play."""
        legal = self.playback.legal
        only_cards = all(isinstance(action, Play) for action in legal)
        return only_cards and self.focused is not None and self.focused.id in map(str, legal)

    def _place_cards(self) -> None:
        changes = {widget.key: widget.adjusted for widget in self.widgets if isinstance(widget, CardTarget)}
        held = self._carried.key if self._carried else None
        self.tabletop.adjust(changes | self.hand.waiting_lead, held)
        if self.settings.reduced_motion:
            self.tabletop.finish()

    @property
    def _carried(self) -> HandCard | None:
        return self.pressed if isinstance(self.pressed, HandCard) and self.pressed.is_carried else None
