"""`solve`, apart from the rest of the API because it must start fast."""

import warnings
from collections.abc import Callable, Iterable

from whywrong.errors import BoundsWarning
from whywrong.listing import Solved
from whywrong.messages import Message
from whywrong.problems import listing_of


def solve(problem: str | int, text: str | bytes, mistakes: Iterable[str] = ()) -> str:
    """The output in the judge's exact format, by the right rules or with the given mistakes.

    Raises InputError for a malformed input. One that is merely outside the statement's bounds is
    answered, with a BoundsWarning.
    """
    return answer(problem, text, mistake_ids(mistakes), lambda breach: warn(breach, depth=4))


def answer(
    problem: str | int, text: str | bytes, ids: list[str], on_breach: Callable[[Message], None]
) -> str:
    listing = listing_of(problem)
    if ids or not (solved := listing.glance(text)):
        chosen = listing.load()
        mistakes, case = chosen.catalogue.find_all(ids), chosen.parse(text)
        solved = Solved(chosen.answer(case, mistakes), chosen.breaches(case))
    for breach in solved.breaches:
        on_breach(breach)
    return solved.answer


def mistake_ids(mistakes: Iterable[str]) -> list[str]:
    return [mistakes] if isinstance(mistakes, str) else list(mistakes)


def warn(breach: Message, *, depth: int) -> None:
    """The warning points at the user's call, so many frames above the one that calls this."""
    warnings.warn(str(breach), BoundsWarning, stacklevel=depth + 1)
