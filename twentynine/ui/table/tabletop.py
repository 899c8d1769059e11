"""The picture of a position's model, in any rectangle: cards, sixes, plates and bubbles, all gliding."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace

from pygame import FRect

from twentynine.characters import Expression
from twentynine.characters.people import rung_at
from twentynine.presenter.audience import Audience
from twentynine.presenter.model import Model
from twentynine.presenter.modeller import Presenter
from twentynine.presenter.position import SHUFFLING, Position, Stage
from twentynine.rules import DECK, Seat
from twentynine.storage import Settings
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.cards.arrangement import arrange_cards
from twentynine.ui.table.cards.badges import Badges
from twentynine.ui.table.cards.motion import Motion, Sprite
from twentynine.ui.table.cards.order import HandOrder
from twentynine.ui.table.cards.painter import CardPainter
from twentynine.ui.table.cards.pile import LOW_FACES, arrange_pile
from twentynine.ui.table.cards.sixes import arrange_sixes
from twentynine.ui.table.cards.spots import Spots
from twentynine.ui.table.layout import Layout
from twentynine.ui.table.panels import labels, plates
from twentynine.ui.table.panels.status import draw_status
from twentynine.ui.table.sitters import Remark, Sitter, Sitters, seating_of, with_names
from twentynine.ui.widgets.app import App

REMARK_SECONDS = 4.0
BUSY_FRAMES = 2  # One frame takes up a new position, and the next draws its backdrop.


class Tabletop:
    """Call `show` when the position changes, and `update` and `draw` on each frame."""

    def __init__(self, app: App, area: FRect, position: Position, sitters: Sitters | None = None) -> None:
        self.app = app
        self.layout = Layout(area, position.seat, is_shared=position.viewer is None)
        self.sitters = sitters or {}
        self.remarks: dict[Seat, Remark] = {}
        self._coming: dict[Seat, tuple[float, str, Expression]] = {}  # with the time when each is due
        self.settings: Callable[[], Settings] = lambda: with_names(app.settings, self.sitters, position.seat)
        self.spots: Spots = {}
        self._motion = Motion()
        self._painter = CardPainter()
        self._busy_frames = 0
        self._look: object = None
        self._presenter = Presenter(Audience())
        self._modelled: tuple[Position, object, Model] | None = None
        self.order = HandOrder()
        self.show(position)

    @property
    def is_moving(self) -> bool:
        return self._motion.is_moving

    def resize(self, area: FRect) -> None:
        if area != self.layout.area:
            self.layout = Layout(area, self.layout.seat, self.layout.is_shared)
            self.show(self.position)
            self.finish()

    def model_of(self, position: Position) -> Model:
        """The same object, for as long as the position, the words and the hand's order stay the same."""
        settings = self.settings()
        audience = Audience.at_window(settings, position.view)
        if audience != self._presenter.audience:
            self._presenter, self._modelled = Presenter(audience), None
        if position.stage is Stage.LAID_OUT or position.stage in SHUFFLING:
            self.order.forget()
        order = settings.hand_sort, self.order.by_hand
        if self._modelled is None or self._modelled[0] is not position or self._modelled[1] != order:
            model = self.order.applied(self._presenter.model(position), settings.hand_sort)
            self._modelled = position, order, model
        return self._modelled[2]

    def show(self, position: Position) -> None:
        self.position, self.model, self._busy_frames = position, self.model_of(position), BUSY_FRAMES
        self.spots = (
            arrange_sixes(self.model.sides, self.layout)
            | arrange_cards(self.model, self.layout)
            | arrange_pile(self.model.pile, self.layout)
        )
        self._motion.aim(self.spots)
        self._badges = Badges(self.model)

    def adjust(self, changes: Spots, held: Hashable = None) -> None:
        """Lift, dim or carry some cards. Each call replaces the changes of the one before."""
        self._motion.aim(self.spots | changes, held)

    def say(self, seat: Seat, text: str, expression: Expression) -> bool:
        """Returns whether the picture changed. With no words, any that are showing stay."""
        if not text and self.remarks.get(seat, Remark()).text:
            return False
        self.remarks[seat] = Remark(text, expression, self.app.time + REMARK_SECONDS)
        return True

    def say_later(self, seat: Seat, text: str, expression: Expression, delay: float) -> None:
        self._coming[seat] = self.app.time + delay, text, expression
        self.app.wake_in(delay)

    def update_remarks(self) -> bool:
        """Returns whether any has begun, or has had its time."""
        before, now = self.remarks, self.app.time
        self.remarks = {seat: remark for seat, remark in before.items() if remark.until > now}
        for seat, (due, text, expression) in list(self._coming.items()):
            if due <= now:
                del self._coming[seat]
                self.say(seat, text, expression)
            else:
                self.app.wake_in(due - now)
        for remark in self.remarks.values():
            self.app.wake_in(remark.until - now)
        return self.remarks != before

    def sprites(self) -> Iterator[Sprite]:
        """The cards as they are drawn now."""
        return self._motion.sprites()

    def finish(self) -> None:
        """Put every card where it is going."""
        self._motion.finish()

    def update(self, dt: float) -> bool:
        """Returns whether another frame is wanted."""
        settings, was_moving = self.settings(), self.is_moving
        if settings.reduced_motion:
            self.finish()
        self._motion.advance(dt * settings.speed)
        return was_moving or self._painter.is_rough

    def draw(self, canvas: Canvas) -> None:
        self.draw_labels(canvas)
        self.draw_cards(canvas)

    def draw_on_felt(self, canvas: Canvas) -> None:
        """Draws all that lies under the cards."""
        rung = rung_at(seating_of(self.sitters)) if self.app.settings.ladder_cloths else None
        canvas.table(rung.id if rung else None)
        if rung:
            labels.draw_things(canvas, self.layout, rung.id)
        self.draw_labels(canvas)

    def draw_labels(self, canvas: Canvas) -> None:
        layout, model = self.layout, self.model
        labels.draw_ornament(canvas, layout)
        draw_status(canvas, layout, model)
        for side in model.sides:
            labels.draw_score(canvas, layout, side)
            labels.draw_tray(canvas, layout, side)
        labels.draw_pile_mat(canvas, layout, model.pile)
        for plate in model.seats:
            seat = plate.seat
            sitter, remark = self._sitter_at(seat), self.remarks.get(seat, Remark())
            plates.draw_plate(canvas, layout, plate, sitter, model.turn is seat)
            plates.draw_portrait(canvas, layout, plate, sitter, model.turn is seat, remark.expression)
            if remark.text:
                plates.draw_talk(canvas, layout, seat, remark.text)
            # The two bubbles of the seat at the bottom share one place.
            if plate.said and not (remark.text and seat is layout.seat):
                plates.draw_action(canvas, layout, seat, plate.said)

    def draw_cards(self, canvas: Canvas) -> None:
        settings, widest = self.settings(), canvas.px(self.layout.hand_card)
        look = (settings.four_colour, settings.large_indices, settings.back, widest)
        self._painter.begin(look, widest, is_busy=self._busy_frames > 0 and self.is_moving)
        self._busy_frames = max(0, self._busy_frames - 1)
        if look != self._look:
            self._look = look
            # The player's own cards come first, and the rest in a fixed order.
            self._painter.prepare(canvas.art, [*map(str, (*self.position.view.cards, *DECK)), *LOW_FACES])
            cast = [sitter.character for sitter in self.sitters.values() if sitter.character]
            portraits = (character.portrait(face) for face in Expression for character in cast)
            canvas.art.prepare_portraits(portraits, canvas.px(self.layout.portraits[self.layout.seat].width))
        for sprite in self.sprites():
            self._painter.draw(canvas, sprite)
            if sprite.turned == 1:
                self._badges.draw(canvas, sprite.spot, sprite.is_moving)
        if self._painter.is_rough:
            self.app.wake_in(0)
        labels.draw_winner(canvas, self.layout, self.model)

    def _sitter_at(self, seat: Seat) -> Sitter:
        sitter = self.sitters.get(seat, Sitter())
        is_player = seat is self.model.viewer and not sitter.level
        return replace(sitter, portrait=self.app.settings.portrait) if is_player else sitter
