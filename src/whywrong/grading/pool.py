"""Spreads jobs over workers."""

from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from pathlib import Path

from whywrong.grading.worker import Job, Outcome, Worker

_PATIENCE_SECONDS = 0.5  # on Windows, an endless wait ignores Ctrl-C


class _Queues:
    """A worker keeps to one problem while it can, since opening another may mean compiling."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        self._by_deck: dict[Path, deque[Job]] = {}
        for job in jobs:
            self._by_deck.setdefault(job.deck, deque()).append(job)
        self._untouched = iter(sorted(self._by_deck.values(), key=len, reverse=True))

    def next_after(self, done: Job | None) -> Job | None:
        own = self._by_deck[done.deck] if done else None
        queue = own or next(self._untouched, None) or max(self._by_deck.values(), key=len)
        return queue.popleft() if queue else None


def outcomes(jobs: Sequence[Job], workers: int) -> Generator[tuple[Job, Outcome], None, None]:
    """As they come."""
    queues = _Queues(jobs)
    busy: dict[Future[Outcome], tuple[Worker, Job]] = {}
    with ExitStack() as hired, ThreadPoolExecutor(workers) as waiters:

        def occupy(worker: Worker | None, done: Job | None) -> None:
            if job := queues.next_after(done):
                if not (worker and worker.is_alive):
                    worker = hired.enter_context(closing(Worker()))
                busy[waiters.submit(worker.outcome_of, job)] = worker, job

        try:
            for _worker in range(min(workers, len(jobs))):
                occupy(None, None)
            while busy:
                for finished in wait(busy, _PATIENCE_SECONDS, FIRST_COMPLETED).done:
                    worker, job = busy.pop(finished)
                    occupy(worker, job)
                    yield job, finished.result()
        finally:
            for worker, _job in busy.values():
                worker.dismiss()
