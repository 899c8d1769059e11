"""A replayed match, for a program and for a person."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from twentynine.records import deal_code, rules_to_json
from twentynine.rules import PRESETS, Board, Hand, Match, Phase, Play, Result, Rules, Seat, Tally, Team
from twentynine.rules.auction import DOUBLED, REDOUBLED, THIRD_DOUBLED
from twentynine.rules.hand import LOVE_ALL
from twentynine.rules.match import add_score

WIDTH = 100
STAKE_WORDS = {DOUBLED: ", doubled", REDOUBLED: ", redoubled", THIRD_DOUBLED: ", doubled a third time"}
REDEAL_WORDS = {
    None: "nobody bid",
    "no_points": "a seat has no points",
    "four_jacks": "a seat has all four jacks",
    "no_trumps": "the defenders have no trump",
    "bare_seventh": "the caller has no other card of the seventh card's suit",
}


def match_as_json(match: Match) -> dict[str, Any]:
    hands = [_hand_as_json(hand) for hand in match.hands]
    return {"hands": hands, "score": match.score._asdict(), "winner": match.winner}


def _hand_as_json(hand: Hand) -> dict[str, Any]:
    board = hand.board
    has_call = board.target is not None
    return {
        "steps": [
            {"turn": position.turn, "legal": [str(action) for action in position.legal]}
            for position in hand.positions()
            if not position.is_over
        ],
        "tricks": [
            {"leader": trick.leader, "cards": [str(card) for card in trick.cards], "winner": trick.winner}
            for trick in board.tricks
        ],
        "result": board.result,
        "caller": board.declarer,
        "bid": board.bid if has_call else None,
        "stake": board.stake if has_call else None,
        "target": board.target,
        "single": board.soloist is not None,
        "points": board.points._asdict(),
        "change": hand.change._asdict(),
        "code": deal_code(hand.deal),
    }


def match_as_text(match: Match, number: int) -> str:
    lines, score = [f"Record {number}", _row("Rules", _rules(match.rules)), ""], LOVE_ALL
    for count, hand in enumerate(match.hands, 1):
        score = add_score(score, hand.change, match.rules)
        lines.append(f"Hand {count}, dealt by {hand.deal.dealer} (code {deal_code(hand.deal)})")
        lines += [_row(seat, [" ".join(map(str, hand.deal.of(seat)))]) for seat in Seat]
        lines += [*_history(hand), _row("Result", [_result(hand)]), _row("Score", [_tally(score)]), ""]
    lines.append(f"{match.winner} win the match.\n" if match.winner else "The match is unfinished.\n")
    return "\n".join(lines)


def _row(label: str, items: Iterable[str]) -> str:
    # Spaces inside an item are swapped out while wrapping, so that a line breaks only between items.
    text = ", ".join(item.replace(" ", "\0") for item in items)
    indent = f"  {label:<10}"
    wrapped = textwrap.fill(
        text, WIDTH, initial_indent=indent, subsequent_indent=" " * len(indent), break_long_words=False
    )
    return wrapped.replace("\0", " ")


def _rules(rules: Rules) -> list[str]:
    """The nearest preset, and how the rules differ from it."""
    options = rules_to_json(rules)

    def differences(preset: str) -> list[str]:
        usual = rules_to_json(PRESETS[preset])
        changed = {name: value for name, value in options.items() if value != usual.get(name)}
        return [
            f"{name} {' '.join(value) or 'none' if isinstance(value, list) else str(value).lower()}"
            for name, value in changed.items()
        ]

    return min(([preset, *differences(preset)] for preset in PRESETS), key=len)


def _history(hand: Hand) -> Iterator[str]:
    rows: dict[str, list[str]] = {}
    for position, move in zip(hand.positions(), hand.moves, strict=False):
        board = position.board
        label = "Set" if board.phase is Phase.SINGLE else board.phase.title()
        if board.phase is Phase.PLAY:
            label = f"Trick {len(board.tricks) + 1}"
        said = f"{move.seat} {move.action.card}" if isinstance(move.action, Play) else str(move)
        rows.setdefault(label, []).append(said)
    for number, trick in enumerate(hand.board.tricks, 1):
        rows[f"Trick {number}"].append(f"won by {trick.winner}")
    return (_row(label, items) for label, items in rows.items())


def _result(hand: Hand) -> str:
    board = hand.board
    if board.result is Result.UNFINISHED:
        return f"unfinished: {hand.turn} is to act"
    if board.result is Result.REDEAL:
        return f"redeal: {REDEAL_WORDS[board.redeal]}"
    if board.result is Result.VOID:
        return f"void: {_undertaking(board)}, and trump was never shown"
    assert board.declarer is not None
    team = board.declarer.team
    change = next(f"{side} {hand.change.of(side):+}" for side in Team if hand.change.of(side))
    return f"{board.result}: {_undertaking(board)}; {team} took {board.points.of(team)} points; {change}"


def _undertaking(board: Board) -> str:
    if board.soloist is not None:
        return f"{board.soloist} declared a set"
    marriage = f", and {board.married}'s marriage made it {board.target}" if board.married else ""
    return f"{board.caller} called {board.bid}{STAKE_WORDS.get(board.doubling, '')}{marriage}"


def _tally(score: Tally) -> str:
    return ", ".join(f"{team} {score.of(team):+}".replace("+0", "0") for team in Team)
