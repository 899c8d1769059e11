"""Table talk, over whole matches between beginners."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from twentynine.ai.levels import LEVELS
from twentynine.ai.styles import Styled
from twentynine.characters import Expression, Moment, Occasion, last_words, pick_table, player_for, table_talk
from twentynine.characters.talk import SMALL
from twentynine.records import match_from_record, record_from_match
from twentynine.rules import (
    DECK,
    PRESETS,
    Bid,
    Deal,
    Hand,
    IllegalAction,
    Match,
    Play,
    Rank,
    Result,
    Say,
    Seat,
    Suit,
    Trump,
)

SEEDS = range(16)
ENDS = (Moment.WON, Moment.LOST)


@cache
def played(seed):
    rng = Random(seed)
    match = Match(PRESETS["bangladesh" if seed % 3 == 2 else "classic"])
    player = Styled(player_for("beginner", seed), ["doubler", "seventh"])
    while not match.winner:
        match = match.deal(Deal.shuffled(match.next_dealer, rng))
        while seat := match.hand.turn:
            match = match.apply(player.choose(match.view(seat)))
    return match, pick_table(LEVELS[seed % 4], rng)


def spoken(seed):
    match, seating = played(seed)
    return [reaction for reaction in table_talk(match.hands, seating) if reaction.line]


@cache
def occasions(moment):
    """Each time that it was spoken: the speaker's seat, and the match just then."""
    found = [
        (reaction.seat, played(seed)[0].rewound(reaction.hand, reaction.step))
        for seed in SEEDS
        for reaction in spoken(seed)
        if reaction.line.moment is moment
    ]
    assert found
    return found


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hand_has_at_most_two_lines_of_small_talk_and_a_match_repeats_none(seed):
    match, seating = played(seed)
    talk = spoken(seed)
    lines = [reaction.line for reaction in talk + last_words(match, seating)]
    assert len(set(lines)) == len(lines)
    assert max(Counter(each.hand for each in talk if each.line.moment in SMALL).values()) <= 2
    steps = [(each.hand, each.step) for each in talk if each.line.moment not in ENDS]
    assert len(set(steps)) == len(steps)
    assert all(each.line.character in (None, seating[each.seat]) for each in talk)


@pytest.mark.parametrize("seed", range(4))
def test_what_was_said_stands_as_the_match_goes_on_and_when_it_is_continued(seed):
    match, seating = played(seed)
    whole, rng = table_talk(match.hands, seating), Random(seed)
    for index, hand in enumerate(match.hands[:12]):
        step = rng.randint(0, len(hand.moves))
        continued = match_from_record(record_from_match(match.rewound(index, step)))
        so_far = [reaction for reaction in whole if (reaction.hand, reaction.step) <= (index, step)]
        assert table_talk(continued.hands, seating) == so_far


def with_hidden_cards_swapped(hand, rng):
    """The same moves on another deal, with another trump if that is still hidden."""
    seen = {*hand.board.played, hand.board.shown}
    hidden = [card for card in DECK if card not in seen]
    for _ in range(200):
        moved = rng.sample(hidden, 4)
        swaps = dict(zip(moved, reversed(moved), strict=True))
        other = Hand.start(
            hand.board.rules, Deal(hand.deal.dealer, tuple(swaps.get(card, card) for card in hand.deal.cards))
        )
        try:
            for _, action in hand.moves:
                is_secret = isinstance(action, Trump) and hand.board.shown is None
                other = other.apply(Trump(rng.choice(list(Suit))) if is_secret else action)
        except IllegalAction:
            continue
        if other.board == hand.board:
            return other
    raise AssertionError("no other deal fits")


@pytest.mark.parametrize("seed", range(4))
def test_swapping_hidden_cards_changes_no_line_and_no_expression(seed):
    match, seating = played(seed)
    rng = Random(seed)
    for index, hand in enumerate(match.hands[:12]):
        *earlier, now = match.rewound(index, rng.randint(0, max(0, len(hand.moves) - 10))).hands
        other = with_hidden_cards_swapped(now, rng)
        talk = table_talk([*earlier, now], seating)
        assert other.deal != now.deal
        assert table_talk([*earlier, other], seating) == talk
        assert all(
            table_talk([each.view(seat) for each in (*earlier, other)], seating) == talk for seat in Seat
        )


def test_every_character_has_a_last_word_that_suits_the_result():
    for seed in SEEDS:
        match, seating = played(seed)
        parting = {each.seat: (each.line.moment, each.expression) for each in last_words(match, seating)}
        won, lost = (Moment.WON, Expression.PLEASED), (Moment.LOST, Expression.DISMAYED)
        assert parting == {seat: won if seat.team is match.winner else lost for seat in seating}
        assert sum(each.line.moment in ENDS for each in spoken(seed)) == 1
        assert last_words(match.rewound(len(match.hands) - 1, 0), seating) == []


def test_nothing_is_said_before_the_first_deal_or_at_a_table_of_people():
    match, seating = played(0)
    assert (
        table_talk([], seating)
        == last_words(Match(match.rules), seating)
        == table_talk(match.hands, {})
        == []
    )


def test_the_seed_varies_the_talk():
    match, seating = played(0)
    assert table_talk(match.hands, seating, Occasion("one")) != table_talk(
        match.hands, seating, Occasion("another")
    )


def test_a_speaker_claims_only_its_own_deeds():
    for moment, is_the_deed in {
        Moment.DOUBLE: lambda action: action is Say.DOUBLE or (isinstance(action, Bid) and action.double),
        Moment.SEVENTH: lambda action: str(action).startswith("seventh"),
        Moment.TRUMP_SHOWN: lambda action: action is Say.ASK,
        Moment.MARRIAGE: lambda action: action is Say.MARRIAGE,
    }.items():
        for seat, match in occasions(moment):
            assert match.hand.moves[-1].seat is seat
            assert is_the_deed(match.hand.moves[-1].action)
    for seat, match in occasions(Moment.DOUBLED) + occasions(Moment.THEIR_MARRIAGE):
        assert match.hand.moves[-1].seat.team is not seat.team


