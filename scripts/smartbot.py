#!/usr/bin/env python3
"""Seat a bot from the Bhoos Smartbot contest of 2023 at our table.

Reads views in the `twentynine bot` protocol (docs/reference/formats.md) and forwards each decision to a
Smartbot server that is already running on this computer. Plays the `nepal` rules only.
"""

import argparse
import http.client
import ipaddress
import json
import sys
import time
from typing import Any
from urllib.parse import urlsplit

Json = dict[str, Any]

SEATS = "SENW"  # the order of play
RANKS = "78QKTA9J"  # low to high
POINTS = {"J": 3, "9": 2, "A": 1, "T": 1}
CLOCK_MS = 1500  # the contest's budget for one seat and one hand, the auction included
TIMEOUT_S = 10  # how long past its clock we wait for a server


def after(seat: str, steps: int = 1) -> str:
    return SEATS[(SEATS.index(seat) + steps) % 4]


def theirs(cards: list[str]) -> list[str]:
    return [card.replace("A", "1") for card in cards]


def bid_history(actions: list[list[str]]) -> list[tuple[str, int]]:
    """A pass is 0 and a hold repeats the number."""
    bids, top = [], 0
    for seat, verb, *rest in actions:
        if verb == "bid":
            top = int(rest[0])
        if verb in ("bid", "hold", "pass"):
            bids.append((seat, 0 if verb == "pass" else top))
    return bids


def bid_state(view: Json, bids: list[tuple[str, int]]) -> Json:
    """The two seats of the present duel. The defender is the one that may hold."""
    seat, latest = view["seat"], dict(bids)
    rival = next((who for who, number in reversed(bids) if number and latest[who] and who != seat), None)
    if rival is None:
        defender, challenger = seat, after(seat)
    else:
        defender, challenger = (seat, rival) if "hold" in view["legal"] else (rival, seat)
    return {
        "defenderId": defender,
        "defenderBid": latest.get(defender, 0),
        "challengerId": challenger,
        "challengerBid": latest.get(challenger, 0),
    }


def play_state(view: Json, actions: list[list[str]], bids: list[tuple[str, int]]) -> Json:
    won = {"SN": 0, "EW": 0}
    history: list[tuple[str, list[str], str]] = []
    trick: list[str] = []
    revealed: Json | bool = False
    for seat, verb, *rest in actions:
        if verb == "ask":
            revealed = {"hand": len(history) + 1, "playerId": seat}
        elif verb == "play":
            trick.append(rest[0])
        if len(trick) == 4:
            trump, led, leader = revealed and view["marker"], trick[0][1], after(seat)
            best = max(trick, key=lambda card: (card[1] == trump, card[1] == led, RANKS.index(card[0])))
            winner = after(leader, trick.index(best))
            won["SN" if winner in "SN" else "EW"] += sum(POINTS.get(card[0], 0) for card in trick)
            history.append((leader, theirs(trick), winner))
            trick = []
    caller, call = [bid for bid in bids if bid[1]][-1]
    return {
        "teams": [
            {"players": list(team), "bid": call if caller in team else 0, "won": points}
            for team, points in won.items()
        ],
        "played": theirs(trick),
        "handsHistory": history,
        "trumpSuit": view["marker"] or False,
        "trumpRevealed": revealed,
    }


class Peer:
    def __init__(self, host: str, port: int, clock_ms: int) -> None:
        self.host, self.port, self.clock_ms = host, port, clock_ms
        self.spent_ms = dict.fromkeys(SEATS, 0.0)
        # A server may ask for trump and name its card in one answer; for us those are two actions.
        self.promised: tuple[list[str], str] | None = None

    def post(self, path: str, payload: Json) -> Json:
        seat = payload["playerId"]
        left_ms = max(1, int(self.clock_ms - self.spent_ms[seat]))
        body = json.dumps(payload | {"timeRemaining": left_ms}).encode()
        connection = http.client.HTTPConnection(self.host, self.port, timeout=left_ms / 1000 + TIMEOUT_S)
        start = time.perf_counter()
        try:
            connection.request("POST", path, body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            if response.status != 200:
                raise ValueError(f"{path} answered with status {response.status}")
            return dict(json.loads(response.read()))
        finally:
            self.spent_ms[seat] += 1000 * (time.perf_counter() - start)
            connection.close()

    def decide(self, view: Json) -> str:
        if view["rules"].get("preset") != "nepal":
            raise ValueError("a Smartbot server plays the nepal rules only")
        seat, legal = view["seat"], view["legal"]
        actions = [line.split() for line in view["actions"]]
        if all(action[0] != seat for action in actions):  # a new hand
            self.spent_ms[seat] = 0.0
        promised, self.promised = self.promised, None
        if promised and promised[0] == view["actions"]:
            return promised[1]
        if legal == ["bid 16"]:  # the forced call after three passes
            return "bid 16"

        bids = bid_history(actions)
        held = [card for card in view["cards"] if [seat, "play", card] not in actions]
        payload = {"playerId": seat, "playerIds": list(SEATS), "cards": theirs(held), "bidHistory": bids}
        if "pass" in legal:
            state = bid_state(view, bids)
            number = self.post("/bid", payload | {"bidState": state})["bid"]
            if number == 0:
                return "pass"
            return "hold" if "hold" in legal and number == state["challengerBid"] else f"bid {number}"
        if "trump S" in legal:
            return f"trump {self.post('/chooseTrump', payload)['suit']}"
        answer = self.post("/play", payload | play_state(view, actions, bids))
        play = "play " + str(answer.get("card")).replace("1", "A")
        if not answer.get("revealTrump"):
            return play
        if answer.get("card"):
            self.promised = view["actions"] + [f"{seat} ask"], play
        return "ask"


def loopback(url: str) -> tuple[str, int]:
    try:
        parts = urlsplit(url)
        host = "127.0.0.1" if parts.hostname == "localhost" else parts.hostname or ""
        if parts.scheme == "http" and parts.port and ipaddress.ip_address(host).is_loopback:
            return host, parts.port
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{url} is not a loopback address such as http://127.0.0.1:8001")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", type=loopback, help="the server, such as http://127.0.0.1:8001")
    parser.add_argument(
        "--clock-ms",
        type=int,
        default=CLOCK_MS,
        metavar="N",
        help="each seat's time for a hand, which the server is told but not held to "
        "(default: %(default)s, as in the contest)",
    )
    args = parser.parse_args()
    host, port = args.url
    peer = Peer(host, port, args.clock_ms)
    for line in sys.stdin:
        try:
            view = json.loads(line)
            action = peer.decide(view)
            if action not in view["legal"]:
                raise ValueError(f"the server chose {action!r}, which is not legal")
        except (
            OSError,
            http.client.HTTPException,
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
        ) as problem:
            action = " ".join(f"error: {type(problem).__name__}: {problem}".split())
        print(action, flush=True)


if __name__ == "__main__":
    main()
