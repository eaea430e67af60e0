"""What a marked copy prints, as values. `source/recording.py` gives the form."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

RECORD = re.compile("\2(\\d+)([^\3]*)\3")

_MOST_ELEMENTS, _BUFFERS, _LONGEST_CODE = 60, 2, 3


class Fields(tuple[Any, ...]):
    """An object's members, or the entries of a map from words."""

    names: tuple[str, ...]


@dataclass(eq=False)
class Held:
    """A variable's value, in tuples. Its parts are named by what code would put after the name."""

    value: Any

    @cached_property
    def small_parts(self) -> dict[str, Any]:
        """Whatever may be a number or a code: itself, a member, an element of a small array."""
        return dict(_small_parts("", self.value))

    @cached_property
    def large_parts(self) -> dict[str, "Held"]:
        """Whatever may be a board: itself, a member, one of a pair of buffers."""
        if not isinstance(self.value, tuple):
            return {}
        if isinstance(self.value, Fields):
            return {name: Held(each) for name, each in _named(self.value) if _depth(each)}
        buffers = _named(self.value) if len(self.value) == _BUFFERS else ()
        return {"": self} | {name: Held(each) for name, each in buffers if _depth(each) > 1}


@dataclass(eq=False)
class Visit:
    site: int
    texts: Mapping[str, str]
    """Each variable's value, as JSON."""
    is_an_exit: bool = False
    """Of a loop's head: whether the loop was left."""

    @cached_property
    def small(self) -> dict[str, Any]:
        parts = ((name, held(text).small_parts) for name, text in self.texts.items())
        return {name + path: value for name, each in parts for path, value in each.items()}

    @cached_property
    def large(self) -> dict[str, Held]:
        parts = ((name, held(text).large_parts) for name, text in self.texts.items())
        return {name + path: value for name, each in parts for path, value in each.items()}


def visits_in(output: str, sites: int) -> Iterator[Visit]:
    last: dict[str, str] = {}
    for number, fields in RECORD.findall(output):
        named = [field.partition("=") for field in fields.split("\37")[1:]]
        last |= {name: text for name, _sign, text in named if text}
        texts = {name: last.get(name, "") for name, _sign, _text in named}
        yield Visit(int(number) % sites, texts, is_an_exit=int(number) >= sites)


@lru_cache(maxsize=2**13)
def held(text: str) -> Held:
    """The value is None if the text is garbled."""
    try:
        return Held(_frozen(json.loads(text)))
    except ValueError:
        return Held(None)


def leaves(value: Any) -> list[Any]:
    if not isinstance(value, tuple):
        return [] if value is None else [value]
    if {int}.issuperset(map(type, value)):
        return list(value)
    return [leaf for each in value for leaf in leaves(each)]


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        fields = Fields(map(_frozen, value.values()))
        fields.names = tuple(value)
        return fields
    if not isinstance(value, list):
        return value
    return tuple(value if {int}.issuperset(map(type, value)) else map(_frozen, value))


def _depth(value: Any) -> int:
    return 1 + max(map(_depth, value[:2]), default=0) if isinstance(value, tuple) else 0


def _named(value: tuple[Any, ...]) -> Iterator[tuple[str, Any]]:
    if isinstance(value, Fields):
        paths = (name if name.startswith("[") else f".{name}" for name in value.names)
        return zip(paths, value, strict=True)
    return ((f"[{index}]", each) for index, each in enumerate(value))


def _small_parts(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    size = len(leaves(value))
    if 0 < size <= _LONGEST_CODE:
        yield path, value
    if isinstance(value, tuple) and (size <= _MOST_ELEMENTS or isinstance(value, Fields)):
        for name, each in _named(value):
            yield from _small_parts(path + name, each)
        if path and type(value) is tuple and value and isinstance(value[-1], int):
            yield f"{path}[-1]", value[-1]  # where a piece is, if its whole way is kept
