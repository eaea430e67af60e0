"""Draws a program's own game: the right one, with what its variables hold put in."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import Any, NamedTuple

from whywrong.kit.game import Event
from whywrong.kit.grid import WORDS, Cell, named
from whywrong.kit.scenes import Scene, Token
from whywrong.text.messages import Message, _, joined
from whywrong.tracing.aspects import (
    ARROWS,
    COLUMN,
    DIRECTION,
    ROW,
    Aspect,
    differing_cells,
    parts_of,
)
from whywrong.tracing.difference import Difference
from whywrong.tracing.games import Game
from whywrong.tracing.match import Match, Seen

_MOST_CELLS, _MOST_VARIABLES = 3, 3
_PHRASES: Mapping[object, Message] = {ROW: _("row {value}"), COLUMN: _("column {value}")}


class Pair(NamedTuple):
    right: Scene
    own: Scene
    variables: Sequence[str]
    """Those from which the program's scene is drawn."""


def side_by_side(
    matches: Sequence[Match], game: Game, difference: Difference | None, kinds: Container[str]
) -> dict[int, Pair]:
    """By position, the right scene and the program's, wherever some variable was read."""
    read = defaultdict[int, dict[Aspect, tuple[Match, Seen]]](dict)
    for match in matches:
        for seen in match.seen(game):
            read[seen.position].setdefault(match.aspect, (match, seen))
    pairs, before = dict[int, Pair](), -1
    for at in sorted({0, *read, *([difference.position] if difference else [])}):
        events = [event for scene in game.scenes[before + 1 : at + 1] for event in scene.events]
        right, own = _pair(replace(game.scenes[at], events=events), read[at], game, kinds)
        pairs[at] = Pair(right, own, names_of(match for match, _seen in read[at].values()))
        if difference and difference.ending and at == difference.position:
            earlier = game.states[before]
            is_still = all(seen.theirs == earlier.get(a) for a, (_match, seen) in read[at].items())
            pairs[at] = _ending(
                pairs[at], difference.ending, pairs.get(before) if is_still else None
            )
        before = at
    return pairs


def _ending(pair: Pair, words: Message, last_read: Pair | None) -> Pair:
    """The right game's step, or its crash, is not drawn for a program that was not seen to move."""
    if not last_read:
        return pair._replace(own=replace(pair.own, events=[Event(words), *pair.own.events]))
    events = [Event(words), Event(_("It is drawn as we last read it."))]
    own = replace(pair.own, events=events, tokens=last_read.own.tokens, changed=())
    return Pair(pair.right, own, last_read.variables)


def one_variable_each(matches: Sequence[Match], difference: Difference | None) -> list[Match]:
    """For each aspect, the matches of one variable: that which differs, or else the best."""
    matches = [difference.match, *matches] if difference else matches
    variable = {match.aspect: match.variable for match in reversed(matches)}
    return [match for match in matches if variable[match.aspect] == match.variable]


def _pair(
    scene: Scene, read: Mapping[Aspect, tuple[Match, Seen]], game: Game, kinds: Container[str]
) -> tuple[Scene, Scene]:
    wrong = [(match, seen) for match, seen in read.values() if seen.ours != seen.theirs]
    if not wrong:
        names = joined(names_of(match for match, _seen in read.values()))
        said = _("As in the game: {variables}.", variables=names)
        return scene, _own(scene, [said if read else _("Nothing was read here.")], game)
    tokens, told = scene.tokens, dict[str, tuple[Match, Seen]]()
    for match, seen in wrong:
        if isinstance(piece := match.aspect.facet, str):
            tokens = [t._replace(at=seen.theirs) if t.label == piece else t for t in tokens]
        for kind in dict.fromkeys([match.aspect.part, match.aspect.part.removesuffix("s")]):
            if kind in kinds:
                tokens = list(_redrawn(tokens, kind, match.aspect, seen, game))
        if len(told) < _MOST_VARIABLES:
            told.setdefault(match.variable, (match, seen))
    names = joined(names_of(match for match, _seen in wrong))
    words = [_("Not as in the game: {variables}.", variables=names)]
    if set(tokens) == set(scene.tokens):
        words.append(_("See the note under the picture."))
    ours = [_note(match, seen.ours, seen.theirs, scene) for match, seen in told.values()]
    theirs = [_note(match, seen.theirs, seen.ours, scene) for match, seen in told.values()]
    scene = replace(scene, changed=(), notes=ours)  # so that only the differences are marked
    return scene, replace(_own(scene, words, game), tokens=tokens, notes=theirs)


