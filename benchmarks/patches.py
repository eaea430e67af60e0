"""How often a wrong program gets a patch or its line, how soon, and whether the patch holds.

    python -m benchmarks.patches search PROGRAMS.json RESULTS [--at-once N]
    python -m benchmarks.patches refute PROGRAMS.json RESULTS [--at-once N]
    python -m benchmarks.patches table  PROGRAMS.json RESULTS

PROGRAMS.json lists objects with `problem`, `file`, `language` and the true faulty `lines`. RESULTS
is a folder with a file for each program, so a run that was stopped goes on where it was.
"""

import json
import time
from pathlib import Path
from statistics import median
from unittest import mock

from benchmarks import batch
from whywrong.catalog.choosing import Chooser, opened
from whywrong.checking.check import Check
from whywrong.checking.settings import Settings
from whywrong.defaults import DEFAULT_BUDGET, DEFAULT_SEED
from whywrong.repair import repair
from whywrong.repair.attempt import ochiai
from whywrong.running.solution import load

SHOWN = 3
TIMES_AS_LONG = 10
ANOTHER_SEED = 77


def search(program, file):
    """Writes what a default check finds, and the ranking of the same tests by coverage."""
    if file.exists():
        return
    started, stages = time.monotonic(), {}
    settings = Settings(seed=DEFAULT_SEED, budget=DEFAULT_BUDGET, fix=True, traces=True)

    def note(stage, share):
        stages[stage.template] = time.monotonic() - started

    with (
        opened(Chooser().named(program["problem"])) as problem,
        mock.patch.object(repair, "Attempt", wraps=repair.Attempt) as attempts,
        Check(problem, load(Path(program["file"])), settings, note) as check,
    ):
        found = check.run()
    patch = found.patch
    result = {
        "failed": bool(found.failure),
        "lines": patch.lines if patch else [suspect.line for suspect, _at in found.suspects],
        "patched": patch and patch.after,
        "cases": patch and patch.cases,
        "found_after": stages.get("Checking a patch"),
        "seconds": found.seconds,
        "coverage": list(ochiai(attempts.call_args.args[1]).items()) if attempts.called else [],
        "skipped": list(map(str, found.skipped)),
    }
    file.write_text(json.dumps(result), encoding="utf-8")


def refute(program, file):
    """Adds whether a patch fails in a search of ten times as many cases, with a third seed."""
    result = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    if not result.get("patched") or "refuted" in result:
        return
    settings = Settings(seed=ANOTHER_SEED, budget=0, cases=TIMES_AS_LONG * result["cases"])
    patched = load(Path(program["file"])).with_text(result["patched"])
    with (
        opened(Chooser().named(program["problem"])) as problem,
        Check(problem, patched, settings) as check,
    ):
        result["refuted"] = bool(check.search().failure)
    file.write_text(json.dumps(result), encoding="utf-8")


def chance_by_coverage(coverage, true_lines):
    """The chance that a true line is among the first three, if ties fall at random."""
    best = max((value for line, value in coverage if line in true_lines), default=None)
    if best is None:
        return 0
    places = SHOWN - sum(value > best for _line, value in coverage)
    tied = [line for line, value in coverage if value == best]
    false, missed = sum(line not in true_lines for line in tied), 1
    for drawn in range(min(places, len(tied))):
        missed *= max(0, false - drawn) / (len(tied) - drawn)
    return 1 - missed


def row(language, pairs):
    patched = [result for _program, result in pairs if result["patched"]]
    tested = [result["refuted"] for result in patched if "refuted" in result]
    hits = sum(bool({*result["lines"][:SHOWN]} & {*program["lines"]}) for program, result in pairs)
    covered = sum(chance_by_coverage(r["coverage"], program["lines"]) for program, r in pairs)
    found, done = ([r[key] for r in patched] or [0] for key in ("found_after", "seconds"))
    shares = (f"{count:.0f} ({count / len(pairs):.0%})" for count in (len(patched), hits, covered))
    times = (f"{median(each):.1f} s, {max(each):.1f} s" for each in (found, done))
    return [language, len(pairs), *shares, f"{sum(tested)} of {len(tested)}", *times]


def table(programs, files):
    print("| Language | Programs | Patched | Line among three | By coverage | Refuted ", end="")
    print("| Found: median, worst | Checked: median, worst |\n" + "|---" * 8 + "|")
    done = [
        (p, json.loads(f.read_bytes())) for p, f in zip(programs, files, strict=True) if f.exists()
    ]
    for language in dict.fromkeys(program["language"] for program, _result in done):
        pairs = [
            (p, result) for p, result in done if p["language"] == language and result["failed"]
        ]
        print("|", " | ".join(map(str, row(language, pairs))), "|")


if __name__ == "__main__":
    batch.main(__doc__, [search, refute], table)
