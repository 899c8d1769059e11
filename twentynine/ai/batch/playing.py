"""The tricks: cards, asking for trump, and the marriage."""

import numpy as np

from twentynine.ai.batch import bits, codes, scoring
from twentynine.ai.batch.bits import Ints
from twentynine.ai.batch.codes import ASK, MARRIAGE
from twentynine.ai.batch.games import Games


def shown_trumps(games: Games) -> Ints:
    return bits.suit_mask(games.marker) * games.shown


def is_reversed(games: Games) -> Ints:
    reverse: Ints = (games.marker == codes.REVERSED) * games.shown
    return reverse


def winning(games: Games) -> tuple[Ints, Ints, Ints]:
    """The suit, the card and the seat that are winning the trick. The card is 0 before the lead."""
    suit = np.where(games.trick & shown_trumps(games), games.marker, games.led & 3)
    card = bits.BEST[is_reversed(games), games.trick >> 8 * suit & bits.SUIT] << 8 * suit
    played = games.played & card != 0
    return suit, card, played[1] + 2 * played[2] + 3 * played[3]


def legal(games: Games) -> Ints:
    """A bit for each action that is legal."""
    held, trumps = games.own(games.held), shown_trumps(games)
    follows = np.where(games.led < 0, held, held & bits.suit_mask(games.led))
    owed = held & trumps * (games.just_asked & games.has("asking=may_then_trump"))
    cards = np.where(follows, follows, np.where(owed, owed, held))
    may_ask = (follows == 0) & (games.shown == 0) & (games.soloist < 0)
    cards[may_ask & games.has("asking=must")] = 0
    couple = trumps & bits.KING_AND_QUEEN * 0x01010101
    may_marry = (couple != 0) & (held & couple == couple) & (games.married < 0) & ~games.has("marriage=off")
    may_marry &= ~games.has("marriage=after_trick") | (games.won_since_shown >> (games.turn & 1) & 1 == 1)
    actions: Ints = cards | may_ask * (1 << ASK) | may_marry * (1 << MARRIAGE)
    return actions


def apply(games: Games, actions: Ints) -> None:
    """Take a legal action in every hand."""
    asks, plays = actions == ASK, actions < ASK
    card, led_cards = plays << (actions & 31), bits.suit_mask(games.led)
    own = (np.arange(4)[:, None] == games.turn).astype(np.int64)
    cannot_follow = (asks | plays) & (card & led_cards == 0) & (games.led >= 0)
    trumps = shown_trumps(games)
    ducks_trump = plays & cannot_follow & (card & trumps == 0) & games.has("asking=may_then_trump")
    games.lacks |= own * (led_cards * cannot_follow | trumps * (ducks_trump & games.just_asked))
    games.opened |= own * (card * (games.led < 0))
    games.discarded |= own * (card * cannot_follow)
    games.played |= own * card
    games.held ^= own * card
    games.trick |= card
    games.led = np.where(plays & (games.led < 0), actions >> 3, games.led)
    games.married = np.where(actions == MARRIAGE, games.turn, games.married)
    games.just_asked = (games.just_asked | asks) & ~plays
    if asks.any():
        games.shown |= asks
        games.held[games.caller, games.columns] |= games.seventh * asks

    following = (games.turn + 1) & 3
    following = (following + (following ^ 2 == games.soloist)) & 3
    games.turn = np.where(plays, following, games.turn)
    _sweep(games)


def _sweep(games: Games) -> None:
    complete = bits.count(games.trick) == 4 - (games.soloist >= 0)
    if not complete.any():
        return
    _, _, winner = winning(games)
    takes = (np.arange(2)[:, None] == winner & 1) & complete
    games.tricks_won += takes
    all_played = games.tricks_won[0] + games.tricks_won[1] == 8
    games.points += takes * (bits.points(games.trick) + (all_played & games.has("last_trick_point")))
    games.won_since_shown |= (games.shown & complete) << (winner & 1)
    games.turn = np.where(complete, winner, games.turn)
    games.trick[complete] = 0
    games.led[complete] = codes.NOBODY
    result = scoring.result_after_trick(games, all_played)
    games.end(complete & (result != codes.UNFINISHED), result)
