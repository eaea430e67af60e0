"""Marks a source so that a run prints its variables at certain sites.

A record stands among the program's own output: STX, the site's number, then for each variable US
and `name=JSON`, or the bare name if that is as it was last printed, and then ETX. A map is a list
of pairs, and a long array loses the zeros at its end. Where a loop is left, the number is that of
its head plus the count of sites.

A run takes its order from the file `../seeing/order`: the most bytes to print, the most for one
value, and how many visits to record for each number.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from whywrong.source.editing.edit import Change, applied
from whywrong.source.editing.grammars import JAVA
from whywrong.source.editing.tree import JUMPS, LOOPS, Kind, Node, Source
from whywrong.source.editing.variables import Variable, Variables, called

_DEEPEST_LOOP = 3
_STRUCTS = ("struct_specifier", "class_specifier")


class Site(NamedTuple):
    """Just after a statement, or else at its head.

    A loop's head is passed in each turn and when it is left, and a function's in each call.
    """

    statement: Node
    is_a_head: bool = False

    @property
    def line(self) -> int:
        return self.statement.line if self.is_a_head else self.statement.last_line


def sites_of(source: Source, *, everywhere: bool = False) -> list[Site]:
    """Where a step or a phase may end: a loop's or a recursion's head, after a loop or a call."""
    functions = _functions(source)
    sites = [
        Site(function, is_a_head=True)
        for name, function in functions.items()
        if name in _called_in(function) and function.body and _can_be_marked(function.body[0])
    ]
    for statement in filter(_can_be_marked, source.statements):
        loops = [node for node in statement.outward() if node.kind in LOOPS]
        if len(loops) > _DEEPEST_LOOP and not everywhere:
            continue
        ends_a_turn = any(statement is loop.body[-1] for loop in loops if loop.body)
        if statement.kind in LOOPS and statement.body:
            sites.append(Site(statement, is_a_head=True))
        is_wanted = statement.all(*LOOPS) or _called_in(statement) & functions.keys() or ends_a_turn
        if (is_wanted or everywhere) and _can_be_followed(statement, source):
            sites.append(Site(statement))
    return sites


def lines_run_by(statement: Node, source: Source) -> set[int]:
    """Its own lines, and those of the source's functions that it may call."""
    functions, reached = _functions(source), [statement]
    for node in reached:
        names = _called_in(node) & functions.keys()
        reached += [functions[name] for name in names if functions[name] not in reached]
    return {line for node in reached for line in range(node.line, node.last_line + 1)}


def marked(source: Source, sites: Sequence[Site]) -> str:
    """The text with a call of the language's `see` helper at each site."""
    marker = _Indented(source) if source.grammar.is_indented else _Braced(source)
    heads, ends = [], []
    for number, (statement, is_a_head) in enumerate(sites):
        if is_a_head:
            heads.append(marker.at_the_head(statement, number))
        if statement.kind is not Kind.FUNCTION and _can_be_followed(statement, source):
            ends.append(marker.after(statement, number + len(sites) * is_a_head))
    ends.sort(key=lambda change: -change.node.start)  # of two that end together, the inner first
    return applied(source.text, [*ends, *heads, *marker.others()])


def _functions(source: Source) -> dict[str, Node]:
    names = ((_name_of(function), function) for function in source.all(Kind.FUNCTION))
    return dict(names)


def _called_in(node: Node) -> set[str]:
    return {called(call).text for call in node.all(Kind.CALL)}


def _name_of(function: Node) -> str:
    name = function
    while inner := name.part("name", "declarator"):
        name = inner
    return name.text


def _can_be_marked(statement: Node) -> bool:
    """Not in a lambda or a local class, which may not see what is declared around it."""
    holders = [node for node in statement.outward() if node.kind in (Kind.FUNCTION, Kind.LAMBDA)]
    if any(node.type == "module" for node in statement.outward()):
        return True
    is_a_function = len(holders) == 1 and holders[0].kind is Kind.FUNCTION
    return is_a_function and "constexpr" not in holders[0].text.partition("(")[0]


def _can_be_followed(statement: Node, source: Source) -> bool:
    """Java refuses a statement that can never be reached."""
    if not statement.is_in_block or statement.kind in JUMPS:
        return False
    if source.grammar is not JAVA or statement.neighbour(1):
        return True
    if statement.kind not in LOOPS:
        return statement.kind in (Kind.PLAIN, Kind.DECLARATION)
    test = statement.part("condition", "value")
    breaks = (jump for jump in statement.all(Kind.JUMP) if re.fullmatch(r"break\s*;", jump.text))
    is_left = any(jump.around(*LOOPS, Kind.COMPOUND) is statement for jump in breaks)
    return is_left or bool(test and test.text != "true")


