"""The 4x4 grid, and the ways across it."""

from functools import cache
from itertools import accumulate, product

Cell = tuple[int, int]
Path = tuple[Cell, ...]
"""The cells that the shark steps into."""

CELLS = frozenset(product(range(1, 5), range(1, 5)))
FISH_STEPS = dict(
    enumerate([(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)], start=1)
)
SHARK_STEPS = {"U": (-1, 0), "L": (0, -1), "D": (1, 0), "R": (0, 1)}
ANTICLOCKWISE = {first: [(first - 1 - turns) % 8 + 1 for turns in range(8)] for first in FISH_STEPS}


def moved(cell: Cell, step: tuple[int, int]) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def walk(start: Cell, letters: str) -> Path:
    return tuple(accumulate(map(SHARK_STEPS.__getitem__, letters), moved, initial=start))[1:]


@cache
def walks(start: Cell, order: str) -> dict[str, Path]:
    """All 64 walks of three steps, on the grid or off it, in dictionary order."""
    return {word: walk(start, word) for word in map("".join, product(order, repeat=3))}


@cache
def paths_from(start: Cell, order: str) -> list[Path]:
    return [path for path in walks(start, order).values() if CELLS.issuperset(path)]
