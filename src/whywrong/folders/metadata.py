"""What a folder says of its problem, in `metadata.yaml` or in a Kattis package's `problem.yaml`."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from whywrong.errors import HelperError
from whywrong.messages import Message, _
from whywrong.reading import decode, read_file

METADATA = "metadata.yaml"

_KATTIS = "problem.yaml"
_KATTIS_MEGABYTES = 2048
_KATTIS_TOLERANCE = r"float_(?:absolute_|relative_)?tolerance\W+(\d*\.?\d+(?:[eE][-+]?\d+)?)"
_KINDS: Mapping[type, Message] = {
    float: _("a number, 0 or more"),
    bool: _("true or false"),
    str: _("a text"),
    dict: _("a mapping"),
}


@dataclass(frozen=True, kw_only=True)
class Metadata:
    title: str = ""
    link: str | None = None
    seconds: float | None = None
    megabytes: float | None = None
    has_many_answers: bool = False
    has_no_input: bool = False
    tolerance: float | None = None
    ignores_layout: bool = False
    """Whether outputs are compared item by item, in any letter case."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """By a file's name, its language."""


def read_metadata(folder: Path) -> Metadata:
    if (folder / METADATA).exists():
        return _collections(_Document(folder / METADATA))
    whole = folder.resolve()
    above = [part.parent for part in (whole, *whole.parents[:2]) if part.name == "data"]
    for package in (folder, *above):
        if (package / _KATTIS).exists():
            return _kattis(_Document(package / _KATTIS))
    return Metadata()


def title_in(folder: Path) -> str:
    """Quickly, since a library has thousands. A folder with no readable title has none."""
    try:
        text = (folder / METADATA).read_bytes().decode(errors="replace")
        if plain := re.search(r'(?m)^title: "([^"\\\n]*)"\r?$', text):
            return plain[1]
        return str(_Document(folder / METADATA).get("title", str, ""))
    except (OSError, HelperError):
        return ""


class _Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._values = yaml.safe_load(decode(read_file(path))) or {}
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            why = " ".join(str(error).replace('in "<unicode string>", ', "").split())
            raise HelperError(_("cannot read {path}: {why}", path=path, why=why)) from None
        if not isinstance(self._values, dict):
            raise HelperError(_("{path} must hold lines of `key: value`", path=path))

    def get(self, key: str, kind: type, default: Any = None) -> Any:
        """A key of the form `outer.inner` lies in a mapping."""
        outer, _dot, inner = key.rpartition(".")
        value = (self.get(outer, dict, {}) if outer else self._values).get(inner)
        if value is None:
            return default
        if kind is str and not isinstance(value, dict | list):
            return str(value)
        if type(value) in (int, float) and kind is float and 0 <= value < math.inf:
            return value
        if type(value) is kind and kind is not float:
            return value
        message = _("{path}: {key} must be {kind}, not {value!r}")
        raise HelperError(message(path=self.path, key=key, kind=_KINDS[kind], value=value))

    def words(self, key: str) -> str:
        return str(self._values.get(key, ""))


def _collections(document: _Document) -> Metadata:
    link = document.get("externalLink", str, "")
    return Metadata(
        title=document.get("title", str, ""),
        link=link if link.startswith(("https://", "http://")) else None,
        seconds=document.get("timeLimitMs", float, 2000) / 1000 or None,
        megabytes=document.get("memoryLimitMb", float, 256) or None,
        has_many_answers=document.get("isSpecialJudge", bool, False),
        has_no_input=document.get("outputOnly", bool, False),
        tags={str(name): str(tag) for name, tag in document.get("codes", dict, {}).items()},
    )


def _kattis(document: _Document) -> Metadata:
    package, kind = document.path.parent, document.words("validation") + document.words("type")
    if re.search("interactive|multi-pass", kind):
        raise HelperError(_("{path}: we cannot run an interactive problem", path=document.path))
    settings = [document.path, *package.glob("data/**/*.yaml")]
    tolerances = re.findall(_KATTIS_TOLERANCE, "".join(decode(read_file(s)) for s in settings))
    return Metadata(
        seconds=document.get("limits.time_limit", float) or None,
        megabytes=document.get("limits.memory", float) or _KATTIS_MEGABYTES,
        has_many_answers="custom" in kind or (package / "output_validator").exists(),
        tolerance=max(map(float, tolerances), default=None),
        ignores_layout=True,
    )
