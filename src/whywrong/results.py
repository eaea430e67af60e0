"""What `check`, `validate` and `replay` return. The fields are those of the JSON."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal, NamedTuple

Place = tuple[int, int] | str


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong-answer"
    PRESENTATION_ERROR = "presentation-error"
    RUNTIME_ERROR = "runtime-error"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"
    COMPILE_ERROR = "compile-error"


@dataclass(frozen=True, kw_only=True)
class Finding:
    """A named mistake, or a hint."""

    id: str
    summary: str
    line: int | None = None
    """The line of the source that a hint speaks of, if there is one."""


@dataclass(frozen=True, kw_only=True)
class Counterexample:
    """A valid input on which the solution failed, and then failed again in a fresh process."""

    input: str
    expected: str
    output: str
    stderr: str
    step: int | None = None
    step_basis: Literal["state", "output"] | None = None
    situations: tuple[str, ...] = ()
    """What sets the failing inputs apart from the passed ones, when no mistake is named."""


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """How many of the solution's outputs the named mistakes predict, and how many are wrong."""

    outputs: int
    wrong: int


@dataclass(frozen=True, kw_only=True)
class Fix:
    """A change with which the solution passed a full check. That is evidence, not proof."""

    diff: str
    """A unified diff, which `patch FILE` applies."""
    lines: tuple[int, ...]
    """The lines of the source that it changes, or before which it adds."""
    cases: int


@dataclass(frozen=True, kw_only=True)
class Suspect:
    """A line with a small change that mends so many of the failures that were tried."""

    line: int
    mended: int
    failures: int


@dataclass(frozen=True, kw_only=True)
class OwnState:
    """Where a variable of the solution first differs from the right game, or from its patched self.

    A board is its `(row, column, number)` triples. None stands for a game or a loop that is over.
    """

    variable: str
    line: int
    """Where it was read, which need not be where it went wrong."""
    step: int | None
    phase: str | None
    yours: Any
    expected: Any


@dataclass(frozen=True, kw_only=True)
class Report:
    problem: str
    verdict: Verdict
    cases: int
    seconds: float
    seed: int
    counterexample: Counterexample | None = None
    mistakes: tuple[Finding, ...] = ()
    alternatives: tuple[tuple[Finding, ...], ...] = ()
    evidence: Evidence | None = None
    hints: tuple[Finding, ...] = ()
    skipped: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    fix: Fix | None = None
    suspects: tuple[Suspect, ...] = ()
    own_state: OwnState | None = None


@dataclass(frozen=True, kw_only=True)
class Validation:
    """True when the statement allows the input."""

    reasons: tuple[str, ...] = ()

    @property
    def valid(self) -> bool:
        return not self.reasons

    def __bool__(self) -> bool:
        return self.valid


class Token(NamedTuple):
    """One thing on the board, at a (row, column) or on a named square."""

    kind: str
    at: Place
    label: str | None = None
    direction: str | None = None
    count: int | None = None  # type: ignore[assignment]
    age: int | None = None


@dataclass(frozen=True, kw_only=True)
class Step:
    """The game just after a step, or after one phase of it. Step 0 is the start."""

    step: int
    phase: str | None
    caption: str
    rules: tuple[int, ...]
    """The rules at work, as `whywrong show` numbers them."""
    tokens: tuple[Token, ...]
    path: tuple[Place, ...]
    totals: Mapping[str, int]
    phases: tuple["Step", ...]
