"""A variable that is taken to hold an aspect of the game, and how the two compare on an input."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from whywrong.tracing.aspects import Aspect
from whywrong.tracing.decoders import Decoder
from whywrong.tracing.games import Game
from whywrong.tracing.timing import Timing
from whywrong.tracing.visits import Visit


class Seen(NamedTuple):
    position: int
    """Of the scene."""
    site: int
    ours: Any
    theirs: Any


class Course(NamedTuple):
    changes: int
    """How many of the aspect's changes it followed, less those to an empty board: any may be so."""
    last_right: Any
    difference: Seen | None


class Record(NamedTuple):
    """How a match fared in all the games."""

    changes: int = 0
    begun: int = 0
    """In how many it followed a change."""
    clean: int = 0
    """In how many of those it never differed."""
    differing: int = 0
    is_confirmed: bool = False
    """By several clean games that the program passed."""
    strays: bool = False
    """Whether it differed in a game that the program passed."""
    is_the_input: bool = False

    @property
    def share_that_is_clean(self) -> float:
        return self.clean / (self.clean + self.differing or 1)


@dataclass(frozen=True, eq=False)
class Match:
    aspect: Aspect
    variable: str
    """As code would name it, such as `shark.x` or `dice[5]`."""
    timing: Timing
    decoder: Decoder
    has_the_start: bool = False
    has_the_last_step: bool = True
    """A loop that is left half-way through a step does not."""
    surpluses: frozenset[int] = frozenset()
    """Its timing's, on the passed inputs, if they are enough to tell how the loop ends."""
    record: Record = field(default_factory=Record)

    def ending_as_in(self, passed: Game) -> "Match":
        """The match that expects the loop to end just as it did in that game."""
        if not (self.surpluses and passed.is_whole):
            return self
        return replace(self, surpluses=frozenset([self.timing.surplus(passed)]))

    def at(self, position: int, visit: Visit, game: Game) -> Seen | None:
        """Both values, if there are both."""
        is_a_layer, ours = self.aspect.is_a_layer, game.states[position].get(self.aspect)
        value = (visit.large if is_a_layer else visit.small).get(self.variable)
        if value is None or ours is None:
            return None
        theirs = self.decoder.of(value, game.frame(self.aspect.part) if is_a_layer else None)
        return None if theirs is None else Seen(position, visit.site, ours, theirs)

    def seen(self, game: Game) -> Iterator[Seen]:
        """Both values, at each moment at which they can be compared."""
        last_step = game.scenes[-1].step
        if self.surpluses and game.trace.is_whole:  # its own last step may come earlier
            last_step += min(0, self.timing.surplus(game) - min(self.surpluses))
        for at, visit in self.timing.visits(game):
            if at and not self.has_the_last_step and game.scenes[at].step >= last_step:
                return
            if (at or self.has_the_start) and (seen := self.at(at, visit, game)):
                yield seen

    def course(self, game: Game) -> Course:
        """How it goes until it first differs."""
        changes, before = 0, game.states[0].get(self.aspect)
        for seen in self.seen(game):
            if seen.ours != seen.theirs:
                return Course(changes, before, seen)
            changes, before = changes + (seen.ours not in (before, frozenset())), seen.ours
        return Course(changes, before, None)
