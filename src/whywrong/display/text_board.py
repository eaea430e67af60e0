"""Draws a scene's board in characters."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from whywrong.display.ink import ARROWS, COMPASS, HEADS, Ink, Line, brief
from whywrong.display.text_cells import CellWriter
from whywrong.display.text_ladder import LadderArtist
from whywrong.display.text_matrix import Framing, draw_matrix, matrix_keys
from whywrong.display.text_rings import draw_rings, ring_keys
from whywrong.kit.boards import Board, Graph, Grid, Shape
from whywrong.kit.grid import Matrix
from whywrong.kit.ladder import Ladder
from whywrong.kit.rings import Rings
from whywrong.kit.scenes import Scene, View
from whywrong.results import Place, Token
from whywrong.text.messages import _

_GLYPHS = {
    Shape.LINK: "o",
    Shape.FRUIT: "*",
    Shape.CROSS: "X",
    Shape.FIN: "@",
    Shape.HAZE: "~",
}
_SAMPLES = {Shape.HEAD: "> v < ^", Shape.SIGN: "L D", Shape.HAZE: "~1"}
_NARROWEST_CELL, _WIDEST_CELL = 7, 18
_GRAPH_COLUMNS = 32
_GRID_WINDOW, _MATRIX_WINDOW = (15, 30), (20, 37)
_RULER_COLUMNS = 6


@dataclass(frozen=True)
class Artist:
    view: View
    board: Board
    is_ascii: bool = False
    window: tuple[int, int] | None = None
    """The most rows and columns of a grid to show, or else what suits 80 characters.

    A Matrix takes as much room: two characters for each of these columns, and six more.
    """
    framing: Framing = field(default_factory=Framing, compare=False)

    def draw(self, scene: Scene, marked: Collection[Token] = ()) -> list[Line]:
        if isinstance(self.board, Matrix):
            rows, columns = self.window or _MATRIX_WINDOW
            room = rows, 2 * columns + _RULER_COLUMNS
            if isinstance(self.board, Ladder):
                ladder = LadderArtist(self.board, self.view.looks, is_ascii=self.is_ascii)
                return ladder.draw(
                    scene, marked, (rows if self.window else self.board.rows, room[1])
                )
            writer = CellWriter(self.view.looks, is_ascii=self.is_ascii)
            if isinstance(self.board, Rings):
                return draw_rings(self.board, writer, scene, marked, room, self.framing)
            return draw_matrix(self.board, writer, scene, marked, room, self.framing)
        inks: dict[Place, list[tuple[Token, Ink]]] = defaultdict(list)
        for token in scene.tokens:
            style = f"bold {self.view.looks[token.kind].colour}" + " reverse" * (token in marked)
            inks[token.at].append((token, Ink(self._glyph(token), style)))
        if isinstance(self.board, Graph):
            return _graph(self.board, scene, inks)
        if self.board.is_crowded:
            return _crowded_grid(self.board, scene, inks)
        return _grid(self.board, scene, inks, self.window or _GRID_WINDOW)

    def legend(self, *, compares: bool = False) -> str:
        if isinstance(self.board, Ladder):
            ladder = LadderArtist(self.board, self.view.looks, is_ascii=self.is_ascii)
            return "   ".join(ladder.keys(compares=compares))
        if isinstance(self.board, Matrix):
            writer = CellWriter(self.view.looks, is_ascii=self.is_ascii)
            keys_of = ring_keys if isinstance(self.board, Rings) else matrix_keys
            return "   ".join(keys_of(writer, compares=compares))
        samples = _SAMPLES | {Shape.ARROW: "nw2" if self.is_ascii else "↖2"}
        keys = [
            f"{sample} {look.legend}"
            for look in self.view.looks.values()
            if (sample := samples.get(look.shape) or _GLYPHS.get(look.shape))
        ]
        if isinstance(self.board, Graph):
            keys += [str(_("[A] pieces")), str(_("(5) where the move began"))]
        else:
            keys.append(str(_("#1 the path") if self.board.is_crowded else _("# wall")))
        return "   ".join(keys)

    def _glyph(self, token: Token) -> str:
        match shape := self.view.looks[token.kind].shape:
            case Shape.HEAD:
                return HEADS[token.direction or "right"]
            case Shape.ARROW:
                arrows = COMPASS if self.is_ascii else ARROWS
                arrow = arrows[token.direction] if token.direction else "?"
                return arrow + brief(token.count or 0)
            case Shape.HAZE:
                return f"{_GLYPHS[shape]}{token.age}"
        return token.label or _GLYPHS[shape]


Inks = dict[Place, list[tuple[Token, Ink]]]


def _grid(grid: Grid, scene: Scene, inks: Inks, window: tuple[int, int]) -> list[Line]:
    """All of a small board, walls included, and of a large one what is near the focus."""
    focus = scene.focus if isinstance(scene.focus, tuple) else (1, 1)
    rows, columns = (_near(at, most, grid.side) for at, most in zip(focus, window, strict=True))
    inside, margin = range(1, grid.side + 1), len(str(grid.side))
    numbered = [n for n in columns if n in inside and (grid.side < 10 or n % 5 == 0)]
    ruler = ""
    for column in numbered:
        ruler = ruler.ljust(margin + 1 + 2 * columns.index(column)) + str(column)
    floor, wall = Ink(". ", "dim"), Ink("# ", "dim")
    lines = [[Ink(ruler, "dim")]]
    for row in rows:
        line = [Ink(f"{row if row in inside else '':>{margin}} ", "dim")]
        for column in columns:
            if here := inks.get((row, column)):
                line += [here[-1][1], Ink(" ")]
            else:
                line.append(floor if row in inside and column in inside else wall)
        lines.append(line)
    return lines


def _near(line: int, most: int, side: int) -> range:
    first = max(0, min(line - most // 2, side + 2 - most))
    return range(first, min(first + most, side + 2))


def _crowded_grid(grid: Grid, scene: Scene, inks: Inks) -> list[Line]:
    """In each cell, a line of what is there alone, and below it what there are many of."""

    def contents(cell: Place) -> tuple[Line, Line]:
        visits = "".join(str(n) for n, place in enumerate(scene.path) if n and place == cell)
        alone = [ink for token, ink in reversed(inks[cell]) if token.count is None]
        many = [ink for token, ink in inks[cell] if token.count is not None]
        return alone + [Ink(f"#{visits}", "bold")] * bool(visits), many

    numbers = range(1, grid.side + 1)
    rows = [[contents((row, column)) for column in numbers] for row in numbers]
    cells = [cell for row in rows for cell in row]
    longest = max(len(ink.text) for _alone, many in cells for ink in [Ink(""), *many])
    fullest = max(len(many) for _alone, many in cells)
    width = max(
        _NARROWEST_CELL,
        min((longest + 1) * ((fullest + 2) // 3) - 1, _WIDEST_CELL),
        *(len(" ".join(ink.text for ink in alone)) for alone, _many in cells),
    )
    wall, rule = Ink("|", "dim"), [Ink("+" + ("-" * width + "+") * grid.side, "dim")]
    lines = [rule]
    for row in rows:
        wrapped = (list(_wrapped([*alone, *many], width)) for alone, many in row)
        for parts in zip_longest(*wrapped, fillvalue=[Ink(" " * width)]):
            lines.append([wall, *(ink for part in parts for ink in (*part, wall))])
        lines.append(rule)
    return lines


def _wrapped(words: Sequence[Ink], width: int) -> Iterator[Line]:
    """One line or more, each padded to the width."""
    line: Line = []
    used = 0
    for word in words:
        if line and used + 1 + len(word.text) > width:
            yield [*line, Ink(" " * (width - used))]
            line, used = [], 0
        used += bool(line) + len(word.text)
        line += [Ink(" "), word] if line else [word]
    yield [*line, Ink(" " * (width - used))]


def _graph(graph: Graph, scene: Scene, inks: Inks) -> list[Line]:
    spots = {name: spot for name, spot in graph.spots.items() if spot.role != "tray"}
    scale = _GRAPH_COLUMNS // max(spot.x for spot in spots.values())
    points = {name: (round(2 * spot.y), round(scale * spot.x) + 2) for name, spot in spots.items()}
    canvas: dict[tuple[int, int], Ink] = {}
    walked = set(zip(scene.path, scene.path[1:], strict=False))
    for edge in graph.edges:
        if points.keys() >= set(edge):
            style = "bold yellow" if edge in walked else "dim"
            canvas |= {at: Ink(mark, style) for at, mark in _stroke(*map(points.__getitem__, edge))}
    for name in sorted(points, key=lambda name: name in inks):  # pieces go on top
        letters = [Ink(letter, "dim") for letter in str(spots[name].label)]
        if name in inks:
            letters = [Ink("["), *(ink for _token, ink in inks[name]), Ink("]")]
        elif name in scene.path[:1]:
            letters = [Ink(letter, "bold yellow") for letter in f"({spots[name].label})"]
        row, column = points[name]
        start = max(0, column - (len(letters) - 1) // 2)
        canvas |= {(row, start + offset): letter for offset, letter in enumerate(letters)}
    height, width = (max(extents) + 1 for extents in zip(*canvas, strict=True))
    lines = [[canvas.get((y, x), Ink(" ")) for x in range(width)] for y in range(height)]
    trays: Line = []
    for name, spot in graph.spots.items():
        if spot.role == "tray":
            trays += [Ink(f"  {spot.label} ", "dim"), Ink("[")]
            trays += [*(ink for _token, ink in inks[name]), Ink("]")]
    return [*lines, trays]


def _stroke(start: tuple[int, int], end: tuple[int, int]) -> Iterator[tuple[tuple[int, int], str]]:
    (top, left), (bottom, right) = sorted((start, end))
    if top == bottom:
        yield from (((top, column), "-") for column in range(left, right))
    mark = "|" if left == right else "\\" if left < right else "/"
    for row in range(top + 1, bottom):
        yield (row, round(left + (right - left) * (row - top) / (bottom - top))), mark
