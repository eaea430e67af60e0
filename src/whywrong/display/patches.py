"""A patch or the suspect lines: in words for any medium, and in the terminal."""

import json
from collections.abc import Callable, Iterator

from rich.console import RenderableType

from whywrong.checking.explanation import Explanation
from whywrong.display.terminal import Unbroken, grid, heading, indented, text
from whywrong.repair.patch import Patch, Row
from whywrong.results import Suspect
from whywrong.text.messages import Message, _

NOT_A_PROOF = _("That is evidence, not proof. Your own file is unchanged.")
LOOK_HERE = _("We found no patch. Look at these lines first:")

_LONGEST_VALUE = 60
_STYLES = {"-": "red", "+": "green", " ": "dim"}


def claim(patch: Patch) -> Message:
    return _("With this change it passes all {cases:,} cases", cases=patch.cases)


def evidence(suspect: Suspect) -> Message:
    words = _("Changing this line mends {mended} of {failures} failures")
    if suspect.mended == suspect.failures:
        words = _("Changing this line mends every failure, but breaks another case")
    return words(mended=suspect.mended, failures=suspect.failures)


def effects(explanation: Explanation) -> Iterator[Message]:
    """What the patch changes on the failing input, where no board shows that."""
    if (state := explanation.own_state) and state.step is None:
        yours, expected = map(json.dumps, (state.yours, state.expected))
        words = _(
            "Its first effect on this input: after line {line}, `{name}` is {new}, not {old}."
        )
        if max(len(yours), len(expected)) > _LONGEST_VALUE:
            words = _("Its first effect on this input is on `{name}`, after line {line}.")
        yield words(name=state.variable, line=state.line, old=yours, new=expected)


def excerpts(patch: Patch) -> list[list[Row]]:
    """The changed places, less the indentation that all their lines share."""
    places = patch.excerpts()
    codes = [row.code for rows in places for row in rows if row.code.strip()]
    shared = min((code.removesuffix(code.lstrip()) for code in codes), key=len, default="")
    return [[row._replace(code=row.code.removeprefix(shared)) for row in rows] for rows in places]


def summary_lines(explanation: Explanation) -> list[str]:
    """The patch or the likeliest suspect in one line, for a table of many."""
    if patch := explanation.patch:
        words = _("With a change of line {lines} it passes all {cases:,} cases.")
        return [str(words(lines=", ".join(map(str, patch.lines)), cases=patch.cases))]
    words = _("Line {line}: {evidence}.")
    return [str(words(line=s.line, evidence=evidence(s))) for s, _at in explanation.suspects[:1]]


def section(explanation: Explanation, linked: Callable[[object], str]) -> Iterator[RenderableType]:
    def place(line: int) -> str:
        return linked(f"{explanation.file_name}:{line}")

    if patch := explanation.patch:
        yield heading(f"{claim(patch)}:")
        yield Unbroken(place(patch.lines[0]))
        yield from diff(patch)
        yield text(NOT_A_PROOF, "dim")
    elif explanation.suspects:
        yield heading(LOOK_HERE)
        for suspect, location in explanation.suspects:
            yield Unbroken(place(suspect.line))
            yield indented(text(location.code))
            yield indented(text(f"{evidence(suspect)}.", "dim"))


def diff(patch: Patch) -> Iterator[RenderableType]:
    rows: list[tuple[RenderableType, ...]] = []
    for place in excerpts(patch):
        rows += [(text(""), text(""), text("...", "dim"))] * bool(rows)
        for sign, line, code in place:
            rows.append(
                (text(line or "", "dim"), text(sign, _STYLES[sign]), text(code, _STYLES[sign]))
            )
    yield indented(grid(*rows, gap=1))
