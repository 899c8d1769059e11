"""The offer of a set, timed by the host. Every answer is held to the end, so a pause gives nothing away."""

from dataclasses import dataclass, field

from twentynine.remote.protocol.vocabulary import Reason, Refusal
from twentynine.rules import Action, Hand, IllegalAction, Phase, Say, Seat


@dataclass(slots=True)
class HeldOffer:
    first_step: int
    ends: float
    seconds: float
    answers: dict[Seat, Action] = field(default_factory=dict)

    def hold(self, hand: Hand, seat: Seat, action: Action) -> None:
        """A seat may answer before its turn. A pass can become a set, but not the other way round."""
        while hand.board.phase is Phase.SINGLE and hand.turn is not seat:
            hand = hand.apply(Say.PASS)
        if hand.board.phase is not Phase.SINGLE:
            raise Refusal(Reason.STALE_STEP, "this seat has answered the offer of a set")
        try:
            hand.apply(action)
        except IllegalAction as error:
            raise Refusal(Reason.ILLEGAL_ACTION, str(error)) from None
        if self.answers.get(seat) is not Say.SINGLE:
            self.answers[seat] = action
