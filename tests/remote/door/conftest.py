import json
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.remote.clients import PATIENCE, wait_until
from twentynine.presenter.company.facts import Terms
from twentynine.remote.guest import dialling
from twentynine.remote.guest.client import Guest
from twentynine.remote.host.door import port, tunnel
from twentynine.remote.host.door.admission import Ends
from twentynine.rules import Rules

TERMS = Terms(Rules(match_points=3), "beginner")


@pytest.fixture
def coming_from(monkeypatch):
    """The host takes its callers, who are all on loopback, to be at that address."""
    return lambda address: monkeypatch.setattr(port, "Ends", lambda peer, own: Ends(address, own))


@pytest.fixture
def visit(monkeypatch):
    monkeypatch.setattr(dialling, "RETRY_SECONDS", 0.02)
    with ExitStack() as stack:

        def visit(url, table=TERMS, token=None, fingerprint=None):
            guest = Guest(url, "Asha", table, lambda: None, token)
            guest.fingerprint = fingerprint
            guest.start()
            stack.callback(guest.close, PATIENCE)
            wait_until(lambda: guest.company or guest.trouble)
            return guest

        yield visit


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """Only the stand-in can be found. This gives its process id and the port of its edge."""
    if sys.platform == "win32":
        pytest.skip("the stand-in is started by a shell script")
    program, note = tmp_path / "bin" / "cloudflared", tmp_path / "note.json"
    program.parent.mkdir()
    program.write_text(
        f'#!/bin/sh\nexec "{sys.executable}" "{Path(__file__).with_name("cloudflared.py")}" "$@"\n'
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent))
    monkeypatch.setenv("STAND_IN_NOTE", str(note))
    monkeypatch.setattr(tunnel, "USUAL_FOLDERS", ())
    return lambda: json.loads(note.read_text())
