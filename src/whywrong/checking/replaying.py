"""A solution's own game on any input, for `replay --solution`."""

from collections.abc import Sequence
from typing import Any

from whywrong.catalog.built_in import find
from whywrong.checking.check import Check
from whywrong.checking.settings import Settings
from whywrong.defaults import DEFAULT_SEED
from whywrong.errors import UsageError
from whywrong.kit.mistakes import Mistake
from whywrong.problem.model import Model
from whywrong.running.build import CompileError
from whywrong.running.solution import Solution
from whywrong.text.messages import _
from whywrong.tracing.own_game import OwnGame
from whywrong.tracing.recorder import CannotRecordError


def played_by(
    solution: Solution, model: Model[Any], case: Any, mistakes: Sequence[Mistake]
) -> OwnGame:
    """Raises UsageError, with the reason, if its variables cannot be shown."""
    if mistakes:
        raise UsageError(_("give --solution or --mistake, not both"))
    try:
        with Check(
            find(model.listing.name), solution, Settings(seed=DEFAULT_SEED, budget=0)
        ) as check:
            return check.own_game(case)
    except CompileError as error:
        words = _("{name} does not compile:\n{complaint}")
        raise UsageError(words(name=solution.name, complaint=error)) from None
    except CannotRecordError as error:
        words = _("we cannot show the variables of {name}, since {why}")
        raise UsageError(words(name=solution.name, why=error.args[0])) from None
