"""Traces a program on some short games and on one input, to learn what its variables hold."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from whywrong.judging.runner import Runner, Trial
from whywrong.kit.game import Steps
from whywrong.kit.scenes import Scene
from whywrong.problem.model import Model
from whywrong.text.messages import _
from whywrong.tracing import timing
from whywrong.tracing.games import STEPS, Beat, Game
from whywrong.tracing.match import Match
from whywrong.tracing.matching import matches
from whywrong.tracing.recorder import MISBEHAVES, CannotRecordError, Recorder, recorder_for

_GAMES, _MORE_THAT_FAIL, _COUNTED, _SPARE_VISITS = 24, 6, 10, 3
_DRAWS, _MOST_CHARACTERS, _LONGEST, _MOST_TOKENS = 160, 500, 45, 220
_MOST_SCENES, _MOST_TOKENS_IN_ALL = 2_000, 100_000


class Played(NamedTuple):
    trial: Trial
    scenes: Sequence[Scene]
    is_whole: bool = True


class Plan(NamedTuple):
    """What to record."""

    sites: Collection[Beat] | None
    has_a_loop_of_steps: bool
    with_values: bool = True

    def games(self, recorder: Recorder, model: Model[Any], played: Iterable[Played]) -> list[Game]:
        """Less those on which the copy does not behave as the program did."""
        a_scene, games = 1 if self.has_a_loop_of_steps else timing.MOST_VISITS_A_STEP, []
        for trial, scenes, is_whole in played:
            visits = a_scene * len(scenes) + _SPARE_VISITS
            if trace := recorder.trace(trial, visits, self.sites, with_values=self.with_values):
                board = model.view.board(trial.case)
                games.append(Game(scenes, board, trace, trial.passed, is_whole))
        return games

    def game(self, recorder: Recorder, model: Model[Any], trial: Trial) -> Game:
        """On an input of any size. Raises CannotRecordError."""
        replay, scenes, tokens = iter(model.replay(trial.case)), [], 0
        for scene in islice(replay, _MOST_SCENES):
            scenes.append(scene)
            if (tokens := tokens + len(scene.tokens)) > _MOST_TOKENS_IN_ALL:
                break
        if left_out := next(replay, None):
            scenes = [scene for scene in scenes if scene.step < left_out.step]
        if not (games := self.games(recorder, model, [Played(trial, scenes, not left_out)])):
            raise CannotRecordError(MISBEHAVES)
        return games[0]


class Matched(NamedTuple):
    matches: Sequence[Match]
    game: Game
    """On the input that was asked about."""
    recorder: Recorder
    plan: Plan


def matched(runner: Runner, trial: Trial, seed: int) -> Matched:
    """Raises CannotRecordError, also if no variable can be matched."""
    model, program = runner.problem.model, runner.program
    assert model
    if not isinstance(model.game(trial.case), Steps):
        raise CannotRecordError(_("this problem is a search, with no one game to follow"))
    with recorder_for(program, program.solution, runner.cancel) as recorder:
        played = [each for each in _played(runner, model, seed) if each.trial.run.succeeded]
        plan = _plan(recorder, model, played)
        games = [*plan.games(recorder, model, played), plan.game(recorder, model, trial)]
    by_position = [] if plan.has_a_loop_of_steps else timing.by_position(games)
    if not (found := matches(games, timing.by_site(games) + by_position)):
        raise CannotRecordError(_("none of them follows the game closely enough to be sure of"))
    if not trial.passed and len(games[-1].scenes) > _LONGEST:
        found = list(map(_with_any_last_step, found))
    return Matched(found, games[-1], recorder, plan)


def _with_any_last_step(match: Match) -> Match:
    """A long game may end at a limit of steps, and no short one shows how the program meets it."""
    surpluses = match.surpluses | {surplus + 1 for surplus in match.surpluses}
    return replace(match, has_the_last_step=False, surpluses=surpluses)


def _plan(recorder: Recorder, model: Model[Any], played: Sequence[Played]) -> Plan:
    """A first few runs only count visits, so that the rest can leave out most sites."""
    longest = sorted(played, key=lambda each: (not each.trial.passed, -len(each.scenes)))[:_COUNTED]
    counting = Plan(None, has_a_loop_of_steps=False, with_values=False)
    counted = counting.games(recorder, model, longest)
    timings = timing.by_site(counted)
    sites = {each.beat for each in timings}
    if any(each.clock == STEPS for each in timings):
        return Plan(sites, has_a_loop_of_steps=True)
    return Plan(sites | timing.seldom_visited(counted), has_a_loop_of_steps=False)


def _played(runner: Runner, model: Model[Any], seed: int) -> list[Played]:
    """Some short games taken at random, and a few more that the program is known to fail."""
    cases, trials = model.cases, runner.trials
    drawn = (cases.numbered(seed, index) for index in range(len(cases.suite), _DRAWS))
    small = {cases.write(case): case for case in (*cases.suite, *drawn)}
    texts = [text for text in small if len(text) <= _MOST_CHARACTERS]
    Random(seed).shuffle(texts)

    def short(texts: Iterable[str]) -> Iterator[tuple[str, list[Scene]]]:
        for text in (text for text in texts if cases.is_quick(small[text])):
            scenes = list(islice(model.replay(small[text]), _LONGEST + 1))
            if 1 < len(scenes) <= _LONGEST and len(scenes[0].tokens) <= _MOST_TOKENS:
                yield text, scenes

    chosen = dict(islice(short(texts), _GAMES))
    failed = (t for t in texts if t not in chosen and t in trials and not trials[t].passed)
    chosen |= islice(short(failed), _MORE_THAT_FAIL)
    runner.probe(small[text] for text in chosen)
    return [Played(trials[text], scenes) for text, scenes in chosen.items() if text in trials]
