"""Whether mistakes get their names: python -m benchmarks.naming singles|pairs|mutants [PROBLEM...]

Singles and pairs are the programs in tests/students, which share no code with our rules. A name is
true when the named rules agree with the program on further inputs.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from benchmarks import exams, mutation
from benchmarks.in_process import InProcess, default_check, on_all_cores
from tests.students import source_with
from whywrong.compare import compare
from whywrong.mistake import Mistake, compatible
from whywrong.problem import Simulation
from whywrong.problems import every_problem, find
from whywrong.report import Verdict

FURTHER_INPUTS = 500
SLIPS_A_TABLE = 5
PAIRS = 40
MUTANTS = 80


class Job(NamedTuple):
    problem: str
    label: str
    source: str
    planted: frozenset[str] = frozenset()


def _planted(problem: Simulation[Any], *mistakes: Mistake) -> Job:
    ids = [mistake.id for mistake in mistakes]
    return Job(problem.name, " + ".join(ids), source_with(problem, ids), frozenset(ids))


def _visible(problem: Simulation[Any]) -> list[Mistake]:
    """Every catalogued mistake, and a sample of those slips that change an answer at all."""
    rng, mistakes = Random(1), list(problem.catalogue.mistakes.values())
    cases = [*problem.suite, *exams.further(problem, FURTHER_INPUTS)]
    for slips in problem.catalogue.slips:
        entries = [(place, value) for place in slips.table for value in slips.values[:45]]
        rng.shuffle(entries)
        shown = (
            slip
            for slip in slips.among(entries)
            if any(problem.answer(case, [slip]) != problem.answer(case) for case in cases)
        )
        mistakes += (slip for _, slip in zip(range(SLIPS_A_TABLE), shown, strict=False))
    return mistakes


def singles(problem: Simulation[Any]) -> list[Job]:
    return [_planted(problem, mistake) for mistake in _visible(problem)]


def pairs(problem: Simulation[Any]) -> list[Job]:
    allowed = [pair for pair in combinations(_visible(problem), 2) if compatible(pair)]
    return [_planted(problem, *pair) for pair in Random(1).sample(allowed, PAIRS)]


def mutants(problem: Simulation[Any]) -> list[Job]:
    return [
        Job(problem.name, f"{job.file}:{job.mutant.line} {job.mutant.change}", job.mutant.source)
        for job in Random(1).sample(mutation.jobs(problem), MUTANTS)
    ]


def _disagreements(problem: Simulation[Any], source: str, mistakes: list[Mistake]) -> Iterator[Any]:
    """A crash disagrees too, unless a named mistake says that it may crash there."""
    program = InProcess(problem, source)
    for case in exams.further(problem, FURTHER_INPUTS):
        run = program.run(problem.write(case))
        if run.succeeded:
            if compare(problem.answer(case, mistakes), run.stdout) is not Verdict.ACCEPTED:
                yield case
        elif problem.predict(case, mistakes) and not any(m.may_crash(case) for m in mistakes):
            yield case


def outcome(job: Job) -> tuple[str, str]:
    problem = find(job.problem)
    report = default_check(problem, job.source)
    names = " + ".join(finding.id for finding in report.mistakes)
    if report.verdict is Verdict.ACCEPTED:
        return "passed", ""
    if not report.mistakes:
        is_hinted = any(hint.id == "partial-fit" for hint in report.hints)
        return "hinted" if is_hinted else "unnamed", report.verdict
    mistakes = problem.catalogue.find_all(finding.id for finding in report.mistakes)
    disagreements = list(_disagreements(problem, job.source, mistakes))
    for case in disagreements:
        if problem.predict(case, mistakes) or problem.catalogue.loose_ends:
            return "FALSE NAME", f"{names} on {problem.write(case)!r}"
    if disagreements:
        return "named, and differs only where the mistake settles nothing", names
    offered = [
        {finding.id for finding in found} for found in (report.mistakes, *report.alternatives)
    ]
    is_as_planted = not job.planted or job.planted in offered
    return ("named" if is_as_planted else "named by an equivalent"), names


def main(kind: str, problems: list[Simulation[Any]]) -> None:
    for problem in problems:
        jobs = {"singles": singles, "pairs": pairs, "mutants": mutants}[kind](problem)
        tally = Counter[str]()
        for job, (result, detail) in zip(jobs, on_all_cores(outcome, jobs), strict=True):
            tally[result] += 1
            if result not in ("named", *(() if job.planted else ("passed", "unnamed"))):
                print(f"{result}: {job.label}: {detail}", file=sys.stderr, flush=True)
        print(f"{problem.name}: {len(jobs)} {kind}: {dict(tally.most_common())}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], [find(name) for name in sys.argv[2:]] or every_problem())