@pytest.mark.parametrize("moment", [Moment.TOOK_JACK, Moment.LOST_JACK])
def test_a_trumped_jack_is_remarked_on_once_the_trick_is_over(moment):
    for seat, match in occasions(moment):
        board = match.hand.board
        trick = board.tricks[-1]
        cards = dict(zip(trick.seats, trick.cards, strict=True))
        owner = next(each for each in Seat if cards[each] == (Rank.JACK, trick.cards[0].suit))
        assert isinstance(match.hand.moves[-1].action, Play) and not board.trick
        assert cards[trick.winner].suit is board.trump and owner.team is not trick.winner.team
        assert seat is (trick.winner if moment is Moment.TOOK_JACK else owner)


@pytest.mark.parametrize("moment", [Moment.NARROW_WIN, Moment.NARROW_LOSS])
def test_a_narrow_result_turned_on_one_point(moment):
    for seat, match in occasions(moment):
        board, change = match.hand.board, match.hand.change
        assert board.points.of(board.caller.team) - board.target in (0, -1)
        assert (change.of(seat.team) > change.of(seat.team.other)) == (moment is Moment.NARROW_WIN)


def test_a_comeback_draws_level_from_three_behind():
    for seat, match in occasions(Moment.COMEBACK):
        scores = [match.rewound(index, 0).score for index in range(len(match.hands))] + [match.score]
        leads = [score.of(seat.team) - score.of(seat.team.other) for score in scores]
        assert min(leads) <= -3 and leads[-2] < 0 <= leads[-1]


def test_the_partner_praises_what_the_person_has_been_seen_to_win():
    for seat, match in occasions(Moment.PRAISE_TRICK):
        assert (seat, match.hand.board.tricks[-1].winner) == (Seat.N, Seat.S)
    for seat, match in occasions(Moment.PRAISE_CALL):
        assert (seat, match.hand.board.declarer, match.hand.board.result) == (Seat.N, Seat.S, Result.MADE)


def test_the_partner_teases_a_failed_call_and_only_losers_groan():
    for seat, match in occasions(Moment.TEASE):
        assert (seat, match.hand.board.declarer, match.hand.board.result) == (Seat.N, Seat.S, Result.FAILED)
    for moment in (Moment.GROAN, Moment.CHEER):
        for seat, match in occasions(moment):
            change, is_ours = match.hand.change, match.hand.board.tricks[-1].winner.team is seat.team
            has_won = change.of(seat.team) > change.of(seat.team.other) if match.hand.is_over else is_ours
            assert has_won == (moment is Moment.CHEER)


def test_the_partner_speaks_in_every_ten_hands():
    for seed in SEEDS:
        tens = {each.hand // 10 for each in spoken(seed) if each.seat is Seat.N}
        assert tens >= set(range(min(len(played(seed)[0].hands) // 10, 4)))


def test_the_same_match_played_again_repeats_no_line_and_four_have_four_last_words():
    match, seating = played(0)
    rounds = [Occasion("", number) for number in range(4)]
    said = [table_talk(match.hands, seating, each) + last_words(match, seating, each) for each in rounds]
    for before, after in pairwise({each.line for each in talk if each.line} for talk in said):
        assert not before & after
    assert len({word.line for each in rounds for word in last_words(match, seating, each)}) == 4 * 3


def big_news(before, after):
    """What any player would call a big moment, told from the two boards."""
    result = after.result.value if after.result in (Result.MADE, Result.FAILED) else None
    return {
        f"stake {after.doubling}": after.doubling > before.doubling,
        "high call": before.caller is None and after.caller and after.bid >= 20,
        "set": after.soloist and not before.soloist,
        f"set {result}": after.soloist and result,
        str(after.shown): after.shown in ("none", "reverse") and not before.shown,
        "marriage": after.married and not before.married,
    }


@pytest.mark.parametrize("seats", [(Seat.W, Seat.N, Seat.E), (Seat.N,)], ids=["three", "one"])
def test_every_big_moment_gets_a_line(seats):
    rng, kinds = Random(3), set()
    rules = replace(PRESETS["bangladesh"], third_double=True, reverse=True)
    seating = {seat: who for seat, who in played(0)[1].items() if seat in seats}
    # Each seat has a whole suit, so any set is won.
    sure = Deal(Seat.S, tuple(sorted(DECK, key=lambda card: card.suit)))
    for number in range(150):
        hand, news = Hand.start(rules, sure if number < 25 else Deal.shuffled(Seat.S, rng)), []
        while hand.turn:
            legal = [each for each in hand.legal if not isinstance(each, Bid) or each.number < 22]
            wanted = [each for each in legal if each in (Say.MARRIAGE, Say.ASK)]
            if Say.SINGLE in legal and number >= 25 and rng.random() < 0.9:
                wanted = [Say.PASS]
            before, hand = hand.board, hand.apply(rng.choice(wanted or legal))
            news += [(len(hand.moves), kind) for kind, is_so in big_news(before, hand.board).items() if is_so]
        steps = {each.step for each in table_talk([hand], seating, Occasion("", number)) if each.line}
        assert [kind for step, kind in news if step not in steps] == []
        kinds.update(kind for _step, kind in news)
    stakes, sets = {"stake 2", "stake 4", "stake 6"}, {"set", "set made", "set failed"}
    assert kinds == {*stakes, *sets, "high call", "none", "reverse", "marriage"}
