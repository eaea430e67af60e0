"""Traces a program on some short games and on one input, to learn what its variables hold."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from whywrong.judging.runner import Runner, Trial
from whywrong.kit.game import Steps
from whywrong.kit.mistakes import Mistake
from whywrong.problem.model import Model
from whywrong.text.messages import _
from whywrong.tracing import timing
from whywrong.tracing.games import STEPS, Beat, Game
from whywrong.tracing.match import Match
from whywrong.tracing.matching import matches
from whywrong.tracing.played import Played, mistaken_game, right_game, short_games
from whywrong.tracing.recorder import MISBEHAVES, CannotRecordError, Recorder, recorder_for

_COUNTED, _SPARE_VISITS = 10, 3


class Plan(NamedTuple):
    """What to record."""

    sites: Collection[Beat] | None
    has_a_loop_of_steps: bool
    with_values: bool = True

    def games(self, recorder: Recorder, model: Model[Any], played: Iterable[Played]) -> list[Game]:
        """Less those on which the copy does not behave as the program did."""
        a_scene, games = 1 if self.has_a_loop_of_steps else timing.MOST_VISITS_A_STEP, []
        for each in played:
            trial, visits = each.trial, a_scene * len(each.scenes) + _SPARE_VISITS
            if trace := recorder.trace(trial, visits, self.sites, with_values=self.with_values):
                games.append(Game(each, model.view.board(trial.case), trace))
        return games

    def game(self, recorder: Recorder, model: Model[Any], played: Played) -> Game:
        """Raises CannotRecordError."""
        if not (games := self.games(recorder, model, [played])):
            raise CannotRecordError(MISBEHAVES)
        return games[0]


class Matched(NamedTuple):
    matches: Sequence[Match]
    game: Game
    """The right one, on the input that was asked about."""
    recorder: Recorder
    plan: Plan


def matched(runner: Runner, trial: Trial, seed: int, mistakes: Sequence[Mistake] = ()) -> Matched:
    """Raises CannotRecordError, also if no variable can be matched.

    A program whose mistakes are known is matched to the games with them, which it follows to the
    end. So the variable that they spoil is matched too.
    """
    model, program = runner.problem.model, runner.program
    assert model
    if not isinstance(model.game(trial.case), Steps):
        raise CannotRecordError(_("this problem is a search, with no one game to follow"))
    with recorder_for(program, program.solution, runner.cancel) as recorder:
        asked, played = right_game(model, trial), short_games(runner, model, seed)
        if its_own := mistaken_game(model, trial, mistakes) if mistakes else None:
            mistaken = (mistaken_game(model, each.trial, mistakes) for each in played)
            played = [each for each in mistaken if each and each.is_short]
        plan = _plan(recorder, model, played)
        game = plan.game(recorder, model, asked)
        followed = plan.game(recorder, model, its_own) if its_own else game
        games = [*plan.games(recorder, model, played), followed]
    by_position = [] if plan.has_a_loop_of_steps else timing.by_position(games)
    if not (found := matches(games, timing.by_site(games) + by_position)):
        raise CannotRecordError(_("none of them follows the game closely enough to be sure of"))
    if followed.is_passed:
        found = [match.ending_as_in(followed) for match in found]
    elif not asked.is_short:
        found = list(map(_with_any_last_step, found))
    return Matched(found, game, recorder, plan)


def _with_any_last_step(match: Match) -> Match:
    """A long game may end at a limit of steps, and no short one shows how the program meets it."""
    surpluses = match.surpluses | {surplus + 1 for surplus in match.surpluses}
    return replace(match, has_the_last_step=False, surpluses=surpluses)


def _plan(recorder: Recorder, model: Model[Any], played: Sequence[Played]) -> Plan:
    """A first few runs only count visits, so that the rest can leave out most sites."""
    longest = sorted(played, key=lambda each: (not each.is_passed, -len(each.scenes)))[:_COUNTED]
    counting = Plan(None, has_a_loop_of_steps=False, with_values=False)
    counted = counting.games(recorder, model, longest)
    timings = timing.by_site(counted)
    sites = {each.beat for each in timings}
    if any(each.clock == STEPS for each in timings):
        return Plan(sites, has_a_loop_of_steps=True)
    return Plan(sites | timing.seldom_visited(counted), has_a_loop_of_steps=False)
