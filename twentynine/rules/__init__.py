"""The rules of Twenty-Nine: pure and immutable, with no I/O."""

from twentynine.rules.actions import Action, Bid, Move, Play, Say, Seventh, Trump
from twentynine.rules.board import Board, Phase, Result
from twentynine.rules.cards import DECK, Card, Rank, Suit
from twentynine.rules.deal import BadDeal, Deal
from twentynine.rules.hand import Hand, IllegalAction
from twentynine.rules.marker import Marker, NoSuit
from twentynine.rules.match import Match
from twentynine.rules.options import PRESETS, BadRules, Rules
from twentynine.rules.seats import Seat, Tally, Team
from twentynine.rules.tricks import Trick
from twentynine.rules.view import View

__all__ = [
    "DECK",
    "PRESETS",
    "Action",
    "BadDeal",
    "BadRules",
    "Bid",
    "Board",
    "Card",
    "Deal",
    "Hand",
    "IllegalAction",
    "Marker",
    "Match",
    "Move",
    "NoSuit",
    "Phase",
    "Play",
    "Rank",
    "Result",
    "Rules",
    "Say",
    "Seat",
    "Seventh",
    "Suit",
    "Tally",
    "Team",
    "Trick",
    "Trump",
    "View",
]
