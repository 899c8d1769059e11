"""Where things lie on the table."""

from itertools import combinations
from random import Random

import pytest
from pygame import FRect, Vector2

from tests.ui.table.helpers import SEAT, find_position, model_of, positions, sit
from twentynine.presenter.parts.cards import card_ids
from twentynine.presenter.position import Position, Stage
from twentynine.rules import PRESETS, Match, Play, Rules, Say, Seat, Tally, Team
from twentynine.ui.render import theme
from twentynine.ui.table.cards.arrangement import arrange_cards
from twentynine.ui.table.cards.pile import arrange_pile
from twentynine.ui.table.cards.sixes import arrange_sixes
from twentynine.ui.table.cards.spots import Layer
from twentynine.ui.table.layout import Layout
from twentynine.ui.table.panels.message import message_room
from twentynine.ui.table.sitters import Sitter

AREAS = [FRect(0, 0, 1024, 600), FRect(0, 0, 1067, 600), FRect(0, 0, 1024, 768)]


def sides_at(score):
    return model_of(Position(Match(Rules()).deal().view(SEAT), Tally(score, score))).sides


def outline(spot):
    rect = spot.rect
    corners = [rect.topleft, rect.topright, rect.bottomleft, rect.bottomright]
    points = [(Vector2(corner) - spot.centre).rotate(-spot.angle) + spot.centre for corner in corners]
    return FRect(points[0], (0, 0)).unionall([FRect(point, (0, 0)) for point in points])


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("face_up", [False, True])
def test_no_card_rests_on_the_rim(area, face_up):
    layout, felt, rng = Layout(area, SEAT), area.inflate(-2 * theme.RIM, -2 * theme.RIM), Random(1)
    for _hand in range(6):
        for match in positions(rng, Rules()):
            spots = arrange_cards(
                model_of(Position.of(match.hand, SEAT, match.score, face_up=face_up)), layout
            )
            assert [spot for spot in spots.values() if not felt.contains(outline(spot))] == []


@pytest.mark.parametrize("area", AREAS)
def test_won_tricks_lie_in_their_tray_and_nothing_else_does(area):
    match = find_position(lambda view, _: max(view.board.tricks_won) == 7 and view.board.trick, Rules())
    layout, position = Layout(area, SEAT), Position.of(match.hand, SEAT, match.score)
    spots, keys = arrange_cards(model_of(position), layout), card_ids(position)
    for team in Team:
        won = {keys[card] for trick in position.tricks_swept(team) for card in trick.cards}
        assert {key for key, spot in spots.items() if layout.won[team].colliderect(outline(spot))} == won
        assert all(layout.won[team].contains(outline(spots[key])) for key in won)
        for score in range(-6, 7):
            sixes = arrange_sixes(sides_at(score), layout).values()
            assert not layout.won[team].collidelistall([outline(six) for six in sixes])


def test_won_tricks_are_labelled(driver):
    sit(driver, find_position(lambda view, _: view.legal and view.board.tricks_won == Tally(1, 2), Rules()))
    assert {"Our tricks: 1", "Their tricks: 2"} <= set(driver.texts())


def test_the_players_marriage_is_shown_clear_of_the_hand():
    match = find_position(lambda view, _: Say.MARRIAGE in view.legal, Rules()).apply(Say.MARRIAGE)
    position = Position(match.view(SEAT), match.score, Stage.MARRIAGE_SHOWN)
    spots = arrange_cards(model_of(position), Layout(AREAS[0], SEAT)).values()
    pair = [outline(spot) for spot in spots if spot.layer is Layer.RAISED]
    assert len(pair) == 2
    assert not any(outline(spot).collidelistall(pair) for spot in spots if spot.layer is Layer.HAND)


@pytest.mark.parametrize("area", AREAS)
def test_no_panel_or_bubble_covers_a_card_or_a_name(area):
    layout, rng = Layout(area, SEAT), Random(2)
    names = [layout.plates[seat].union(layout.portraits[seat]) for seat in Seat]
    panels = [layout.status, layout.toolbar, layout.note, layout.offers, layout.extra_buttons]
    panels += layout.talk.values()
    assert not [
        pair for pair in combinations([*names, *panels, layout.question], 2) if pair[0].colliderect(pair[1])
    ]
    kept_clear = [*names, *panels, *layout.bubbles.values()]
    for face_up in (False, True, False, True):
        for match in positions(rng, Rules()):
            position = Position.of(match.hand, SEAT, match.score, face_up=face_up)
            spots = arrange_cards(model_of(position), layout) | arrange_pile(model_of(position).pile, layout)
            assert not [spot for spot in spots.values() if outline(spot).collidelistall(kept_clear)]


