"""The commands that run other people's code: `check`, `demo` and `doctor`."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from whywrong import problems
from whywrong.cli.pages import PageOrder
from whywrong.cli.streams import FAILED, FINE, OUR_FAILURE, read_input, tell, warn
from whywrong.defaults import DEFAULT_BUDGET, DEFAULT_SEED
from whywrong.display.as_json import report_json
from whywrong.display.doctor import show_checkup
from whywrong.display.page import report_page
from whywrong.display.progress import progress_bar
from whywrong.display.report import show_report
from whywrong.errors import UsageError
from whywrong.judging.check import Settings, judge
from whywrong.messages import _
from whywrong.problem import Problem
from whywrong.report import Report, Verdict
from whywrong.running.doctor import Health, examine
from whywrong.running.languages import LANGUAGES, language_named
from whywrong.running.solution import Solution, load

_DEMO = Path(__file__).parent.with_name("demo") / "my_snake.py"


class _Checker:
    """Checks a solution, and shows the report wherever the user asked for it."""

    def __init__(
        self, problem: Problem[Any], arguments: Namespace, *, in_json: bool = False
    ) -> None:
        self._problem, self._in_json = problem, in_json
        wants_a_page = arguments.html is not None or arguments.open
        self._page = PageOrder.of(arguments, f"check-{problem.name}") if wants_a_page else None

    def check(self, solution: Solution, settings: Settings) -> Report:
        with progress_bar() as progress:
            report = judge(self._problem, solution, settings, progress)
        if self._in_json:
            print(report_json(report))
        else:
            show_report(self._problem, report)
        sys.stdout.flush()
        for warning in report.warnings:
            warn(warning)
        if self._page:
            self._page.deliver(report_page(self._problem, report, solution.name))
        return report


def check(arguments: Namespace) -> int:
    problem, path = _problem_and_path(arguments)
    settings = Settings(
        seed=arguments.seed,
        jobs=arguments.jobs,
        cases=arguments.cases,
        budget=arguments.budget,
        input=None if arguments.input is None else read_input(arguments.input),
    )
    solution = load(path, arguments.language, arguments.shell_command)
    checker = _Checker(problem, arguments, in_json=arguments.json)
    with _unwinding_on_signals():
        if arguments.watch:
            _watch(checker, path, settings, arguments)
        report = checker.check(solution, settings)
    return FINE if report.verdict is Verdict.ACCEPTED else FAILED


def demo(arguments: Namespace) -> int:
    tell(_("This solution passes every official sample:\n{path}\n", path=_DEMO))
    settings = Settings(seed=DEFAULT_SEED, budget=DEFAULT_BUDGET)
    with _unwinding_on_signals():
        _Checker(problems.infer(_DEMO), arguments).check(load(_DEMO), settings)
    return FINE


def doctor(arguments: Namespace) -> int:
    """Nobody needs all nine languages, so a missing one is a failure only when it was asked for."""
    asked = [language_named(name) for name in arguments.languages]
    found = set()
    with _unwinding_on_signals():
        for checkup in map(examine, asked or LANGUAGES):
            show_checkup(checkup)
            found.add(checkup.health)
    return OUR_FAILURE if Health.BROKEN in found or (asked and Health.MISSING in found) else FINE


def _problem_and_path(arguments: Namespace) -> tuple[Problem[Any], Path | None]:
    path = Path(arguments.solution)
    if arguments.problem is not None:
        return problems.find(arguments.problem), path
    if path.is_file():
        problem = problems.infer(path)
        note = _("Going by its path, this solves {name} ({number}).")
        tell(note(name=problem.name, number=problem.number))
        return problem, path
    if arguments.shell_command is not None:
        return problems.find(arguments.solution), None
    usage = _("there is no file {path}. Give a source file, as in: whywrong check snake FILE")
    raise UsageError(usage(path=path))


def _watch(checker: _Checker, path: Path | None, settings: Settings, arguments: Namespace) -> None:
    """Ends only by an interruption."""
    from whywrong.cli.saves import saves

    if path is None:
        raise UsageError(_("--watch needs a source file to watch"))
    for _save in saves(path):
        try:
            solution = load(path, arguments.language, arguments.shell_command)
        except UsageError as error:  # an editor may be half-way through saving
            tell(_("error: {cause}", cause=error))
        else:
            report = checker.check(solution, settings)
            if report.counterexample:
                settings = replace(settings, first=report.counterexample.input)
        tell(_("\nWatching {path}. Save it to check again, or press Ctrl-C.\n", path=path))


@contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    """Unwinding, as after Ctrl-C, stops the solution's processes and removes their folder."""
    names = ("SIGTERM", "SIGHUP", "SIGBREAK")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
