"""The one pool of worker processes, for the arena's deals and a host's AI players.

We do not use ProcessPoolExecutor. It waits without limit for a worker that never starts, and it cannot drop
a job that is running. It also wakes its own thread with empty messages, which can block that thread for
good under Wine's Windows 7 mode. So never send an empty message through the pipes here.
"""

import math
import multiprocessing
import signal
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import islice
from multiprocessing.connection import wait
from queue import Empty, LifoQueue, SimpleQueue
from types import ModuleType
from typing import Any, Generic, TypeVar

Job = TypeVar("Job")
Answer = TypeVar("Answer")

SECONDS_TO_START = 120.0
SECONDS_TO_EXIT = 3.0  # long enough for a worker to stop two outside bots
POLL_SECONDS = 0.2  # Windows delivers Ctrl+C only between waits
JOBS_IN_HAND = 2  # so that a worker has its next job while its last answer is on the way
READY = "ready"

_hiding_main = threading.Lock()


class WorkerFailed(OSError):
    """The message says what became of the process, such as "died"."""


class PoolBusy(Exception):
    """No worker came free in time."""


class Pool(Generic[Job, Answer]):
    """A process starts when it is first needed, and again after any failure."""

    def __init__(
        self, size: int, prepare: Callable[[], Callable[[Job], Answer]], needs_main: bool = True
    ) -> None:
        """Each process calls `prepare` once, for the function that does a job. It must pickle.

        With `needs_main`, each process first imports the program's main script, where `prepare` may live.
        """
        self._workers = [_Worker(prepare, needs_main) for _ in range(size)]
        self.is_closed = False
        # The last to finish is asked first, so a quiet pool never starts the others.
        self._idle = LifoQueue[_Worker]()
        for worker in self._workers:
            self._idle.put(worker)

    def call(self, job: Job, *, late: float, stuck: float) -> Answer:
        """From any thread. Raises WorkerFailed, which ends a worker that has taken `stuck` seconds.

        Raises PoolBusy after waiting `late` seconds for a worker, or at once if all have taken that long.
        """
        if all(time.monotonic() >= worker.late_at for worker in self._workers):
            raise PoolBusy
        try:
            worker = self._idle.get(timeout=late)
        except Empty:
            raise PoolBusy from None
        began = time.monotonic()
        worker.late_at = began + late
        try:
            worker.send(job)
            while not (answers := worker.receive(POLL_SECONDS)):
                if time.monotonic() > began + stuck:
                    raise WorkerFailed("is stuck")
        except WorkerFailed:
            worker.stop()
            raise
        finally:
            worker.late_at = math.inf
            self._idle.put(worker)
        answer: Answer = answers[0]
        return answer

    def map(self, jobs: Iterable[Job]) -> Iterator[Answer]:
        """The answers in order, using every worker. Close the pool afterwards. Raises WorkerFailed."""
        waiting, answers, place = enumerate(jobs), dict[int, Answer](), 0
        places = {worker: deque[int]() for worker in self._workers}  # of each one's unfinished jobs
        while True:
            for worker, unfinished in places.items():
                for answer in worker.receive(0) if unfinished else ():
                    answers[unfinished.popleft()] = answer
                for number, job in islice(waiting, JOBS_IN_HAND - len(unfinished)):
                    worker.send(job, may_start=not unfinished)
                    unfinished.append(number)
            while place in answers:
                yield answers.pop(place)
                place += 1
            if not (busy := [worker.answers for worker, unfinished in places.items() if unfinished]):
                return
            wait(busy, POLL_SECONDS)

    def close(self) -> None:
        """Drops the jobs that are running, and waits for the processes to end."""
        self.is_closed = True
        for worker in self._workers:
            worker.hang_up()
        deadline = time.monotonic() + SECONDS_TO_EXIT
        for worker in self._workers:
            worker.stop(max(0, deadline - time.monotonic()))


class _Worker:
    """The parent's end of a process. It has pipes of its own, so no worker can hold up another."""

    def __init__(self, prepare: Callable[[], Any], needs_main: bool) -> None:
        self._prepare, self._importing = prepare, nullcontext if needs_main else _without_main
        self._process: multiprocessing.process.BaseProcess | None = None
        self._ready_by = self.late_at = math.inf

    def send(self, job: object, may_start: bool = True) -> None:
        if may_start and (self._process is None or not self._process.is_alive()):
            self._start()
        try:
            self._orders.send(job)
        except OSError:
            raise WorkerFailed("died") from None

    def receive(self, seconds: float) -> list[Any]:
        """The answers that have come, after waiting that long for the first."""
        messages: list[Any] = []
        try:
            while self.answers.poll(0 if messages else seconds):
                messages.append(self.answers.recv())
        except (EOFError, OSError):
            raise WorkerFailed("died") from None
        if failure := next((each for each in messages if isinstance(each, WorkerFailed)), None):
            raise failure
        if messages and self._ready_by < math.inf:
            self._ready_by = math.inf
            return messages[1:]  # The first is READY.
        if not (messages or (self._process and self._process.is_alive())):
            raise WorkerFailed("died")
        if time.monotonic() > self._ready_by:
            raise WorkerFailed(f"did not start in {SECONDS_TO_START:g} s")
        return messages

    def hang_up(self) -> None:
        if process := self._process:
            self._orders.close()
            if self._ready_by < math.inf:
                process.kill()

    def stop(self, grace: float = 0) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.join(grace)
            process.kill()
            process.join()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        try:
            (orders, self._orders), (self.answers, answers) = context.Pipe(False), context.Pipe(False)
            process = context.Process(target=_work, args=(self._prepare, orders, answers), daemon=True)
            with orders, answers, _ignoring_interrupts(), self._importing():
                process.start()
        except OSError as error:
            raise WorkerFailed(f"cannot be started: {error}") from None
        self._process, self._ready_by = process, time.monotonic() + SECONDS_TO_START


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """A new process inherits this, so a Ctrl+C cannot reach it even while it is starting."""
    is_main = threading.current_thread() is threading.main_thread()
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN) if is_main else None
    try:
        yield
    finally:
        if handler is not None:
            signal.signal(signal.SIGINT, handler)


@contextmanager
def _without_main() -> Iterator[None]:
    """A script that opens the window with no `if __name__` guard would otherwise open another."""
    with _hiding_main:
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = main


def _work(prepare: Callable[[], Any], orders: Any, answers: Any) -> None:
    """The jobs are done on another thread, so the worker exits as soon as the parent hangs up or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl+C.
    jobs: SimpleQueue[Any] = SimpleQueue()
    with suppress(EOFError, OSError):
        answers.send(READY)
        threading.Thread(target=_do_jobs, args=(prepare, jobs, answers), daemon=True).start()
        while True:
            jobs.put(orders.recv())


def _do_jobs(prepare: Callable[[], Any], jobs: SimpleQueue[Any], answers: Any) -> None:
    try:
        do = prepare()
        while True:
            answers.send(do(jobs.get()))
    except BaseException:
        with suppress(OSError):
            answers.send(WorkerFailed(f"failed: {traceback.format_exc()}"))
