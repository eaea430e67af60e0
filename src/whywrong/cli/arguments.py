"""The command line's grammar."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from importlib import import_module
from typing import Any

from whywrong import __version__
from whywrong.cli import commands
from whywrong.cli.argparse_words import translated
from whywrong.cli.solve import solve as solve_command
from whywrong.cli.streams import BAD_USAGE, FINE
from whywrong.defaults import DEFAULT_BUDGET, DEFAULT_SEED
from whywrong.messages import LOCALES, Message, _, system_locale


def chosen_locale(words: list[str]) -> str:
    """Read ahead of the rest, because the help is written in it."""
    parser = ArgumentParser(prog="whywrong", add_help=False, allow_abbrev=False)
    parser.add_argument("--locale", choices=LOCALES, default=system_locale())
    return str(parser.parse_known_args(words)[0].locale)


@translated()
def parse(words: list[str]) -> Namespace:
    parser, parsers = _parsers()
    command = parser.parse_known_args(words)[0].command
    if command is None:
        parser.parse_args(words)
        parser.print_help(sys.stderr)
        parser.exit(BAD_USAGE)
    # Only a parser of its own lets a command's options stand between its arguments.
    rest = list(words)
    rest.remove(command)
    return parsers[command].parse_intermixed_args(rest)


def _parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    about = _("Finds a small input that your solution gets wrong, and the rule that you misread.")
    top = ArgumentParser(
        prog="whywrong",
        description=str(about),
        epilog=str(_("Start with: whywrong demo")),
        allow_abbrev=False,
    )
    _add(
        top,
        "--version",
        _("print the version"),
        action="version",
        version=f"whywrong {__version__}",
    )
    _add_locale(top)
    subparsers = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, run: Callable[[Namespace], int], does: Message) -> ArgumentParser:
        parser = subparsers.add_parser(
            name, help=str(does), description=str(does), allow_abbrev=False
        )
        parser.set_defaults(run=run)
        _add_locale(parser)
        return parser

    _add_check(
        check := command(
            "check", _lazy("checking", "check"), _("judge a solution, and explain its failure")
        )
    )
    solve = command(
        "solve",
        lambda given: solve_command(given.problem, given.file, given.mistake),
        _("print the right answer to an input"),
    )
    replay = command("replay", _lazy("replaying", "replay"), _("show every step of a game"))
    validate = command(
        "validate", commands.validate, _("say whether the statement allows an input")
    )
    gen = command("gen", commands.gen, _("print one valid input"))
    command("list", commands.list_problems, _("list the problems"))
    show = command("show", commands.show, _("show a problem's rules, limits and known mistakes"))
    demo = command("demo", _lazy("checking", "demo"), _("check a bundled wrong solution"))
    doctor = command("doctor", _lazy("checking", "doctor"), _("test each language's tools"))
    _add(doctor, "languages", _("all of them without it"), metavar="LANGUAGE", nargs="*")

    about = _("print a script that completes these commands in a shell")
    completions = command("completions", _print_completions, about)
    _add(completions, "shell", _("your shell"), choices=("bash", "zsh", "fish", "powershell"))

    for parser in (solve, replay, validate, gen, show):
        _add(parser, "problem", _("a name or a number from `whywrong list`"), metavar="PROBLEM")
    for parser in (solve, replay, validate):
        _add(parser, "file", _("the input; standard input without it"), metavar="FILE", nargs="?")
    for parser in (solve, replay):
        about = _("play with this mistake from `whywrong show`; may be repeated")
        _add(parser, "--mistake", about, metavar="ID", action="append", default=[])
    _add(replay, "--step", _("only this step; a page opens at it"), metavar="N", type=int)
    _add(replay, "--json", _("print the steps as JSON"), action="store_true")
    for parser in (check, replay, demo):
        _add(parser, "--html", _("write a page with the boards"), metavar="FILE")
        _add(parser, "--open", _("open the page in a browser"), action="store_true")
        _add(parser, "--force", _("let --html overwrite any file"), action="store_true")
    _add(gen, "--seed", _("one seed always gives the same input"), metavar="N", type=int)
    return top, subparsers.choices


def _lazy(module: str, name: str) -> Callable[[Namespace], int]:
    """Imported only when run, so that the other commands start fast."""
    return lambda arguments: getattr(import_module(f"whywrong.cli.{module}"), name)(arguments)


def _add_check(parser: ArgumentParser) -> None:
    about = _("a name or a number; inferred from the solution's path without it")
    _add(parser, "problem", about, metavar="PROBLEM", nargs="?")
    _add(parser, "solution", _("a source file"), metavar="SOLUTION")
    about = _("python, pypy, java, kotlin, c, cpp, javascript, go or rust (default: by the suffix)")
    _add(parser, "--language", about, metavar="NAME")
    about = _('run the solution with this command, as in "ruby {{source}}"')
    _add(parser, "--command", about, metavar="COMMAND", dest="shell_command")
    _add(parser, "--watch", _("check again at each save"), action="store_true")
    _add(parser, "--json", _("print the report as JSON"), action="store_true")
    _add(parser, "--input", _("judge on this input alone"), metavar="FILE")
    _add(parser, "--cases", _("run exactly the first N cases"), metavar="N", type=int)
    about = _("time for generated cases, after the pinned ones (default: {n:g})", n=DEFAULT_BUDGET)
    _add(parser, "--budget", about, metavar="SECONDS", type=float, default=DEFAULT_BUDGET)
    about = _("the seed of the generated cases (default: {n})", n=DEFAULT_SEED)
    _add(parser, "--seed", about, metavar="N", type=int, default=DEFAULT_SEED)
    _add(parser, "--jobs", _("runs at once (default: one for each core)"), metavar="N", type=int)


def _print_completions(arguments: Namespace) -> int:
    from whywrong.cli.completions import script

    print(script(*_parsers(), arguments.shell))
    return FINE


def _add_locale(parser: ArgumentParser) -> None:
    about = _("the language of messages (default: the system's)")
    _add(parser, "--locale", about, choices=LOCALES, default=SUPPRESS)


def _add(parser: ArgumentParser, name: str, about: Message, **options: Any) -> None:
    parser.add_argument(name, help=str(about), **options)
