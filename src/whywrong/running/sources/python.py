"""Python sources."""

import ast
import re
import sys
import warnings
from threading import Lock

from whywrong.messages import _
from whywrong.running.sources import PYTHON_LIKE, Habit, Layout, fixed_files

_DECLARED_ENCODING = r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+"
_OPEN = r"(?<![\w.])(?<!def )(?:io\.)?open\((?:\s*file\s*=)?"
_WINDOWS_OR_SCREEN_ONLY = r"\b(msilib|msvcrt|tkinter|turtle|win(reg|sound|types|dows_\w+))\b"
_NO_SUCH_MODULE = _("Line {line}: the judge has no module `{module}`. Remove that import.")
_PARSING = Lock()  # in two threads at once, ast.parse of some 3.11 releases fails
_HABITS = [
    Habit(r"\bos\.chdir\(", "str(", None),
    Habit(r"""\bPath\(__file__\)[\w.()]*(\s*/\s*["'][^"'\n]*["'])+""", 'Path("in.txt")', None),
]


def lay_out(text: str) -> Layout:
    layout = Layout("main.py", re.sub(_DECLARED_ENCODING, r"\1utf-8", text), PYTHON_LIKE)
    for node in _imports(_parsed(layout)):
        for path in dict.fromkeys(
            getattr(node, "module", None) or name.name for name in node.names
        ):
            is_standard = path.partition(".")[0] in sys.stdlib_module_names
            if not is_standard or re.search(_WINDOWS_OR_SCREEN_ONLY, path):
                layout.refusals.append(_NO_SUCH_MODULE(line=node.lineno, module=path))
    fixed_files.redirect_output(
        layout, rf"\bstdout\b[^=\n]*=[^\n;]*{_OPEN}", if_followed_by="""["']w"""
    )
    return layout


def adapt(layout: Layout) -> None:
    _drop_unused_imports(layout)
    layout.stand_in_for(*_HABITS)
    fixed_files.redirect_input(layout, rf"{_OPEN}|\bPath\(")


def _parsed(layout: Layout) -> ast.Module:
    try:
        with _PARSING, warnings.catch_warnings(action="ignore"):
            return ast.parse(layout.text)
    except (SyntaxError, ValueError, RecursionError):
        return ast.Module([], [])  # the build will say so


def _imports(tree: ast.Module) -> list[ast.Import | ast.ImportFrom]:
    return [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]


def _drop_unused_imports(layout: Layout) -> None:
    """Editors add imports by themselves, and this machine may lack them."""
    tree, lines = _parsed(layout), layout.text.split("\n")
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} | {"*", "annotations"}
    for node in _imports(tree):
        bound = {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
        line = lines[node.lineno - 1]
        if node.lineno == node.end_lineno and ";" not in line and not bound & used:
            lines[node.lineno - 1] = f"# {line}"
            layout.has_lost_imports = True
    layout.text = "\n".join(lines)
