"""The numbered cases with their answers. Making one costs about as much as running a fast program.

So for a long search they are made ahead, by copies of this module in processes of their own.
"""

import pickle
import subprocess
import sys
from collections.abc import Generator
from contextlib import ExitStack, suppress
from importlib import import_module
from itertools import count, cycle
from random import Random
from typing import IO, Any, NamedTuple, TypeVar

from whywrong.problem import Problem

Case = TypeVar("Case")

_CASES_TO_FULL_SCALE = 100
_BATCH = 16
_SUPPLIER = f"import sys; from {__name__} import supply; supply(*sys.argv[1:])"


class Question(NamedTuple):
    case: Any
    input: str
    expected: str


def question(problem: Problem[Case], case: Case) -> Question:
    return Question(case, problem.write(case), problem.answer(case))


def numbered_case(problem: Problem[Case], seed: int, index: int) -> Case:
    """The pinned suite, then new inputs mixed with neighbours of pinned ones."""
    if index < len(problem.suite):
        return problem.suite[index]
    rng = Random(f"{seed} {index}")
    scale = rng.random() ** 1.5 * min(1, 0.3 + (index - len(problem.suite)) / _CASES_TO_FULL_SCALE)
    if index % 3:
        return problem.generate(rng, scale)
    case = problem.suite[int(rng.random() ** 1.5 * len(problem.suite))]
    for _edit in range(rng.randint(1, 3)):
        case = problem.near(case, rng)
    return case


def numbered_questions(
    problem: Problem[Any], seed: int, first: int, suppliers: int
) -> Generator[Question, None, None]:
    """From the first on, without end. They are the same however many suppliers there are."""
    index = first
    while index < len(problem.suite):  # most wrong programs get no further
        yield question(problem, problem.suite[index])
        index += 1
    # If a supplier fails, we carry on by ourselves.
    with ExitStack() as running, suppress(OSError, EOFError, pickle.UnpicklingError):
        starts = range(index, index + suppliers * _BATCH, _BATCH)
        pipes = [_start(running, problem, seed, start, suppliers * _BATCH) for start in starts]
        for pipe in cycle(pipes):
            yield from pickle.load(pipe)
            index += _BATCH
    for number in count(index):
        yield question(problem, numbered_case(problem, seed, number))


def _start(running: ExitStack, problem: Problem[Any], *numbers: int) -> IO[bytes]:
    # With -P, a student's own random.py in the current folder shadows nothing.
    command = [sys.executable, "-P", "-c", _SUPPLIER, problem.listing.package, *map(str, numbers)]
    process = subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    running.enter_context(process)
    running.callback(process.kill)
    assert process.stdout
    return process.stdout


def supply(package: str, seed: str, start: str, stride: str) -> None:
    """Writes batches until nobody reads them."""
    problem = import_module(package).LISTING.load()
    for first in count(int(start), int(stride)):
        cases = (numbered_case(problem, int(seed), first + step) for step in range(_BATCH))
        pickle.dump([question(problem, case) for case in cases], sys.stdout.buffer)
        sys.stdout.flush()
