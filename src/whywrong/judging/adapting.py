"""Chooses between a source as it was written, and as we would edit it to run here.

The edits go by patterns, and a pattern can be wrong. So they are used only if they do better.
"""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from typing import Any, NamedTuple

from whywrong.defaults import DEFAULT_SEED
from whywrong.judging.bench import is_right
from whywrong.judging.supply import Spoiled, own_supply
from whywrong.messages import _
from whywrong.problem import Problem
from whywrong.running.build import CompileError, first_error
from whywrong.running.outcome import Ending
from whywrong.running.program import Program, built
from whywrong.running.solution import Solution

_AUDITIONS = 3
_SECONDS = 2


class _Audition(NamedTuple):
    passed: int
    complaint: str


@contextmanager
def runnable(problem: Problem[Any], solution: Solution) -> Iterator[Program]:
    as_written, edited = solution.layout(), solution.layout(adapted=True)
    with ExitStack() as stack:

        def build(*, adapted: bool) -> Program:
            return stack.enter_context(built(solution, problem.limits, adapted=adapted))

        if edited.text == as_written.text:
            yield build(adapted=False)
            return
        try:
            plain = build(adapted=False)
        except CompileError as error:
            yield _with_reason(build(adapted=True), first_error(str(error)))
            return
        if sys.platform == "win32":  # what works only here would fail on the judge all the same
            plain.refusals = list(dict.fromkeys(plain.refusals + edited.refusals))
        before, chosen = _audition(problem, plain), plain
        if before.passed < _AUDITIONS:
            with suppress(CompileError):
                chosen = _better(problem, build(adapted=True), before) or plain
        yield chosen


def _better(problem: Problem[Any], adapted: Program, before: _Audition) -> Program | None:
    after = _audition(problem, adapted)
    # A wrong or slow program passes nothing either way. It needs the edits only for a cause.
    has_cause = adapted.fixed_file_line or before.complaint not in ("", after.complaint)
    is_better = after.passed > before.passed or (after.passed == before.passed and has_cause)
    return _with_reason(adapted, before.complaint) if is_better else None


def _audition(problem: Problem[Any], program: Program) -> _Audition:
    passed, complaint = 0, ""
    for asked in islice(own_supply(problem, DEFAULT_SEED, 1, _AUDITIONS)(0), _AUDITIONS):
        if isinstance(asked, Spoiled):
            continue
        run = program.run(asked.input, _SECONDS, fresh=True)
        if run.ending is not Ending.EXITED:
            break
        passed += is_right(problem, asked, run)
        complaint = complaint or ("" if run.succeeded else program.crash_of(run).cause)
    return _Audition(passed, complaint)


def _with_reason(program: Program, complaint: str) -> Program:
    """An import that looks standard has no warning of its own, and may yet be what fails."""
    is_explained = program.refusals or program.fixed_file_line
    if complaint and program.layout.has_lost_imports and not is_explained:
        warning = _("We dropped unused imports to run it. As it is written, it fails: {complaint}")
        program.refusals.append(warning(complaint=complaint))
    return program
