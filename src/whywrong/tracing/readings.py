"""Finds how a variable holds a layer, from values of both that may belong to the same moments."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from whywrong.tracing.aspects import Layer
from whywrong.tracing.decoders import Frame, InOrder, Placement, Reading
from whywrong.tracing.picks import ROW_AFTER_ROW, Pick, picked, picks_for
from whywrong.tracing.visits import Held

_SEARCHED, _LEAST_GAMES, _MOST_TIED, _LEAST_CELLS = 4, 3, 3, 3
_SIGNS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_PADDINGS = ((0, 0), (1, 1), (0, 1), (1, 0), (2, 2))


class Sample(NamedTuple):
    """Of one game."""

    values: Collection[Held]
    wanted: set[Layer]
    frame: Frame


def readings(samples: Sequence[Sample]) -> list[Reading | InOrder]:
    """Those that give the most of the wanted layers, in three games or more. Plainest first."""
    searched = samples[:_SEARCHED]
    values = [value for sample in searched for value in sample.values]
    found = Counter(
        reading
        for pick in picks_for(values, max(sample.frame.reach for sample in searched))
        for sample in searched
        for reading in dict.fromkeys(_fitting(pick, sample))
    )
    often: list[Reading | InOrder] = [reading for reading, games in found.items() if games > 1]
    if any(len(wanted) >= _LEAST_CELLS for sample in samples for wanted in sample.wanted):
        often.append(InOrder())
    given = {way: [each for sample in samples if (each := _given(way, sample))] for way in often}
    # A start that all games share counts once, since chance may give it in them all.
    totals = {way: len(set().union(*of)) for way, of in given.items() if len(of) >= _LEAST_GAMES}
    best = max(totals.values(), default=0)
    return [way for way, total in totals.items() if total == best][:_MOST_TIED]


def _given(way: Reading | InOrder, sample: Sample) -> set[Layer]:
    return sample.wanted & {way.of(value, sample.frame) for value in sample.values}


def _fitting(pick: Pick, sample: Sample) -> Iterator[Reading]:
    frame = sample.frame
    for value in sample.values:
        theirs = picked(value, pick, frame.reach)
        numbers = {each for _cell, each in theirs}
        for wanted in sample.wanted:
            if len(theirs) >= len(wanted) and all(each in numbers for _cell, each in wanted):
                ways = (Reading(pick, each) for each in _placements(pick, theirs, wanted, frame))
                yield from (way for way in ways if way.of(value, frame) == wanted)


def _placements(pick: Pick, theirs: Layer, wanted: Layer, frame: Frame) -> Iterator[Placement]:
    """The usual ones, and then any that puts the first cell of one on the first of the other."""
    first = frame.board.first
    if pick.shape == ROW_AFTER_ROW:
        yield from (Placement(shift=(0, first - padding)) for padding in (0, 1))
        return
    (row, column), numbers = min(wanted)
    shifts = [(0, 0), *((first - down, first - right) for down, right in _PADDINGS)]
    for is_transposed, (down, right) in product((False, True), dict.fromkeys(shifts)):
        i, j = row - down, column - right
        if ((j, i) if is_transposed else (i, j), numbers) in theirs:
            yield Placement(is_transposed, shift=(down, right))
    if len(theirs) == len(wanted) >= _LEAST_CELLS:
        for turned in (Placement(*each) for each in product((False, True), _SIGNS)):
            (i, j), there = min((turned.of(at, frame.board), each) for at, each in theirs)
            yield from [turned._replace(shift=(row - i, column - j))] * (there == numbers)
