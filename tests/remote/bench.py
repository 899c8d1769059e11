"""A referee with no sockets, on a clock that the test winds."""

import json
import threading
from random import Random

import pytest

from tests.remote.clients import PATIENCE
from tests.rules.random_play import random_action
from twentynine.characters import player_for
from twentynine.presenter.company.facts import Terms
from twentynine.records import rules_from_json
from twentynine.remote.host.referee import seating
from twentynine.remote.host.referee.rulings import Referee
from twentynine.remote.host.referee.timing import Waits
from twentynine.remote.protocol.requests import read_request
from twentynine.remote.protocol.vocabulary import Refusal
from twentynine.rules import Seat

CODE = "ABC123"
SHORTEST = {"preset": "nepal", "match_points": 2}
LONG = {"preset": "nepal"}  # No single hand can win it.


class Line:
    """One connection. It keeps what it is sent, and what a page would make of it."""

    address = "127.0.0.1"

    def __init__(self, bench):
        self._bench, self.frames, self.times = bench, [], []
        self.is_closed, self.seat, self.token = False, None, None
        self.company, self.model = {}, {}

    def hear(self, frame):
        self.frames.append(frame)
        self.times.append(self._bench.now)
        message = json.loads(frame)
        if message["type"] == "seated":
            self.seat, self.token = Seat(message["seat"]), message["token"]
        elif message["type"] == "company":
            self.company |= message
        elif message["type"] == "model":
            for part in (*message.get("beats", ()), message):
                self.model |= part["show"]

    def all(self, type):
        return [message for message in map(json.loads, self.frames) if message["type"] == type]

    def last(self, type):
        return self.all(type)[-1]

    def send(self, type, **fields):
        self._bench.referee.handle(self, read_request(json.dumps({"type": type, **fields})))
        self._bench.settle()

    def refusal(self, type, **fields):
        before = self._bench.saved
        with pytest.raises(Refusal) as caught:
            self.send(type, **fields)
        assert self._bench.saved == before
        return caught.value.reason

    def buttons(self, part=None):
        part = self.company if part is None else part
        if isinstance(part, dict) and "send" in part:
            return {part["action"]: part}
        inner = part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()
        return {name: button for each in inner if each for name, button in self.buttons(each).items()}

    def press(self, action):
        button = self.buttons()[action]
        assert not button.get("disabled")
        self.send(**button["send"])

    def notes(self):
        return [note["id"] for note in self.company["notes"]]

    def close(self):
        self._bench.referee.drop(self)
        self._bench.settle()


class Bench:
    def __init__(
        self, names=("Asha", "Bimal", "Chitra", "Dev"), rules=SHORTEST, clock=0, file=None, **wishes
    ):
        rules = rules_from_json(rules) if isinstance(rules, dict) else rules
        saved, token = seating.opened(CODE, Line.address, names[0], Terms(rules, "beginner", clock))
        self.now, self.is_disk_full, self._file, self._woken = 0.0, False, file, threading.Event()
        self.open(saved)
        self.people = [self.join(names[0], token=token, **wishes)]
        self.people += [self.join(name, **wishes) for name in names[1:]]

    @property
    def saved(self):
        return self.referee.saved

    @property
    def hand(self):
        return self.saved.match.hand

    @property
    def step(self):
        return self.saved.earlier_steps + sum(len(hand.moves) + 1 for hand in self.saved.match.hands)

    def open(self, saved):
        self.lines = []
        self.referee = Referee(saved, self._save, player_for, self._woken.set, Waits(), lambda: self.now)

    def join(self, name="Late", **fields):
        line, message = Line(self), {"type": "join", "protocol": 1, "name": name, "table": CODE, **fields}
        self.referee.join(line, read_request(json.dumps(message)))
        self.lines.append(line)
        self.settle()
        return line

    def at(self, seat):
        return next(line for line in reversed(self.lines) if line.seat is seat)

    def settle(self):
        self.referee.settle()
        outbox, self.referee.announcer.outbox = self.referee.announcer.outbox, []
        for line, frame in outbox:
            if frame is None:
                line.is_closed = True
            else:
                line.hear(frame)

    def wait(self, seconds):
        """The referee is woken only when it has asked to be."""
        end = self.now + seconds
        while (left := self.referee.alarm.seconds_left) is not None and self.now + left <= end:
            self.now += left + 1e-9
            self.settle()
        self.now = max(self.now, end)

    def start(self):
        self.at(self.saved.opener).send("start")
        return self

    def play(self, until=lambda bench: bench.saved.has_ended, seed=1):
        rng = Random(seed)
        while not until(self):
            step, turn = self.step, self.hand.turn
            if turn in self.saved.characters:
                assert self._woken.wait(PATIENCE)
                self._woken.clear()
                self.settle()
            elif turn is None:
                for seat in self.saved.people.keys() - self.saved.characters.keys():
                    if self.at(seat) in self.referee._attendance.attendees:
                        self.at(seat).send("next", step=step)
            else:
                self.at(turn).send("act", step=step, action=str(random_action(rng, self.hand.legal)))
                if self.step == step:  # The answer to the offer of a set is being held.
                    self.wait(self.referee.alarm.seconds_left)
        return self

    def _save(self, saved):
        if self.is_disk_full:
            raise OSError("No space left on device")
        if self._file:
            self._file.save(saved)


def hand_is_over(bench):
    return bench.hand.is_over
