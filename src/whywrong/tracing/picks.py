"""What a recorded variable has in each cell, by the program's own indices."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import isfinite
from typing import Any, NamedTuple

from whywrong.kit.grid import Cell
from whywrong.kit.pieces import grouped
from whywrong.tracing.aspects import Layer, layer
from whywrong.tracing.visits import Fields, Held, leaves

Thing = tuple[Any, ...]
"""One thing in a cell, as the numbers in its fields."""
Contents = Sequence[tuple[Cell, Sequence[Thing]]]

GRID, ROW_AFTER_ROW, BY_CELL = -1, -2, -3
_MOST_FIELDS, _MOST_FIELDS_WITH_CODES, _MOST_CODES = 7, 2, 4


class Pick(NamedTuple):
    """Where a variable keeps its cells, and what to take from the things in each."""

    shape: int
    """One of the three above or, for a list of things, the field before which the row stands."""
    way: str
    field: int = 0
    number: int = 0
    flag: tuple[int, int] | None = None
    """The field that tells whether a listed thing is still there, and its value if so."""

    def things(self, held: Held, reach: int) -> Contents:
        """What is in each cell. Of a grid, only so many rows and columns."""
        contents = _contents(held, self.shape, reach)
        if not (flag := self.flag):
            return contents
        at, there = flag
        return [(cell, [t for t in each if t[at : at + 1] == (there,)]) for cell, each in contents]

    def numbers(self, things: Sequence[Thing]) -> Iterable[int]:
        fields = [thing[self.field] for thing in things if self.field < len(thing)]
        match self.way:
            case "as it is":
                return fields
            case "plus":  # what is then below zero is some code for a wall or a gap
                return [max(0, field + self.number) for field in fields]
            case "except":
                return [field for field in fields if 0 < field != self.number]
            case "is":
                return [int(self.number in fields)]
            case "is not":
                return [int(any(field != self.number for field in fields))]
            case "total":
                return [sum(fields)]
            case "every field":
                return [max(0, field + self.number) for thing in things for field in thing]
            case "so many of each":
                return [thing[0] for thing in things for _each in range(int(min(thing[-1], 999)))]
            case "sum":
                return [sum(map(sum, things))]
            case "fields":
                return [sum(map(len, things))]
            case "things":
                return [len(things)]
        return [int(bool(things))]


@lru_cache(maxsize=2**14)
def picked(held: Held, pick: Pick, reach: int) -> Layer:
    contents = pick.things(held, reach)
    if contents and pick == Pick(GRID, "is"):  # a record leaves out the zeros at an array's end
        missing = set(product(range(reach), range(reach))) - dict(contents).keys()
        contents = [*contents, *((cell, [(0,)]) for cell in missing)]
    return layer((cell, number) for cell, things in contents for number in pick.numbers(things))


def picks_for(samples: Sequence[Held], reach: int) -> Iterator[Pick]:
    """Those that may suit a variable with such values, the plainest first."""
    for shape in (GRID, BY_CELL, *range(_MOST_FIELDS - 1), ROW_AFTER_ROW):
        contents = (each for held in samples for each in _contents(held, shape, reach))
        if things := [thing for _cell, each in contents for thing in each]:
            yield from _picks_of_listed(shape, things) if shape >= 0 else _picks(shape, things)


def _picks(shape: int, things: Sequence[Thing]) -> Iterator[Pick]:
    if (width := max(map(len, things))) == 1:
        yield Pick(shape, "as it is")
    for field, shift in product(range(min(width, _MOST_FIELDS)), (0, 1, -1)):
        yield Pick(shape, "plus", field, shift)
    for field in range(width) if width <= _MOST_FIELDS_WITH_CODES else ():
        codes = Counter(thing[field] for thing in things if field < len(thing))
        usual = dict(codes.most_common(_MOST_CODES)) | {0: 0}
        yield from (Pick(shape, way, field, code) for way in ("is", "is not") for code in usual)
    yield from (Pick(shape, way) for way in ("any", "things"))
    if width == 1:  # a piece may be marked on a board of numbers
        yield Pick(shape, "except", number=max(things)[0])
    else:
        yield from (Pick(shape, way) for way in ("sum", "fields", "so many of each"))
        yield from (Pick(shape, "every field", number=shift) for shift in (0, 1))
        yield from (Pick(shape, "total", field) for field in range(min(width, _MOST_FIELDS)))


def _picks_of_listed(shape: int, things: Sequence[Thing]) -> Iterator[Pick]:
    fields = [at for at in range(max(map(len, things))) if at not in (shape, shape + 1)]
    flags = [at for at in fields[:-1] if {t[at : at + 1] for t in things} == {(0,), (1,)}]
    for flag in (None, *product(flags, (0, 1))):
        yield from (Pick(shape, way, flag=flag) for way in ("any", "things"))
        yield from (Pick(shape, "plus", at, shift, flag) for at in fields for shift in (0, 1))
        yield from (Pick(shape, "total", at, flag=flag) for at in fields[:-1])


@lru_cache(maxsize=2**13)
def _contents(held: Held, shape: int, reach: int) -> Contents:
    """Nothing, if the value has another shape."""
    items = held.value
    if shape == ROW_AFTER_ROW:
        return [((0, at), _things(entry)) for at, entry in enumerate(items[: reach * reach])]
    if not all(isinstance(item, tuple | str) for item in items if item):
        return []
    if shape == GRID:
        rows = enumerate(_row(item)[:reach] for item in items[:reach])
        return [((i, j), _things(entry)) for i, row in rows for j, entry in enumerate(row)]
    if shape == BY_CELL:
        pairs = [(_fields(item[0]), item[1]) for item in items if item and len(item) == 2]
        return [((key[0], key[1]), _things(entry)) for key, entry in pairs if len(key) == 2]
    if any(len(leaves(item)) > _MOST_FIELDS for item in items):
        return []
    # Its place in the list may be a thing's number, so that comes as a last field.
    things = ((*_fields(item), index) for index, item in enumerate(items))
    placed = (((t[shape], t[shape + 1]), t) for t in things if len(t) > shape + 2)
    return list(grouped(placed).items())


def _row(item: Any) -> Sequence[Any]:
    """An object, such as a gear, may have its row as a member."""
    arrays = (each for each in item if isinstance(each, tuple)) if type(item) is Fields else ()
    return next(iter(arrays), item or ())


def _things(entry: Any) -> list[Thing]:
    if type(entry) is int:
        return [(entry,)]
    is_a_list = type(entry) is tuple and all(isinstance(each, tuple) for each in entry)
    return list(filter(None, map(_fields, entry if is_a_list else [entry])))


def _fields(item: Any) -> Thing:
    return tuple(leaf if type(leaf) is int else _number(leaf) for leaf in leaves(item))


def _number(leaf: str | float) -> float:
    """A fraction stays one, since it may be the very fault."""
    if isinstance(leaf, str):
        return int(leaf) if leaf.isdecimal() else ord(leaf[:1] or "\0")
    if not isfinite(leaf):
        return 0
    return leaf if leaf % 1 else int(leaf)
