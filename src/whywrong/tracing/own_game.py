"""A program's own game on one input, beside the right one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from whywrong.judging.runner import Runner, Trial
from whywrong.kit.game import Event
from whywrong.kit.mistakes import Mistake
from whywrong.kit.scenes import Parting, Scene
from whywrong.results import OwnState
from whywrong.running.solution import Solution
from whywrong.source.recording import Site, lines_run_by
from whywrong.tracing.difference import Difference, first_difference
from whywrong.tracing.evidence import Matched, matched
from whywrong.tracing.games import Game
from whywrong.tracing.match import Match
from whywrong.tracing.own_scenes import Pair, names_of, one_variable_each, side_by_side
from whywrong.tracing.patched import matched_as_in
from whywrong.tracing.recorder import CannotRecordError, Recorder
from whywrong.tracing.visits import leaves


@dataclass(frozen=True, kw_only=True)
class Departure:
    """Where a variable first leaves the right game."""

    state: OwnState
    parting: Parting
    variables: Sequence[str]
    """All that were read at that moment."""
    events: Sequence[Event]
    """All that happens in the right game since the variable was last seen to be right."""
    lines: frozenset[int]
    """The code that ran meanwhile, if that is one phase's."""


@dataclass(frozen=True, kw_only=True)
class OwnGame:
    variables: Sequence[str]
    answer: str
    """The program's."""
    right: Sequence[Scene]
    own: Sequence[Scene]
    """Scene for scene. What no variable holds is drawn as in the right game."""
    departure: Departure | None
    is_whole: bool
    """False if the game is too long to compare to its end."""


def own_game(
    runner: Runner,
    trial: Trial,
    seed: int,
    patched: Solution | None = None,
    mistakes: Sequence[Mistake] = (),
) -> OwnGame:
    """Raises CannotRecordError. A patched text, or else its mistakes, help to match variables."""
    model = runner.problem.model
    assert model
    found, game, recorder, _plan = (
        matched_as_in(patched, runner, trial, seed)
        if patched
        else _matched_by_itself(runner, trial, seed, mistakes)
    )
    difference = first_difference(found, game)
    shown = one_variable_each(found, difference)
    pairs = side_by_side(shown, game, difference, model.view.looks)
    return OwnGame(
        variables=names_of(shown),
        answer=trial.answer,
        right=[pair.right for pair in pairs.values()],
        own=[pair.own for pair in pairs.values()],
        departure=difference
        and _departure(difference, found, pairs[difference.position], game, recorder),
        is_whole=game.is_whole and game.trace.is_whole,
    )


def _matched_by_itself(
    runner: Runner, trial: Trial, seed: int, mistakes: Sequence[Mistake]
) -> Matched:
    """A mistake may give its answers by other means than the program's, and so match nothing."""
    if mistakes:
        with suppress(CannotRecordError):
            return matched(runner, trial, seed, mistakes)
    return matched(runner, trial, seed)


def _departure(
    found: Difference,
    matches: Sequence[Match],
    pair: Pair,
    game: Game,
    recorder: Recorder,
) -> Departure:
    site, scene = recorder.sites[found.site], game.scenes[found.position]
    is_one_phase = scene.phase and found.since == found.position - 1
    state = OwnState(
        variable=found.match.variable,
        line=site.line,
        step=scene.step,
        phase=scene.phase.id if scene.phase and is_one_phase else None,
        yours=_public(found.theirs, found),
        expected=_public(found.ours, found),
    )
    between = game.scenes[found.since + 1 : found.position + 1]
    return Departure(
        state=state,
        parting=Parting(pair.right, pair.own),
        variables=pair.variables,
        events=[event for each in between for event in each.events],
        lines=frozenset(_lines_of(state.phase, site, matches, recorder) if state.phase else ()),
    )


def _lines_of(phase: str, site: Site, matches: Sequence[Match], recorder: Recorder) -> set[int]:
    """The code before the site. At a loop's head, that is the loop less its other phases."""
    lines = lines_run_by(site.statement, recorder.source)
    if not site.is_a_head:
        return lines
    for beat, clock, _lag in (match.timing for match in matches):
        if isinstance(beat, int) and clock.phase not in (None, phase):
            other = recorder.sites[beat]
            lines -= set() if other.is_a_head else lines_run_by(other.statement, recorder.source)
    return lines


def _public(value: Any, found: Difference) -> Any:
    if value is None or not found.match.aspect.is_a_layer:
        return value
    return tuple(tuple(leaves((cell, each))) for cell, things in sorted(value) for each in things)
