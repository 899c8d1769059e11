import gc
import os
import signal
import sys
from pathlib import Path

import pytest

# The command line does the same. With a thread for each core, a search is far slower on a busy machine.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

M_TOP_PAD, M_MMAP_THRESHOLD = -2, -3

# Containers often forbid __pycache__, and each of the many programs that the tests start would then
# compile the whole game again. So the bytecode goes in pytest's own cache.
if sys.dont_write_bytecode:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    sys.pycache_prefix = str(Path(__file__).parents[1] / ".pytest_cache" / "bytecode")
    os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a socket, a browser or another program."""
    return (os.cpu_count() or 1) + 1


def pytest_configure():
    from scripts import catalogues
    from twentynine.ui.platform.memory import _ask_glibc

    # Otherwise each large array or picture goes back to the system, and the next is faulted in afresh.
    _ask_glibc("mallopt", M_TOP_PAD, 64 << 20)
    _ask_glibc("mallopt", M_MMAP_THRESHOLD, 32 << 20)
    gc.set_threshold(50_000, 20, 20)  # The tests keep many small objects, and each collection walks them.
    catalogues.compile_changed()
    # A shell's background job ignores Ctrl+C, and the programs that the tests interrupt would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="module", autouse=True)
def settled_heap():
    """The game collects garbage as each scene closes, which is slow if it walks all of pytest's objects."""
    gc.collect()
    gc.freeze()
