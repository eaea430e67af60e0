"""Files that run or compile outside whywrong's own process. They import nothing of it."""

from pathlib import Path

FOLDER = Path(__file__).parent
LAUNCHER = FOLDER / "launcher.py"


def source_of(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")
