"""Adds to an explanation where the program's own variables first go wrong."""

from contextlib import suppress
from dataclasses import replace

from whywrong.checking.explanation import Explanation
from whywrong.judging.runner import Runner
from whywrong.tracing.own_game import own_game
from whywrong.tracing.patched import first_change
from whywrong.tracing.recorder import CannotRecordError


def may_be_traced(known: Explanation) -> bool:
    """Whether the failure is of one game, and there is something to compare it with."""
    if not known.failure or known.failure.form.earlier or known.has_hint("no-output"):
        return False
    return bool(known.problem.model or known.patch)


def with_own_state(known: Explanation, runner: Runner) -> Explanation:
    """Compares them with the right game's or, if that shows nothing, with the patched program's."""
    failure = known.failure
    assert failure
    patched = runner.program.solution.with_text(known.patch.after) if known.patch else None
    if known.problem.model:
        try:
            game = own_game(runner, failure, known.seed, patched, known.mistakes)
        except CannotRecordError as error:
            known = replace(known, why_unread=error.args[0])
        else:
            state = game.departure.state if game.departure else None
            known = replace(known, own_game=game, own_state=state)
    if patched and not known.own_state:
        with suppress(CannotRecordError):
            known = replace(known, own_state=first_change(runner, failure, patched))
    return known
