"""What every command shares: the standard streams and the exit statuses."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from whywrong.text.messages import _, printable
from whywrong.text.reading import MOST_BYTES, read_file

FINE, FAILED, BAD_USAGE, OUR_FAILURE = range(4)


@contextmanager
def writing() -> Iterator[None]:
    """Sets up standard output and error, and at the end drops what cannot be flushed."""
    sys.stdout, sys.stderr = (stream or _nowhere() for stream in (sys.stdout, sys.stderr))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", newline="\n")
    try:
        yield
    finally:
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:  # Python would try again at exit, and change the status to 120
                with _nowhere() as nowhere:
                    os.dup2(nowhere.fileno(), stream.fileno())


def _nowhere() -> io.TextIOWrapper:
    return open(os.devnull, "w")  # noqa: PTH123, since pathlib is slow to import


def is_closed_pipe(error: Exception) -> bool:
    """Whether a write met a closed pipe, which Windows reports as an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and not error.filename:
        return error.errno in (errno.EPIPE, errno.EINVAL)
    return isinstance(error, BrokenPipeError)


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


def has_a_screen() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
