"""The built-in problems, and how to find one by what a user calls it."""

import re
import unicodedata
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from whywrong.errors import UsageError
from whywrong.listing import Listing
from whywrong.messages import _, listed
from whywrong.problems import dice_yut, shark_clone, snake, yut_nori

if TYPE_CHECKING:
    from pathlib import Path

    from whywrong.problem import Simulation

LISTINGS = [snake.LISTING, yut_nori.LISTING, dice_yut.LISTING, shark_clone.LISTING]

_BY_NAME = {str(name): listing for listing in LISTINGS for name in (listing.name, listing.number)}
_FILLER = "[0-9]+|my|main|sol|solution|boj|bj|baekjoon|백준|번|풀이"


def every_problem() -> list["Simulation[Any]"]:
    return [listing.load() for listing in LISTINGS]


def find(name: str | int) -> "Simulation[Any]":
    return listing_of(name).load()


def listing_of(name: str | int) -> Listing:
    return _BY_NAME.get(str(name)) or _listing_called(name)


def _listing_called(name: str | int) -> Listing:
    from difflib import get_close_matches

    by_alias = {alias: problem for problem in LISTINGS for alias in _aliases(problem)}
    wanted = "".join(_words(str(name)))
    if wanted in by_alias and not re.search(r"[/\\]", str(name)):
        return by_alias[wanted]
    known = listed(f"{problem.name} ({problem.number})" for problem in LISTINGS)
    nearest = [alias for alias in by_alias if wanted and alias.startswith(wanted)]
    nearest += get_close_matches(wanted, by_alias)
    if nearest:
        message = _("unknown problem {name!r}. Did you mean {nearest}? The problems are {known}")
        raise UsageError(message(name=name, nearest=by_alias[nearest[0]].name, known=known))
    raise UsageError(
        _("unknown problem {name!r}. The problems are {known}", name=name, known=known)
    )


def infer(solution: "Path") -> "Simulation[Any]":
    """The problem that the file's name speaks of, or else the nearest folder that names one."""
    parts = [_words(part) for part in reversed(solution.absolute().parts)]
    parts[0] = _words(solution.stem)
    for words, folder in pairwise([*parts, []]):
        numbers = _numbers(words)
        named = [problem for problem in LISTINGS if str(problem.number) in numbers]
        if not numbers and not _numbers(folder):  # under a number, a title may be a namesake
            title = "".join(word for word in words if not re.fullmatch(_FILLER, word))
            named = [problem for problem in LISTINGS if title in _aliases(problem)]
        if len(named) == 1:
            return named[0].load()
        if named or numbers:
            break
    raise UsageError(
        _(
            "the path {path} does not tell which problem it solves. "
            "Name it, as in: whywrong check snake FILE",
            path=solution,
        )
    )


def _numbers(words: list[str]) -> set[str]:
    """The words that could be a problem's number, and not a year."""
    return {word for word in words if re.fullmatch("(?!20[123].$)[1-9][0-9]{3,4}", word)}


def _aliases(problem: Listing) -> set[str]:
    return {
        "".join(_words(alias)) for alias in (problem.name, str(problem.number), *problem.titles)
    }


def _words(text: str) -> list[str]:
    return re.findall("[0-9]+|[a-z]+|[가-힣]+", unicodedata.normalize("NFC", text).lower())
