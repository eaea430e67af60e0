"""The commands, as functions. A problem is a name, number, URL or folder; a text is an input."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from os import PathLike
from pathlib import Path

from whywrong.catalog.choosing import Chooser, model_named, opened
from whywrong.catalog.folders.files import Parts
from whywrong.checking.check import Check
from whywrong.checking.replaying import played_by
from whywrong.checking.settings import Settings
from whywrong.defaults import DEFAULT_BUDGET, DEFAULT_SEED
from whywrong.display.counterexamples import prepare_folder, save_failure, save_patch
from whywrong.problem.steps import public_steps
from whywrong.results import Report, Step, Validation
from whywrong.running.sandbox import Sandbox
from whywrong.running.solution import load
from whywrong.solving import mistake_ids, warn


def replay(
    problem: str | int,
    text: str | bytes,
    mistakes: Iterable[str] = (),
    *,
    solution: str | PathLike[str] | None = None,
) -> Iterator[Step]:
    """The start as step 0, then each step as it is asked for. It raises and warns as `solve`.

    With the path of a solution, that is run, and the steps are as its own variables have them.
    """
    chosen = model_named(problem)
    made, case = chosen.catalogue.find_all(mistake_ids(mistakes)), chosen.cases.parse(text)
    for breach in chosen.cases.breaches(case):
        warn(breach, depth=2)
    if solution is not None:
        own = played_by(load(Path(solution)), chosen, case, made)
        return public_steps(own.own, chosen.statement)
    return public_steps(chosen.replay(case, made), chosen.statement)


def validate(problem: str | int | PathLike[str], text: str | bytes) -> Validation:
    """Whether the statement allows the input, and if not why."""
    with opened(Chooser().named(problem)) as chosen:
        return chosen.cases.validation(text)


def check(
    problem: str | int | PathLike[str] | None,
    solution: str | PathLike[str],
    *,
    seed: int = DEFAULT_SEED,
    jobs: int | None = None,
    cases: int | None = None,
    budget: float = DEFAULT_BUDGET,
    explain_budget: float | None = None,
    input: str | bytes | None = None,
    exam: bool | None = None,
    fix: bool = True,
    save: str | PathLike[str] | None = None,
    language: str | None = None,
    command: str | None = None,
    sandbox: bool = False,
    library: str | PathLike[str] | None = None,
    include: Iterable[str | PathLike[str]] = (),
    reference: str | PathLike[str] | None = None,
    generator: str | PathLike[str] | None = None,
    validator: str | PathLike[str] | None = None,
    checker: str | PathLike[str] | None = None,
    tolerance: float | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
) -> Report:
    """Judges the source file at a path, then shrinks and explains its first failure.

    With None for the problem, it is that of the reference, or else is inferred from the path.
    `input` is the text of the one input to judge on. The other arguments are the command's options.
    Without `sandbox`, the file runs with the caller's own rights.
    """
    parts = Parts(reference, generator, validator, checker, tolerance, time_limit, memory_limit)
    path = Path(solution)
    proven = Sandbox.proven(path.parent) if sandbox else None
    choice = Chooser(library, list(map(Path, include)), parts).for_solution(problem, path)
    settings = Settings(
        seed=seed,
        jobs=jobs,
        cases=cases,
        budget=budget,
        input=input,
        exam=exam,
        explain_budget=explain_budget,
        fix=fix,
        traces=True,
    )
    if save is not None:
        prepare_folder(Path(save))
    with opened(choice, proven) as chosen:
        source = replace(load(path, language, command), sandbox=proven)
        with Check(chosen, source, settings) as running:
            explanation = running.run()
    if save is not None and explanation.failure:
        save_failure(explanation.failure, Path(save), path.stem)
    if save is not None and explanation.patch:
        save_patch(explanation.patch, Path(save), path.name)
    return explanation.report()
