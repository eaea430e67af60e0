"""A game's steps as data, for whatever shows or compares them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

from whywrong.kit.boards import Board, Look
from whywrong.kit.game import Event, Game, Phase
from whywrong.results import Place
from whywrong.results import Token as Token
from whywrong.text.messages import Message, _


@dataclass(frozen=True, kw_only=True, slots=True)
class Scene:
    """The game just after a step, or after one phase of it. Step 0 is the start."""

    step: int
    phase: Phase | None = None
    events: Sequence[Event]
    tokens: Sequence[Token]
    path: Sequence[Place] = ()
    """The way that something just went, from where it set out."""
    focus: Place | None = None
    """What to keep in sight on a large board."""
    changed: Collection[Place] = ()
    """The places that hold something else than in the scene before."""
    notes: Sequence[Message] = ()
    """What the board does not show, such as the score."""
    totals: Mapping[str, int] = field(default_factory=dict)
    state: object
    """What two games must share to be the same so far."""
    parts: Mapping[str, Any] | None = None
    """The game's `state()`, unless `state` is that or begins with it."""


@dataclass(frozen=True, kw_only=True)
class View:
    """How a problem shows its games."""

    step_name: Message
    board: Callable[[Any], Board]
    """The board of an input."""
    looks: Mapping[str, Look]
    """By the kind of token."""
    scenes: Callable[[Any], Iterable[Scene]]
    pair: Callable[[Any, Any], tuple[Iterable[Scene], Iterable[Scene]]] | None = None
    """The right game and a mistaken one, if their own scenes are not to be compared."""


class Parting(NamedTuple):
    """Where a mistaken game first leaves the right one."""

    right: Scene
    mistaken: Scene

    @property
    def later(self) -> Scene:
        """One game may be over already."""
        return max(self, key=lambda scene: scene.step)

    @property
    def step(self) -> int:
        return self.later.step


def snapshot(game: Game) -> dict[str, Any]:
    """The game's state, as it stays while the game goes on."""
    return {name: copy(part) for name, part in game.state().items()}


def steps(scenes: Iterable[Scene]) -> Iterator[list[Scene]]:
    """Each step's scenes: one, or one for each phase."""
    return (list(phases) for _step, phases in groupby(scenes, key=lambda scene: scene.step))


def first_parting(right: Iterable[Scene], mistaken: Iterable[Scene]) -> Parting | None:
    """In the first step after which the states differ, the first phase after which they do."""
    pairs = zip_longest(steps(right), steps(mistaken))
    before = next(pairs)
    for ours, theirs in pairs:
        if ours is None or theirs is None:
            return Parting((ours or _over(before[0]))[0], (theirs or _over(before[1]))[0])
        if ours[-1].state != theirs[-1].state:
            phases = (Parting(a, b) for a, b in zip(ours, theirs, strict=False))
            differing = (each for each in phases if each.right.state != each.mistaken.state)
            return next(differing, Parting(ours[-1], theirs[-1]))
        before = ours, theirs
    return None


ALREADY_OVER = _("The game is already over.")


def _over(last_step: list[Scene]) -> list[Scene]:
    return [replace(last_step[-1], events=[Event(ALREADY_OVER)], path=(), changed=())]
