"""What an explanation tells the search for a patch, and what it takes back."""

from collections.abc import Iterable
from dataclasses import replace

from whywrong.checking.explanation import Explanation
from whywrong.diagnosis.theories import Theories
from whywrong.judging.runner import Runner
from whywrong.repair.attempt import Leanings
from whywrong.repair.patch import Patch
from whywrong.results import Suspect

_GUESSES = ("partial-fit", "tells-too-little")


def leanings(known: Explanation) -> Leanings:
    lines = [hint.location.line for hint in known.hints if hint.location]
    logic = [mistake.lacks for mistake in known.mistakes if mistake.lacks]
    departure = known.own_game.departure if known.own_game else None
    return Leanings(lines, logic, phase=departure.lines if departure else ())


def with_repair(
    known: Explanation, runner: Runner, patch: Patch | None, suspects: Iterable[Suspect]
) -> Explanation:
    """The explanation with the patch or else the suspects, less what they show to be wrong."""
    if _is_name_contradicted(known, runner, patch):
        hints = tuple(hint for hint in known.hints if hint.id != "advice")
        known = replace(known, mistakes=(), alternatives=(), evidence=None, hints=hints)
    if patch:
        hints = tuple(hint for hint in known.hints if hint.id not in _GUESSES)
        return replace(known, patch=patch, hints=hints, situations=())
    located = ((each, runner.program.solution.location(each.line)) for each in suspects)
    return replace(known, suspects=tuple((each, place) for each, place in located if place))


def _is_name_contradicted(known: Explanation, runner: Runner, patch: Patch | None) -> bool:
    """Whether it has several mistakes where one line is enough, or mispredicts a new output."""
    if not (known.mistakes and (model := known.problem.model)):
        return False
    if patch and len(known.mistakes) > len(patch.lines):
        return True
    return not runner.cancel.is_set() and not Theories(model, runner).fits(known.mistakes)
