"""The first moment at which a program's own variables leave the right game."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from whywrong.tracing.aspects import ARROWS, CELLS
from whywrong.tracing.games import MOST_SCENES, STEPS, Game
from whywrong.tracing.match import Match


class Difference(NamedTuple):
    match: Match
    site: int
    position: int
    """Of the scene."""
    since: int
    """The position of the last scene in which that variable was seen to be right, or else -1."""
    ours: Any
    """None if the game is over, and the program goes on."""
    theirs: Any
    """None if the program gets no further, and the game goes on."""

    @property
    def is_an_ending(self) -> bool:
        return self.ours is None or self.theirs is None


def first_difference(matches: Sequence[Match], game: Game) -> Difference | None:
    """At one moment a board is told before a value, and a value before a wrong ending."""

    def order(found: Difference) -> tuple[object, ...]:
        match = found.match
        kind = (CELLS, ARROWS, match.aspect.facet).index(match.aspect.facet)
        return (
            found.position,
            found.is_an_ending,
            kind,
            not match.has_the_start,
            match.record.strays,
        )

    found = [each for match in matches for each in _wrong_value(match, matches, game)]
    if len(game.scenes) < MOST_SCENES and not game.is_passed:
        found += (each for match in matches for each in _wrong_ending(match, game))
    return min(found, key=order, default=None)


def _wrong_value(match: Match, matches: Sequence[Match], game: Game) -> Iterator[Difference]:
    if not (seen := match.course(game).difference):
        return
    # Where else it is read is what tells the phase. Two boards may both count, as do a snake's
    # body and its marks, but a second variable for one number is only a copy of it.
    least = match.record.changes / 2
    readers = [m for m in matches if m.aspect == match.aspect and m.record.changes >= least]
    if match.aspect.is_a_layer:
        readers = [other for other in readers if other.variable == match.variable]
    right = {each.position for m in readers for each in m.seen(game) if each.ours == each.theirs}
    end_of_the_step = game.moments(STEPS)[game.scenes[seen.position].step]
    if not right & {seen.position, end_of_the_step}:
        since = max((position for position in right if position < seen.position), default=-1)
        yield Difference(match, seen.site, seen.position, since, seen.ours, seen.theirs)


def _wrong_ending(match: Match, game: Game) -> Iterator[Difference]:
    timing, usual = match.timing, match.surpluses
    visits, ends, surplus = game.visits(timing.beat), game.moments(STEPS), timing.surplus(game)
    if not (usual and visits and timing.clock == STEPS) or min(usual) <= surplus <= max(usual):
        return
    if goes_on := surplus > max(usual):
        step = len(ends) - 1
    elif game.trace.is_finished and len(usual) == 1:
        step = len(ends) - 1 + surplus - min(usual)
    elif game.trace.is_broken_off:
        step = len(visits) + timing.lag
    else:
        return
    if 0 <= step < len(ends) and (value := game.states[ends[step]].get(match.aspect)) is not None:
        ours, theirs = (None, value) if goes_on else (value, None)
        since = ends[step - 1] if step else -1
        yield Difference(match, visits[-1].site, ends[step], since, ours, theirs)
