"""The shark's rounds, as scenes: one for each of a round's five phases."""

from collections.abc import Iterable, Iterator, Mapping

from whywrong.kit import _, listed
from whywrong.kit.boards import Grid, Look, Shape
from whywrong.kit.game import Event, Phase
from whywrong.kit.grid import Cell, named
from whywrong.kit.scenes import Scene, Token, View, snapshot
from whywrong.problems.shark_clone.grid import DIRECTIONS
from whywrong.problems.shark_clone.rules import FADED, HUNTED, Rules


def scenes(game: Rules) -> Iterator[Scene]:
    left_in: dict[Cell, int] = {}
    yield _scene(game, 0, None, [Event(_("The fish and the shark are placed."))], left_in)
    for step in game.steps():
        start, smell, count = game.shark, dict(game.smell), game.output()
        for event in game.phases():
            fresh = [cell for cell, left in game.smell.items() if left > smell.get(cell, 0)]
            left_in = {
                cell: step if cell in fresh else left_in.get(cell, step) for cell in game.smell
            }
            gone = smell.keys() - game.smell.keys()
            events = list(_events(game, event, start, fresh, gone, game.output() - count))
            path = (start, *game.path) if event is HUNTED else ()
            yield _scene(game, step, event.phase, events, left_in, path)
            smell, count = dict(game.smell), game.output()


def _events(
    game: Rules, event: Event, start: Cell, fresh: list[Cell], gone: set[Cell], added: int
) -> Iterator[Event]:
    """The game's event with its values filled in, and what else the phase did."""
    path = " > ".join(map(named, (start, *game.path)))
    words = _("No smell is old enough to go.") if event is FADED and not gone else event.words
    yield event._replace(words=words(path=path, cells=_listed(gone), count=added))
    if event is HUNTED:
        yield Event(_("It eats {eaten:,}.", eaten=game.eaten), Rules.hunt)
        if fresh:
            yield Event(_("Smell is left on {cells}.", cells=_listed(fresh)), Rules.leave_smell)


def _scene(
    game: Rules,
    step: int,
    phase: Phase | None,
    events: list[Event],
    smell_left_in: Mapping[Cell, int],
    path: tuple[Cell, ...] = (),
) -> Scene:
    tokens = (
        *(Token("smell", cell, age=step - when) for cell, when in sorted(smell_left_in.items())),
        *(
            Token("fish", cell, direction=DIRECTIONS[direction], count=count)
            for (cell, direction), count in sorted(game.school.items())
            if count
        ),
        Token("shark", game.shark),
    )
    return Scene(
        step=step,
        phase=phase,
        events=events,
        tokens=tokens,
        path=path,
        notes=[_("Fish: {count:,}", count=game.output())],
        totals={"fish": game.output()},
        state=(tokens, game.output()),
        parts=snapshot(game),
    )


def _listed(cells: Iterable[Cell]) -> str:
    return listed(map(named, sorted(cells)))


VIEW = View(
    step_name=Rules.step_name,
    board=lambda case: Grid(4, is_crowded=True),
    looks={
        "shark": Look(Shape.FIN, "red", _("shark")),
        "fish": Look(Shape.ARROW, "blue", _("fish, by direction")),
        "smell": Look(Shape.HAZE, "yellow", _("smell, and its age in rounds")),
    },
    scenes=scenes,
)
