"""Turns a position into the model that a table draws."""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from twentynine import i18n
from twentynine.presenter.audience import Audience
from twentynine.presenter.model import Holding, Model, OwnCards
from twentynine.presenter.parts import cards, hand, pile, questions, seats, sets, sheets, status
from twentynine.presenter.position import Position, Stage
from twentynine.presenter.words import speech
from twentynine.presenter.words.names import Names
from twentynine.rules import Action, Phase
from twentynine.rules.flow import calls_in
from twentynine.rules.hand import LOVE_ALL

Part = TypeVar("Part")
Inputs = TypeVarTuple("Inputs")


class Presenter:
    """It serves one viewer, on one thread at a time, and makes a part again only when its inputs change."""

    def __init__(self, audience: Audience) -> None:
        self.audience = audience
        self._latest: dict[object, tuple[object, Any]] = {}
        self._unasked: tuple[object, Model] | None = None

    def model(self, position: Position) -> Model:
        with i18n.speaking(self.audience.locale):
            view, stage, packets, score = position.view, position.stage, position.packets, position.score
            scene = view, stage, packets, score, position.face_up, position.finished
            # An animation's last beat is usually its resting position, without the questions.
            if self._unasked is None or self._unasked[0] != scene:
                self._unasked = scene, self._picture(position)
            return self._asking(self._unasked[1], position) if position.is_final else self._unasked[1]

    def _picture(self, position: Position) -> Model:
        """The model with nothing to answer."""
        view, board, audience, reuse = position.view, position.board, self.audience, self._reuse
        names = Names(position.viewer, audience.names)

        ids = cards.card_ids(position)
        won, trick = cards.won(position, ids), cards.trick(position, ids, audience.show_points)
        the_pile, marriage = pile.pile(position), cards.marriage(position, ids)
        elsewhere = {id for side in won for each in side for id in each}
        elsewhere.update(card.id for card in (*trick.cards, *(marriage.cards if marriage else ())))
        if the_pile.marker and the_pile.marker.id:
            elsewhere.add(the_pile.marker.id)
        holdings = tuple([cards.holding(position, seat, elsewhere) for seat in position.seats])

        calls = calls_in(board, view.moves)
        best_bids = reuse(seats.outbid, calls.auction) if board.soloist is None else {}
        roles = board.dealer, board.declarer, board.soloist is not None
        last = board.tricks[-1] if board.tricks else None
        points = board.trick_points(len(board.tricks) - 1) if last and audience.show_points else None
        call = board._replace(turn=None, tricks=(), trick=(), trick_seats=(), points=LOVE_ALL)
        standings = tuple([status.standing(position, team) for team in position.teams])
        is_over = position.stage is Stage.LAID_OUT

        return Model(
            viewer=position.viewer,
            phase=board.phase,
            stage=position.stage,
            # Nobody is shown as thinking about a set, since a long thought would tell of a strong hand.
            turn=None if board.phase is Phase.SINGLE else position.turn,
            seats=reuse(seats.plates, position.seats, names, *roles, seats.latest_words(position), best_bids),
            holdings=holdings,
            hand=self._own_cards(position, holdings[0], legal=()),
            sorts=reuse(hand.sorts),
            stock=cards.stock(position),
            trick=trick,
            won=won,
            pile=the_pile,
            marriage=marriage,
            status=reuse(status.status, call, position.marker, names, audience.rules_name),
            sides=reuse(status.sides, standings, is_over, names, audience.show_points),
            announcement=speech.announcement(position, names),
            spoken=speech.spoken(position, names),
            last_trick=reuse(sheets.last_trick, last, points, names),
            auction=reuse(sheets.auction, calls.auction + calls.doubling, names),
            score_sheet=reuse(sheets.score_sheet, position.finished, position.teams, names),
            rules=reuse(sheets.rules_sheet, board.rules),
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