@pytest.mark.parametrize("seat", Seat)
def test_a_marriage_does_not_cover_its_announcement(seat):
    match = find_position(lambda view, _: view.board.married is seat, Rules())
    layout, position = Layout(AREAS[0], SEAT), Position(match.view(SEAT), match.score, Stage.MARRIAGE_SHOWN)
    pair = [
        outline(spot)
        for spot in arrange_cards(model_of(position), layout).values()
        if spot.layer is Layer.RAISED
    ]
    assert len(pair) == 2 and not message_room(layout, model_of(position)).collidelistall(pair)


def test_the_sixes_lie_on_their_mats_and_the_trick_keeps_its_distance():
    layout = Layout(AREAS[0], SEAT)
    for score in range(-6, 7):
        for six in map(outline, arrange_sixes(sides_at(score), layout).values()):
            assert any(mat.contains(six) for mat in layout.mats.values())
            assert not six.collidelistall(list(layout.scores.values()))
    match = find_position(lambda view, _: view.board.tricks and not view.board.trick, Rules())
    spots = arrange_cards(
        model_of(Position(match.view(SEAT), match.score, Stage.TRICK_PLAYED)), layout
    ).values()
    trick = [outline(spot).inflate(50, 50) for spot in spots if spot.layer is Layer.TRICK]
    assert len(trick) == 4
    assert not [mat for mat in (*layout.mats.values(), layout.pile_mat) if mat.collidelistall(trick)]


def test_at_love_all_each_heap_has_its_own_back(driver):
    table = sit(
        driver,
        find_position(
            lambda view, _: view.board.trick and view.marker is None and not view.board.seventh, Rules()
        ),
    )
    layout, spots = table.layout, [spot for spot in table.tabletop.spots.values() if spot.face is None]
    places = [
        *layout.mats.values(),
        layout.pile_mat,
        FRect(0, 0, 60, 60).move_to(center=layout.hands[Seat.N]),
    ]
    backs = [{spot.back for spot in spots if place.collidepoint(spot.centre)} for place in places]
    assert backs == [{"score/ours"}, {"score/theirs"}, {"score/pile"}, {None}]
    assert "Trump marker" in driver.texts()


def test_playable_cards_stand_above_the_others(driver):
    match = find_position(
        lambda view, _: view.board.trick and 1 < len(view.legal) < len(view.held) == 8, Rules()
    )
    table, view = sit(driver, match), match.view(SEAT)
    heights = {sprite.spot.face: sprite.spot.y for sprite in table.tabletop.sprites()}
    playable = [heights[str(card)] for card in view.held if Play(card) in view.legal]
    others = [heights[str(card)] for card in view.held if Play(card) not in view.legal]
    assert max(playable) + 8 < min(others)


@pytest.mark.parametrize(("by_callers", "sign", "change"), [(True, "−", -4), (False, "+", 4)])
def test_a_marriage_stays_in_sight(driver, by_callers, sign, change):
    def is_wanted(view, _match):
        board = view.board
        return (
            board.married is Seat.W and (board.caller is Seat.E) == by_callers and board.caller is not Seat.W
        )

    match = find_position(is_wanted, Rules())
    sit(driver, match, sitters={Seat.W: Sitter("Rina")})
    texts, bid = driver.texts(), match.hand.board.bid
    assert texts[texts.index("Marriage") :][:4] == [
        "Marriage",
        "Rina",
        "Target",
        f"{bid} {sign} 4 = {bid + change}",
    ]


@pytest.mark.parametrize(
    ("rules", "texts"),
    [
        (PRESETS["nepal"], {"Nepal", "Match to 6"}),
        (Rules(min_bid=17, match_points=3), {"House rules", "Match to 3"}),
    ],
)
def test_the_rules_in_force_are_named(driver, rules, texts):
    sit(driver, find_position(lambda view, _: view.legal, rules))
    assert texts <= set(driver.texts())
