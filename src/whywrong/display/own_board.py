"""The student's own board beside the right one: in words for any medium, and in the terminal."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from whywrong.checking.explanation import Explanation
from whywrong.display import wording
from whywrong.display.frames import caption, notes, styled, title
from whywrong.display.terminal import Unbroken, grid, heading, indented, side_by_side, text
from whywrong.display.text_board import Artist
from whywrong.kit.scenes import Scene
from whywrong.problem.model import Model
from whywrong.text.messages import Message, _, listed
from whywrong.tracing.own_game import Departure, OwnGame

YOURS = _("In your program")
NO_BLAME = _("That is where we read it. The fault may be in any code that ran before.")
_AS_IN_THE_GAME = _(
    "Wherever we read {variables} on this input, we found what the right game has. "
    "So look at your other variables, at how the game ends, and at how you work out the answer."
)
_ONLY_THE_START = _("The game is long, so only its steps up to {step} were compared.")

_MOST_RULES = 2


def origin(read: OwnGame | Departure) -> Message:
    words = _("We read {variables} from your program. The rest is drawn as in the right game.")
    return words(variables=_quoted(read.variables))


def _quoted(names: Iterable[str]) -> str:
    return listed(f"`{name}`" for name in names)


def claim(model: Model[Any], departure: Departure) -> Message:
    state, scene = departure.state, departure.parting.right
    when = title(model, scene) if state.phase or not scene.step else model.view.step_name
    words = _("{step}: your `{variable}` first differs from the right game")
    if state.expected is None:
        words = _("{step}: the game ends, but your loop goes on")
    if state.yours is None:
        words = _("{step}: your program gets no further, but the game goes on")
    return words(step=when(step=scene.step) if callable(when) else when, variable=state.variable)


def claims(explanation: Explanation) -> Iterator[Message]:
    game, model = explanation.own_game, explanation.problem.model
    if game and game.departure and model:
        yield claim(model, game.departure)


def rules(model: Model[Any], departure: Departure) -> list[Message]:
    """The rules at work since the variable was last right, if they are few enough to help."""
    statement = model.statement
    numbers = sorted({statement.number_of(event.rule) for event in departure.events if event.rule})
    return [statement.rules[number - 1] for number in numbers] * (len(numbers) <= _MOST_RULES)


def shows_step(explanation: Explanation, step: int) -> bool:
    """Whether the program's own board differs in that step, and so can replace our guess."""
    state = explanation.own_state
    return bool(state and state.step == step and None not in (state.yours, state.expected))


def section(
    explanation: Explanation, artist: Artist, linked: Callable[[object], str]
) -> Iterator[RenderableType]:
    game, model = explanation.own_game, explanation.problem.model
    if not (game and model):
        return
    if not (departure := game.departure):
        if not (explanation.mistakes or explanation.patch):
            yield from ("", text(_AS_IN_THE_GAME(variables=_quoted(game.variables))))
            if not game.is_whole:
                yield text(_ONLY_THE_START(step=game.right[-1].step), "dim")
        return
    if explanation.parting and None in (departure.state.yours, departure.state.expected):
        return  # the boards above show how the game ends
    yield heading(claim(model, departure))
    yield Unbroken(linked(f"{explanation.file_name}:{departure.state.line}"))
    yield text(NO_BLAME, "dim")
    yield indented(boards(model, artist, *departure.parting, indent=2))
    yield indented(text(artist.legend(compares=True), "dim"))
    yield indented(text(origin(departure), "dim"))
    rows = [(text(_("The rule"), "dim"), text(rule)) for rule in rules(model, departure)]
    if rows and not explanation.mistakes:  # they come with their rules
        yield indented(grid(*rows))


def boards(
    model: Model[Any], artist: Artist, right: Scene, own: Scene, indent: int = 0
) -> RenderableType:
    unshared = set(right.tokens) ^ set(own.tokens)

    def column(label: Text, scene: Scene) -> list[Text]:
        board = styled(artist.draw(scene, unshared))
        return [label, text(caption(model, scene, cites=True)), board, text(notes(scene))]

    columns = column(text(wording.BY_THE_RULES, "green"), right), column(text(YOURS, "red"), own)
    return side_by_side(*columns, indent=indent)


def frames(
    model: Model[Any], artist: Artist, game: OwnGame, step: int | None
) -> Iterator[RenderableType]:
    """Every scene, or those of one step."""
    yield from (text(artist.legend(compares=True)), text(origin(game)))
    for right, own in zip(game.right, game.own, strict=True):
        if step in (None, right.step):
            yield from ("", heading(title(model, right)), boards(model, artist, right, own))
    if game.departure:
        yield from ("", heading(claim(model, game.departure)))
