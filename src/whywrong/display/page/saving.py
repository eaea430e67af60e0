"""Writes a page, and never over a file of the user's own."""

import os
from pathlib import Path

from whywrong.errors import UsageError
from whywrong.messages import _

_SIGNATURE = b'<meta name="generator" content="whywrong">'
_HEAD_BYTES = 200


def claim(path: Path, *, force: bool) -> None:
    """Raises now, before any long work, if the page could not go there."""
    try:
        if path.is_dir() or not path.parent.is_dir():
            raise UsageError(_("cannot write {path}: it is a folder, or is in none", path=path))
        if path.exists() and not force and not _is_ours(path):
            message = _("{path} is not a page of ours. Add --force to overwrite it", path=path)
            raise UsageError(message)
    except OSError as error:
        raise _cannot_write(path, error) from None


def save(page: str, path: Path, *, force: bool) -> None:
    claim(path, force=force)
    target = path.resolve()
    draft = target.with_name(f".whywrong-{os.getpid()}.html")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device
            path.write_bytes(page.encode())
            return
        try:
            draft.write_bytes(page.encode())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _cannot_write(path, error) from None


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _SIGNATURE in file.read(_HEAD_BYTES)


def _cannot_write(path: Path, error: OSError) -> UsageError:
    return UsageError(_("cannot write {path}: {why}", path=path, why=error.strerror))
