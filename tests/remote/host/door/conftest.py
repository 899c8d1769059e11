import json
import sys
from pathlib import Path

import pytest

from twentynine.remote.host.door import port, tunnel
from twentynine.remote.host.door.admission import Ends


@pytest.fixture
def coming_from(monkeypatch):
    """The host takes its callers, who are all on loopback, to be at that address."""
    return lambda address: monkeypatch.setattr(port, "Ends", lambda peer, own: Ends(address, own))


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
