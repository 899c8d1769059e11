"""A client that only merges the messages has the whole game, and nothing that is hidden."""

import json
import re
from random import Random

import pytest

from tests.presenter.matches import as_sent, frames, messages_for, update_for, updates_for
from tests.rules.random_play import random_hand
from twentynine.i18n import Locale
from twentynine.presenter.audience import Audience
from twentynine.presenter.feed import Feed
from twentynine.rules import Deal, Hand, IllegalAction, Match, Seat, Suit, Trump

VIEWERS = (*Seat, None)
NAMES = {Seat.S: "আশা", Seat.W: "বিমল", Seat.N: "চিত্রা", Seat.E: "দীপক"}


def actions_in(model):
    question, offer = model["question"] or {}, model["set_offer"] or {}
    holders = [*model["hand"].get("cards", ()), *question.get("choices", ()), *question.get("numbers", ())]
    holders += [offer, offer["decline"]] if offer.get("now") else []
    return {holder[field] for holder in holders for field in ("action", "double") if field in holder}


def ids_in(model):
    shown = [*model["trick"].get("cards", ()), *(model["marriage"] or {}).get("cards", ())]
    heaps = [holder.get("ids", ()) for holder in (model["stock"], *model["holdings"])]
    heaps += [trick for side in model["won"] for trick in side]
    seventh = model["pile"].get("marker", {})
    return [id for heap in heaps for id in heap] + [card["id"] for card in (*shown, seventh) if "id" in card]


@pytest.mark.parametrize("seed", range(40))
def test_the_merged_messages_offer_just_what_is_legal_and_place_every_card(seed):
    hand, seat = random_hand(seed), VIEWERS[seed % 5]
    updates = iter(updates_for(hand, seat))
    for model, is_at_rest in frames(messages_for(hand, seat)):
        assert len(ids_in(model)) == len(set(ids_in(model))) == 32
        if not is_at_rest:
            assert not actions_in(model) and not model["result"]
            continue
        update = next(updates)
        assert actions_in(model) == set(map(str, update.view.legal))
        assert bool(model["result"]) == update.is_hand_over
        newcomer = as_sent(Feed(Audience()).after(update))
        assert list(frames([newcomer]))[-1][0] == model


def disguised(hand, seat, rng):
    """The same hand as that seat sees it, with other cards and another marker wherever they are hidden."""
    match = Match(hand.board.rules, (hand,))
    view = update_for(match, seat).view
    seen = {*view.cards, *view.board.played, view.marker}
    for _try in range(60):
        hidden = [card for card in hand.deal.cards if card not in seen]
        rng.shuffle(hidden)
        cards = tuple(card if card in seen else hidden.pop() for card in hand.deal.cards)
        other = Hand.start(hand.board.rules, Deal(hand.deal.dealer, cards))
        try:
            for _seat, action in hand.moves:
                is_secret = isinstance(action, Trump) and view.marker is None
                other = other.apply(Trump(rng.choice(list(Suit)), "5") if is_secret else action)
        except IllegalAction:
            continue
        if other.board == hand.board and other.deal != hand.deal:
            return other
    return None


@pytest.mark.parametrize("seed", range(15))
def test_swapping_hidden_cards_changes_no_message(seed):
    rng, seat, compared = Random(seed), VIEWERS[seed % 5], 0
    for hand in list(random_hand(seed).positions())[:-1:4]:
        if other := disguised(hand, seat, rng):
            assert messages_for(other, seat) == messages_for(hand, seat)
            compared += 1
    assert compared


@pytest.mark.parametrize("seed", range(20))
def test_someone_with_no_seat_is_neither_you_nor_us(seed):
    for model, _is_at_rest in frames(messages_for(random_hand(seed), None)):
        text = json.dumps(model | {"rules": None})
        assert not re.search(r"\b(You|Your|Us|Our|Them|They|Their)\b", text)


def test_a_hand_costs_under_100_kb_in_bengali():
    hands = [hand for hand in map(random_hand, range(20)) if len(hand.board.tricks) == 8]
    assert len(hands) > 5
    for hand in hands:
        messages = messages_for(hand, Seat.S, locale=Locale.of("bn"), names=NAMES)
        assert len(json.dumps(messages, ensure_ascii=False, separators=(",", ":")).encode()) < 100_000


def test_another_language_resends_only_the_words():
    feed = Feed(Audience())
    assert feed.retell(Audience()) is None
    feed.after(updates_for(random_hand(1), Seat.S)[3])
    assert feed.retell(Audience())["show"] == {}
    changed = feed.retell(Audience(Locale.of("ne")))["show"]
    assert {"status", "rules", "hand"} <= changed.keys() and "holdings" not in changed
