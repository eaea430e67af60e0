"""A text under repair, and the order in which its edits are tried."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from whywrong.repair.scoring import Baseline, Score
from whywrong.source.editing import every_edit
from whywrong.source.editing.edit import Edit
from whywrong.source.editing.tree import Node, Source

_FOR_COVERAGE, _FOR_HELPING, _FOR_A_HINT, _FOR_WANTED_LOGIC = 1.5, 1, 1.5, 2.5
_FOR_THE_PHASE = 1.0
_CHEAPEST_NEW_LOGIC, _CHEAPEST_PAIR = 3.5, 5.5


class Leanings(NamedTuple):
    """What the rest of the report says of where to look."""

    lines: Collection[int] = ()
    """Those of a crash, a hang or a sanitizer's finding."""
    logic: Collection[str] = ()
    """What a named mistake lacks, as edits say what they supply."""
    phase: Collection[int] = ()
    """The lines of the phase in which a variable first left the right game."""


class Attempt:
    """Hands out its untried edits by price: their cost, less the reasons to suspect their line."""

    def __init__(
        self,
        source: Source,
        baseline: Baseline,
        leanings: Leanings,
        earlier_texts: Sequence[str] = (),
        handicap: float = 0,
    ) -> None:
        self.source, self.baseline, self.leanings = source, baseline, leanings
        self.earlier_texts = earlier_texts
        """The texts that led to this one, the original first."""
        self.handicap = handicap
        """What the edits that led here add to each price, beside another attempt's."""
        self.scored: list[tuple[Edit, Score]] = []
        """The edits that mended the lead."""
        self._discount = defaultdict(float, dict.fromkeys(leanings.phase, _FOR_THE_PHASE))
        self._discount |= dict.fromkeys(leanings.lines, _FOR_A_HINT)
        suspicion = ochiai(baseline)
        self._suspicion = {line: each / max(suspicion.values()) for line, each in suspicion.items()}
        self._untried: list[tuple[float, Edit]] = []
        self._slips = every_edit.slips(source, baseline.seen)
        self._add(self._slips)
        # These take long to make, so each kind waits until it could be the cheapest.
        self._later = [
            (0 if leanings.logic else _CHEAPEST_NEW_LOGIC, self._new_logic),
            (_CHEAPEST_PAIR, self._pairs),
        ]

    def next_price(self) -> float:
        """The price of its cheapest edit, with its handicap. It is infinite if none is left."""
        prices = [price for price, _edit_or_maker in (*self._untried[:1], *self._later[:1])]
        return self.handicap + min(prices, default=math.inf)

    def cheapest(self, count: int) -> list[Edit]:
        while self._later and self._later[0][0] <= self._price_at(count // 2):
            self._add(self._later.pop(0)[1]())
        return [edit for _price, edit in self._untried[:count]]

    def note(self, tried: Sequence[tuple[Edit, Score | None]]) -> None:
        """Takes these off the list. Where an edit helped, the line's others move up."""
        done = {id(edit) for edit, _score in tried}
        self._untried = [entry for entry in self._untried if id(entry[1]) not in done]
        scored = [(edit, score) for edit, score in tried if score]
        self.scored += scored
        gains = defaultdict[int, float](float)
        for edit, score in scored:
            more = score.value * _FOR_HELPING - self._discount[edit.line]
            gains[edit.line] = max(gains[edit.line], more)
        for line, gain in gains.items():
            self._discount[line] += gain
        self._untried = [(price - gains[edit.line], edit) for price, edit in self._untried]
        self._untried.sort(key=lambda entry: entry[0])

    def _price_at(self, place: int) -> float:
        return self._untried[place][0] if place < len(self._untried) else math.inf

    def _new_logic(self) -> list[Edit]:
        return every_edit.new_logic(self.source, self.baseline.seen, self._slips)

    def _pairs(self) -> list[Edit]:
        return every_edit.pairs(filter(self._is_reached, self._slips))

    def _add(self, edits: Sequence[Edit]) -> None:
        self._untried += [(self._price(edit), edit) for edit in edits if self._is_reached(edit)]
        self._untried.sort(key=lambda entry: entry[0])

    def _is_reached(self, edit: Edit) -> bool:
        """Whether the lead runs what it changes. What is in no statement, it may."""
        lines = (_lines_of(change.node) for change in edit.changes)
        return any(not each or each & self.baseline.lead.lines for each in lines)

    def _price(self, edit: Edit) -> float:
        lines = _lines_of(edit.changes[0].node)
        suspicion = max((self._suspicion.get(line, 0) for line in lines), default=0.7)
        wanted = _FOR_WANTED_LOGIC * (edit.supplies in self.leanings.logic)
        discount = self._discount[edit.line] + wanted
        return (
            edit.cost + self.baseline.extra_cost(edit) + _FOR_COVERAGE * (1 - suspicion) - discount
        )


def _lines_of(node: Node) -> set[int]:
    return {node.line, node.statement.line} if node.statement else set()


def ochiai(baseline: Baseline) -> dict[int, float]:
    """By line, from 0 to 1, how nearly the tests that run it are just those that fail."""
    suspicion = {}
    for line in frozenset().union(*(test.lines for test in baseline.failing)):
        failed = sum(line in test.lines for test in baseline.failing)
        passed = sum(line in test.lines for test in baseline.passing)
        suspicion[line] = failed / math.sqrt(len(baseline.failing) * (failed + passed))
    return suspicion
