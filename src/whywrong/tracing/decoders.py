"""The ways in which a variable may hold an aspect of the game. Each turns one into the other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from whywrong.kit.grid import Cell, Matrix
from whywrong.tracing.aspects import Layer, Value, arrows
from whywrong.tracing.picks import ROW_AFTER_ROW, Pick, Thing, picked
from whywrong.tracing.visits import Held, leaves

_WIDEST_PADDING = 4


@dataclass(eq=False)
class Frame:
    """Where a layer of one game lies."""

    board: Matrix
    order: Sequence[Cell]
    """Its cells as the game lists them, which may be along a spiral."""

    @property
    def reach(self) -> int:
        """How many of an array's rows and columns may stand for the board."""
        rows, columns, first = self.board
        return first + max(rows, columns) + _WIDEST_PADDING


class Decoder(Protocol):
    def of(self, value: Any, frame: Any) -> Value | None:
        """The value in the game's terms, or None if that cannot be told."""


class Shifted(NamedTuple):
    """A number, which may count from 0 where the game counts from 1."""

    by: int

    def of(self, value: Any, frame: object) -> Value | None:
        return value + self.by if isinstance(value, int) else None


class Coded(NamedTuple):
    """A code of the program's own, as for the directions."""

    meanings: Mapping[Any, Value]

    def of(self, value: Any, frame: object) -> Value | None:
        return self.meanings.get(value)


class Placement(NamedTuple):
    """How a program's indices become a cell: swapped, then mirrored, and then moved."""

    is_transposed: bool = False
    signs: Cell = (1, 1)
    shift: Cell = (0, 0)

    @property
    def is_usual(self) -> bool:
        return self.signs == (1, 1) and self.shift[0] == self.shift[1]

    def of(self, indices: Cell, board: Matrix) -> Cell:
        """A mirrored index counts from the board's far edge, so that it suits any size."""
        i, j = indices[::-1] if self.is_transposed else indices
        row = i if self.signs[0] > 0 else board.rows - i
        column = j if self.signs[1] > 0 else board.columns - j
        return row + self.shift[0], column + self.shift[1]


class Reading(NamedTuple):
    """A board, of which what lies outside the game's is padding."""

    pick: Pick
    placement: Placement

    def of(self, value: Held, frame: Frame) -> Layer:
        return _placed(self, value, frame)

    def cell(self, indices: Cell, board: Matrix) -> Cell:
        if self.pick.shape != ROW_AFTER_ROW:
            return self.placement.of(indices, board)
        row, column = divmod(self.placement.of(indices, board)[1] - board.first, board.columns)
        return row + board.first, column + board.first


@lru_cache(maxsize=2**13)
def _placed(reading: Reading, value: Held, frame: Frame) -> Layer:
    board, found = frame.board, picked(value, reading.pick, frame.reach)
    placed = ((reading.cell(indices, board), numbers) for indices, numbers in found)
    return frozenset(each for each in placed if board.has(each[0]))


class InOrder(NamedTuple):
    """Only the numbers, one after another."""

    def of(self, value: Held, frame: Frame) -> Layer:
        numbers = ((leaf,) for leaf in leaves(value.value) if isinstance(leaf, int) and leaf > 0)
        return frozenset(zip(frame.order, numbers, strict=False))


class Pointing(NamedTuple):
    """The directions of the things that a reading finds."""

    reading: Reading
    field: int
    meanings: Mapping[int, str] | None = None
    """Without them it gives the program's own codes."""

    def of(self, value: Held, frame: Frame) -> Layer | None:
        reading, board = self.reading, frame.board
        found = [
            (cell, code if self.meanings is None else self.meanings.get(code), count)
            for indices, things in reading.pick.things(value, frame.reach)
            if things and board.has(cell := reading.cell(indices, board))
            for thing in things
            for code, count in self._counted(thing)
            if count > 0
        ]
        return None if any(way is None for _cell, way, _count in found) else arrows(found)

    def _counted(self, thing: Thing) -> Iterator[tuple[int, int]]:
        pick = self.reading.pick
        if pick.way == "sum":  # a count for each direction
            yield from enumerate(thing)
        elif pick.way == "fields":  # a list of directions
            yield from ((code, 1) for code in thing)
        elif self.field < len(thing):
            count = sum(pick.numbers([thing]))
            yield thing[self.field], count if pick.way == "total" else count > 0
