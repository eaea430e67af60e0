"""One check of one solution: it builds, searches and explains, and keeps all that it ran."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from dataclasses import replace
from functools import partial
from threading import Event
from typing import Any, Self

from whywrong.checking.budget import Budget
from whywrong.checking.explain import Explainer
from whywrong.checking.explanation import Explanation
from whywrong.checking.naming import left_unrun
from whywrong.checking.settings import Settings
from whywrong.errors import HelperError, InputError
from whywrong.judging import exam
from whywrong.judging.adapting import runnable
from whywrong.judging.cautions import cautions
from whywrong.judging.form import Form
from whywrong.judging.hash_seeds import failure_under_another_seed
from whywrong.judging.no_main import only_a_function
from whywrong.judging.runner import Progress, Runner, Trial
from whywrong.judging.search import Search
from whywrong.judging.supply import own_supply
from whywrong.judging.undefined import undefined_behaviour
from whywrong.judging.warm_runs import WarmRunDifferedError
from whywrong.problem import Problem
from whywrong.problem.oracle import Question
from whywrong.repair.repair import Checked, Repair
from whywrong.results import Verdict
from whywrong.running.ahead import usable_cores
from whywrong.running.build import CompileError
from whywrong.running.program import Program, prove_toolchain
from whywrong.running.solution import Solution
from whywrong.text.messages import Message, _, joined
from whywrong.text.remarks import Caution, Hint
from whywrong.tracing.own_game import OwnGame, own_game

Builder = Callable[[Problem[Any], Solution, Event], AbstractContextManager[Program]]
"""Builds a solution's program, which stops when the event is set."""


def _quietly(stage: Message, share: float | None) -> None:
    pass


