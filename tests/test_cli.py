import json
import os
import re
import subprocess
from pathlib import Path

import pytest

import whywrong
from tests.checking import need, start_whywrong
from tests.students import source_with
from whywrong.catalog.built_in import find

BITES_ITS_TAIL = "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n"


def test_solve_reads_a_file_or_standard_input(cli, save):
    assert cli("solve", "3190", stdin=BITES_ITS_TAIL) == (0, "4\n", "")
    file = save("in.txt", BITES_ITS_TAIL)
    assert cli("solve", "snake", "--mistake", "start-cell-free", file) == (0, "5\n", "")


@pytest.mark.parametrize("command", ["solve", "replay"])
def test_input_outside_the_bounds_is_answered_with_a_warning(cli, command):
    status, out, err = cli(command, "dice-yut", stdin="5 5")
    assert (status, err) == (0, "warning: the number of rolls is 2, and the statement has 10\n")
    assert "40" in out


@pytest.mark.parametrize(
    ("text", "status", "verdict"),
    [
        (BITES_ITS_TAIL, 0, "valid"),
        ("101 0 1 1 D", 1, "invalid: the side"),
        ("x", 1, "invalid: line"),
    ],
)
def test_validate_rejects_with_status_1_whatever_the_reason(cli, text, status, verdict):
    result = cli("validate", "snake", stdin=text)
    assert result.status == status
    assert result.out.startswith(verdict)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["solve", "snak"], "Did you mean snake?"),
        (["solve", "shark-c"], "Did you mean shark-clone?"),
        (["solve", "shark"], "Did you mean shark-blizzard / shark-blocks / shark-clone / shark-"),
        (["solve", "./3190"], "there is no folder"),
        (["solve", "snake"], "an empty input"),
        (["solve", "snake", "missing.txt"], "there is no file missing.txt"),
        (["solve", "snake", "."], "cannot read ."),
        (["solve", "snake", "--mistake", "nope"], "unknown mistake"),
        (["check", "snake"], "there is no file snake"),
        (["check", "snake", "missing.py"], "there is no file missing.py"),
        (["check", "snake", "notes.txt"], "cannot tell the language"),
        (["check", "notes.txt"], "does not tell which problem"),
        (["check", "snake", "empty.py"], "is empty"),
        (["check", "snake", "notes.txt", "--jobs", "0"], "jobs must be 1 or more"),
        (["check", "snake", "notes.txt", "--budget", "nan"], "budget must be"),
        (["gen", "snake", "--seed", "x"], "--seed"),
        (["list", "--locale", "fr"], "--locale"),
        ([], "usage:"),
    ],
    ids=str,
)
def test_bad_usage_names_its_cause_and_exits_with_2(cli, save, monkeypatch, words, cause):
    save("empty.py", "\n")
    monkeypatch.chdir(save("notes.txt", "hello").parent)
    status, out, err = cli(*words)
    assert (status, out) == (2, "")
    assert cause in err


def test_our_own_failure_exits_with_3(cli, monkeypatch):
    monkeypatch.setattr("whywrong.catalog.built_in.find", lambda name: 1 / 0)
    status, _out, err = cli("gen", "snake")
    assert status == 3
    assert "whywrong itself failed" in err


@pytest.mark.parametrize(
    ("words", "stream", "status"),
    [
        (["list"], "stdout", 141),
        (["gen", "snake"], "stdout", 141),
        (["--help"], "stdout", 0),
        (["list", "no such problem"], "stderr", 141),
        (["solve", "snak"], "stderr", 2),
    ],
    ids=str,
)
def test_a_closed_pipe_never_exits_with_1(words, stream, status):
    reading, writing = os.pipe()
    os.close(reading)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: writing}
    with start_whywrong(*words, **streams) as process:
        os.close(writing)
        _out, err = process.communicate()
    assert (process.returncode, err or b"") == (status, b"")


def test_gen_prints_a_valid_input_that_its_seed_fixes(cli, problem):
    first, again, other = (cli("gen", problem.name, "--seed", seed).out for seed in (5, 5, 6))
    assert whywrong.validate(problem.name, first)
    assert first == again != other


