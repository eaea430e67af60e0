"""The list of problems, and one problem's page."""

from collections.abc import Iterable, Iterator
from typing import Any

from rich.console import RenderableType

from whywrong.display.terminal import grid, heading, indented, show, text
from whywrong.messages import Message, _
from whywrong.mistake import Mistake
from whywrong.problem import Problem, Simulation


def show_list(problems: Iterable[Problem[Any]]) -> None:
    rows = [
        (heading(problem.name), text(problem.number), text(" · ".join(problem.titles)))
        for problem in problems
    ]
    show(grid(*rows))


def show_problem(problem: Simulation[Any]) -> None:
    statement, limits = problem.statement, problem.limits
    rules = [(text(f"{n}."), text(rule)) for n, rule in enumerate(statement.rules, start=1)]
    allowed = _(
        "{seconds:g} s and {megabytes} MB", seconds=limits.seconds, megabytes=limits.megabytes
    )
    show(
        heading(f"{problem.name} ({problem.number}) · {' · '.join(problem.titles)}"),
        text(f"https://www.acmicpc.net/problem/{problem.number}", "dim"),
        *_section(_("Input"), text(statement.input)),
        *_section(_("Rules"), grid(*rules, gap=1)),
        *_section(_("Output"), text(statement.output)),
        *_section(_("Limits"), text(allowed), *map(text, statement.notes)),
        *_section(_("Known mistakes"), *_mistakes(problem)),
    )


def _section(title: Message, *parts: RenderableType) -> list[RenderableType]:
    return ["", heading(title), *(indented(part) if part != "" else part for part in parts)]


def _mistakes(problem: Simulation[Any]) -> Iterator[RenderableType]:
    yield text(_("`solve` and `replay` play by any of these with --mistake ID."))
    for mistake in problem.catalogue.mistakes.values():
        yield from _entry(problem, mistake, mistake.id)
    for slips in problem.catalogue.slips:
        title = _(
            "{example}, or any other {kind}:PLACE=VALUE", example=slips.example, kind=slips.kind
        )
        yield from _entry(problem, problem.catalogue.find(slips.example), title)
    for habit in problem.catalogue.loose_ends:
        yield from ("", text(f"ID/{habit.id}", "yellow"), indented(text(habit.summary)))


def _entry(problem: Simulation[Any], mistake: Mistake, title: object) -> Iterator[RenderableType]:
    statement = problem.statement
    if mistake.rule in statement.rules:
        rule = _("rule {number}", number=statement.number_of(mistake.rule))
    else:
        rule = _("Input") if mistake.rule == statement.input else _("Output")
    witness = " / ".join(problem.write(problem.witnesses[mistake.id]).splitlines())
    yield from (
        "",
        text(title, "yellow") + text(f" ({rule})", "dim"),
        indented(text(mistake.summary)),
    )
    yield indented(
        grid(
            (text(_("Look for"), "dim"), text(mistake.look_for)),
            (text(_("Shows on"), "dim"), text(witness)),
        )
    )
