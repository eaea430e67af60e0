"""From a failure to all that can be said of it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from whywrong.errors import HelperError
from whywrong.judging.bench import Bench, Progress, Trial
from whywrong.judging.clues import clues
from whywrong.judging.diagnose import Diagnosis, diagnose
from whywrong.judging.hints import bounds_shared_by, hint, hints
from whywrong.judging.loose_ends import foretells, tied_up
from whywrong.judging.shrink import shrink
from whywrong.judging.theories import Theories, Theory
from whywrong.messages import Message, _, listed
from whywrong.mistake import Mistake
from whywrong.problem import Simulation
from whywrong.report import Counterexample, Evidence, Finding, Report, Verdict

_KEPT_OF_A_FLOOD = 2_000


def explain(bench: Bench, failure: Trial, report: Report, progress: Progress) -> Report:
    problem = bench.problem
    may_be_misread = failure.verdict in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
    if not (may_be_misread and isinstance(problem, Simulation)):
        return _plain(report, bench, _shrunk(bench, failure, progress))

    # Diagnosis goes first, because the inputs that it runs give shrinking a small start.
    progress(_("Looking for the mistake"), None)
    bench.probe(filter(problem.is_quick, problem.suite))
    diagnosis = diagnose(problem, bench, report.seed)
    failure = _shrunk(bench, failure, progress)
    if diagnosis and not Theories(problem, bench).fits(diagnosis.mistakes):
        diagnosis = diagnose(problem, bench, report.seed)  # shrinking met an output that refutes it

    if not diagnosis or not problem.predict(failure.case, diagnosis.mistakes):
        return _unnamed(_plain(report, bench, failure), problem, bench, failure)
    whole = tied_up(problem, bench, diagnosis)
    report = _plain(report, bench, failure)
    if bench.unstable:
        return _unnamed(report, problem, bench, failure)
    if not whole:
        return _unnamed(_hinting(report, _fit_within_the_rules(diagnosis)), problem, bench, failure)
    if crashes := _unexplained_crashes(problem, bench, whole.mistakes):
        bounds = bounds_shared_by(problem, crashes, list(bench.seen.values()))
        if not (bounds and failure.run.succeeded):
            return _unnamed(_hinting(report, _fit_but_for_crashes(whole)), problem, bench, failure)
        summary = _("Apart from that, it crashes or hangs at a bound: {bounds}.")
        report = _hinting(report, hint("bound", summary(bounds=listed(bounds))))
    return _named(report, problem, bench, failure, whole)


def _shrunk(bench: Bench, failure: Trial, progress: Progress) -> Trial:
    if failure.verdict is Verdict.TIME_LIMIT:  # it was shrunk before its one full run
        return failure
    progress(_("Shrinking the input"), None)
    shrunk = shrink(bench, failure)
    with suppress(HelperError):
        if shrunk.input != failure.input:
            return bench.reproduce(shrunk) or failure
    return failure


def _counterexample(failure: Trial, **more: Any) -> Counterexample:
    kept = _KEPT_OF_A_FLOOD if failure.verdict is Verdict.OUTPUT_LIMIT else None
    output, stderr = failure.run.stdout[:kept], failure.run.stderr
    return Counterexample(
        input=failure.input, expected=failure.expected, output=output, stderr=stderr, **more
    )


def _plain(report: Report, bench: Bench, failure: Trial) -> Report:
    return replace(
        report,
        verdict=failure.verdict,
        counterexample=_counterexample(failure),
        hints=tuple(hints(bench, failure)),
        warnings=(*report.warnings, *map(str, bench.problem.caveats(failure.case))),
    )


def _named(
    report: Report, problem: Simulation[Any], bench: Bench, failure: Trial, diagnosis: Diagnosis
) -> Report:
    parting = problem.parting(failure.case, diagnosis.mistakes)
    step = {"step": parting.step, "step_basis": "state"} if parting else {}
    foreseen = [t for t in bench.seen.values() if foretells(problem, diagnosis.mistakes, t)]
    unforeseen = len(bench.seen) - len(foreseen)
    note = _("Runs that crashed, or whose output the mistake does not settle: {count}.")
    return replace(
        report,
        counterexample=_counterexample(failure, **step),
        mistakes=_findings(diagnosis.mistakes),
        alternatives=tuple(map(_findings, diagnosis.alternatives)),
        evidence=Evidence(outputs=len(foreseen), wrong=sum(not trial.passed for trial in foreseen)),
        skipped=(str(note(count=unforeseen)),) if unforeseen else (),
    )


def _unnamed(report: Report, problem: Simulation[Any], bench: Bench, failure: Trial) -> Report:
    found = clues(problem, bench, failure)
    step = {"step": found.step, "step_basis": "output"} if found.step else {}
    situations = tuple(map(str, found.situations))
    counterexample = _counterexample(failure, situations=situations, **step)
    return _hinting(replace(report, counterexample=counterexample), *found.hints)


def _unexplained_crashes(problem: Simulation[Any], bench: Bench, theory: Theory) -> list[Trial]:
    return [
        trial
        for trial in bench.seen.values()
        if not trial.run.succeeded
        and problem.predict(trial.case, theory)
        and not any(mistake.may_crash(trial.case) for mistake in theory)
    ]


def _hinting(report: Report, *more: Finding) -> Report:
    return replace(report, hints=(*report.hints, *more))


def _fit_but_for_crashes(diagnosis: Diagnosis) -> Finding:
    claim = _(
        "Every answer that it printed fits this: {summary} "
        "But that does not explain why it crashes or hangs on other inputs."
    )
    return _partial_fit(claim, diagnosis)


def _fit_within_the_rules(diagnosis: Diagnosis) -> Finding:
    claim = _(
        "Its answers fit this: {summary} "
        "But where that takes the game outside the statement, we cannot predict them."
    )
    return _partial_fit(claim, diagnosis)


def _partial_fit(claim: Message, diagnosis: Diagnosis) -> Finding:
    summaries = " ".join(str(mistake.summary) for mistake in diagnosis.mistakes)
    return hint("partial-fit", claim(summary=summaries))


def _findings(mistakes: Iterable[Mistake]) -> tuple[Finding, ...]:
    return tuple(Finding(id=mistake.id, summary=str(mistake.summary)) for mistake in mistakes)