def test_list_and_show_know_every_problem_and_mistake(cli, problem):
    assert f"{problem.model.listing.number}" in cli("list").out
    page = cli("show", problem.model.listing.number).out
    assert [id for id in problem.model.catalogue.mistakes if id not in page] == []


def test_version(cli):
    assert cli("--version") == (0, f"whywrong {whywrong.__version__}\n", "")


def test_the_json_report_keeps_its_contract(cli, save):
    path = save("3190.py", source_with(find("snake"), ["start-cell-free"]))
    status, out, err = cli("check", "--json", path)
    report = json.loads(out)
    assert (status, err) == (1, "Going by its path, this solves snake (3190).\n")
    assert report.pop("seconds") > 0
    assert report.pop("cases") >= 1
    assert report.pop("evidence").keys() == {"outputs", "wrong"}
    assert whywrong.solve("snake", report["counterexample"].pop("input")) == "4\n"
    assert report == {
        "schema": 1,
        "problem": "snake",
        "verdict": "wrong-answer",
        "seed": 1,
        "counterexample": {
            "expected": "4\n",
            "output": "5\n",
            "stderr": "",
            "step": 4,
            "step_basis": "state",
            "situations": [],
        },
        "mistakes": [
            {
                "id": "start-cell-free",
                "summary": "The start cell is never marked as part of the snake.",
            }
        ],
        "alternatives": [],
        "fix": None,
        "suspects": [],
        "own_state": None,
        "hints": [],
        "skipped": [],
        "warnings": [],
    }


def test_a_pass_exits_with_0_and_says_how_many_cases_ran(cli, save):
    status, out, _err = cli(
        "check", "snake", "--cases", 3, save("a.py", source_with(find("snake")))
    )
    assert status == 0
    assert "Cases run: 3," in out
    assert "Skipped: Pinned cases" in out


@pytest.mark.patching
@pytest.mark.tracing
def test_the_demo_reads_as_the_readme_shows_it(cli):
    status, out, _err = cli("demo")
    readme = (Path(__file__).parent.parent / "README.md").read_text(encoding="utf-8")
    assert status == 0
    counts = r"all [\d,]+ (cases|of your outputs, \d+)"
    varying = re.compile(rf"(?m){counts}|^.*(?=my_snake.py:)|^  (python|whywrong|Get-Content).*")
    assert varying.sub("", out) in varying.sub("", readme)


def test_the_demo_passes_every_official_sample(official_cases):
    demo = Path(whywrong.__file__).with_name("demo") / "my_snake.py"
    verdicts = [
        whywrong.check(None, demo, input=sample.read_bytes()).verdict
        for sample in official_cases.glob("3190/sample-*.in")
    ]
    assert verdicts == ["accepted"] * 3


def test_a_programs_output_stays_text(cli, save):
    path = save("a.py", r"print('[bold]x[/] :smile: \x1b[2J\x07')")
    assert r"[bold]x[/] :smile: \x1b[2J\x07" in cli("check", "snake", path).out


@pytest.mark.parametrize("columns", [50, 80])
def test_boards_are_never_cut_to_fit(cli, save, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    path = save("a.py", "print('x' * 32 + '\\n' + 'y' * 32)")
    out = cli("check", "yut-nori", path).out
    assert "x" * 32 in out
    assert "..----" * 5 + ".." in out
    assert max(len(line) for line in out.splitlines() if "inputs" not in line) <= columns


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "powershell"])
def test_completions_know_the_options_and_the_problems(cli, shell):
    script = cli("completions", shell).out
    assert all(word in script for word in ("mistake", "shark-clone", "kotlin"))


def test_bash_completes_a_problem(cli, save):
    need("bash")
    script = cli("completions", "bash").out
    script += "COMP_WORDS=(whywrong check shark-c); COMP_CWORD=2; _shtab_whywrong; echo $COMPREPLY"
    done = subprocess.run(["bash", save("try.sh", script)], capture_output=True, check=True)
    assert done.stdout == b"shark-clone\n"
