"""What can go wrong that is no fault of the solution."""


class Error(Exception):
    """The base of every error that whywrong raises on purpose."""

    def __init__(self, message: object) -> None:
        super().__init__(str(message))


class UsageError(Error, ValueError):
    """An unknown problem, mistake or language, or a file that cannot be read."""


class InputError(Error, ValueError):
    """A problem's input is malformed, or past our own limits."""


class ToolchainError(Error):
    """The compiler or runtime that a solution needs is missing or broken."""


class BoundsWarning(UserWarning):
    """An input was answered although the statement does not allow it."""
