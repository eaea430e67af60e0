"""The `solve` command. Its start-up is most of its time, so it imports little."""

import sys
from collections.abc import Sequence

from whywrong.cli.streams import FINE, read_input, warn
from whywrong.problems import listing_of
from whywrong.solving import answer


def solve(problem: str, file: str | None, mistakes: Sequence[str] = ()) -> int:
    listing = listing_of(problem)
    if mistakes:  # a wrong id is reported before we wait for any input
        listing.load().catalogue.find_all(mistakes)
    sys.stdout.write(answer(listing.name, read_input(file), list(mistakes), warn))
    return FINE
