"""A match over a slow link that is cut for a while, and finding a table across that link."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from scripts.benchmark.measures import Row
from scripts.benchmark.network.guest import NAME
from scripts.benchmark.network.namespaces import ADDRESSES, capturing, inside, set_cut, slow_network
from scripts.benchmark.network.programs import ROOT, Program, ScriptedGuest, Server, scratch, wait_for
from twentynine.records import match_from_record, read_match
from twentynine.rules import DECK

DELAY_MS, CUT_SECONDS = 300, 30
CUT_AT_STEP = 12
MATCH_SECONDS = 600
LEAST_CAPTURED_BYTES = 20_000
HOST_NAME = "আশা"
HOSTING = f"""
import time
from twentynine.remote.host.hosting import Hosting, open_table
from twentynine.presenter.company.facts import Terms
from twentynine.rules import Rules
from twentynine.storage import home_folder
Hosting(home_folder(), open_table(home_folder(), "", Terms(Rules()))[0], {HOST_NAME!a}, 2929, lambda: None)
time.sleep(60)
"""
LOOKING = """
import json, threading
from twentynine.remote.discovery import Nearby
found = threading.Event()
nearby = Nearby(found.set)
found.wait(30)
print(json.dumps([[table.host_name, table.url] for table in nearby.tables]))
"""


def measure() -> Iterator[Row]:
    with scratch() as folder, slow_network(folder, DELAY_MS):
        yield _discovery(folder)
        yield from _match(folder)


def _discovery(folder: Path) -> Row:
    with closing(Program([*inside("host"), sys.executable, "-c", HOSTING], folder / "hosting")):
        started = time.monotonic()
        found = json.loads(
            subprocess.check_output([*inside("guest"), sys.executable, "-c", LOOKING], cwd=ROOT)
        )
    figure = f"{len(found)} listed, {time.monotonic() - started:.1f} s after both programs started"
    return Row("tables nearby", figure, found == [[HOST_NAME, f"ws://{ADDRESSES['host']}:2929"]])


def _match(folder: Path) -> Iterator[Row]:
    with ExitStack() as stack:
        stack.enter_context(capturing(folder / "capture"))
        server = stack.enter_context(
            closing(Server(folder / "server", ["--host", ADDRESSES["host"]], inside("host")))
        )
        near = stack.enter_context(
            closing(ScriptedGuest(folder / "near", server.url, ["--points", "3"], inside("host")))
        )
        wait_for(lambda: near.events("code"), "a table")
        code = near.events("code")[0]["code"]
        far = stack.enter_context(
            closing(ScriptedGuest(folder / "far", server.url, ["--code", code], inside("guest")))
        )
        wait_for(lambda: len(far.events("step")) >= CUT_AT_STEP, "play")
        set_cut(True)
        cut_at = time.monotonic()
        time.sleep(CUT_SECONDS)
        set_cut(False)
        wait_for(lambda: near.events("record") and far.events("record"), "the match to end", MATCH_SECONDS)
    kept = read_match(server.home / "tables" / f"{code}.json")
    is_same = all(match_from_record(guest.events("record")[0]["record"]) == kept for guest in (near, far))
    troubles = far.events("trouble")
    noticed, back = troubles[0]["time"] - cut_at, troubles[-1]["time"] - cut_at - CUT_SECONDS
    figure = (
        f"{len(kept.hands)} hands, {'the same' if is_same else 'ANOTHER'} record in all three places; "
        f"the cut was noticed after {noticed:.0f} s, and the guest was back {back:.1f} s after its end"
    )
    yield Row("a slow, cut link", figure, is_same and kept.winner is not None)
    captured = (folder / "capture").read_bytes()
    # A guest's frames are masked even in plain, but the handshake before them is not.
    secrets = [NAME, code, far.events("code")[0]["token"], "websocket", *(f'"{card}",' for card in DECK)]
    found = [secret for secret in secrets if secret.encode() in captured]
    figure = f"{len(found)} cards, names, codes or tokens in {len(captured) / 1000:.0f} KB"
    yield Row("a capture of it", figure, len(captured) > LEAST_CAPTURED_BYTES and not found)
