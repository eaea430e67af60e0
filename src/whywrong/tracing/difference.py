"""The first moment at which a program's own variables leave the right game."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from whywrong.text.messages import Message, _
from whywrong.tracing.aspects import ARROWS, CELLS
from whywrong.tracing.games import STEPS, Game
from whywrong.tracing.match import Match

_GOES_ON = _("The game is over, but your loop goes on.")
_STOPS = _("Your program gets no further, but the game goes on.")


class Difference(NamedTuple):
    match: Match
    site: int
    position: int
    """Of the scene."""
    since: int
    """The position of the last scene in which that aspect can be taken to be right, or else -1."""
    ours: Any
    """None if the game is over, and the program goes on."""
    theirs: Any
    """None if the program gets no further, and the game goes on."""
    ending: Message | None = None
    """What is wrong with the program's ending in that scene, if anything."""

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
    if game.is_whole and not game.is_passed:
        found += (each for match in matches for each in _wrong_ending(match, game))
    if not (first := min(found, key=order, default=None)):
        return None
    endings = (each.ending for each in found if each.position == first.position)
    return first._replace(ending=next(filter(None, endings), None))


def _wrong_value(match: Match, matches: Sequence[Match], game: Game) -> Iterator[Difference]:
    """None if it is right where else it is read, at that moment or at the end of that step.

    Two boards both count, as do a snake's body and its marks. A second number is only a copy.
    """
    if not (seen := match.course(game).difference):
        return
    least = match.record.changes / 2
    peers = [m for m in matches if m.aspect == match.aspect and m.record.changes >= least]
    itself = [m for m in peers if m.variable == match.variable or not match.aspect.is_a_layer]
    moment = {seen.position, game.moments(STEPS)[game.scenes[seen.position].step]}
    if not _where_right(itself, game) & moment:
        # Another variable that stays right tells nothing of when this one went wrong.
        steady = {m.variable for m in peers if _where_right([m], game) & moment}
        vouching = [m for m in peers if m.variable not in steady]
        since = max((at for at in _where_right(vouching, game) if at < seen.position), default=0)
        values = [state.get(match.aspect) for state in game.states[since : seen.position]]
        if values and values[0] != seen.ours:  # so the phases that leave it alone can be left out
            since += len(list(takewhile(lambda value: value == values[0], values))) - 1
        since = min(since, seen.position - 1)
        yield Difference(match, seen.site, seen.position, since, seen.ours, seen.theirs)


def _where_right(matches: Sequence[Match], game: Game) -> set[int]:
    return {seen.position for m in matches for seen in m.seen(game) if seen.ours == seen.theirs}


def _changes_after_the_end(match: Match, game: Game) -> bool:
    """For a program that passes too seldom to show how its loop should end."""
    (beat, clock, lag), ends = match.timing, game.moments(STEPS)
    if not (match.aspect.is_a_layer and match.has_the_last_step and clock == STEPS):
        return False
    later = (match.at(ends[-1], visit, game) for visit in game.visits(beat)[len(ends) - lag :])
    return any(seen and seen.ours != seen.theirs for seen in later)


def _wrong_ending(match: Match, game: Game) -> Iterator[Difference]:
    timing, usual, ends = match.timing, match.surpluses, game.moments(STEPS)
    if not (visits := list(timing.visits(game))):
        return
    (at, visit), surplus = visits[-1], timing.surplus(game)
    goes_on = surplus > max(usual) if usual else _changes_after_the_end(match, game)
    if goes_on:
        step = len(ends) - 1
    elif usual and surplus < min(usual) and game.trace.is_whole:
        step = game.scenes[at].step + (not visit.is_an_exit)  # or it began one more
    else:
        return
    if step < len(ends) and (value := game.states[ends[step]].get(match.aspect)) is not None:
        ours, theirs, words = (None, value, _GOES_ON) if goes_on else (value, None, _STOPS)
        since = ends[step - 1] if step else -1
        yield Difference(match, visit.site, ends[step], since, ours, theirs, words)
