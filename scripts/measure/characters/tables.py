"""The auction at the tables that the game picks, and how long their matches last."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean

from scripts.measure.characters.hands import begun, begun_by_network, endings, the_end, the_second_deal
from twentynine.ai.arena.deals import numbered_deal
from twentynine.ai.levels import make_player
from twentynine.characters import pick_table, player_for
from twentynine.rules import Action, Bid, Hand, Result, Rules, Say, Seat, Tally
from twentynine.rules.match import add_score

MATCHES_DRAWN = 2000


def is_double(action: Action) -> bool:
    return action is Say.DOUBLE or (isinstance(action, Bid) and action.double)


def table_hands(level: str, rules: Rules, count: int, seed: int) -> list[Hand]:
    """The level's plain player sits at S, and the table is picked again for every hand."""
    rng, hands = Random(seed), []
    until = the_end if level == "beginner" else the_second_deal
    for number in range(count):
        players = {seat: player_for(each.id, seed) for seat, each in pick_table(level, rng).items()}
        players[Seat.S] = make_player(level, seed)
        hands.append(begun(rules, numbered_deal(seed, number), players, until))
    return hands


def network_table_hands(level: str, rules: Rules, count: int, seed: int) -> list[Hand]:
    """The same tables, with the network's first thought in place of the level's plain player."""
    rng, deals = Random(seed), defaultdict(list)
    for number in range(count):
        deals[tuple(pick_table(level, rng).items())].append(numbered_deal(seed, number))
    hands = []
    for table, dealt in deals.items():
        hands += begun_by_network(rules, dealt, {seat: each.style for seat, each in table}, the_second_deal)
    return hands


def liveliness(hands: Sequence[Hand]) -> tuple[dict[str, float], list[Tally]]:
    """The share of hands of each kind, and every hand's change of score."""
    ends = endings(hands)
    shares = {
        "double said": fmean(any(is_double(move.action) for move in hand.moves) for hand in hands),
        "played doubled": fmean(hand.board.stake > 1 for hand in hands),
        "seventh card": fmean(hand.board.seventh is not None for hand in hands),
        "called at 16": fmean(hand.board.bid == 16 for hand in hands),
        "void or redealt": fmean(end.result in (Result.VOID, Result.REDEAL) for end in ends),
    }
    return shares, [end.change for end in ends]


def match_length(changes: Sequence[Tally], match_points: int, seed: int) -> float:
    """The mean number of hands in a match, when each hand's score is drawn from those measured."""
    rng, rules, hands = Random(seed), Rules(match_points=match_points), 0
    for _ in range(MATCHES_DRAWN):
        score = Tally()
        while max(map(abs, score)) < match_points:
            change = rng.choice(changes)
            # Either team may have it, so that a lucky run of deals for one does not shorten the match.
            score = add_score(score, rng.choice((change, Tally(change.EW, change.NS))), rules)
            hands += 1
    return hands / MATCHES_DRAWN