class Check:
    """Owns a solution's program and its trials, until the end of a `with` block.

    `cancel`, `known` and `trials` are for any thread. All else is for one thread at a time.
    """

    def __init__(
        self,
        problem: Problem[Any],
        solution: Solution,
        settings: Settings,
        progress: Progress = _quietly,
        *,
        build: Builder = runnable,
    ) -> None:
        self.problem, self.solution, self.settings = problem, solution, settings
        self.known: Explanation | None = None
        """The fullest explanation so far. None until there is a verdict."""
        self._progress, self._build = progress, build
        self._cancel = Event()
        self._held = ExitStack()
        self._runner: Runner | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._held.close()

    @property
    def program(self) -> Program | None:
        """The program, once it is built."""
        return self._runner.program if self._runner else None

    @property
    def trials(self) -> list[Trial]:
        """The latest trial of each input so far."""
        return list(self._runner.trials.values()) if self._runner else []

    def run(self, on_news: Callable[[Explanation], object] = lambda known: None) -> Explanation:
        """Looks for a failure, and explains it. `on_news` is told each time that more is known."""
        return self._judged(on_news, explains=True)

    def search(self) -> Explanation:
        """Looks for a failure, and gives it as it was found."""
        return self._judged(lambda known: None, explains=False)

    def run_on(self, questions: Iterable[Question]) -> Iterator[Trial]:
        """A trial of each question in a fresh process, as it is wanted. May raise CompileError."""
        return map(self._built().alone, questions)

    def own_game(self, case: Any) -> OwnGame:
        """The solution's own game on a case. May raise CompileError or CannotRecordError."""
        runner, question = self._built(), self.problem.oracle.question(case)
        try:
            return own_game(runner, runner.alone(question), self.settings.seed)
        except WarmRunDifferedError:
            self._go_cold(runner)
            return self.own_game(case)

    def cancel(self) -> None:
        """Stops the solution's builds and runs. The work under way raises CancelledError."""
        self._cancel.set()

    def with_source(self, text: str, *, seed: int | None = None) -> "Check":
        """A check of another text, built as this one was. Cancelling either cancels both.

        With a seed it searches that seed's cases, even if this check was given one input.
        """
        settings = self.settings
        if seed is not None:
            settings = replace(settings, seed=seed, input=None, supply=None)
        return self._beside(self.solution.with_text(text), settings)

    def _checked_in_full(self, candidate: Solution) -> Checked:
        """Searches new cases for a failure of a patched text, however brief this check's search."""
        self._progress(_("Checking a patch"), None)
        settings = self.settings.for_a_patch(self.problem.cases)
        with self._beside(candidate, settings) as other:
            try:
                found = other._searched(other._built(), [])
            except (CompileError, WarmRunDifferedError):
                return Checked(0, is_passed=False, failure=None)
        self._progress(_("Looking for a patch"), None)
        return Checked(found.cases, not found.failure, found.failure)

    def _beside(self, solution: Solution, settings: Settings) -> "Check":
        build = self._build
        if runner := self._runner:
            settings = replace(settings, exam=runner.form.is_exam)
            build = partial(_built_like, runner.program)
        other = Check(self.problem, solution, settings, build=build)
        other._cancel = self._cancel
        return other

    def _judged(self, on_news: Callable[[Explanation], object], *, explains: bool) -> Explanation:
        started = time.monotonic()
        with closing(self._explanations(explains=explains)) as explanations:
            for explanation in explanations:
                self.known = replace(explanation, seconds=round(time.monotonic() - started, 2))
                on_news(self.known)
        assert self.known
        return self.known

    def _explanations(self, *, explains: bool) -> Generator[Explanation, None, None]:
        self._progress(_("Building"), None)
        self.problem.oracle.prepare(for_a_search=self.settings.input is None)
        leading = self._leading_cases()
        try:
            runner = self._built()
        except CompileError as error:
            yield self._not_built(error)
            return
        found, budget = None, Budget(self.settings.explaining_seconds)
        while True:
            try:
                if not found:
                    found = self._searched(runner, leading)
                    if found.failure:
                        yield found  # before the warnings, which may take another build
                    yield (found := self._with_warnings(found, runner))
                if explains and found.failure:
                    repair = Repair(runner, self._checked_in_full) if self.settings.fix else None
                    explainer = Explainer(
                        found, runner, budget, self._progress, repair, traces=self.settings.traces
                    )
                    yield from explainer.explanations()
                return
            except WarmRunDifferedError:
                runner = self._go_cold(runner)

    def _searched(self, runner: Runner, leading: list[Any]) -> Explanation:
        problem, settings = self.problem, self.settings
        supply = settings.supply or own_supply(problem, settings.seed, runner.jobs, settings.cases)
        numbered = settings.cases if settings.input is None else 0
        search = Search(
            runner, self._progress, supply, settings.budget, numbered, leading, settings.least_cases
        )
        failure = search.first_failure() or failure_under_another_seed(runner)
        if not failure and runner.form.is_exam and (settings.input is None or len(leading) > 1):
            self._progress(_("Several tests in one input"), None)
            failure = exam.failure_after_other_tests(runner)
        if not runner.program.has_worked:
            self._prove_toolchain(cached=True)
        omissions = list(problem.oracle.omissions())
        unrun = [] if failure else left_unrun(search.pinned_left)
        return replace(
            self._bare(failure.verdict if failure else Verdict.ACCEPTED),
            cases=search.cases,
            failure=failure,
            given=tuple(self.trials) if settings.input is not None and not failure else (),
            skipped=(*search.skipped, *omissions, *unrun),
            warnings=tuple(map(Caution, search.warnings + omissions)),
        )

    def _with_warnings(self, found: Explanation, runner: Runner) -> Explanation:
        warnings = [*found.warnings, *cautions(runner)]
        if not found.failure:
            self._progress(_("Last checks"), None)
            warnings += undefined_behaviour(runner)
        return replace(found, warnings=tuple(warnings))

    def _leading_cases(self) -> list[Any]:
        """The cases to try before any numbered one."""
        cases, given, first = self.problem.cases, self.settings.input, self.settings.first
        if given is None:
            return [] if first is None else [cases.parse(first)]
        if not cases.validation(given) and (tests := exam.tests_in(cases, given)):
            return list(map(cases.parse, tests))
        case = cases.parse(given)
        for breach in cases.breaches(case):
            message = _("{breach}. A solution owes no answer to such an input")
            raise InputError(message(breach=breach))
        return [case]

    def _built(self) -> Runner:
        if self._runner:
            return self._runner
        program = self._held.enter_context(self._build(self.problem, self.solution, self._cancel))
        program.warm_up()
        runner = self._start_over(program, bool(self.settings.exam))
        with suppress(HelperError):  # the search will say if a checker is broken
            if self.settings.exam is None and exam.is_written_for_the_exam(runner):
                runner.use(exam.EXAM)
        return runner

    def _go_cold(self, runner: Runner) -> Runner:
        """Starts over after a warm run differed. That comes once at most, as none follows."""
        runner.program.go_cold()
        return self._start_over(runner.program, runner.form.is_exam)

    def _start_over(self, program: Program, is_exam: bool) -> Runner:
        jobs = self.settings.jobs or usable_cores()
        self._runner = Runner(self.problem, program, jobs, self._cancel)
        self._runner.use(Form(is_exam))
        return self._runner

    def _not_built(self, error: CompileError) -> Explanation:
        self._prove_toolchain(cached=False)
        no_main = only_a_function(self.solution) if "main" in str(error).lower() else []
        note = _("It was built as {language}, with this machine's tools.")
        return replace(
            self._bare(Verdict.COMPILE_ERROR),
            hints=(Hint("compiler", joined(error.args)), *no_main),
            warnings=(Caution(note(language=self.solution.language.name)),),
        )

    def _prove_toolchain(self, *, cached: bool) -> None:
        solution = self.solution
        prove_toolchain(solution.language, solution.sandbox, cached=cached, cancel=self._cancel)

    def _bare(self, verdict: Verdict) -> Explanation:
        name, seed = self.solution.name, self.settings.seed
        return Explanation(problem=self.problem, file_name=name, verdict=verdict, seed=seed)


def _built_like(
    original: Program, problem: Problem[Any], solution: Solution, cancel: Event
) -> AbstractContextManager[Program]:
    return original.rebuilt(solution, cancel)
