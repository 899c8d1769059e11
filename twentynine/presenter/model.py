"""All that a table needs in order to draw one moment. `feed.py` writes the same parts as JSON."""

from typing import Literal, NamedTuple

from twentynine.presenter.position import Stage
from twentynine.rules import Action, Card, Phase, Rank, Seat, Suit, Team

Tone = Literal["plain", "primary", "danger", "gold", "pass", "good", "bad"]


class CardId(NamedTuple):
    """It stays with a card as the card moves, and says nothing of a card that has not been seen."""

    seat: Seat
    slot: int

    def __str__(self) -> str:
        return f"{self.seat}{self.slot}"


class Tag(NamedTuple):
    kind: Literal["dealer", "caller", "alone"]
    text: str


class Bubble(NamedTuple):
    text: str
    tone: Tone


class Plate(NamedTuple):
    seat: Seat
    name: str
    side: int  # 0 for the team of the seat at the bottom
    tags: tuple[Tag, ...]
    said: Bubble | None
    best_bid: str  # of a seat that has passed since


class Holding(NamedTuple):
    seat: Seat
    count: int  # type: ignore[assignment]
    ids: tuple[CardId, ...]
    faces: tuple[Card, ...]  # empty for a hand that lies face down
    sits_out: bool
    lifted: CardId | None


class HeldCard(NamedTuple):
    id: CardId
    card: Card
    label: str  # the card's spoken name
    action: Action | None  # None unless the card can be played now
    trump: bool
    glow: bool
    warning: str  # The first try at playing the card is turned back with these words.
    sort: tuple[int, ...]  # its place under each way of sorting


class OwnCards(NamedTuple):
    cards: tuple[HeldCard, ...] = ()
    to_play: bool = False
    barred: str = ""  # why a card with no action is refused
    leads_next: bool = False  # The first lead is this seat's, if nobody declares a set.


class Sorting(NamedTuple):
    id: str
    label: str


class Stock(NamedTuple):
    ids: tuple[CardId, ...]  # from the bottom to the top
    seat: Seat | None  # the dealer, or None while the pack lies in the middle
    cutter: Seat


class ShownCard(NamedTuple):
    seat: Seat
    id: CardId
    card: Card
    label: str


class TrickInPlay(NamedTuple):
    cards: tuple[ShownCard, ...] = ()
    leader: Seat | None = None
    winner: Seat | None = None  # so far
    led_tag: str = ""
    winner_tag: str = ""


class MarkerCard(NamedTuple):
    place: Literal["picked", "under", "raised", "beside"]
    face: str | None = None
    id: CardId | None = None  # only for a seventh card
    own: str | None = None  # the card of the pile that the viewer picked


class Peek(NamedTuple):
    face: str
    label: str


class Pile(NamedTuple):
    label: str
    marked: bool
    marker: MarkerCard | None
    peek: Peek | None
    spread: tuple[Action, ...]  # the choices of trump, while they lie spread for the viewer


class Marriage(NamedTuple):
    seat: Seat
    cards: tuple[ShownCard, ...]


class Row(NamedTuple):
    kind: Literal["trump", "stake", "marriage", "target"]
    label: str
    text: str
    tone: Tone = "plain"
    suit: Suit | None = None


class Status(NamedTuple):
    title: str
    name: str
    rows: tuple[Row, ...]
    rules: str
    length: str


class Side(NamedTuple):
    team: Team
    name: str
    score: int
    score_text: str
    six: str  # the six whose pips show
    cover: str
    tricks: str
    progress: str
    share: float
    enough: bool


class Choice(NamedTuple):
    action: Action
    label: str
    tone: Tone = "plain"
    face: str | None = None
    note: str = ""


class Number(NamedTuple):
    """One of the auction's numbers. Either action is None where it is not legal."""

    amount: int
    label: str
    action: Action | None
    double: Action | None


class Doubling(NamedTuple):
    """The switch that makes the auction's numbers stand for "double at"."""

    title: str
    start: str
    stop: str


class Question(NamedTuple):
    kind: Phase
    title: str
    choices: tuple[Choice, ...]
    numbers: tuple[Number, ...] = ()
    doubling: Doubling | None = None


class Confirmation(NamedTuple):
    title: str
    lines: tuple[str, ...]
    yes: str
    no: str


class SetOffer(NamedTuple):
    label: str
    note: str
    action: Action | None
    barred: str  # why there is no action
    confirm: Confirmation
    decline: Choice
    now: bool  # False while the seats before this one are being asked


class Claim(NamedTuple):
    """Once it is pressed, a client sends the action of each claim that follows, until the hand ends."""

    label: str  # empty at the last card, which is not worth a button
    note: str
    action: Action  # the next step towards winning every trick that is left


class Outcome(NamedTuple):
    title: str
    lines: tuple[str, ...]  # The last gives the score.
    tone: Tone
    code: str
    code_text: str
    match_over: bool


class PastCard(NamedTuple):
    seat: Seat
    name: str
    card: Card
    label: str
    tag: str


class LastTrick(NamedTuple):
    title: str
    cards: tuple[PastCard, ...]
    text: str


class Listing(NamedTuple):
    title: str
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    empty: str  # shown in place of no rows


class Section(NamedTuple):
    title: str
    lines: tuple[str, ...]


class RankWorth(NamedTuple):
    rank: Rank
    text: str
    scores: bool


class RulesSheet(NamedTuple):
    title: str
    label: str
    sections: tuple[Section, ...]
    ranks_title: str
    ranks: tuple[RankWorth, ...]
    total: str


class Model(NamedTuple):
    """Seats run clockwise from the bottom of the screen, and that seat's team comes first."""

    viewer: Seat | None
    phase: Phase
    stage: Stage
    turn: Seat | None  # None during the offer of a set, so that no pause tells of a hand
    seats: tuple[Plate, ...]
    holdings: tuple[Holding, ...]
    hand: OwnCards
    sorts: tuple[Sorting, ...]
    stock: Stock
    trick: TrickInPlay
    won: tuple[tuple[tuple[CardId, ...], ...], ...]  # for each side, its tricks
    pile: Pile
    marriage: Marriage | None
    status: Status
    sides: tuple[Side, ...]
    announcement: str
    spoken: str  # what has just happened, for a screen reader
    last_trick: LastTrick
    auction: Listing
    score_sheet: Listing
    rules: RulesSheet
    # These come only where an animation ends.
    prompt: str = ""
    question: Question | None = None
    forced: Action | None = None  # The client takes this only action for the player, after a moment.
    set_offer: SetOffer | None = None
    claim: Claim | None = None
    result: Outcome | None = None
