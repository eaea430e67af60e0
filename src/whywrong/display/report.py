"""The parts of a report in the terminal."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from whywrong.checking.explanation import Explanation, summary_of
from whywrong.display import own_board, patches, wording
from whywrong.display.counterexamples import cached_input
from whywrong.display.frames import artist_for, caption, notes, styled, title
from whywrong.display.terminal import (
    Unbroken,
    grid,
    heading,
    indented,
    needs_ascii,
    side_by_side,
    text,
    verbatim,
)
from whywrong.display.text_board import Artist
from whywrong.display.wording import clipped
from whywrong.judging.runner import Trial
from whywrong.kit.mistakes import Mistake
from whywrong.kit.scenes import Parting, Scene
from whywrong.problem.model import Model
from whywrong.results import Verdict
from whywrong.text.messages import Message, _
from whywrong.text.remarks import Hint

Parts = Iterator[RenderableType]
Linker = Callable[[object], str]
"""Gives a message's words, with each source location as an editor can open it."""

_MOST_LINES = 36
_MOST_INPUT_BYTES = 4_000
_MOST_PRINTED_LINES = 12
_BRIEF_INPUT_LINES, _BRIEF_OUTPUT_LINES = 7, 4
_MOST_ALTERNATIVES = 3
_WINDOW = (7, 15)


@dataclass
class Told:
    """The findings that were shown before the explanation was whole."""

    in_full: Explanation | None = None
    """The one whose name was shown with its rule and evidence."""
    in_brief: list[Mistake] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)
    patch: bool = False


def headline(explanation: Explanation, *, numbered: bool = True) -> RenderableType:
    style = "bold green" if explanation.verdict is Verdict.ACCEPTED else "bold red"
    dot = "-" if needs_ascii() else "·"
    facts = "".join(f" {dot} {fact}" for fact in wording.facts(explanation) if numbered)
    return text("") + text(wording.VERDICTS[explanation.verdict], style) + facts


def failure(explanation: Explanation, trial: Trial, most_lines: int) -> Parts:
    """The input and the outputs. An input of more lines is cut, and kept whole in a file."""
    if trial.input.count("\n") <= most_lines and len(trial.input) <= _MOST_INPUT_BYTES:
        # Never wrapped nor cut at the screen's edge, since it is there to be copied.
        yield Unbroken(trial.input.removesuffix("\n")) if trial.input.strip() else _nothing()
    else:
        yield Unbroken(clipped(trial.input, _MOST_PRINTED_LINES))
        where = cached_input(trial.input) or "--json, --html"
        yield Unbroken(_("All {size:,} bytes: {where}", size=len(trial.input), where=where))
    differences = wording.differences(explanation, trial)
    is_told_in_words = differences and wording.contrast(explanation, trial)
    if not is_told_in_words:
        yield _outputs(trial, _MOST_LINES)
    yield from (text(difference, "bold" if is_told_in_words else "") for difference in differences)


def failure_in_brief(explanation: Explanation, trial: Trial) -> Parts:
    yield heading(_("Failing input"))
    yield verbatim(clipped(trial.input, _BRIEF_INPUT_LINES), "cyan")
    told = wording.differences(explanation, trial) and wording.contrast(explanation, trial)
    yield from (
        map(text, told[:_BRIEF_OUTPUT_LINES]) if told else [_outputs(trial, _BRIEF_OUTPUT_LINES)]
    )


def early_findings(explanation: Explanation, linked: Linker, told: Told) -> Iterator[Parts]:
    """The new sections that need not wait for the rest. A patch will lead, so before it, a line."""
    trial = explanation.failure
    if explanation.awaits_a_patch:
        names = [each for each in explanation.mistakes if each not in told.in_brief]
        hints = [each for each in explanation.hints if each.location and each not in told.hints]
        told.in_brief += names
        told.hints += hints
        yield chain(map(_summary, names), _hints(hints, linked))
    elif explanation.patch and not told.patch:
        told.patch = True
        yield patches.section(explanation, linked)
    elif trial and explanation.mistakes and not (told.in_full or told.in_brief or told.patch):
        told.in_full = explanation
        yield from (_prints(trial), _mistakes(explanation))


def findings(explanation: Explanation, linked: Linker, told: Told) -> Iterator[Parts]:
    """The sections after the failing input, less what was told early. Some may be empty."""
    hints = [hint for hint in explanation.hints if hint not in told.hints]
    if not (trial := explanation.failure):
        yield from map(_passed_input, explanation.given)
        yield _evidence(explanation)
        yield _hints(hints, linked)
        return
    if not told.patch:
        yield patches.section(explanation, linked)
    yield map(text, patches.effects(explanation))
    if told.in_brief and not explanation.mistakes:
        yield map(text, [_("What we found since does not fit the likely mistake above.")])
    if told.in_full and told.in_full.mistakes == explanation.mistakes:
        shown = list(_evidence(told.in_full))
        yield (line for line in _evidence(explanation) if line not in shown)
    else:
        yield from (_prints(trial), _mistakes(explanation, told.in_brief))
    yield _hints(hints, linked)
    yield _no_mistake(explanation)
    if not explanation.mistakes:
        yield _evidence(explanation)
    if model := explanation.problem.model:
        artist, parting = artist_for(model, trial.case, window=_WINDOW), explanation.parting
        if parting and not own_board.shows_step(explanation, parting.step):
            yield _parting(model, artist, parting)
        yield own_board.section(explanation, artist, linked)


