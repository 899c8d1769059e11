"""A challenge's six hands in a table: the player, the expert and a friend, side by side."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from twentynine.coach.accuracy import mean_accuracy
from twentynine.i18n import _, number, signed
from twentynine.records.challenges import HANDS
from twentynine.records.results import MIXED_AI, SharedResult
from twentynine.session.solo import SOLO_SEAT
from twentynine.storage import Scorecard
from twentynine.ui.modes.daily import accuracy, wording
from twentynine.ui.modes.daily.deal import review
from twentynine.ui.modes.daily.playthrough import Playthrough
from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.widgets import Button, Drawing, Label
from twentynine.ui.widgets.scene import Scene

HEADINGS, ROW = 28, 38
NUMBER_WIDTH, OUTCOME_WIDTH, BUTTONS_WIDTH = 40, 156, 112


def met_another_ai(card: Scorecard, friend: SharedResult) -> bool:
    """The experts' scores are compared too, since another processor could tip a very close decision."""
    if not card.ai_versions:
        return False
    theirs = enumerate(friend.expert_scores)
    experts_differ = any(card.expert_score(index) not in (None, score) for index, score in theirs)
    return experts_differ or friend.ai_version != card.ai_version or card.ai_version == MIXED_AI


def latest_friend(card: Scorecard) -> tuple[str, SharedResult] | None:
    """The table has room for one friend. The standings show them all."""
    return next(reversed(list(card.friends.items())), None)


class ScoreTable:
    """Nobody's score in a hand is shown until the player has finished that hand."""

    def __init__(self, scene: Scene, card: Scorecard, play: Callable[[int], object]) -> None:
        self._scene, self._card, self._play = scene, card, play
        self._friend, self._accuracies = latest_friend(card), accuracy.by_hand(scene.app.store, card)
        self._played = [index for index in range(HANDS) if card.score(index) is not None]

    def add(self, room: FRect) -> FRect:
        """Returns the room that is left below the table."""
        add, row = self._scene.add, room.move_to(height=HEADINGS)
        headings = [_("Accuracy"), _("You"), _("Expert"), _("Difference")]
        if self._friend:
            headings[2:] = [wording.friend(self._friend[0]), _("Expert")]
        add(
            Label(
                row.move(12, 0).move_to(width=NUMBER_WIDTH + OUTCOME_WIDTH),
                _("Deal"),
                theme.SMALL,
                theme.MUTED,
            )
        )
        for heading, cell in zip(headings, self._cells(row), strict=True):
            is_name = self._friend is not None and heading == self._friend[0]
            add(Label(cell, heading, theme.SMALL, theme.MUTED, "centre", elide=is_name))
        for index in range(HANDS):
            row = row.move_to(top=row.bottom, height=ROW)
            self._add_hand(row, index)
        row = row.move(0, ROW + 2)
        add(Drawing(row, lambda canvas, rect: canvas.rule(*rect.topleft, rect.width, theme.GOLD_LINE)))
        add(Label(row.move(12, 0).move_to(width=OUTCOME_WIDTH), _("Total"), theme.STRONG))
        self._add_scores(row, self._played, theme.STRONG)
        return FRect(row.bottomleft, (room.width, room.bottom - row.bottom))

    def _cells(self, row: FRect) -> list[FRect]:
        left = row.left + NUMBER_WIDTH + OUTCOME_WIDTH
        figures = FRect(left, row.top, row.right - BUTTONS_WIDTH - left, row.height)
        return cells(figures, 4, 2)

    def _add_hand(self, row: FRect, index: int) -> None:
        add, card, app = self._scene.add, self._card, self._scene.app
        if index % 2 == 0:
            add(Drawing(row, lambda canvas, rect: canvas.box(rect, theme.HIGHLIGHT, 6)))
        add(Label(row.move(12, 0).move_to(width=NUMBER_WIDTH - 12), number(index + 1), theme.STRONG))
        place = row.move_to(left=row.left + NUMBER_WIDTH, width=OUTCOME_WIDTH)
        if index not in self._played:
            state = _("In progress") if index in card.own else _("Not played yet")
            add(Label(place, state, theme.SMALL, theme.GOLD if index in card.own else theme.FAINT))
            return
        match = card.own[index].replayed(card.challenge, index)
        add(Label(place, wording.outcome(match, SOLO_SEAT, app.settings), theme.SMALL, elide=True))
        self._add_scores(row, [index], theme.BODY)
        buttons: tuple[tuple[str, str, str, Callable[[], object]], ...] = (
            (
                "expert",
                "eye",
                _("Expert's play"),
                lambda: app.push(Playthrough(app, card, index, card.own[index])),
            ),
            ("review", "chart", _("Review"), partial(review, app, match)),
            ("again", "undo", _("Play it again, for practice"), partial(self._play, index)),
        )
        places = cells(row.move_to(width=BUTTONS_WIDTH, right=row.right).inflate(-4, -4), len(buttons), 0)
        for (id, icon, tooltip, on_press), place in zip(buttons, places, strict=True):
            button = add(Button(f"{id} {index}", place, "", on_press, "quiet", icon=icon, tooltip=tooltip))
            button.enabled = id != "expert" or card.lead(index) is not None

    def _add_scores(self, row: FRect, hands: Sequence[int], style: theme.Style) -> None:
        """Each figure is a sum over those hands."""
        if not hands:
            return
        card = self._card
        own = sum(card.score(index) or 0 for index in hands)
        figures: list[tuple[str, theme.Colour]] = [(signed(own), theme.CREAM)]
        if any(card.lead(index) is None for index in hands):
            figures += [("…", theme.MUTED), ("", theme.MUTED)]
        else:
            lead = sum(card.lead(index) or 0 for index in hands)
            figures += [
                (signed(own - lead), theme.CREAM),
                (signed(lead) if lead else "=", wording.lead_colour(lead)),
            ]
        if self._friend:
            friend = self._friend[1]
            theirs = signed(sum(friend.scores[index] for index in hands))
            if met_another_ai(card, friend):
                theirs += f" ({signed(sum(friend.expert_scores[index] for index in hands))})"
            figures[1:] = [(theirs, theme.BLUE), figures[1]]  # The friend takes the room of the difference.
        if all(index in self._accuracies for index in hands):
            mean = mean_accuracy(self._accuracies[index] for index in hands)
            figures.insert(0, ("–" if mean is None else number(mean), theme.GOLD_BRIGHT))
        else:
            figures.insert(0, ("…", theme.MUTED))
        for (figure, colour), cell in zip(figures, self._cells(row), strict=True):
            self._scene.add(Label(cell, figure, style, colour, "centre"))
