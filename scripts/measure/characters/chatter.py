"""How much the characters say over whole matches, with a plain beginner in the person's seat."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

from twentynine.characters import Moment, Occasion, Reaction, last_words, pick_table, player_for, table_talk
from twentynine.characters.moments import cues_in
from twentynine.characters.talk import Seating
from twentynine.rules import Deal, Match, Rules, Seat

TEN = 10


def matches_at_one_table(rules: Rules, deals: int, seed: int) -> Iterator[tuple[Match, Seating]]:
    """Rematches among the beginners, until that many deals have been played."""
    rng = Random(seed)
    seating = pick_table("beginner", rng)
    players = {seat: player_for(seating[seat].id if seat in seating else "beginner", seed) for seat in Seat}
    while deals > 0:
        match = Match(rules)
        while not match.winner:
            match = match.deal(Deal.shuffled(match.next_dealer, rng))
            while seat := match.hand.turn:
                match = match.apply(players[seat].choose(match.view(seat)))
        deals -= len(match.hands)
        yield match, seating


def talk_of(match: Match, seating: Seating, number: int) -> list[Reaction]:
    occasion = Occasion(str(number), number)
    return table_talk(match.hands, seating, occasion) + last_words(match, seating, occasion)


def chatter(rules: Rules, deals: int, seed: int) -> Iterator[str]:
    matches = list(matches_at_one_table(rules, deals, seed))
    talks = [[each for each in talk_of(*played, n) if each.line] for n, played in enumerate(matches)]
    for first in range(0, 3 * TEN, TEN):
        tens = [
            Counter(each.seat for each in talk if first <= each.hand < first + TEN)
            for (match, _seating), talk in zip(matches, talks, strict=True)
            if len(match.hands) > first + TEN
        ]
        if len(tens) > 1:
            lines, partner = _mean([ten.total() for ten in tens]), _mean([ten[Seat.N] for ten in tens])
            yield f"hands {first + 1}-{first + TEN}, {len(tens)} matches: {lines} lines, partner {partner}"
    big = [_big_steps(match) for match, _seating in matches]
    heard = sum(len(steps & {each[:2] for each in talk}) for steps, talk in zip(big, talks, strict=True))
    yield f"{heard} of {sum(map(len, big))} big moments got a line"
    said = [{each.line for each in talk} for talk in talks]
    repeats = sum(len(before & after) for before, after in pairwise(said))
    yield f"{repeats} of {sum(map(len, said[1:]))} lines were also said in the match before"


def _big_steps(match: Match) -> set[tuple[int, int]]:
    cues = ((index, cue) for index, hand in enumerate(match.hands) for cue in cues_in(hand.board, hand.moves))
    return {(index, cue.step) for index, cue in cues if cue.moment is Moment.SURPRISE}


def _mean(counts: list[int]) -> str:
    return f"{fmean(counts):.1f} +/- {1.96 * stdev(counts) / len(counts) ** 0.5:.1f}"