def findings_in_brief(explanation: Explanation, linked: Linker) -> Parts:
    yield from patches.section(explanation, linked)
    yield from map(text, patches.effects(explanation))
    yield from map(_summary, explanation.mistakes)
    yield from map(text, own_board.claims(explanation))
    yield from _hints(explanation.hints, linked)
    yield from _evidence(explanation)


def _evidence(explanation: Explanation) -> Parts:
    return map(text, wording.evidence(explanation))


def _nothing() -> Text:
    return text(_("(nothing)"), "dim")


def _passed_input(trial: Trial) -> Parts:
    yield _outputs(trial, _MOST_LINES)
    yield from _prints(trial)


def _outputs(trial: Trial, most_lines: int) -> RenderableType:
    labels = heading(_("Expected")), heading(_("Yours"))
    styles = "green", "green" if trial.passed else "red"
    expected, output = (
        each if each.plain.strip() else _nothing()
        for each in map(verbatim, wording.excerpts(trial, most_lines), styles)
    )
    if "\n" in expected.plain + output.plain:
        return side_by_side((labels[0], expected), (labels[1], output))
    return Text(" ", overflow="fold").join([labels[0], expected, Text(" "), labels[1], output])


def _prints(trial: Trial) -> Parts:
    """What it wrote beside its answer."""
    streams = {_("All that it printed"): trial.output} if wording.has_prints(trial) else {}
    for stream, words in (streams | {_("Standard error"): trial.run.stderr}).items():
        if words.strip():
            yield heading(stream)
            yield indented(text(clipped(words, _MOST_PRINTED_LINES), "dim"))


def _hints(hints: Sequence[Hint], linked: Linker) -> Parts:
    rows = []
    for hint in hints:
        if hint.id == "compiler":
            yield text(clipped(linked(hint.words), _MOST_LINES))
        else:
            rows.append((text(_("Hint"), "bold yellow"), text(linked(hint.words))))
    if rows:
        yield grid(*rows)


def _summary(mistake: Mistake) -> Text:
    return text(_("Likely mistake: {summary}", summary=mistake.summary), "bold yellow")


def _mistakes(explanation: Explanation, named: Sequence[Mistake] = ()) -> Parts:
    if not explanation.mistakes:
        return
    is_named_above = len(named) == 1 and list(named) == list(explanation.mistakes)
    for mistake in explanation.mistakes:
        yield heading(_("About the mistake")) if is_named_above else _summary(mistake)
        yield indented(
            grid(
                (text(_("The rule"), "dim"), text(mistake.rule)),
                (text(_("Look for"), "dim"), text(mistake.look_for)),
            )
        )
    yield from _evidence(explanation)
    if explanation.alternatives:
        yield text(_("No input that we tried tells it apart from:"))
        yield from _some(list(map(summary_of, explanation.alternatives)), _MOST_ALTERNATIVES)


def _no_mistake(explanation: Explanation) -> Parts:
    if not wording.lacks_a_name(explanation):
        return
    yield heading(wording.no_name(explanation))
    yield from map(text, wording.output_step(explanation))


def _some(items: Sequence[Message], most: int) -> Parts:
    yield from (indented(text(f"- {item}")) for item in items[:most])
    if len(items) > most:
        more = _("and {count} more, which --json lists", count=len(items) - most)
        yield indented(text(more, "dim"))


def _parting(model: Model[Any], artist: Artist, parting: Parting) -> Parts:
    unshared = set(parting.right.tokens) ^ set(parting.mistaken.tokens)

    def column(label: Text, scene: Scene, *, cites: bool) -> list[Text]:
        board = styled(artist.draw(scene, unshared))
        return [label, text(caption(model, scene, cites=cites)), board, text(notes(scene))]

    right = column(text(wording.BY_THE_RULES, "green"), parting.right, cites=True)
    mistaken = column(text(wording.WITH_THE_MISTAKE, "red"), parting.mistaken, cites=False)
    if not (parting.right.notes or parting.mistaken.notes):
        del right[-1], mistaken[-1]
    yield heading(_("{step}: the two games part", step=title(model, parting.later)))
    yield indented(side_by_side(right, mistaken, indent=2))
    yield indented(text(artist.legend(compares=True), "dim"))
