"""Builds a copy of a program that prints its variables, and reads what that prints."""

import re
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from threading import Event
from typing import NamedTuple

from whywrong.judging.runner import Trial
from whywrong.running import helpers
from whywrong.running.build import CompileError
from whywrong.running.outcome import Ending
from whywrong.running.program import Program
from whywrong.running.solution import Solution
from whywrong.source import recording
from whywrong.source.editing.grammars import CPP, JAVA, PYTHON
from whywrong.source.editing.tree import Source, UnparsableError
from whywrong.text.messages import _
from whywrong.tracing.visits import RECORD, Visit, visits_in

MISBEHAVES = _("a copy that prints them does not behave as it does")

_MOST_BYTES, _MOST_VALUE_BYTES = 2**23, 60_000
_FUTURES = r"(?s)\A(.*from __future__ [^\n]*\n)?"  # they must come first
_SECONDS_FOR_A_HANG = 1


class CannotRecordError(Exception):
    """Its one argument says why, to follow "since"."""


class Trace(NamedTuple):
    visits: list[Visit]
    is_whole: bool
    """False if the cap on its size cut it short."""


class Recorder:
    """A marked copy of a program."""

    def __init__(self, source: Source, sites: Sequence[recording.Site], copy: Program) -> None:
        self.source, self.sites, self._copy = source, sites, copy

    def trace(
        self,
        trial: Trial,
        most_visits: int,
        sites: Container[object] | None = None,
        *,
        with_values: bool = True,
    ) -> Trace | None:
        """The first visits to those sites. None unless the copy prints what the original did."""
        copy, numbers = self._copy, range(len(self.sites))
        visits = [most_visits * (sites is None or site in sites) for site in numbers]
        order = (_MOST_BYTES, _MOST_VALUE_BYTES * with_values, *visits, *visits)
        file = copy.workspace.folder("seeing") / "order"
        file.write_text(" ".join(map(str, order)), encoding="ascii")
        hangs = trial.run.ending is Ending.OUT_OF_TIME
        run = copy.run(trial.input, _SECONDS_FOR_A_HANG if hangs else copy.time_limit)
        is_alike = run.ending is trial.run.ending and run.succeeded == trial.run.succeeded
        if not is_alike or (RECORD.sub("", run.stdout) != trial.run.stdout and not hangs):
            return None
        visited = list(visits_in(run.stdout, len(self.sites)))
        return Trace(visited, is_whole=len(run.stdout) < _MOST_BYTES)


@contextmanager
def recorder_for(
    program: Program, solution: Solution, cancel: Event, *, everywhere: bool = False
) -> Iterator[Recorder]:
    """Builds a marked copy of the solution as the program was built. Raises CannotRecordError."""
    if (grammar := solution.language.grammar) not in (PYTHON, JAVA, CPP):
        raise CannotRecordError(_("it reads them only in Python, Java and C++"))
    try:
        source = Source(solution.text, grammar)
    except UnparsableError:
        raise CannotRecordError(_("the source is too long or too deeply nested")) from None
    sites = recording.sites_of(source, everywhere=everywhere)
    marked = _with_helper(solution, recording.marked(source, sites))
    try:
        with program.rebuilt(marked, cancel, more_output=2 * _MOST_BYTES) as copy:
            copy.warm_up()
            yield Recorder(source, sites, copy)
    except CompileError:
        raise CannotRecordError(_("we could not build a copy that prints them")) from None


def _with_helper(solution: Solution, text: str) -> Solution:
    if solution.language.grammar is PYTHON:
        code = helpers.source_of("see.py").encode().hex()  # so that no edit for the source hits it
        prelude = f"__see = {{}}; exec(bytes.fromhex('{code}'), __see); whywrong_see = __see['see']"
        return solution.with_text(re.sub(_FUTURES, rf"\g<0>{prelude}\n", text, count=1))
    if solution.language.grammar is JAVA:  # in the same file, and so in the same package
        return solution.with_text(f"{text}\n{helpers.source_of('WhywrongSee.java')}")
    # After the first include, which may be precompiled, and before any macro of the user's.
    name = "whywrong_see.h"
    text = re.sub(r"(?m)^\s*#\s*include.*", rf'\g<0>\n#include "{name}"', text, count=1)
    headers = {**solution.headers, name: helpers.source_of(name)}
    return replace(solution.with_text(text), headers=headers)
