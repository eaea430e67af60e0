"""Points a program that opens a fixed file at the case, whatever the path was.

Each pattern here matches a call up to its path.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from whywrong.running.sources import Layout, Span
from whywrong.running.streams import INPUT_FILE, OUTPUT_FILE

_UNREAD_OUTPUT = '"whywrong-unread.out"'
_DATA_FILE = r"""\.(txt|in|inp|input|dat)["'`]|dev/stdin"""
_NOT_AN_INPUT = r"""(?i)(out(put)?|ans(wer)?|expected|log|debug)\d*(\.\w+)?["'`]\s*\)*\s*$"""
_WRITING_MODE = r"""["'][wax][bt+]*["']|ios(_base)?::(out|app)"""
_MAY_CHOOSE_STDIN = r"dev/stdin|\?\s*0\s*:"


class _Call(NamedTuple):
    start: int
    arguments: list[Span]
    path: str
    others: str


def redirect_input(
    layout: Layout, pattern: str, *, all_arguments: bool = False, template: str = '"{file}"'
) -> None:
    """The template gets our {file}, and the {path} that was there."""
    is_for_the_judge = layout.find(_MAY_CHOOSE_STDIN, strings=True)
    for call in _calls(layout, pattern):
        if re.search(_WRITING_MODE, call.others) or re.search(_NOT_AN_INPUT, call.path):
            continue
        span = call.arguments[0][0], call.arguments[-1 if all_arguments else 0][1]
        layout.replace(span, template.format(file=INPUT_FILE, path=" ".join(call.path.split())))
        if not is_for_the_judge:
            layout.fixed_file_line = layout.line_at(call.start)


def redirect_output(layout: Layout, pattern: str, *, if_followed_by: str = "") -> None:
    """To a file that nobody reads, as on the judge, and that is none of the user's own."""
    for call in _calls(layout, pattern):
        if re.search(if_followed_by, call.others) and "/dev/std" not in call.path:
            layout.replace(call.arguments[0], _UNREAD_OUTPUT)
            layout.fixed_file_line = layout.line_at(call.start)


def read_redirected_output(layout: Layout) -> None:
    """That file may hold the answer. It may as well be a log, so this is only one of the edits."""
    layout.text = layout.text.replace(_UNREAD_OUTPUT, f'"{OUTPUT_FILE}"')


def _calls(layout: Layout, pattern: str) -> Iterator[_Call]:
    for found in layout.find(pattern):
        arguments = list(layout.arguments(found.end()))
        if arguments and _is_path(layout, arguments[0]):
            path, *others = map(layout.text_of, arguments)
            yield _Call(found.start(), arguments, path, ",".join(others))


def _is_path(layout: Layout, argument: Span) -> bool:
    """A string, or a variable in a program that names a data file somewhere."""
    code = layout.code()[slice(*argument)]
    if re.fullmatch(r"\s*\d*\s*|.*(fileno|FileDescriptor|stdin\.fd|__file__\s*$).*", code):
        return False
    return '"' in code or bool(layout.find(_DATA_FILE, strings=True))
