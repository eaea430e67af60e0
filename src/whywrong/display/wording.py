"""What a report says, whichever medium shows it."""

from collections.abc import Iterator
from typing import Any

from whywrong.judging.compare import first_difference
from whywrong.messages import Message, _
from whywrong.problem import Problem, Simulation
from whywrong.report import Counterexample, Report, Verdict

VERDICTS = {
    Verdict.ACCEPTED: _("No failure found"),
    Verdict.WRONG_ANSWER: _("Wrong answer"),
    Verdict.PRESENTATION_ERROR: _("Presentation error"),
    Verdict.RUNTIME_ERROR: _("Runtime error"),
    Verdict.TIME_LIMIT: _("Time limit exceeded"),
    Verdict.MEMORY_LIMIT: _("Memory limit exceeded"),
    Verdict.OUTPUT_LIMIT: _("Output limit exceeded"),
    Verdict.COMPILE_ERROR: _("Compile error"),
}
BY_THE_RULES, WITH_THE_MISTAKE = _("By the rules"), _("With the mistake")

_LONGEST_LINE = 200


def facts(problem: Problem[Any], report: Report) -> Iterator[object]:
    yield f"{problem.name} ({problem.number})"
    if report.counterexample:
        yield _("on case {number:,}", number=report.cases)
    yield _("{seconds:.1f} s", seconds=report.seconds)


def evidence(report: Report) -> Iterator[Message]:
    """What a pass or a name rests on, and what it does not."""
    if report.verdict is Verdict.ACCEPTED:
        ran = _("Cases run: {count:,}, with seed {seed}. That is evidence, not proof.")
        yield ran(count=report.cases, seed=report.seed)
    if counts := report.evidence:
        claim = _("That misreading predicts all {outputs} of your outputs, {wrong} of them wrong.")
        yield claim(outputs=counts.outputs, wrong=counts.wrong)
    yield from (_("Skipped: {what}", what=what) for what in report.skipped)


def differences(problem: Problem[Any], report: Report, failure: Counterexample) -> list[Message]:
    """In the problem's own terms if it has any, and else by line and column."""
    is_one_item = len(failure.expected.split()) == len(failure.output.split()) == 1
    if report.verdict is not Verdict.WRONG_ANSWER or is_one_item or not failure.output.strip():
        return []
    line, column = first_difference(failure.expected, failure.output)
    place = _("They first differ at line {line}, column {column}.", line=line, column=column)
    return list(problem.contrast(failure.expected, failure.output)) or [place]


def lacks_a_name(report: Report) -> bool:
    is_explained = any(hint.id in ("debug-prints", "no-output") for hint in report.hints)
    return report.verdict is Verdict.WRONG_ANSWER and not report.mistakes and not is_explained


def output_step(problem: Simulation[Any], failure: Counterexample) -> Iterator[Message]:
    if failure.step_basis == "output":
        claim = _("The output first differs after this step: {step}. The cause may be earlier.")
        yield claim(step=problem.view.step_name(step=failure.step))


def clipped(output: str, most: int) -> str:
    kept = [line[:_LONGEST_LINE] for line in output.rstrip("\n").split("\n")]
    if len(kept) > most:
        kept[most // 2 : -most // 2] = [
            str(_("... {count:,} more lines ...", count=len(kept) - most))
        ]
    return "\n".join(kept)
