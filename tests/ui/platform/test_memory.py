import platform
import subprocess
import sys

import pytest

THREADS_THAT_DROP_PICTURES = """
import threading
from twentynine.ui.platform import memory

def megabytes():
    return int(open("/proc/self/statm").read().split()[1]) // 256

def work():
    pictures = [b"x" * 1_000_000 for _picture in range(15)]
    all_at_once.wait()

memory.share_one_heap()
len(b"x" * 16_000_000)  # as after the felt is dropped: glibc now keeps large blocks on its heaps
before, all_at_once = megabytes(), threading.Barrier(4)
threads = [threading.Thread(target=work) for _thread in range(4)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()
memory.give_memory_back()
print(megabytes() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc is asked for its memory")
def test_what_other_threads_drop_is_given_back():
    megabytes_kept = subprocess.check_output([sys.executable, "-c", THREADS_THAT_DROP_PICTURES], timeout=60)
    assert int(megabytes_kept) < 5
