"""Turns a position into the model that a table draws."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from twentynine import i18n
from twentynine.presenter.audience import Audience
from twentynine.presenter.model import Holding, LastTrick, Listing, Model, OwnCards, RulesSheet
from twentynine.presenter.parts import cards, hand, pile, questions, seats, sets, sheets, status
from twentynine.presenter.position import SHUFFLING, WHOLE_TRICK, Position, Stage
from twentynine.presenter.words import speech
from twentynine.presenter.words.names import Names
from twentynine.rules import Action, Board, Phase, Seat
from twentynine.rules.flow import calls_in
from twentynine.rules.hand import LOVE_ALL

Part = TypeVar("Part")
Inputs = TypeVarTuple("Inputs")


class _Known(NamedTuple):
    """What stays the same through the beats of one animation."""

    names: Names
    ids: cards.Ids
    best_bids: dict[Seat, int]
    call: Board  # without the play
    last_trick: LastTrick
    auction: Listing
    score_sheet: Listing
    rules: RulesSheet


class Presenter:
    """It serves one viewer, on one thread at a time, and makes a part again only when its inputs change."""

    def __init__(self, audience: Audience) -> None:
        self.audience = audience
        self._latest: dict[object, tuple[object, Any]] = {}
        self._unasked: tuple[Position, _Known, Model] | None = None

    def model(self, position: Position) -> Model:
        with i18n.speaking(self.audience.locale):
            if self._unasked is None or not _share_a_moment(self._unasked[0], position):
                known = self._what_is_known(position)
                model = self._picture(position, known)
            else:
                last, known, model = self._unasked
                if (last.packets, last.score) != (position.packets, position.score):
                    model = self._picture(position, known)
                elif last.stage is not position.stage:
                    model = self._restaged(model, position, known)
            self._unasked = position, known, model
            return self._asking(model, position) if position.is_final else model

    def _what_is_known(self, position: Position) -> _Known:
        view, board, reuse = position.view, position.board, self._reuse
        names = Names(position.viewer, self.audience.names)
        calls = calls_in(board, view.moves)
        last = board.tricks[-1] if board.tricks else None
        points = board.trick_points(len(board.tricks) - 1) if last and self.audience.show_points else None
        return _Known(
            names,
            cards.card_ids(position),
            reuse(seats.outbid, calls.auction) if board.soloist is None else {},
            board._replace(turn=None, tricks=(), trick=(), trick_seats=(), points=LOVE_ALL),
            reuse(sheets.last_trick, last, points, names),
            reuse(sheets.auction, calls.auction + calls.doubling, names),
            reuse(sheets.score_sheet, position.finished, position.teams, names),
            reuse(sheets.rules_sheet, board.rules),
        )

    def _restaged(self, model: Model, position: Position, known: _Known) -> Model:
        """Little changes within a shuffle, or while a whole trick lies in the middle."""
        stages = model.stage, position.stage
        if all(stage in SHUFFLING for stage in stages):
            return model._replace(stage=position.stage)
        if all(stage in WHOLE_TRICK for stage in stages):
            trick = cards.trick(position, known.ids, self.audience.show_points)
            return model._replace(
                stage=position.stage, trick=trick, spoken=speech.spoken(position, known.names)
            )
        return self._picture(position, known)

    def _picture(self, position: Position, known: _Known) -> Model:
        """The model with nothing to answer."""
        board, audience, reuse = position.board, self.audience, self._reuse
        names, ids, places = known.names, known.ids, position.seats

        won, trick = cards.won(position, ids), cards.trick(position, ids, audience.show_points)
        the_pile, marriage = pile.pile(position), cards.marriage(position, ids)
        elsewhere = {id for side in won for each in side for id in each}
        elsewhere.update([card.id for card in (*trick.cards, *(marriage.cards if marriage else ()))])
        if the_pile.marker and the_pile.marker.id:
            elsewhere.add(the_pile.marker.id)
        holdings = tuple([cards.holding(position, seat, elsewhere) for seat in places])

        roles = board.dealer, board.declarer, board.soloist is not None
        standings = tuple([status.standing(position, team) for team in position.teams])
        is_over = position.stage is Stage.LAID_OUT

        return Model(
            viewer=position.viewer,
            phase=board.phase,
            stage=position.stage,
            # Nobody is shown as thinking about a set, since a long thought would tell of a strong hand.
            turn=None if board.phase is Phase.SINGLE else position.turn,
            seats=reuse(seats.plates, places, names, *roles, seats.latest_words(position), known.best_bids),
            holdings=holdings,
            hand=self._own_cards(position, holdings[0], legal=()),
            sorts=reuse(hand.sorts),
            stock=cards.stock(position),
            trick=trick,
            won=won,
            pile=the_pile,
            marriage=marriage,
            status=reuse(status.status, known.call, position.marker, names, audience.rules_name),
            sides=reuse(status.sides, standings, is_over, names, audience.show_points),
            announcement=speech.announcement(position, names),
            spoken=speech.spoken(position, names),
            last_trick=known.last_trick,
            auction=known.auction,
            score_sheet=known.score_sheet,
            rules=known.rules,
        )

    def _asking(self, model: Model, position: Position) -> Model:
        view, names = position.view, Names(position.viewer, self.audience.names)
        if position.stage is Stage.LAID_OUT and position.finished:
            return model._replace(result=sheets.outcome(position.finished, position.was_cut_short, names))
        if sets.is_to_be_asked(view):
            return model._replace(set_offer=sets.set_offer(view))
        if not view.legal:
            return model
        return model._replace(
            hand=self._own_cards(position, model.holdings[0], view.legal * (model.phase is Phase.PLAY)),
            prompt=speech.prompt(view),
            question=questions.question(view, names),
            forced=questions.forced(view),
            claim=hand.claim(view),
        )

    def _own_cards(self, position: Position, holding: Holding, legal: tuple[Action, ...]) -> OwnCards:
        view = position.view
        if position.viewer is None or position.stage is Stage.LAID_OUT:
            return OwnCards()
        dealt = view.cards[: position.cards_dealt(view.seat)]
        trump = view.known_trump if position.marker else None
        barred = speech.refusal(view, is_on_turn=bool(legal))
        return self._reuse(hand.own_cards, holding, dealt, trump, legal, barred, sets.leads_next(view))

    def _reuse(self, make: Callable[[*Inputs], Part], *inputs: *Inputs) -> Part:
        latest = self._latest.get(make)
        if latest is None or latest[0] != inputs:
            latest = self._latest[make] = inputs, make(*inputs)
        part: Part = latest[1]
        return part


def _share_a_moment(one: Position, other: Position) -> bool:
    return (one.view, one.face_up, one.finished) == (other.view, other.face_up, other.finished)
