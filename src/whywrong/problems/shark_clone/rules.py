"""The rules of Wizard Shark and Duplication."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from whywrong.problems.shark_clone.grid import (
    ANTICLOCKWISE,
    CELLS,
    FISH_STEPS,
    Cell,
    Path,
    moved,
    paths_from,
)

Fish = tuple[Cell, int]
"""A cell and a direction."""
School = dict[Fish, int]
"""How many fish there are of each kind. There may be millions, but only 128 kinds."""
Census = Mapping[Cell, int]

SMELL_ROUNDS = 3
"""The round in which a smell is left, and the two in which it blocks."""


class Case(NamedTuple):
    rounds: int
    fish: tuple[Fish, ...]
    shark: Cell


class Rules:
    _tries: ClassVar[dict[Fish, Sequence[Fish]]] = {}
    """They depend on the rules alone, so each class keeps a table."""

    def __init_subclass__(cls) -> None:
        cls._tries = {}

    def __init__(self, case: Case) -> None:
        self.rounds = case.rounds
        self.school = self.release(case.fish)
        self.shark = case.shark
        self.smell: dict[Cell, int] = {}  # the rounds that it has left
        self.path: Path = ()
        self.eaten = 0
        self.open_cells: Container[Cell] = ()

    def answer(self) -> str:
        for _ in self.play():
            pass
        return f"{self.count()}\n"

    def play(self) -> Iterator[None]:
        """Pauses after each round."""
        for _ in range(self.rounds):
            self.play_round()
            yield

    def play_round(self) -> None:
        for _ in self.phases():
            pass

    def phases(self) -> Iterator[str]:
        """Plays one round, and pauses after each phase."""
        self.look_around()
        copies = self.record()
        yield "record"
        self.swim()
        yield "swim"
        self.path = self.choose_path(self.census())
        self.hunt(self.path)
        yield "hunt"
        self.fade_smell()
        yield "fade"
        self.add(copies)
        yield "copy"

    def release(self, fish: Iterable[Fish]) -> School:
        return dict(Counter(fish))

    def record(self) -> School:
        return dict(self.school)

    def swim(self) -> None:
        school: School = defaultdict(int)
        for fish, count in self.school.items():
            school[self.step(fish) or self.stay(fish)] += count
        self.school = school

    def look_around(self) -> None:
        """Neither the shark nor the smell changes while the fish swim."""
        self.open_cells = set(filter(self.is_open, CELLS))

    def step(self, fish: Fish) -> Fish | None:
        for step in self._tries.get(fish) or self.tries(fish):
            if step[0] in self.open_cells:
                return step
        return None

    def tries(self, fish: Fish) -> Sequence[Fish]:
        """The steps on the grid that a fish tries in turn."""
        cell, facing = fish
        steps = ((self.neighbour(cell, way), way) for way in self.directions(facing))
        self._tries[fish] = [step for step in steps if step[0] in CELLS]
        return self._tries[fish]

    def stay(self, fish: Fish) -> Fish:
        return fish

    def directions(self, facing: int) -> Sequence[int]:
        return ANTICLOCKWISE[facing]

    def neighbour(self, cell: Cell, direction: int) -> Cell:
        return moved(cell, FISH_STEPS[direction])

    def is_open(self, cell: Cell) -> bool:
        return not self.has_shark(cell) and not self.has_smell(cell)

    def has_shark(self, cell: Cell) -> bool:
        return cell == self.shark

    def has_smell(self, cell: Cell) -> bool:
        return cell in self.smell

    def census(self) -> Census:
        census: dict[Cell, int] = defaultdict(int)
        for (cell, _), count in self.school.items():
            census[cell] += count
        return census

    def choose_path(self, census: Census) -> Path:
        best: Path = ()
        most = -1
        for path in self.paths():
            if (catch := self.catch(path, census)) > most:
                best, most = path, catch
        return best

    def paths(self) -> Sequence[Path]:
        return paths_from(self.shark, self.step_order())

    def step_order(self) -> str:
        return "ULDR"

    def catch(self, path: Path, census: Census) -> int:
        catch = 0
        for cell in set(path):  # in CPython 3.11, twice as fast as sum()
            catch += census[cell]
        return catch

    def hunt(self, path: Path) -> None:
        self.eaten = 0
        for cell in path:
            self.shark = cell
            if self.eat(cell):
                self.leave_smell(cell)

    def eat(self, cell: Cell) -> int:
        eaten = sum([self.school.pop((cell, direction), 0) for direction in FISH_STEPS])
        self.eaten += eaten
        return eaten

    def leave_smell(self, cell: Cell) -> None:
        self.smell[cell] = self.fresh_smell()

    def fresh_smell(self) -> int:
        return SMELL_ROUNDS

    def fade_smell(self) -> None:
        self.smell = {cell: left - 1 for cell, left in self.smell.items() if left > 1}

    def add(self, copies: School) -> None:
        for fish, count in copies.items():
            self.school[fish] = self.school.get(fish, 0) + count

    def count(self) -> int:
        return sum(self.school.values())