def _insertion(node: Node, offset: int, text: str) -> Change:
    return Change(node, offset, offset, text)


class _Indented:
    """Python's helper finds the variables by itself."""

    def __init__(self, source: Source) -> None:
        self._text = source.text

    def at_the_head(self, loop: Node, site: int) -> Change:
        body = loop.part("body")
        assert body
        first = body.children[0]
        return _insertion(first, first.start, f"whywrong_see({site}){self._gap(first)}")

    def after(self, statement: Node, site: int) -> Change:
        return _insertion(statement, statement.end, f"{self._gap(statement)}whywrong_see({site})")

    def others(self) -> Iterable[Change]:
        return ()

    def _gap(self, statement: Node) -> str:
        """What puts another statement beside it."""
        before = self._text[: statement.start].rpartition("\n")[2]
        return "; " if before.strip() else f"\n{before}"


class _Braced:
    """A mark is an expression that names the variables in scope, and is always false."""

    def __init__(self, source: Source) -> None:
        self._source, self._variables = source, Variables(source)
        self._names = sorted(self._variables.names)

    def at_the_head(self, loop: Node, site: int) -> Change:
        body = loop.part("body")
        assert body
        if body.kind is Kind.BLOCK:
            return _insertion(body, body.start + 1, f" if ({self._mark(site, body)}) {{}}")
        return _insertion(body, body.start, f" if ({self._mark(site, body)}) {{}} else ")

    def after(self, statement: Node, site: int) -> Change:
        mark = self._mark(site, statement.neighbour(1) or statement)
        return _insertion(statement, statement.end, f" if ({mark}) {{}}")

    def others(self) -> Iterator[Change]:
        """C++ cannot list a struct's members, so each struct is given a method that does."""
        for struct in (node for node in self._source.nodes if node.type in _STRUCTS):
            if (body := struct.part("body")) and not body.is_broken:
                names = (each.name for each in self._variables.all if each.scope is body)
                calls = "".join(f'whywrong::field("{name}", {name}); ' for name in names)
                method = f" public: void whywrong_fields() const {{ {calls}}} "
                yield _insertion(body, body.end - 1, method)

    def _mark(self, site: int, place: Node) -> str:
        is_java = self._source.grammar is JAVA
        can_read = _java_can_read if is_java else self._cpp_can_read
        visible = self._variables.visible_at(place).values()
        names = [
            each.name for each in visible if each.name.isidentifier() and can_read(each, place)
        ]
        if is_java:
            named = ", ".join(f'"{name}", {name}' for name in names)
            return f"WhywrongSee.at({site}) && WhywrongSee.see({named})"
        calls = (f'whywrong::see({self._names.index(name)}, "{name}", {name})' for name in names)
        return " && ".join([f"whywrong::at({site})", *calls, "whywrong::done()"])

    def _cpp_can_read(self, variable: Variable, place: Node) -> bool:
        """No template takes an array of variable size, and an unused name may be ambiguous."""
        declarator = variable.node
        while declarator.parent and declarator.parent.type == "array_declarator":
            declarator = declarator.parent
        sizes = filter(None, map(self._variables.named, declarator.all(Kind.NAME)[1:]))
        uses = sum(name.text == variable.name for name in self._source.all(Kind.NAME))
        return uses > 1 and all(_is_declared(size, "const") for size in sizes)


def _java_can_read(variable: Variable, place: Node) -> bool:
    declaration = variable.node.around(Kind.DECLARATION, Kind.PARAMETER, Kind.FOR)
    if declaration and declaration.type == "field_declaration":
        method = place.around(Kind.FUNCTION)
        is_its_own = (
            method and method.type == "method_declaration" and method.parent is variable.scope
        )
        has_an_object = bool(
            method and is_its_own and "static" not in method.text.partition("(")[0]
        )
        return has_an_object or _is_declared(variable, "static")
    return bool(variable.value or (declaration and declaration.kind is not Kind.DECLARATION))


def _is_declared(variable: Variable, modifier: str) -> bool:
    declaration = variable.node.around(Kind.DECLARATION)
    return bool(
        declaration and modifier in declaration.text[: variable.node.start - declaration.start]
    )
