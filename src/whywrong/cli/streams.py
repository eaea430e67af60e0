"""What every command shares: standard input, standard error and the exit statuses."""

import sys

from whywrong.messages import _, printable
from whywrong.reading import MOST_BYTES, read_file

FINE, FAILED, BAD_USAGE, OUR_FAILURE = range(4)


def tell(message: object) -> None:
    print(printable(str(message)), file=sys.stderr)


def read_input(file: str | None) -> bytes:
    if file is not None and file != "-":
        return read_file(file)
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        keys = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
        tell(_("Paste the input, then press {keys} on a new line.", keys=keys))
    return sys.stdin.buffer.read(MOST_BYTES + 1)


def warn(cause: object) -> None:
    tell(_("warning: {cause}", cause=cause))
