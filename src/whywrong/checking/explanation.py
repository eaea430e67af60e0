"""What a check found, as data in no language, and the public Report that is derived from it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from whywrong.diagnosis.theories import Theory
from whywrong.judging.runner import Trial
from whywrong.kit.scenes import Parting, Scene
from whywrong.problem import Problem
from whywrong.repair.patch import Patch
from whywrong.results import (
    Counterexample,
    Evidence,
    Finding,
    Fix,
    OwnState,
    Report,
    Suspect,
    Verdict,
)
from whywrong.text.messages import Message, joined
from whywrong.text.remarks import Caution, Hint, Location
from whywrong.tracing.own_game import OwnGame


@dataclass(frozen=True, kw_only=True)
class Explanation:
    problem: Problem[Any]
    file_name: str
    """The solution's, in which every location lies. A command may have none."""
    verdict: Verdict
    seed: int
    cases: int = 0
    seconds: float = 0
    failure: Trial | None = None
    """A valid case on which the solution failed, and then failed again in a fresh process."""
    given: tuple[Trial, ...] = ()
    """The trials of the user's own input, if it passed."""
    mistakes: Theory = ()
    alternatives: tuple[Theory, ...] = ()
    evidence: Evidence | None = None
    output_step: int | None = None
    """The step after which the output first differs. Given when no mistake is named."""
    situations: tuple[Message, ...] = ()
    """What sets the failing inputs apart from the passed ones, when no mistake is named."""
    patch: Patch | None = None
    suspects: tuple[tuple[Suspect, Location], ...] = ()
    """Given when there is no patch."""
    own_game: OwnGame | None = None
    own_state: OwnState | None = None
    """Where that game first differs or, with no model, what the patch first changes."""
    why_unread: Message | None = None
    """Why the variables could not be read, to follow "since"."""
    hints: tuple[Hint, ...] = ()
    skipped: tuple[Message, ...] = ()
    warnings: tuple[Caution, ...] = ()
    is_probed_under_pypy: bool = False
    """Whether the outputs that the evidence counts are PyPy's, in the main."""
    awaits_a_patch: bool = False
    """Whether a search for a patch is still to end."""
    is_cut_short: bool = False
    """Whether the work on the failure was stopped early. Then `skipped` says why."""

    @cached_property
    def parting(self) -> Parting | None:
        """Where the game with the named mistakes first leaves the right one."""
        if self.failure and self.mistakes and (model := self.problem.model):
            with suppress(Exception):  # a mistaken game may raise anything
                return model.parting(self.failure.case, self.mistakes)
        return None

    @property
    def step(self) -> int | None:
        return self.parting.step if self.parting else self.output_step

    def games(self) -> Sequence[Iterable[Scene]]:
        """The failing case's right game, if there is a model, and the mistaken one if it plays.

        They are not kept, since a game may be long and `grade` holds many explanations.
        """
        if not (self.failure and (model := self.problem.model)):
            return []
        if self.mistakes:
            with suppress(Exception):
                return [list(game) for game in model.side_by_side(self.failure.case, self.mistakes)]
        return [model.replay(self.failure.case)]

    def cut_short(self, why: Message) -> "Explanation":
        return replace(self, skipped=(*self.skipped, why), awaits_a_patch=False, is_cut_short=True)

    def has_hint(self, *ids: str) -> bool:
        return any(hint.id in ids for hint in self.hints)

    def report(self) -> Report:
        """The public form, in the current language."""
        return Report(
            problem=self.problem.name,
            verdict=self.verdict,
            cases=self.cases,
            seconds=self.seconds,
            seed=self.seed,
            counterexample=self._counterexample(self.failure) if self.failure else None,
            mistakes=_findings(self.mistakes),
            alternatives=tuple(map(_findings, self.alternatives)),
            evidence=self.evidence,
            hints=tuple(map(_hint_finding, self.hints)),
            skipped=tuple(map(str, self.skipped)),
            warnings=tuple(str(warning.words) for warning in self.warnings),
            fix=self._fix(self.patch) if self.patch else None,
            suspects=tuple(suspect for suspect, _location in self.suspects),
            own_state=self.own_state,
        )

    def _fix(self, patch: Patch) -> Fix:
        return Fix(diff=patch.diff(self.file_name), lines=tuple(patch.lines), cases=patch.cases)

    def _counterexample(self, failure: Trial) -> Counterexample:
        return Counterexample(
            input=failure.input,
            expected=failure.expected,
            output=failure.output,
            stderr=failure.run.stderr,
            step=self.step,
            step_basis="state" if self.parting else "output" if self.output_step else None,
            situations=tuple(map(str, self.situations)),
        )


def summary_of(theory: Theory) -> Message:
    return joined((mistake.summary for mistake in theory), " ")


def _hint_finding(hint: Hint) -> Finding:
    line = hint.location.line if hint.location else None
    return Finding(id=hint.id, summary=str(hint.words), line=line)


def _findings(theory: Theory) -> tuple[Finding, ...]:
    return tuple(Finding(id=mistake.id, summary=str(mistake.summary)) for mistake in theory)
