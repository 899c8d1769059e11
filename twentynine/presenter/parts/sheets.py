"""What can be looked up: the auction, the last trick, the score sheet, the rules, and a hand's result."""

from twentynine.i18n import _, ngettext, number, signed
from twentynine.presenter.model import (
    LastTrick,
    Listing,
    Outcome,
    PastCard,
    RankWorth,
    RulesSheet,
    Section,
    Tone,
)
from twentynine.presenter.parts.status import score_text
from twentynine.presenter.words import house_rules, terms
from twentynine.presenter.words.names import Names
from twentynine.presenter.words.result import summarise
from twentynine.records import deal_code
from twentynine.rules import Board, Card, Match, Move, Rank, Result, Rules, Suit, Tally, Team, Trick
from twentynine.rules.match import add_score
from twentynine.rules.scoring import set_ends_match

TONES: dict[bool | None, Tone] = {True: "good", False: "bad", None: "plain"}


def auction(calls: tuple[Move, ...], names: Names) -> Listing:
    rows = tuple((names.of(seat), terms.action(action)) for seat, action in calls)
    return Listing(_("The auction"), (_("Player"), _("Said")), rows, _("Nothing yet"))


def last_trick(trick: Trick | None, points: int | None, names: Names) -> LastTrick:
    """`points` is None for a viewer who counts for themselves."""
    if trick is None:
        return LastTrick(_("Last trick"), (), _("Nothing yet"))
    cards = tuple(
        PastCard(seat, names.of(seat), card, terms.card_label(card), _("Wins") * (seat is trick.winner))
        for seat, card in zip(trick.seats, trick.cards, strict=True)
    )
    if names.viewer is None:
        text = _("{name} won it.", name=names.of(trick.winner))
    else:
        text = _("Your side won it.") if names.is_ours(trick.winner.team) else _("Their side won it.")
    if points is not None:
        text += " " + ngettext("It holds {n} point.", "It holds {n} points.", points)
    return LastTrick(_("Last trick"), cards, text)


def score_sheet(finished: Match | None, teams: tuple[Team, Team], names: Names) -> Listing:
    rows, score = [], Tally()
    for index, hand in enumerate(finished.hands if finished else (), 1):
        change = hand.change
        score = add_score(score, change, hand.board.rules)
        if hand.board.soloist and set_ends_match(hand.board.rules):
            change = Tally()  # Its points are off this match's scale, and the totals tell the story.
        running = (_running(score.of(team), change.of(team)) for team in teams)
        rows.append((number(index), *_story(hand.board, names), *running))
    head = (_("Hand"), _("Caller"), _("Call"), _("Points"), _("Result"), *map(names.team, teams))
    return Listing(_("Score sheet"), head, tuple(rows), _("Nothing yet"))


def rules_sheet(rules: Rules) -> RulesSheet:
    cards = (Card(rank, Suit.HEARTS) for rank in reversed(Rank))
    return RulesSheet(
        _("Rules: {name}", name=terms.rules_name(rules)),
        _("Rules in force"),
        tuple(Section(title, lines) for title, lines in house_rules.described(rules)),
        _("In every suit, from high to low"),
        tuple(
            RankWorth(card.rank, ngettext("{n} point", "{n} points", card.points), card.points > 0)
            for card in cards
        ),
        _("There are {total} points in a hand.", total=rules.total_points),
    )


def outcome(finished: Match, was_cut_short: bool, names: Names) -> Outcome:
    title, sentences, is_good = summarise(finished, names)
    if was_cut_short:
        sentences = [_("The rest could not change the result."), *sentences]
    code = deal_code(finished.hand.deal)
    is_over = finished.winner is not None
    return Outcome(title, tuple(sentences), TONES[is_good], code, _("Deal code: {code}", code=code), is_over)


def _story(board: Board, names: Names) -> tuple[str, str, str, str]:
    results = {Result.MADE: _("Made"), Result.FAILED: _("Failed"), Result.VOID: _("Void")}
    result = results.get(board.result, _("Redeal"))
    if board.declarer is None or board.bid is None:
        return "–", "–", "–", result
    call = number(board.bid) if board.stake == 1 else f"{number(board.bid)} ×{number(board.stake)}"
    taken = board.points.of(board.declarer.team)
    points = number(taken) if board.tricks else "–"
    if board.tricks and board.target is not None:
        # A marriage moves the target, so the call alone would not explain the result.
        points = _("{taken} / {needed}", taken=taken, needed=board.target)
    return names.of(board.declarer), _("Set") if board.soloist else call, points, result


def _running(total: int, change: int) -> str:
    return f"{score_text(total)}  ({signed(change)})" if change else score_text(total)
