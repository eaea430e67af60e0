"""From a laid-out source to a folder that holds its program."""

import re
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path

from whywrong.errors import ToolchainError
from whywrong.messages import _
from whywrong.running import cache
from whywrong.running.language import Build, Command
from whywrong.running.outcome import Ending
from whywrong.running.sources import Layout
from whywrong.running.toolchain import TOOL_CAPS
from whywrong.running.workspace import Workspace

_NOTES = "build.notes"
_UNKNOWN_STANDARD = re.compile(r"(unrecognized|invalid value).*-std=")


class CompileError(Exception):
    """Carries the compiler's own words."""


def first_error(complaint: str) -> str:
    return "".join(re.findall(r"(?i).*(?:error\b|undefined reference).*", complaint)[:1])


def filled(command: Command, values: Mapping[str, object]) -> list[str]:
    field = r"\{(" + "|".join(values) + r")\}"
    return [re.sub(field, lambda found: str(values[found[1]]), word) for word in command]


def build(
    layout: Layout, builds: Sequence[Build], workspace: Workspace, folder: Path, version: str | None
) -> tuple[Build | None, str]:
    """The build that succeeded, and the first one's complaint. No version means no cache."""
    files = {layout.file_name: layout.text, **layout.companions}
    commands = [filled(way.command, {"source": layout.file_name}) for way in builds]
    entry = cache.entry_for(
        files, commands, version, sysconfig.get_platform(), bool(workspace.walls)
    )
    if not (version and cache.restore(entry, folder)):
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode("utf-8", "replace"))
        if not builds:
            return None, ""
        index, complaint = _first_success(commands, workspace, folder)
        (folder / _NOTES).write_bytes(f"{index} {complaint}".encode())
        if version:
            cache.store(entry, folder)
    number, _space, complaint = (folder / _NOTES).read_bytes().decode().partition(" ")
    return builds[int(number)], complaint


def _first_success(
    commands: Sequence[Command], workspace: Workspace, folder: Path
) -> tuple[int, str]:
    complaint = ""
    for index, command in enumerate(commands):
        run = workspace.run(command, TOOL_CAPS, folder)
        if run.succeeded:
            return index, complaint
        if run.ending is not Ending.EXITED or run.status < 0:
            raise ToolchainError(_("`{compiler}` did not finish the build", compiler=command[0]))
        if not complaint or _UNKNOWN_STANDARD.search(complaint):
            complaint = run.words
    raise CompileError(complaint)
