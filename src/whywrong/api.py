"""The commands, as functions. A problem is a name or a number; a text is an input."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

from whywrong import problems
from whywrong.defaults import DEFAULT_BUDGET, DEFAULT_SEED
from whywrong.errors import InputError
from whywrong.report import Report, Validation
from whywrong.solving import mistake_ids, warn
from whywrong.steps import Step, public_steps


def replay(problem: str | int, text: str | bytes, mistakes: Iterable[str] = ()) -> Iterator[Step]:
    """The start as step 0, then each step as it is asked for. It raises and warns as `solve`."""
    chosen = problems.find(problem)
    made, case = chosen.catalogue.find_all(mistake_ids(mistakes)), chosen.parse(text)
    for breach in chosen.breaches(case):
        warn(breach, depth=2)
    return public_steps(chosen.replay(case, made), chosen.statement.rules)


def validate(problem: str | int, text: str | bytes) -> Validation:
    """Whether the statement allows the input, and if not why."""
    chosen = problems.find(problem)
    try:
        case = chosen.parse(text)
    except InputError as error:
        return Validation(reasons=(str(error),))
    return Validation(reasons=tuple(map(str, chosen.breaches(case))))


def check(
    problem: str | int | None,
    solution: str | PathLike[str],
    *,
    seed: int = DEFAULT_SEED,
    jobs: int | None = None,
    cases: int | None = None,
    budget: float = DEFAULT_BUDGET,
    input: str | bytes | None = None,
    language: str | None = None,
    command: str | None = None,
) -> Report:
    """Judges the source file at a path, then shrinks and explains its first failure.

    With None for the problem, it is inferred from the path. `input` is the text of the one input
    to judge on. The language goes by the suffix, unless `language` names it or `command` says how
    to run the file. The file runs with the caller's own rights.
    """
    from whywrong.judging.check import Settings, judge  # only this needs psutil
    from whywrong.running.solution import load

    path = Path(solution)
    chosen = problems.infer(path) if problem is None else problems.find(problem)
    settings = Settings(seed=seed, jobs=jobs, cases=cases, budget=budget, input=input)
    return judge(chosen, load(path, language, command), settings)
