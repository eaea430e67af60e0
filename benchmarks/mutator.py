"""Plant one small bug at a time in a Python program."""

import ast
import copy
import warnings
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Mutant:
    """A whole program with one change, made at `line` of the original source."""

    line: int
    kind: str
    change: str
    source: str


SYMBOLS: dict[type[ast.AST], str] = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.And: "and",
    ast.Or: "or",
}
OPERATORS = {symbol: operator for operator, symbol in SYMBOLS.items()}
CONFUSED_WITH = {
    "<": ["<=", ">"],
    "<=": ["<", ">="],
    ">": [">=", "<"],
    ">=": [">", "<="],
    "==": ["!=", "<=", ">="],
    "!=": ["=="],
    "in": ["not in"],
    "not in": ["in"],
    "is": ["is not"],
    "is not": ["is"],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["*"],
    "//": ["%"],
    "%": ["//"],
    "**": ["*"],
    "<<": [">>"],
    ">>": ["<<"],
    "&": ["|"],
    "|": ["&"],
    "^": ["|"],
    "and": ["or"],
    "or": ["and"],
}
REMOVABLE = (
    ast.Assign,
    ast.AnnAssign,
    ast.AugAssign,
    ast.Expr,
    ast.Return,
    ast.Delete,
    ast.Raise,
    ast.Assert,
    ast.Break,
    ast.Continue,
    ast.Global,
    ast.Nonlocal,
)

Edit = tuple[str, str, ast.AST]  # kind, change, replacement node


def mutants(source: str) -> list[Mutant]:
    """Return every distinct one-change variant of `source` that compiles, ordered by line."""
    tree = ast.parse(source)
    seen = {ast.unparse(tree)}
    found = []
    for parent, field, node, in_table in _sites(tree):
        for kind, change, replacement in _edits(node, in_table):
            _swap(parent, field, node, replacement)
            mutated = ast.unparse(tree)
            _swap(parent, field, replacement, node)
            if mutated not in seen and _compiles(mutated):
                seen.add(mutated)
                found.append(Mutant(node.lineno, kind, change, mutated + "\n"))
    return sorted(found, key=lambda mutant: mutant.line)


def _sites(parent: ast.AST) -> Iterator[tuple[ast.AST, str, ast.AST, bool]]:
    """Yield each node with its parent, its field there, and whether it is a table entry."""
    in_table = isinstance(parent, ast.List | ast.Tuple | ast.Dict)
    for field, value in ast.iter_fields(parent):
        for node in value if isinstance(value, list) else [value]:
            if isinstance(node, ast.AST) and not _is_docstring(node):
                yield parent, field, node, in_table
                # A negative number is one constant, though it parses as two nodes.
                if _literal(node) is None:
                    yield from _sites(node)


def _edits(node: ast.AST, in_table: bool) -> Iterator[Edit]:
    for change, replacement in _operator_edits(node):
        yield "operator", change, replacement
    value = _literal(node)
    for wrong in _near_misses(value):
        # Parsed, since a bare negative Constant would unparse without the brackets it may need.
        replacement = ast.parse(repr(wrong), mode="eval").body
        yield "table" if in_table else "constant", f"{value!r} -> {wrong!r}", replacement
    if isinstance(node, REMOVABLE):
        yield "statement", f"{_abridged(ast.unparse(node))} -> pass", ast.Pass()


def _operator_edits(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    match node:
        case ast.Compare(ops=ops):
            for i, op in enumerate(ops):
                for change, wrong in _confusions(op):
                    yield change, _with(node, ops=[*ops[:i], wrong, *ops[i + 1 :]])
        case ast.BinOp(op=op) | ast.BoolOp(op=op):
            for change, wrong in _confusions(op):
                yield change, _with(node, op=wrong)
        case ast.AugAssign(op=op):
            for change, wrong in _confusions(op, suffix="="):
                yield change, _with(node, op=wrong)
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield "not x -> x", operand
        case ast.UnaryOp(op=ast.USub(), operand=operand) if _literal(node) is None:
            yield "-x -> x", operand
        case ast.Name(id="min" | "max" as name, ctx=ast.Load()):
            opposite = "max" if name == "min" else "min"
            yield f"{name} -> {opposite}", _with(node, id=opposite)
        case ast.Break():
            yield "break -> continue", ast.Continue()
        case ast.Continue():
            yield "continue -> break", ast.Break()


def _confusions(op: ast.AST, suffix: str = "") -> Iterator[tuple[str, ast.AST]]:
    symbol = SYMBOLS.get(type(op), "")
    for wrong in CONFUSED_WITH.get(symbol, []):
        yield f"{symbol}{suffix} -> {wrong}{suffix}", OPERATORS[wrong]()


def _literal(node: ast.AST) -> object:
    match node:
        case ast.Constant(value=value):
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(value))):
            return -value
    return None


def _near_misses(value: object) -> list[object]:
    match value:
        case bool():
            return [not value]
        case int():
            return [value + 1, value - 1]
        case str() if len(value) == 1:
            return ["Y" if value == "X" else "X"]
    return []


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(_literal(node.value), str)


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _swap(parent: ast.AST, field: str, old: ast.AST, new: ast.AST) -> None:
    value = getattr(parent, field)
    if isinstance(value, list):
        value[value.index(old)] = new
    else:
        setattr(parent, field, new)


def _abridged(text: str, width: int = 40) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def _compiles(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "<mutant>", "exec")
    except SyntaxError:
        return False
    return True
