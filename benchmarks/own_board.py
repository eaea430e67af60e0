"""Whether a program's own variables are matched, and whether the step that is told is the true one.

    python -m benchmarks.own_board run   PROGRAMS.json RESULTS [--at-once N]
    python -m benchmarks.own_board table PROGRAMS.json RESULTS

PROGRAMS.json lists objects with `problem`, `file` and `language`. A wrong program also has a
`twin`: the right file in which its fault was planted, with the same lines. RESULTS is a folder with
a file for each program, so a run that was stopped goes on where it was.
"""

import json
import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

from benchmarks import batch
from whywrong.catalog.built_in import find
from whywrong.checking.check import Check
from whywrong.checking.settings import Settings
from whywrong.defaults import DEFAULT_BUDGET, DEFAULT_SEED
from whywrong.results import Verdict
from whywrong.running.solution import load
from whywrong.tracing.games import STEPS
from whywrong.tracing.own_game import own_game
from whywrong.tracing.patched import matched_as_in
from whywrong.tracing.played import right_game
from whywrong.tracing.recorder import CannotRecordError, recorder_for

SETTINGS = Settings(seed=DEFAULT_SEED, budget=DEFAULT_BUDGET, fix=True, traces=True)
READING = "Reading your variables"
PRETENDED_FAILURES = 2


def of_a_right_one(problem, solution):
    """Its game on one input, and on others as if it had only printed a wrong answer for them."""
    case, *others = Random(solution.text).sample(problem.cases.quick_suite, 1 + PRETENDED_FAILURES)
    result = {"variables": [], "differs": False, "pretended": []}
    with Check(problem, solution, SETTINGS) as check, suppress(CannotRecordError):
        game = check.own_game(case)
        result |= {"variables": game.variables, "differs": bool(game.departure)}
        for trial in check.run_on(map(problem.oracle.question, others)):
            failure = replace(trial, verdict=Verdict.WRONG_ANSWER)
            departure = own_game(check._built(), failure, DEFAULT_SEED).departure
            result["pretended"].append(departure and repr(departure.state))
    return result


def of_a_wrong_one(problem, solution, twin):
    """The step that a default check tells, the true one, and the time spent on its variables."""
    seconds, last = Counter(), ["", time.monotonic()]

    def note(stage, _share):
        seconds[last[0]] += time.monotonic() - last[1]
        last[:] = stage and stage.template, time.monotonic()

    with Check(problem, solution, SETTINGS, note) as check:
        found = check.run()
        note(None, None)
    state = found.own_state
    return {
        "input": found.failure and found.failure.input,
        "step": state and state.step,
        "variable": state and state.variable,
        "is_named": bool(found.mistakes),
        "is_patched": bool(found.patch),
        "true_steps": true_steps(problem, solution, twin, found.failure) if found.failure else [],
        "added": seconds[READING],
        "seconds": found.seconds,
    }


def true_steps(problem, solution, twin, failure):
    """The step after which the texts of some lasting variable first differ from the twin's.

    If one run merely ends sooner, its last step or the next. None if the twin cannot be timed.
    """
    with Check(problem, solution, SETTINGS) as check, suppress(CannotRecordError):
        runner = check._built()
        found, game, _recorder, plan = matched_as_in(twin, runner, failure, DEFAULT_SEED)
        with recorder_for(runner.program, twin, runner.cancel) as recorder:
            right = replace(failure, run=_run_of(problem, twin, failure))
            twins_game = plan.game(recorder, problem.model, right_game(problem.model, right))
        heads = {number for number, site in enumerate(recorder.sites) if site.is_a_head}
        partings = [p for m in found for p in _parting(m, twins_game, game, m.timing.beat in heads)]
        return min(partings, default=[])
    return []


def _run_of(problem, solution, trial):
    with Check(problem, solution, SETTINGS) as check:
        return next(check.run_on([trial.asked])).run


def _parting(match, right, wrong, is_between_steps):
    """A variable lasts if it is matched, or is there before the loop of steps begins.

    An array that is not set in full has other junk in each run, so only its board is compared.
    """
    timing, lasting = match.timing, {re.split(r"[.[]", match.variable)[0]}
    for (at, ours), (_at, theirs) in zip(timing.visits(right), timing.visits(wrong), strict=False):
        if not at and not (match.has_the_start and is_between_steps):
            continue
        if not at:
            lasting = {name for name, text in ours.texts.items() if theirs.texts.get(name) == text}
        is_read_alike = match.at(at, ours, right) == match.at(at, theirs, wrong)
        if not is_read_alike or any(ours.texts.get(n) != theirs.texts.get(n) for n in lasting):
            yield [right.scenes[at].step]
            return
    if timing.clock == STEPS and timing.surplus(right) != timing.surplus(wrong):
        shorter = min((list(timing.visits(game)) for game in (right, wrong)), key=len)
        step = right.scenes[shorter[-1][0]].step if shorter else 0
        yield [step, step + 1]


def run(program, file):
    if not file.exists():
        problem, solution = find(program["problem"]), load(Path(program["file"]))
        if "twin" in program:
            result = of_a_wrong_one(problem, solution, load(Path(program["twin"])))
        else:
            result = of_a_right_one(problem, solution)
        file.write_text(json.dumps(result), encoding="utf-8")


def share(count, total):
    return f"{count} of {total} ({count / max(total, 1):.0%})"


def right_row(results):
    pretended = [each for result in results for each in result["pretended"]]
    return {
        "Matched": share(sum(bool(result["variables"]) for result in results), len(results)),
        "Said to differ": sum(result["differs"] for result in results),
        "If only its answer were wrong": f"{sum(map(bool, pretended))} of {len(pretended)}",
    }


def wrong_row(results):
    failed = [result for result in results if result["input"]]
    told = [result for result in failed if result["step"] is not None]
    added = [result["added"] for result in failed]
    return {
        "A step is told": share(len(told), len(failed)),
        "It is the true one": share(sum(r["step"] in r["true_steps"] for r in told), len(told)),
        "Added: median, worst": f"{median(added):.1f} s, {max(added):.1f} s",
        "Share of the check": f"{sum(added) / sum(result['seconds'] for result in failed):.0%}",
    }


def table(programs, files):
    done = [
        (p, json.loads(f.read_bytes())) for p, f in zip(programs, files, strict=True) if f.exists()
    ]
    row = wrong_row if "twin" in programs[0] else right_row
    languages = sorted({program["language"] for program, _result in done})
    rows = {each: row([r for p, r in done if p["language"] == each]) for each in languages}
    rows["All"] = row([result for _program, result in done])
    print("| Language |", " | ".join(rows["All"]), "|\n" + "|---" * (len(rows["All"]) + 1) + "|")
    for language, cells in rows.items():
        print(f"| {language} |", " | ".join(map(str, cells.values())), "|")


if __name__ == "__main__":
    batch.main(__doc__, [run], table)
