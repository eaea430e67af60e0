"""A game on an input beside a program's trace of it."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from whywrong.kit.boards import Grid
from whywrong.kit.grid import Matrix
from whywrong.kit.pieces import grouped
from whywrong.kit.scenes import Scene
from whywrong.tracing.aspects import Aspect, Value, aspects_of, parts_of
from whywrong.tracing.decoders import Frame
from whywrong.tracing.played import Played
from whywrong.tracing.recorder import Trace
from whywrong.tracing.visits import Visit

Beat = int | tuple[str, str]
"""Which visits to count: those to a site, or those at which a pair of numbers has changed."""

_ENOUGH_PASSED = 4


class Clock(NamedTuple):
    """Which scenes to count: the ends of steps, unless it says more."""

    phase: str | None = None
    is_of_every_scene: bool = False

    def moments(self, scenes: Sequence[Scene]) -> list[int]:
        """Those scenes' positions, after that of the start."""
        if self.phase or self.is_of_every_scene:
            ids = (scene.phase and scene.phase.id for scene in scenes)
            return [at for at, id in enumerate(ids) if not at or self.phase in (id, None)]
        return list({scene.step: at for at, scene in enumerate(scenes)}.values())


STEPS = Clock()


class Game:
    def __init__(self, played: Played, board: object, trace: Trace) -> None:
        self.scenes, self.trace = played.scenes, trace
        self.is_passed, self.is_whole = played.is_passed, played.is_whole
        board = Matrix(board.side, board.side) if isinstance(board, Grid) else board
        self.board = board if isinstance(board, Matrix) else None
        self.moments = cache(lambda clock: clock.moments(played.scenes))
        self.visits, self.frame = cache(self._visits), cache(self._frame)

    @cached_property
    def states(self) -> list[dict[Aspect, Value]]:
        return list(map(aspects_of, self.scenes))

    @cached_property
    def by_site(self) -> dict[int, list[Visit]]:
        return grouped((visit.site, visit) for visit in self.trace.visits)

    def _visits(self, beat: Beat) -> list[Visit]:
        if isinstance(beat, int):
            return self.by_site.get(beat, [])
        visits = (visit for visit in self.trace.visits if visit.small.keys() >= set(beat))
        runs = groupby(visits, key=lambda visit: [visit.small[name] for name in beat])
        return [next(run) for _values, run in runs]

    def _frame(self, part: str) -> Frame | None:
        states = (parts_of(scene).get(part) for scene in self.scenes)
        fullest = max((each for each in states if isinstance(each, Mapping)), key=len, default=())
        return self.board and Frame(self.board, list(fullest))


def trusted(games: Sequence[Game]) -> Sequence[Game]:
    """Those that the program passes. One that is nearly always wrong leaves only early steps."""
    passed = [game for game in games if game.is_passed]
    return passed if len(passed) >= _ENOUGH_PASSED else games
