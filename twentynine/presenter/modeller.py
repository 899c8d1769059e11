"""Turns a position into the model that a table draws."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from twentynine import i18n
from twentynine.presenter.audience import Audience
from twentynine.presenter.changes import Change, change_between
from twentynine.presenter.model import (
    Holding,
    LastTrick,
    Listing,
    Model,
    OwnCards,
    Plate,
    RulesSheet,
    Side,
    Status,
)
from twentynine.presenter.parts import cards, hand, pile, questions, seats, sets, sheets, status
from twentynine.presenter.position import Position, Stage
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
            known, model = self._next_picture(position)
            self._unasked = position, known, model
            return self._asking(model, position) if position.is_final else model

    def _next_picture(self, position: Position) -> tuple[_Known, Model]:
        """The usual changes touch few parts, and a server with 200 tables has no time to make the rest."""
        if self._unasked is None:
            known = self._what_is_known(position)
            return known, self._picture(position, known)
        last, known, model = self._unasked
        change = change_between(last, position)
        if change is Change.CARD:
            known = self._with_card(known, position)
        elif change in (Change.CALL, Change.OTHER):
            known = self._what_is_known(position)
        if change is Change.NONE:
            return known, model
        if change in (Change.STAGE, Change.OTHER):
            return known, self._picture(position, known)
        return known, model._replace(stage=position.stage, **self._changed(change, model, position, known))

    def _what_is_known(self, position: Position) -> _Known:
        view, board, reuse = position.view, position.board, self._reuse
        names = Names(position.viewer, self.audience.names)
        calls = calls_in(board, view.moves)
        return _Known(
            names,
            cards.card_ids(position),
            reuse(seats.outbid, calls.auction) if board.soloist is None else {},
            board._replace(turn=None, tricks=(), trick=(), trick_seats=(), points=LOVE_ALL),
            self._last_trick(board, names),
            reuse(sheets.auction, calls.auction + calls.doubling, names),
            reuse(sheets.score_sheet, position.finished, position.teams, names),
            reuse(sheets.rules_sheet, board.rules),
        )

    def _with_card(self, known: _Known, position: Position) -> _Known:
        known = known._replace(ids=cards.with_latest_id(known.ids, position))
        if position.board.trick:
            return known
        return known._replace(last_trick=self._last_trick(position.board, known.names))

    def _changed(self, change: Change, model: Model, position: Position, known: _Known) -> dict[str, Any]:
        """The parts that such a change can touch."""
        if change is Change.SHUFFLE:
            return {}
        if change is Change.PACKET:
            holdings = tuple([cards.holding(position, seat, ()) for seat in position.seats])
            hand = self._own_cards(position, holdings[0], legal=())
            return {"stock": cards.stock(position), "holdings": holdings, "hand": hand}
        parts: dict[str, Any] = {"turn": position.turn, "spoken": speech.spoken(position, known.names)}
        if change is Change.CALL:
            status, seats = self._status(position, known), self._plates(position, known)
            return parts | {"status": status, "seats": seats, "auction": known.auction}
        parts["trick"] = cards.trick(position, known.ids, self.audience.show_points)
        if any(plate.said for plate in model.seats):
            parts["seats"] = self._plates(position, known)
        if change is Change.SWEEP:
            parts |= {"won": cards.won(position, known.ids), "sides": self._sides(position, known)}
        elif change is Change.CARD:
            holdings = cards.without_latest(model.holdings, position, known.ids)
            parts |= {"holdings": holdings, "last_trick": known.last_trick, "announcement": ""}
            if holdings[0] is not model.holdings[0]:
                parts["hand"] = self._own_cards(position, holdings[0], legal=())
        return parts

    def _picture(self, position: Position, known: _Known) -> Model:
        """The model with nothing to answer."""
        board, names, ids = position.board, known.names, known.ids
        won, trick = cards.won(position, ids), cards.trick(position, ids, self.audience.show_points)
        the_pile, marriage = pile.pile(position), cards.marriage(position, ids)
        elsewhere = {id for side in won for each in side for id in each}
        elsewhere.update([card.id for card in (*trick.cards, *(marriage.cards if marriage else ()))])
        if the_pile.marker and the_pile.marker.id:
            elsewhere.add(the_pile.marker.id)
        holdings = tuple([cards.holding(position, seat, elsewhere) for seat in position.seats])

        return Model(
            viewer=position.viewer,
            phase=board.phase,
            stage=position.stage,
            # Nobody is shown as thinking about a set, since a long thought would tell of a strong hand.
            turn=None if board.phase is Phase.SINGLE else position.turn,
            seats=self._plates(position, known),
            holdings=holdings,
            hand=self._own_cards(position, holdings[0], legal=()),
            sorts=self._reuse(hand.sorts),
            stock=cards.stock(position),
            trick=trick,
            won=won,
            pile=the_pile,
            marriage=marriage,
            status=self._status(position, known),
            sides=self._sides(position, known),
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

    def _plates(self, position: Position, known: _Known) -> tuple[Plate, ...]:
        board, said = position.board, seats.latest_words(position)
        roles = board.dealer, board.declarer, board.soloist is not None
        return self._reuse(seats.plates, position.seats, known.names, *roles, said, known.best_bids)

    def _status(self, position: Position, known: _Known) -> Status:
        return self._reuse(status.status, known.call, position.marker, known.names, self.audience.rules_name)

    def _sides(self, position: Position, known: _Known) -> tuple[Side, ...]:
        standings = tuple([status.standing(position, team) for team in position.teams])
        is_over = position.stage is Stage.LAID_OUT
        return self._reuse(status.sides, standings, is_over, known.names, self.audience.show_points)

    def _last_trick(self, board: Board, names: Names) -> LastTrick:
        last = board.tricks[-1] if board.tricks else None
        points = board.trick_points(len(board.tricks) - 1) if last and self.audience.show_points else None
        return self._reuse(sheets.last_trick, last, points, names)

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
