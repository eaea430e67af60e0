"""What a run may use, and how it came out."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Caps(NamedTuple):
    seconds: float
    megabytes: float
    output_bytes: int = 2**20


class Ending(Enum):
    EXITED = auto()
    OUT_OF_TIME = auto()
    OUT_OF_MEMORY = auto()
    FLOODED = auto()
    CANCELLED = auto()


class Exit(NamedTuple):
    status: int
    peak_megabytes: float = 0
    """Where the system tells it."""


@dataclass(frozen=True)
class Run:
    ending: Ending
    status: int
    stdout: str
    stderr: str
    seconds: float
    is_warm: bool = False
    """Whether it shared its process with earlier runs, so that no verdict may rest on it."""
    peak_megabytes: float = 0

    @property
    def succeeded(self) -> bool:
        return self.ending is Ending.EXITED and self.status == 0

    @property
    def words(self) -> str:
        return (self.stdout + self.stderr).strip()
