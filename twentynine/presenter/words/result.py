"""The end of a hand, with its arithmetic in plain words."""

from typing import NamedTuple

from twentynine.i18n import _, ngettext, signed
from twentynine.presenter.words import house_rules, terms
from twentynine.presenter.words.names import Names
from twentynine.rules import Board, Match, Result, Seat, Team
from twentynine.rules.auction import DOUBLED, REDOUBLED, THIRD_DOUBLED
from twentynine.rules.deal import HAND_SIZE
from twentynine.rules.scoring import earned_bonus, fell_under_half, need_of, score_change, set_ends_match


class Summary(NamedTuple):
    title: str
    sentences: list[str]
    is_good: bool | None  # Whether it is good news for the player's side. It is None when nobody scores.


def summarise(match: Match, names: Names) -> Summary:
    board = match.hand.board
    if board.result is Result.REDEAL:
        return Summary(_("Redeal"), _why_redeal(board), None)
    if board.result is Result.VOID:
        return Summary(_("Void hand"), [*_the_call(board, names), *_why_void(board)], None)

    assert board.declarer is not None
    is_made, is_ours = board.result is Result.MADE, not names.is_theirs(board.declarer.team)
    if board.soloist is not None:
        sentences = _the_set(board, names)
    else:
        sentences = _the_call(board, names) + _the_count(board, names)
    if match.winner is None:
        return Summary(_title(board, is_made, is_ours), sentences, is_made == is_ours)
    if names.viewer is None:
        return Summary(_("{team} win the match!", team=names.team(match.winner)), sentences, True)
    has_won = names.is_ours(match.winner)
    return Summary(_("You win the match!") if has_won else _("They win the match"), sentences, has_won)


def _title(board: Board, is_made: bool, is_ours: bool) -> str:
    """It says whose call it was, so that good news is not told by its colour alone."""
    if board.soloist is not None and is_ours:
        return _("Set made") if is_made else _("Set failed")
    if board.soloist is not None:
        return _("They made their set") if is_made else _("You beat their set")
    if is_ours:
        return _("Call made") if is_made else _("Call failed")
    return _("They made their call") if is_made else _("You beat their call")


def _the_call(board: Board, names: Names) -> list[str]:
    assert board.caller is not None
    if board.caller is names.viewer:
        sentences = [_("You called {bid}.", bid=board.bid)]
    else:
        sentences = [_("{name} called {bid}.", name=names.of(board.caller), bid=board.bid)]
    if board.rules.plain_stake(board.bid) > 1:
        sentences.append(_("So high a call counts twice."))
    if board.doubling == DOUBLED:
        sentences.append(_("It was doubled."))
    elif board.doubling == REDOUBLED:
        sentences.append(_("It was redoubled."))
    elif board.doubling == THIRD_DOUBLED:
        sentences.append(_("It was doubled a third time."))
    if board.married is not None and board.target == board.bid:
        sentences.append(_("The marriage could not move it past the limit."))
    elif board.married is not None and names.viewer is None:
        sentences.append(_("The marriage made it {target}.", target=board.target))
    elif board.married is not None and names.is_ours(board.married.team):
        sentences.append(_("Your marriage made it {target}.", target=board.target))
    elif board.married is not None:
        sentences.append(_("Their marriage made it {target}.", target=board.target))
    return sentences


def _the_count(board: Board, names: Names) -> list[str]:
    assert board.caller is not None and board.target is not None
    team = board.caller.team
    change, points = signed(score_change(board).of(team)), board.points.of(team)
    sentences = []
    if earned_bonus(board):
        sentences.append(_("All eight tricks earn one more."))
    if fell_under_half(board):
        sentences.append(_("Less than half the call loses twice the stake."))
    if (need := need_of(board, team)) and need.in_tricks:
        return [_("That needs all eight tricks."), *sentences, _tricks_taken(board, team, names, change)]
    if names.viewer is None:
        took = _("{team} took {points}: {change}", team=names.team(team), points=points, change=change)
        return [*sentences, took]
    if names.is_ours(team):
        return [*sentences, _("Your side took {points}: {change}", points=points, change=change)]
    return [*sentences, _("Their side took {points}: {change}", points=points, change=change)]


def _tricks_taken(board: Board, team: Team, names: Names, change: str) -> str:
    won = board.tricks_won.of(team)
    if names.viewer is None:
        return ngettext(
            "{team} won {n} trick: {change}",
            "{team} won {n} tricks: {change}",
            won,
            team=names.team(team),
            change=change,
        )
    if names.is_ours(team):
        return ngettext(
            "Your side won {n} trick: {change}", "Your side won {n} tricks: {change}", won, change=change
        )
    return ngettext(
        "Their side won {n} trick: {change}", "Their side won {n} tricks: {change}", won, change=change
    )


def _why_redeal(board: Board) -> list[str]:
    if board.redeal is not None:
        cause, rule = terms.redeal(board.redeal), _(house_rules.OPTIONS[board.redeal].title)
    else:
        all_spoke = len(board.auction.passed) == len(Seat)
        cause = (
            _("All four passed.") if all_spoke else _("The first three passed, so the fourth has no turn.")
        )
        rule = house_rules.labels("all_pass")[board.rules.all_pass]
    return [cause, _("The rule is “{rule}”.", rule=rule), _("Nobody scores, and the deal passes on.")]


def _why_void(board: Board) -> list[str]:
    if len(board.tricks) == HAND_SIZE:
        return [_("Trump was never shown, so nobody scores.")]
    return [_("The defenders had enough before trump was shown, so nobody scores.")]


def _the_set(board: Board, names: Names) -> list[str]:
    assert board.soloist is not None
    name, trick = names.of(board.soloist), len(board.tricks)
    if board.result is Result.MADE and board.soloist is names.viewer:
        story = _("You won all eight tricks alone.")
    elif board.result is Result.MADE:
        story = _("{name} won all eight tricks alone.", name=name)
    elif board.soloist is names.viewer:
        story = _("You declared a set, and lost trick {trick}.", trick=trick)
    else:
        story = _("{name} declared a set, and lost trick {trick}.", name=name, trick=trick)
    if set_ends_match(board.rules):
        return [story, _("A set decides so short a match.")]
    change = score_change(board)
    team = next(team for team in Team if change.of(team))
    score = signed(change.of(team))
    if names.viewer is None:
        return [story, _("{team} score {change}", team=names.team(team), change=score)]
    if names.is_ours(team):
        return [story, _("Your side scores {change}", change=score)]
    return [story, _("Their side scores {change}", change=score)]
