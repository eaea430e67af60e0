"""Pairs a program's visits with the game's scenes, by counting both."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product
from typing import NamedTuple

from whywrong.tracing.games import STEPS, Beat, Clock, Game, trusted
from whywrong.tracing.visits import Visit

MOST_VISITS_A_STEP = 5
"""As for a loop that spends a turn on each direction that it tries."""

_LEAST_IN_TIME, _SURPLUSES = 0.7, range(-2, 2)
_MOST_NUMBERS, _MOST_PAIRS = 12, 3


class Timing(NamedTuple):
    beat: Beat
    clock: Clock
    lag: int = 0
    """1 if its first visit comes after the start, and else 0."""

    def visits(self, game: Game) -> Iterator[tuple[int, Visit]]:
        """Each visit, after the position of its scene."""
        return zip(game.moments(self.clock)[self.lag :], game.visits(self.beat), strict=False)

    def surplus(self, game: Game) -> int:
        """How many more visits there are than moments."""
        return len(game.visits(self.beat)) - len(game.moments(self.clock))

    def keeps_time(self, games: Sequence[Game]) -> bool:
        in_time = sum(self.surplus(game) in _SURPLUSES for game in games)
        return in_time >= _LEAST_IN_TIME * len(games)


def by_site(games: Sequence[Game]) -> list[Timing]:
    """Those of the sites that are passed about once for each moment of a clock.

    Later phases come first, so that a tie never puts a difference too early.
    """
    games = trusted(games)
    phases = dict.fromkeys(s.phase.id for game in games for s in game.scenes[::-1] if s.phase)
    clocks = [STEPS, *map(Clock, phases), *[Clock(is_of_every_scene=True)] * (len(phases) > 1)]
    every = (Timing(site, clock) for clock, site in product(clocks, _sites(games)))
    return [each._replace(lag=lag) for each in every if each.keeps_time(games) for lag in (0, 1)]


def by_position(games: Sequence[Game]) -> list[Timing]:
    """For a program with no loop of steps: pairs of numbers, of which one changes in each step."""
    games = trusted(games)
    visits = [visit for game in games for visit in game.trace.visits]
    names = dict.fromkeys(name for visit in visits for name in visit.texts if name in visit.small)
    moving = (name for name in names if sum(len(g.visits((name, name))) > 2 for g in games) > 1)
    every = (Timing(pair, STEPS) for pair in combinations(islice(moving, _MOST_NUMBERS), 2))
    fitting = [each for each in every if each.keeps_time(games)]
    fitting.sort(key=lambda timing: len({timing.surplus(game) for game in games}))
    return [each._replace(lag=lag) for each in fitting[:_MOST_PAIRS] for lag in (0, 1)]


def seldom_visited(games: Sequence[Game]) -> set[int]:
    """The sites that no game passes more than a few times a step."""
    return {
        site
        for site in _sites(games)
        if all(len(g.visits(site)) <= MOST_VISITS_A_STEP * len(g.moments(STEPS)) for g in games)
    }


def _sites(games: Sequence[Game]) -> list[int]:
    return sorted({site for game in games for site in game.by_site})
