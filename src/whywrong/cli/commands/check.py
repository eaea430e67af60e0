"""`whywrong check [PROBLEM] SOLUTION`"""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from whywrong.cli import flags
from whywrong.cli.streams import FAILED, FINE, read_input, tell
from whywrong.defaults import DEFAULT_BUDGET
from whywrong.running.signals import unwinding_on_signals
from whywrong.text.messages import _

HELP = _("judge a solution, and explain its failure")


def add_arguments(parser: ArgumentParser) -> None:
    about = _("a name, a number or a folder; inferred from the solution's path without it")
    flags.add(parser, "problem", about, metavar="PROBLEM", nargs="?")
    flags.add(parser, "solution", _("a source file"), metavar="SOLUTION")
    about = _("python, pypy, java, kotlin, c, cpp, javascript, go or rust (default: by the suffix)")
    flags.add(parser, "--language", about, metavar="NAME")
    about = _('run the solution with this command, as in "ruby {{source}}"')
    flags.add(parser, "--command", about, metavar="COMMAND", dest="shell_command")
    flags.add_switch(parser, "--watch", _("check again at each save"))
    flags.add_switch(parser, "--json", _("print the report as JSON"))
    flags.add(parser, "--input", _("judge on this input alone"), metavar="FILE")
    flags.add(
        parser, "--save", _("write the failing input, its answer and any patch here"), metavar="DIR"
    )
    about = _("a count of tests, then answers as `#1 42` (default: found by trial)")
    flags.add(parser, "--exam", about, action=BooleanOptionalAction)
    flags.add_switch(parser, "--sandbox", _("run it with no network and no view of your files"))
    flags.add_fix(parser, default=True)
    flags.add_search(parser, DEFAULT_BUDGET)
    _add_problem_parts(parser)
    flags.add_library(parser)
    flags.add_include(parser)
    flags.add_page(parser)


def _add_problem_parts(parser: ArgumentParser) -> None:
    parts = parser.add_argument_group(str(_("any other problem")))
    flags.add(parts, "--reference", _("a right solution to compare with"), metavar="FILE")
    about = _("a program that prints an input; it gets a seed")
    flags.add(parts, "--generator", about, metavar="FILE")
    about = _("a program that exits with 0 on a valid input; it allows shrinking")
    flags.add(parts, "--validator", about, metavar="FILE")
    about = _("a program that judges an output, as testlib's checkers do")
    flags.add(parts, "--checker", about, metavar="FILE")
    about = _("the absolute or relative error that a number may have")
    flags.add(parts, "--tolerance", about, metavar="ERROR", type=float)
    flags.add(parts, "--time-limit", _("the statement's limit"), metavar="SECONDS", type=float)
    flags.add(parts, "--memory-limit", _("the statement's limit"), metavar="MB", type=float)


@unwinding_on_signals()
def run(arguments: Namespace) -> int:
    from dataclasses import replace
    from pathlib import Path

    from whywrong.catalog.choosing import problem_of
    from whywrong.cli.checking import Checker, watch
    from whywrong.cli.options import choice_and_path, settings_of
    from whywrong.results import Verdict
    from whywrong.running.sandbox import Sandbox
    from whywrong.running.solution import Solution, load

    choice, path = choice_and_path(arguments)
    settings = replace(
        settings_of(arguments),
        input=None if arguments.input is None else read_input(arguments.input),
        exam=arguments.exam,
        traces=True,
    )
    sandbox = Sandbox.proven(path.parent if path else Path()) if arguments.sandbox else None

    def solution() -> Solution:
        return replace(load(path, arguments.language, arguments.shell_command), sandbox=sandbox)

    problem = problem_of(choice)
    if arguments.problem is None and path and not arguments.reference:
        tell(_("Going by its path, this solves {problem}.", problem=problem.label))
    first, checker = solution(), Checker(problem.name, path, arguments)
    if arguments.watch:
        watch(checker, lambda settings: checker.check(choice, solution(), settings), path, settings)
    explanation = checker.check(choice, first, settings)
    return FINE if explanation.verdict is Verdict.ACCEPTED else FAILED
