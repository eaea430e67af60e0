"""What a user may choose about a check."""

from dataclasses import dataclass
from typing import Any

from whywrong.defaults import DEFAULT_BUDGET, DEFAULT_EXPLAIN_BUDGET
from whywrong.errors import UsageError
from whywrong.judging.supply import Supply
from whywrong.problem.cases import Cases
from whywrong.text.messages import _

_TO_A_NEW_SEED = 1_000_003
_ROUNDS_FOR_A_PATCH = 8


@dataclass(frozen=True, kw_only=True)
class Settings:
    seed: int
    budget: float
    jobs: int | None = None
    cases: int | None = None
    least_cases: int = 0
    """How many to run even if the budget is spent."""
    input: str | bytes | None = None
    first: str | None = None
    """An input to try before the search."""
    supply: Supply | None = None
    """The numbered cases of this seed, where several checks share them."""
    exam: bool | None = None
    """Whether the solution is in the exam's format. None leaves that to a trial."""
    explain_budget: float | None = None
    fix: bool = False
    """Whether to look for the faulty line and a patch."""
    traces: bool = False
    """Whether to read the solution's own variables on its failing input."""

    def __post_init__(self) -> None:
        for name, value in (("jobs", self.jobs), ("cases", self.cases)):
            if value is not None and value < 1:
                raise UsageError(_("{name} must be 1 or more, not {value}", name=name, value=value))
        for name, seconds in (("budget", self.budget), ("explain-budget", self.explain_budget)):
            if seconds is not None and not seconds >= 0:
                message = _("{name} must be 0 seconds or more, not {value}")
                raise UsageError(message(name=name, value=seconds))

    @property
    def explaining_seconds(self) -> float | None:
        """None where the bound is in runs, so that a check of exactly so many cases repeats."""
        if self.explain_budget is None and self.cases is None:
            return DEFAULT_EXPLAIN_BUDGET
        return self.explain_budget

    def for_a_patch(self, cases: Cases[Any]) -> "Settings":
        """A search of another seed's cases, no shorter than a default check's."""
        least = cases.pinned + _ROUNDS_FOR_A_PATCH * cases.refuting_runs
        return Settings(
            seed=self.seed + _TO_A_NEW_SEED,
            budget=max(self.budget, DEFAULT_BUDGET),
            jobs=self.jobs,
            cases=self.cases and max(self.cases, least),
        )
