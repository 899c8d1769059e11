"""The people at the table: who they are, what they say, and who sits where. No window and no numpy."""

from twentynine.characters.lines import Line, Words, words
from twentynine.characters.moments import Moment, Seen
from twentynine.characters.people import Character, Expression, Rung, cast, ladder, pick_table
from twentynine.characters.players import player_for, player_names
from twentynine.characters.talk import Occasion, Reaction, last_words, table_talk

__all__ = [
    "Character",
    "Expression",
    "Line",
    "Moment",
    "Occasion",
    "Reaction",
    "Rung",
    "Seen",
    "Words",
    "cast",
    "ladder",
    "last_words",
    "pick_table",
    "player_for",
    "player_names",
    "table_talk",
    "words",
]
