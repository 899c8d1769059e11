from argparse import Namespace

import pytest

from scripts.measure.coach.trials import agreement
from tests.coach.stand_in import known_search, played, sound  # noqa: F401
from tests.rules.random_play import random_hand
from twentynine.coach.options import Option
from twentynine.coach.review import review_hand, turns_of
from twentynine.coach.sequel import reconciled, sequel
from twentynine.coach.verdicts import judge
from twentynine.records import match_from_record
from twentynine.rules import Play, Say, Seat

# If S trumps at step 33, only the jack can follow it, which the first network did not find.
DEAL = {
    "S": "JD TH AS 9D 7H QH TC QD",
    "W": "KD 8H 7C JH JC AC 7D KC",
    "N": "JS QC TS 8C AD 8S TD KS",
    "E": "KH AH 9S 9H QS 7S 9C 8D",
}
ACTIONS = (
    "S bid 16,W pass,N pass,E bid 17,S hold,E bid 18,S hold,E pass,S trump D,S pass,W pass,N pass,E pass,"
    "S play 7H,W play 8H,N ask,N play TD,E play KH,N play JS,E play 7S,S play AS,W play 7D,W play JH,"
    "N play AD,E play AH,S play TH,N play 8C,E play 9C,S play TC,W play JC,W play 7C,N play QC,E play 8D,"
    "S play QD,S play JD"
)


def test_a_sequel_is_the_seats_real_next_view_exactly_where_it_has_seen_no_new_card():
    found = 0
    for seed in range(60):
        hand = random_hand(seed)
        positions = list(hand.positions())
        for before, (seat, action), after in zip(positions, hand.moves, positions[1:], strict=False):
            view, real = before.view(seat), after.view(seat)
            has_news = real.cards != view.cards or real.marker != view.marker
            assert sequel(view, action) == (real if after.turn is seat and not has_news else None)
            found += sequel(view, action) is not None
    assert found > 60


def test_the_sequels_figure_stands_only_where_it_clearly_differs():
    taken = Option(Say.ASK, 0.5, 0, error=0.05)
    assert reconciled(taken, Option(Say.PASS, 0.74, 0.48, error=0.05))[:3] == (Say.ASK, 0.74, 0.48)
    kept = reconciled(taken, Option(Say.PASS, 0.58, 0.16, error=0.05))
    assert (kept.chance, kept.error) == pytest.approx((0.5, 0.08))


@pytest.mark.parametrize("seed", range(3))
def test_a_card_that_needs_one_exact_lead_after_it_gets_that_leads_figure(seed):
    hand = {
        "dealer": "S",
        "deal": {s: cards.split() for s, cards in DEAL.items()},
        "actions": ACTIONS.split(","),
    }
    match = match_from_record({"hands": [hand]})
    views, moves = turns_of(match, 0, Seat.S), match.hand.moves
    taken = judge(views[33], moves[33].action, seed).advice.option(moves[33].action)
    following = judge(views[34], moves[34].action, seed).advice.options[0]
    assert abs(taken.chance - following.chance) <= taken.error < 0.25
    assert taken.chance > 0.5


def test_the_figures_of_fresh_hands_agree():
    args = Namespace(measure="agreement", seed=5, rules="classic", on=None, players="beginner")
    pairs = [pair for number in range(3) for pair in agreement(args, number)["pairs"]]
    assert len(pairs) >= 4
    assert all(abs(taken[0] - following[0]) <= taken[1] + following[1] for taken, following, _ in pairs)


def test_a_review_states_an_error_that_covers_the_next_figure(search):
    """The stand-in gives a poor action 30% and the next position 70%, as a second look might."""
    match = played(4, lambda view: view.legal[-1] if isinstance(view.legal[-1], Play) else sound(view))
    gaps = []
    for seat in Seat:
        review, views = review_hand(match, 0, seat), turns_of(match, 0, seat)
        for step, (_, taken) in review.turns.items():
            if sequel(views[step], taken.action):
                gaps.append(abs(taken.chance - review.turns[step + 1].best.chance))
                assert gaps[-1] <= taken.error
                assert (
                    step not in review.verdicts or review.verdicts[step].advice.option(taken.action) == taken
                )
    assert max(gaps) > 0.3
