"""Reports, kept between runs. An entry that vanishes or rots is only judged again."""

import hashlib
import json
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache as remembered
from pathlib import Path
from typing import Any

from whywrong.choosing import Choice
from whywrong.report import Counterexample, Evidence, Finding, Report, Verdict
from whywrong.running import cache

_MOST_REPORTS, _MOST_REPORT_BYTES = 50_000, 2**28


def key_for(*facts: object) -> str:
    return cache.digest(_our_own_code(), *facts)


def fingerprint(choice: Choice) -> str:
    """It changes with anything that could change a problem's verdicts."""
    if isinstance(choice, str):
        return choice
    folders = filter(None, [choice.folder, *choice.header_folders])
    headers = sorted(path for folder in folders for path in folder.rglob("*.h*"))
    files = [*choice.helpers, *choice.inputs, *choice.answers.values(), *headers]
    return cache.digest(choice, _contents(files))


def recall(key: str) -> Report | None:
    with suppress(OSError, ValueError, TypeError, KeyError):
        report = _report(json.loads(_entry(key).read_bytes()))
        with suppress(OSError):
            os.utime(_entry(key))
        return report
    return None


def keep(key: str, report: Report) -> None:
    cache.write(_entry(key), json.dumps(asdict(report)).encode())


def prune() -> None:
    cache.prune(_entry("").parent, _MOST_REPORTS, _MOST_REPORT_BYTES)


def _entry(key: str) -> Path:
    return cache.home() / "reports" / f"{key}.json"


@remembered
def _our_own_code() -> str:
    """Two installs from a clone may have one version number."""
    files = (path for path in Path(__file__).parents[1].rglob("*") if path.is_file())
    return _contents(sorted(path for path in files if path.suffix != ".pyc"))


def _contents(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        with suppress(OSError):  # whoever needs the file will say what is wrong with it
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def _report(fields: dict[str, Any]) -> Report:
    def findings(listed: list[dict[str, str]]) -> tuple[Finding, ...]:
        return tuple(Finding(**finding) for finding in listed)

    failure, evidence = fields["counterexample"], fields["evidence"]
    return replace(
        Report(**fields),
        verdict=Verdict(fields["verdict"]),
        counterexample=failure
        and Counterexample(**failure | {"situations": tuple(failure["situations"])}),
        mistakes=findings(fields["mistakes"]),
        alternatives=tuple(map(findings, fields["alternatives"])),
        evidence=evidence and Evidence(**evidence),
        hints=findings(fields["hints"]),
        skipped=tuple(fields["skipped"]),
        warnings=tuple(fields["warnings"]),
    )
