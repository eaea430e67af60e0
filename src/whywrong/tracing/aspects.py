"""Takes a game's `state()` apart, into things that one variable of a program may hold."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from whywrong.kit.grid import Cell, Pose
from whywrong.kit.pieces import Piece, grouped
from whywrong.kit.scenes import Scene

Layer = frozenset[tuple[Cell, tuple[Any, ...]]]
"""The cells that hold something, each with all of that in order.

For CELLS it is numbers, and a plain mark is a 1. For ARROWS it is each direction with its count.
"""
Value = int | str | Layer

ROW, COLUMN, DIRECTION, CELLS, ARROWS = "row", "column", "direction", "cells", "arrows"
_MOST_ENTRIES = 4


class Aspect(NamedTuple):
    part: str
    """Its name in `state()`."""
    facet: object = None
    """One of the five names above, an entry's key or number, or None for the whole part."""

    @property
    def is_a_layer(self) -> bool:
        return self.facet in (CELLS, ARROWS)

    @property
    def is_a_position(self) -> bool:
        return self.facet in (ROW, COLUMN, DIRECTION)


def parts_of(scene: Scene) -> Mapping[str, Any]:
    """The state by name. A last scene holds the output beside it."""
    state = scene.parts or (scene.state[0] if isinstance(scene.state, tuple) else scene.state)
    return state if isinstance(state, Mapping) else {}


def aspects_of(scene: Scene) -> dict[Aspect, Value]:
    parts = parts_of(scene)
    found = {Aspect(name, facet): v for name, part in parts.items() for facet, v in _facets(part)}
    pointing = ((token.kind, token) for token in scene.tokens if token.direction)
    for name, tokens in grouped(pointing).items():
        if isinstance(parts.get(name), Mapping):
            # Beside a label, a count is a height.
            counted = ((t.at, t.direction, 1 if t.label else t.count or 1) for t in tokens)
            found[Aspect(name, ARROWS)] = arrows(counted)
    return found


def layer(things: Iterable[tuple[Cell, int]]) -> Layer:
    """A zero counts as nothing."""
    return _sorted_by_cell(each for each in things if each[1])


def arrows(things: Iterable[tuple[Any, Any, int]]) -> Layer:
    """The layer of so many things in each cell that face each direction."""
    counts = Counter[tuple[Cell, Any]]()
    for cell, direction, count in things:
        counts[cell, direction] += count
    return _sorted_by_cell((cell, (way, count)) for (cell, way), count in (+counts).items())


def differing_cells(one: Layer, other: Layer) -> set[Cell]:
    return {cell for cell, _things in one ^ other}


def _sorted_by_cell(things: Iterable[tuple[Cell, Any]]) -> Layer:
    return frozenset((cell, tuple(sorted(each))) for cell, each in grouped(things).items())


def _facets(part: Any) -> Iterator[tuple[object, Value]]:
    if isinstance(part, int | str):
        yield None, part
    elif isinstance(part, Pose):
        yield from _facets(part.cell)
        yield DIRECTION, part.direction
    elif _is_a_cell(part):
        yield from zip((ROW, COLUMN), part, strict=True)
    elif isinstance(part, Mapping):
        yield from _facets_of_a_map(part)
    elif isinstance(part, Collection) and all(map(_is_a_cell, part)):
        yield CELLS, layer((cell, 1) for cell in set(part))


def _facets_of_a_map(part: Mapping[Any, Any]) -> Iterator[tuple[object, Value]]:
    if all(map(_is_a_cell, part)):
        yield CELLS, layer((cell, n) for cell, things in part.items() for n in _numbers(things))
        if len(part) <= _MOST_ENTRIES:  # such as the faces of a die
            yield from enumerate(part[cell] for cell in sorted(part) if isinstance(part[cell], int))
    elif all(isinstance(key, tuple) and _is_a_cell(key[0]) for key in part):
        counts = Counter[Cell]()  # of things that also have, say, a direction
        for (cell, *_more), count in part.items():
            counts[cell] += count
        yield CELLS, layer(counts.items())
    else:
        yield from ((key, value) for key, value in part.items() if isinstance(value, int | str))


def _numbers(things: Any) -> Iterator[int]:
    """A label such as `3x2` stands for two things, and one that is no number for a plain mark."""
    for thing in things if isinstance(things, tuple) else (things,):
        label, _x, times = str(thing.label if isinstance(thing, Piece) else thing).partition("x")
        yield from [int(label)] * int(times or 1) if label.lstrip("-").isdecimal() else [1]


def _is_a_cell(value: object) -> bool:
    return isinstance(value, tuple) and tuple(map(type, value)) == (int, int)
