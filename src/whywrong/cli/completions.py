"""Shell completions, made from the command line's grammar."""

from argparse import ArgumentParser
from collections.abc import Mapping

import shtab

from whywrong.problems import LISTINGS
from whywrong.running.languages import LANGUAGES


def script(top: ArgumentParser, commands: Mapping[str, ArgumentParser], shell: str) -> str:
    """The parsers are spoiled for parsing: here a suggestion has to be a choice."""
    languages = [language.id for language in LANGUAGES]
    suggestions = {
        "problem": [listing.name for listing in LISTINGS],
        "language": languages,
        "languages": languages,
    }
    for parser in commands.values():
        for action in parser._actions:
            action.choices = suggestions.get(action.dest, action.choices)
            if action.dest == "problem":
                action.nargs = None
            if action.metavar in ("FILE", "SOLUTION"):
                vars(action)["complete"] = shtab.FILE
            if action.metavar == "DIR":
                vars(action)["complete"] = shtab.DIRECTORY
    return shtab.complete(top, shell)
