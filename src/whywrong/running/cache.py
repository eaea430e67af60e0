"""Built programs, kept between checks. Any entry may vanish or rot; it is then built again."""

import hashlib
import io
import os
import zipfile
import zlib
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_cache_path

_MOST_BUILDS, _MOST_BUILD_BYTES = 1_000, 2**29


def home() -> Path:
    return Path(os.environ.get("WHYWRONG_CACHE") or user_cache_path("whywrong", appauthor=False))


def digest(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


def entry_for(*facts: object) -> Path:
    return home() / "builds" / f"{digest(*facts)}.zip"


def restore(entry: Path, folder: Path) -> bool:
    """Copies the entry out, so that a running check depends on nothing in the cache."""
    try:
        with zipfile.ZipFile(entry) as archive:
            for name in archive.namelist():
                Path(archive.extract(name, folder)).chmod(0o755)
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error):
        return False
    with suppress(OSError):
        os.utime(entry)
    return True


def store(entry: Path, folder: Path) -> None:
    packed = io.BytesIO()
    with zipfile.ZipFile(
        packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
    ) as archive:
        for path in folder.rglob("*"):
            archive.write(path, path.relative_to(folder))
    write(entry, packed.getvalue())
    prune(entry.parent, _MOST_BUILDS, _MOST_BUILD_BYTES)


def write(entry: Path, content: bytes) -> None:
    """The entry appears whole or not at all. A cache that cannot be written is done without."""
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=entry.parent, delete=False) as draft:
            draft.write(content)
        Path(draft.name).replace(entry)


def prune(folder: Path, most_entries: int, most_bytes: int) -> None:
    """Keeps the entries that were used last."""
    with suppress(OSError), os.scandir(folder) as entries:
        latest_first = sorted(entries, key=lambda entry: -entry.stat().st_mtime)
        totals = accumulate(entry.stat().st_size for entry in latest_first)
        for number, (entry, total) in enumerate(zip(latest_first, totals, strict=True)):
            if number >= most_entries or total > most_bytes:
                Path(entry).unlink()
