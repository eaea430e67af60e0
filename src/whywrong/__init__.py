"""Finds a small failing input for a simulation solution, and names the rule that was misread.

The names in `__all__` are public. Everything else in the package may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from whywrong.errors import (
    BoundsWarning,
    Error,
    HelperError,
    InputError,
    ToolchainError,
    UsageError,
)
from whywrong.solving import solve

if TYPE_CHECKING:
    from whywrong.api import check, replay, validate
    from whywrong.results import (
        Counterexample,
        Evidence,
        Finding,
        Fix,
        OwnState,
        Report,
        Step,
        Suspect,
        Token,
        Validation,
        Verdict,
    )

__version__ = "0.1.0"

__all__ = [
    "BoundsWarning",
    "Counterexample",
    "Error",
    "Evidence",
    "Finding",
    "Fix",
    "HelperError",
    "InputError",
    "OwnState",
    "Report",
    "Step",
    "Suspect",
    "Token",
    "ToolchainError",
    "UsageError",
    "Validation",
    "Verdict",
    "__version__",
    "check",
    "replay",
    "solve",
    "validate",
]


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """What `solve` does not need is imported at its first use."""
        for module in ("results", "api") if name in __all__ else ():
            if found := vars(import_module(f"{__name__}.{module}")).get(name):
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
