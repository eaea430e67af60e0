"""What a program's patched self tells of its variables."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from whywrong.judging.runner import Runner, Trial
from whywrong.judging.warm_runs import WarmRunDifferedError
from whywrong.repair.lines import hunks
from whywrong.results import OwnState
from whywrong.running.solution import Solution
from whywrong.source.editing.tree import LOOPS
from whywrong.source.recording import Site
from whywrong.tracing.evidence import Matched, matched
from whywrong.tracing.match import Match
from whywrong.tracing.played import right_game
from whywrong.tracing.recorder import MISBEHAVES, CannotRecordError, Recorder, Trace, recorder_for
from whywrong.tracing.visits import held

_MOST_VISITS = 300

Moment = tuple[object, ...]
"""A line of the original, the turn of each loop around it, and the visit's number in that turn."""


def matched_as_in(patched: Solution, runner: Runner, failure: Trial, seed: int) -> Matched:
    """The program's variables, matched as its patched self's are. Raises CannotRecordError.

    A fault that is in most games spoils the very variable that should match.
    """
    program, model = runner.program, runner.problem.model
    assert model
    with _runner_of(patched, runner) as mended:
        found, _passed, theirs, plan = matched(mended, mended.alone(failure.asked), seed)
    lines = _lines(program.solution.text, patched.text)
    with recorder_for(program, program.solution, runner.cancel) as recorder:
        ours = {_place(site, site.line): number for number, site in enumerate(recorder.sites)}
        places = (_place(site, lines[site.line]) for site in theirs.sites)
        beats = {number: ours[place] for number, place in enumerate(places) if place in ours}
        plan = plan._replace(sites={beats[site] for site in beats if site in (plan.sites or ())})
        game = plan.game(recorder, model, right_game(model, failure))
    moved = [each for match in found for each in _moved(match, beats)]
    return Matched(moved, game, recorder, plan)


def _place(site: Site, line: int | None) -> tuple[object, ...]:
    """What tells one site from another, in both texts."""
    return line, site.is_a_head, site.statement.kind, len(list(site.statement.outward()))


def _moved(match: Match, sites: Mapping[int, int]) -> Iterator[Match]:
    """The match at the original's site, if that is there."""
    if not isinstance(beat := match.timing.beat, int):
        yield match
    elif beat in sites:
        yield replace(match, timing=match.timing._replace(beat=sites[beat]))


@contextmanager
def _runner_of(patched: Solution, runner: Runner) -> Iterator[Runner]:
    with runner.program.rebuilt(patched, runner.cancel) as program:
        program.warm_up()
        mended = Runner(runner.problem, program, runner.jobs, runner.cancel)
        mended.use(runner.form)
        try:
            yield mended
        except WarmRunDifferedError:  # which says nothing of the user's own program
            raise CannotRecordError(MISBEHAVES) from None


def first_change(runner: Runner, failure: Trial, patched: Solution) -> OwnState | None:
    """The first variable that the patch changes on this input. Raises CannotRecordError."""
    program, original = runner.program, runner.program.solution
    with recorder_for(program, original, runner.cancel, everywhere=True) as recorder:
        before = recorder.trace(failure, _MOST_VISITS)
        yours = dict(_moments(before, recorder, _lines(original.text, original.text)))
    with _runner_of(patched, runner) as mended:
        passing = mended.alone(failure.asked)
    with recorder_for(program, patched, runner.cancel, everywhere=True) as recorder:
        after = recorder.trace(passing, _MOST_VISITS)
        expected = dict(_moments(after, recorder, _lines(original.text, patched.text)))
    for moment, (line, texts) in yours.items():
        _line, others = expected.get(moment, (line, {}))
        for name, text in texts.items():
            if others.get(name, text) != text:
                values = {"yours": held(text).value, "expected": held(others[name]).value}
                return OwnState(variable=name, line=line, step=None, phase=None, **values)
    return None


def _lines(original: str, text: str) -> list[int | None]:
    """By a line's number in the text, its number in the original, unless it is new."""
    numbers: list[int | None] = list(range(original.count("\n") + 2))
    for start, end, new in reversed(hunks(original, text)):
        if len(new) != end - start:
            numbers[start + 1 : end + 1] = [None] * len(new)
    return numbers


def _moments(
    trace: Trace | None, recorder: Recorder, lines: list[int | None]
) -> Iterator[tuple[Moment, tuple[int, Mapping[str, str]]]]:
    """Each visit's line and variables, until the cap on visits may have hidden one."""
    turns, visits, repeats = Counter[object](), Counter[int](), Counter[Moment]()
    for visit in trace.visits if trace else ():
        number, texts = visit.site, visit.texts
        site = recorder.sites[number]
        visits[number] += 1
        turns[site.statement] += site.is_a_head
        loops = (turns[node] for node in site.statement.outward() if node.kind in LOOPS)
        if line := lines[site.line]:
            place = (line, site.is_a_head, site.statement.kind, *loops)
            repeats[place] += 1
            yield (*place, repeats[place]), (line, texts)
        if visits[number] == _MOST_VISITS:
            return
