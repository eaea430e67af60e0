"""Looks for the first input that a program fails on."""

import time
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import count, takewhile
from typing import Any

from whywrong.judging.bench import Bench, Progress, Trial
from whywrong.judging.shrink import shrink_hang
from whywrong.judging.supply import Question, numbered_questions, question
from whywrong.messages import Message, _
from whywrong.report import Verdict

MOST_CASES = 5_000

_FEW_CASES = 500


@dataclass
class Search:
    """Runs the leading cases, then exactly so many numbered ones or those that fit the budget."""

    bench: Bench
    progress: Progress
    seed: int
    budget: float
    exactly: int | None = None
    leading: Sequence[Any] = ()

    cases: int = field(default=0, init=False)
    skipped: list[Message] = field(default_factory=list, init=False)
    warnings: list[Message] = field(default_factory=list, init=False)
    _budget_began: float | None = field(default=None, init=False)

    def first_failure(self) -> Trial | None:
        """A failure that is the program's own, and that came twice."""
        while suspect := self._next_suspect():
            if failure := self._settle(suspect):
                return failure
        return None

    def _next_suspect(self) -> Trial | None:
        # Others are running too, so a time-out here only sends the case to be tried alone.
        with (
            closing(self._remaining()) as questions,
            closing(self.bench.stream(questions, self.bench.provisional_seconds)) as trials,
        ):
            for trial in trials:
                self.cases += 1
                self.progress(_("Case {number}", number=self.cases), self._share_done())
                if not trial.passed:
                    return trial
        return None

    def _settle(self, suspect: Trial) -> Trial | None:
        if self.bench.is_excused(suspect):
            note = _(
                "Case {number} ran out of time or memory. That is not held against the solution, "
                "because the case is heavier than any official sample."
            )
            self.skipped.append(note(number=self.cases))
            self.warnings.append(note(number=self.cases))
            return None
        if suspect.verdict is Verdict.TIME_LIMIT:
            for case in dict.fromkeys([shrink_hang(self.bench, suspect), suspect.case]):
                suspect = self.bench.alone(case)
                if not suspect.passed:
                    break
            if suspect.verdict is Verdict.TIME_LIMIT:
                return suspect
            if suspect.passed:
                return None
        if failure := self.bench.reproduce(suspect):
            return failure
        note = _("Case {number} failed once, but never again in that way.")
        self.warnings.append(note(number=self.cases))
        return None

    def _remaining(self) -> Generator[Question, None, None]:
        problem, first = self.bench.problem, max(0, self.cases - len(self.leading))
        yield from (question(problem, case) for case in self.leading[self.cases :])
        is_long = self.exactly is None or self.exactly > _FEW_CASES
        suppliers = (self.bench.jobs + 1) // 2 if is_long else 0
        with closing(numbered_questions(problem, self.seed, first, suppliers)) as questions:
            yield from (next(questions) for _index in takewhile(self._is_due, count(first)))

    def _is_due(self, index: int) -> bool:
        if self.exactly is not None:
            return index < self.exactly
        if index < len(self.bench.problem.suite):
            return True
        self._budget_began = self._budget_began or time.monotonic()
        return index < MOST_CASES and time.monotonic() - self._budget_began < self.budget

    def _share_done(self) -> float:
        if self.exactly is not None:
            return self.cases / (self.exactly + len(self.leading))
        pinned = min(1, self.cases / len(self.bench.problem.suite))
        spent = time.monotonic() - self._budget_began if self._budget_began else 0
        return (pinned + min(1, max(spent / (self.budget or 1), self.cases / MOST_CASES))) / 2
