"""The state of each language's toolchain on this machine."""

import re
from contextlib import closing
from enum import Enum, auto
from typing import NamedTuple

from whywrong.errors import ToolchainError
from whywrong.running import toolchain
from whywrong.running.language import Language
from whywrong.running.program import prove_toolchain
from whywrong.running.workspace import Workspace


class Health(Enum):
    WORKS = auto()
    MISSING = auto()
    BROKEN = auto()


class Checkup(NamedTuple):
    language: Language
    health: Health
    detail: str
    """The version, or what to do."""


def examine(language: Language) -> Checkup:
    if toolchain.missing_tool(language):
        return Checkup(language, Health.MISSING, str(toolchain.how_to_install(language)))
    try:
        with closing(Workspace()) as workspace:
            words = toolchain.version(language, workspace)
        prove_toolchain(language)
    except ToolchainError as error:
        return Checkup(language, Health.BROKEN, str(error))
    number = re.search(r"\d+(\.\d+)+|\d+", words.splitlines()[0] if words else "")
    return Checkup(language, Health.WORKS, number[0] if number else "")
