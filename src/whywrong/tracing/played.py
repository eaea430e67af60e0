"""The games that a program's traces are set beside: a few short ones, and the one asked about."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from whywrong.errors import UsageError
from whywrong.judging.runner import Runner, Trial
from whywrong.kit.mistakes import Mistake
from whywrong.kit.scenes import Scene
from whywrong.problem.model import Model
from whywrong.results import Verdict
from whywrong.text.compare import compare

_GAMES, _MORE_THAT_FAIL = 24, 6
_DRAWS, _MOST_CHARACTERS, _LONGEST, _MOST_TOKENS = 160, 500, 45, 220
_MOST_SCENES, _MOST_TOKENS_IN_ALL = 2_000, 100_000


class Played(NamedTuple):
    trial: Trial
    scenes: Sequence[Scene]
    is_passed: bool
    """Whether the program printed this game's answer."""
    is_whole: bool = True
    """False if it is too long, and has only its first steps."""

    @property
    def is_short(self) -> bool:
        return len(self.scenes) <= _LONGEST


def right_game(model: Model[Any], trial: Trial) -> Played:
    return _first_steps(trial, model.replay(trial.case), is_passed=trial.passed)


def mistaken_game(model: Model[Any], trial: Trial, mistakes: Sequence[Mistake]) -> Played | None:
    """None unless it gives what the program printed."""
    output = model.output(trial.case, mistakes) if trial.run.succeeded else None
    if output is None or compare(output, trial.answer) is not Verdict.ACCEPTED:
        return None
    try:
        return _first_steps(trial, model.replay(trial.case, mistakes), is_passed=True)
    except UsageError:  # it has left the board, say, and cannot be drawn
        return None


def _first_steps(trial: Trial, replay: Iterator[Scene], *, is_passed: bool) -> Played:
    scenes, tokens = [], 0
    for scene in islice(replay, _MOST_SCENES):
        scenes.append(scene)
        if (tokens := tokens + len(scene.tokens)) > _MOST_TOKENS_IN_ALL:
            break
    if left_out := next(replay, None):
        scenes = [scene for scene in scenes if scene.step < left_out.step]
    return Played(trial, scenes, is_passed, is_whole=not left_out)


def short_games(runner: Runner, model: Model[Any], seed: int) -> list[Played]:
    """Some taken at random, and a few more that the program is known to fail. None is a crash."""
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
    ran = ((trials[text], scenes) for text, scenes in chosen.items() if text in trials)
    return [Played(trial, scenes, trial.passed) for trial, scenes in ran if trial.run.succeeded]