def _own(scene: Scene, words: Iterable[Message], game: Game) -> Scene:
    """The scene less what only the right game did. A path that is always there stays."""
    path = scene.path if scene.path == game.scenes[0].path else ()
    return replace(scene, events=list(map(Event, words)), notes=(), path=path, totals={})


def names_of(matches: Iterable[Match]) -> list[str]:
    """Each array once, and not its elements."""
    return list(dict.fromkeys(match.variable.partition("[")[0] for match in matches))


def _note(match: Match, value: Any, other: Any, scene: Scene) -> Message:
    return joined([match.variable, _told(match.aspect, value, other, scene)], ": ")


def _told(aspect: Aspect, value: Any, other: Any, scene: Scene) -> Message:
    """A value in words. Of a board, only the first cells in which the other differs."""
    if not aspect.is_a_layer:
        phrase = _PHRASES.get(aspect.facet)
        return phrase(value=value) if phrase else joined([WORDS.get(value) or value])
    held, cells = dict(value), sorted(differing_cells(value, other))
    has_numbers = isinstance(parts_of(scene)[aspect.part], Mapping)

    def content(cell: Cell) -> Message | str:
        if cell not in held:
            return _("nothing")
        if aspect.facet == ARROWS:
            return joined(
                (joined([WORDS[way], f" x{n}" * (n > 1)], "") for way, n in held[cell]), " / "
            )
        return " ".join(map(str, held[cell])) if has_numbers else _("marked")

    shown = [joined([named(cell), content(cell)], " ") for cell in cells[:_MOST_CELLS]]
    return joined([*shown, *["..."] * (len(cells) > _MOST_CELLS)])


def _redrawn(
    tokens: Sequence[Token], kind: str, aspect: Aspect, seen: Seen, game: Game
) -> Iterator[Token]:
    """The tokens, with those of one kind as the variable has them."""
    theirs: Any = seen.theirs
    its_own = sorted((t for t in tokens if t.kind == kind), key=lambda token: token.at)
    yield from (token for token in tokens if token.kind != kind)
    if aspect.is_a_layer:
        cells, held = sorted(differing_cells(seen.ours, theirs)), dict(theirs)
        yield from (token for token in its_own if token.at not in cells)
        examples = (token for scene in game.scenes for token in scene.tokens if token.kind == kind)
        example = next(examples, Token(kind, cells[0]))
        for cell in cells:
            there, things = [token for token in its_own if token.at == cell], held.get(cell, ())
            if aspect.facet == ARROWS:
                yield from _pointing(example._replace(at=cell), there, things)
            else:
                yield from (_like(example, cell, *each) for each in Counter(things).items())
        return
    for index, token in enumerate(its_own):
        place: Any = token.at
        if aspect.facet in (ROW, COLUMN):
            place = (theirs, place[1]) if aspect.facet == ROW else (place[0], theirs)
            yield from [token._replace(at=place)] if game.board and game.board.has(place) else ()
        elif aspect.facet == DIRECTION:
            yield token._replace(direction=theirs)
        else:
            yield token._replace(count=theirs) if aspect.facet == index else token


def _like(example: Token, cell: Cell, number: int, times: int) -> Token:
    if example.label is not None:
        return Token(example.kind, cell, label=f"{number}" + f"x{times}" * (times > 1))
    return Token(example.kind, cell, count=None if example.count is None else number)


def _pointing(
    example: Token, there: Sequence[Token], counts: Sequence[tuple[str, int]]
) -> list[Token]:
    """Which of several pieces in a cell faces which way is not read, so they lose their labels."""
    kind, cell = example.kind, example.at
    if not example.label:
        return [Token(kind, cell, direction=way, count=count) for way, count in counts]
    ways = [way for way, count in counts for _each in range(count)]
    if len(ways) == len(there) == 1:
        return [there[0]._replace(direction=ways[0])]
    heights = chain((token.count for token in there), repeat(None))
    return [Token(kind, cell, label="?", direction=way, count=next(heights)) for way in ways]
