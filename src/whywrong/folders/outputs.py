"""Compares outputs where a problem has no checker."""

import math
import re
from itertools import zip_longest

from whywrong.compare import compare
from whywrong.folders.metadata import Metadata
from whywrong.messages import Message, _
from whywrong.report import Verdict

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_LONGEST_QUOTE = 40


def trimmed(output: str) -> str:
    """With no white space at the end of a line, nor of the whole."""
    return "\n".join(line.rstrip(" \t\r") for line in output.rstrip(" \t\r\n").split("\n"))


def compared(metadata: Metadata, expected: str, output: str) -> tuple[Verdict, Message | None]:
    """With a remark, where a mere difference would not tell what is wrong."""
    if expected == output:
        return Verdict.ACCEPTED, None
    if metadata.tolerance or metadata.ignores_layout:
        miss = _first_miss(metadata, expected, output)
        return Verdict.WRONG_ANSWER if miss else Verdict.ACCEPTED, miss
    # The collection takes a space and a newline for each other, either way round.
    right, given = (trimmed(text).replace("\n", " ") for text in (expected, output))
    return Verdict.ACCEPTED if right == given else compare(expected, output), None


def _first_miss(metadata: Metadata, expected: str, output: str) -> Message | None:
    pairs = zip_longest(expected.split(), output.split(), fillvalue="")
    for number, (right, given) in enumerate(pairs, start=1):
        if not _is_near(metadata, right, given):
            right, given = (item[:_LONGEST_QUOTE] for item in (right, given))
            miss = _("Item {number} of the output should be {right}, and is {given}.")
            return miss(number=number, right=right or _("(nothing)"), given=given or _("(nothing)"))
    return None


def _is_near(metadata: Metadata, right: str, given: str) -> bool:
    if right == given or (metadata.ignores_layout and right.lower() == given.lower()):
        return True
    if not (metadata.tolerance and _NUMBER.fullmatch(right) and _NUMBER.fullmatch(given)):
        return False
    tolerance = metadata.tolerance * (1 + 1e-6)  # 0.11 - 0.1 is just over 0.01 in binary
    return math.isclose(float(right), float(given), rel_tol=tolerance, abs_tol=tolerance)
