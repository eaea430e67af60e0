"""The rules of Snake."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

Cell = tuple[int, int]
Heading = str

START = (1, 1)
STEP = {"right": (0, 1), "down": (1, 0), "left": (0, -1), "up": (-1, 0)}
TURNED = {
    "D": {"right": "down", "down": "left", "left": "up", "up": "right"},
    "L": {"right": "up", "up": "left", "left": "down", "down": "right"},
}


class Turn(NamedTuple):
    second: int
    letter: str


class Case(NamedTuple):
    side: int
    apples: tuple[Cell, ...]
    turns: tuple[Turn, ...]


def beside(cell: Cell, heading: Heading) -> Cell:
    down, right = STEP[heading]
    return cell[0] + down, cell[1] + right


class Rules:
    def __init__(self, case: Case) -> None:
        self.side = case.side
        self.apples = self.place_apples(case.apples)
        self.turns = self.schedule(case.turns)
        self.second = 0
        self.over = False
        self.head = START
        self.body = deque([START])  # from the tail to the head
        self.covered = {START}
        self.heading = "right"
        self.set_off()

    def answer(self) -> str:
        while not self.over:
            self.tick()
        return f"{self.clock()}\n"

    def play(self) -> Iterator[None]:
        """Pauses after each second."""
        while not self.over:
            self.tick()
            yield

    def tick(self) -> None:
        self.second += 1
        cell = self.ahead()
        if self.is_wall(cell) or self.is_body(cell):
            self.over = True
            return
        self.extend(cell)
        if cell in self.apples:
            self.eat(cell)
        else:
            self.free_tail()
        self.turn_if_due()

    def place_apples(self, apples: tuple[Cell, ...]) -> set[Cell]:
        return set(apples)

    def schedule(self, turns: tuple[Turn, ...]) -> dict[int, str]:
        return dict(turns)

    def set_off(self) -> None:
        self.turn_if_due()

    def ahead(self) -> Cell:
        return beside(self.head, self.heading)

    def is_wall(self, cell: Cell) -> bool:
        return not (1 <= cell[0] <= self.side and 1 <= cell[1] <= self.side)

    def is_body(self, cell: Cell) -> bool:
        return cell in self.covered

    def extend(self, cell: Cell) -> None:
        self.head = cell
        self.body.append(cell)
        self.covered.add(cell)

    def eat(self, cell: Cell) -> None:
        self.apples.remove(cell)

    def free_tail(self) -> None:
        self.covered.discard(self.body.popleft())

    def turn_if_due(self) -> None:
        if self.second in self.turns:
            self.heading = self.turned(self.turns[self.second])

    def turned(self, letter: str) -> Heading:
        return TURNED[letter][self.heading]

    def clock(self) -> int:
        return self.second
