"""The picture of a position, in any rectangle: cards, sixes, plates and bubbles, gliding as it changes."""

from collections.abc import Callable, Hashable, Iterator

from pygame import FRect

from twentynine.characters import Expression
from twentynine.presenter.position import Position
from twentynine.presenter.words import terms
from twentynine.presenter.words.speech import bubbles
from twentynine.rules import DECK, Seat, Team
from twentynine.storage import Settings
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.cards.arrangement import arrange_cards
from twentynine.ui.table.cards.motion import Motion, Sprite
from twentynine.ui.table.cards.painter import CardPainter
from twentynine.ui.table.cards.pile import LOW_FACES, LOW_RANKS, arrange_pile
from twentynine.ui.table.cards.sixes import arrange_sixes
from twentynine.ui.table.cards.spots import Spots
from twentynine.ui.table.layout import Layout
from twentynine.ui.table.panels import labels, plates
from twentynine.ui.table.panels.status import draw_status
from twentynine.ui.table.sitters import Remark, Sitter, Sitters, with_names
from twentynine.ui.widgets.app import App

BUSY_FRAMES = 2  # One frame takes up a new position, and the next draws its backdrop.


class Tabletop:
    """Call `show` when the position changes, and `update` and `draw` on each frame."""

    def __init__(self, app: App, area: FRect, position: Position, sitters: Sitters | None = None) -> None:
        self.app = app
        self.layout = Layout(area, position.seat)
        self.position = position
        self.sitters = sitters or {}
        self.remarks: dict[Seat, Remark] = {}
        self.settings: Callable[[], Settings] = lambda: with_names(app.settings, self.sitters, position.seat)
        self.has_match = True  # This is false for a hand that stands alone.
        self.marker_rank = LOW_RANKS[0]
        self.spots: Spots = {}
        self._motion = Motion()
        self._painter = CardPainter()
        self._busy_frames = 0
        self._look: object = None
        self.show(position)

    @property
    def is_moving(self) -> bool:
        return self._motion.is_moving

    def resize(self, area: FRect) -> None:
        if area != self.layout.area:
            self.layout = Layout(area, self.layout.seat)
            self.show(self.position)
            self.finish()

    def show(self, position: Position) -> None:
        self.position, self._busy_frames = position, BUSY_FRAMES
        self.spots = (
            arrange_sixes(position.score, self.layout)
            | arrange_cards(position, self.layout)
            | arrange_pile(position, self.layout, self.marker_rank)
        )
        self._motion.aim(self.spots)

    def adjust(self, changes: Spots, held: Hashable = None) -> None:
        """Lift, dim or carry some cards. Each call replaces the changes of the one before."""
        self._motion.aim(self.spots | changes, held)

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
        canvas.table()
        self.draw_labels(canvas)

    def draw_labels(self, canvas: Canvas) -> None:
        layout, position, settings = self.layout, self.position, self.settings()
        labels.draw_ornament(canvas, layout)
        draw_status(canvas, layout, position, settings, self.has_match)
        for team in Team:
            labels.draw_score(canvas, layout, team, position.score.of(team))
            labels.draw_tray(canvas, layout, position, team)
        labels.draw_pile_mat(canvas, layout, position)
        actions = bubbles(position)
        for seat in layout.plates:
            sitter, remark = self.sitters.get(seat, Sitter()), self.remarks.get(seat, Remark())
            name = terms.seat(seat, position.seat, settings)
            plates.draw_plate(canvas, layout, position, seat, sitter, name)
            plates.draw_portrait(canvas, layout, position, seat, sitter, name, remark.expression)
            if remark.text:
                plates.draw_talk(canvas, layout, seat, remark.text)
            # The viewer's two bubbles share one place.
            if seat in actions and not (remark.text and seat is position.seat):
                plates.draw_action(canvas, layout, seat, actions[seat])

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
        if self._painter.is_rough:
            self.app.wake_in(0)
        labels.draw_winner(canvas, self.layout, self.position, settings)
