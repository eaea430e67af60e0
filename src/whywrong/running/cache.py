"""Built programs, kept between checks. Any entry may vanish or rot; it is then built again."""

import hashlib
import os
import zipfile
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_cache_path

_MOST_ENTRIES = 100


def home() -> Path:
    return Path(os.environ.get("WHYWRONG_CACHE") or user_cache_path("whywrong", appauthor=False))


def entry_for(*facts: object) -> Path:
    return home() / "builds" / f"{hashlib.sha256(ascii(facts).encode()).hexdigest()}.zip"


def restore(entry: Path, folder: Path) -> bool:
    """Copies the entry out, so that a running check depends on nothing in the cache."""
    try:
        with zipfile.ZipFile(entry) as archive:
            for name in archive.namelist():
                Path(archive.extract(name, folder)).chmod(0o755)
    except (OSError, EOFError, zipfile.BadZipFile):
        return False
    with suppress(OSError):
        os.utime(entry)
    return True


def store(entry: Path, folder: Path) -> None:
    """The entry appears whole or not at all. A cache that cannot be written is done without."""
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        with (
            NamedTemporaryFile(dir=entry.parent, suffix=".zip", delete=False) as draft,
            zipfile.ZipFile(draft, "w", strict_timestamps=False) as archive,
        ):
            for path in folder.rglob("*"):
                archive.write(path, path.relative_to(folder))
        Path(draft.name).replace(entry)
        by_last_use = sorted(entry.parent.glob("*.zip"), key=lambda path: path.stat().st_mtime)
        for stale in by_last_use[:-_MOST_ENTRIES]:
            stale.unlink()
