"""Makes a failing input smaller, for as long as it fails in the same way."""

import time
from collections.abc import Iterator
from itertools import filterfalse, islice
from typing import Any

from whywrong.judging.bench import Bench, Trial
from whywrong.running.outcome import Ending

_HANG_SECONDS = 0.2
_SHRINKING_A_HANG_SECONDS = 3


def shrink(bench: Bench, failure: Trial) -> Trial:
    """Starts from the smallest input that is known to fail in that way."""
    problem, last_run = bench.problem, len(bench.seen) + bench.problem.effort.shrinking

    def fails_alike(trial: Trial) -> bool:
        return trial.verdict is failure.verdict and not bench.is_excused(trial)

    known = filter(fails_alike, [failure, *bench.seen.values()])
    smallest = min(known, key=lambda trial: problem.size(trial.case))
    while smaller := bench.probe(
        islice(bench.unseen(problem.smaller(smallest.case)), last_run - len(bench.seen)),
        until=fails_alike,
    ):
        smallest = smaller
    return smallest


def shrink_hang(bench: Bench, suspect: Trial) -> Any:
    """A smaller case that seems to hang too. Its runs are cut too short to be kept as trials."""
    problem, case = bench.problem, suspect.case
    seconds = _HANG_SECONDS + 4 * bench.slowest
    deadline = time.monotonic() + _SHRINKING_A_HANG_SECONDS - seconds

    def smaller_than(case: Any) -> Iterator[Any]:
        return filterfalse(problem.is_heavy, bench.unseen(problem.smaller(case)))

    candidates = smaller_than(case)
    while time.monotonic() < deadline and (smaller := next(candidates, None)) is not None:
        run = bench.program.run(problem.write(smaller), seconds)
        if run.ending is Ending.OUT_OF_TIME:
            case, candidates = smaller, smaller_than(smaller)
    return case
