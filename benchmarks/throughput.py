"""Cases a second, beside online-judge-tools: python -m benchmarks.throughput PATH_TO_OJ

Both get the same right snake solutions, already compiled. oj also needs a generator and a
reference: it gets a ten-line Python script and the C++ solution, so its own side costs little.
The last rows give us the same two in a folder, and nothing of our own simulator.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

SOLUTIONS = Path(__file__).parents[1] / "tests" / "programs" / "snake"
COMMANDS = {
    "snake.py": f"{sys.executable} {SOLUTIONS / 'snake.py'}",
    "Main.java": "java -cp . Main",
    "snake.cpp": "./snake",
}
GENERATOR = """
import sys
from random import choice, randint, sample, seed
seed(*sys.argv[1:])
side = randint(2, 100)
cells = sample(range(1, side * side), randint(0, min(100, side * side - 1)))
seconds = sorted(sample(range(1, 200), randint(1, 100)))
print(side, len(cells), sep="\\n")
for cell in cells:
    print(cell // side + 1, cell % side + 1)
print(len(seconds))
for second in seconds:
    print(second, choice("LD"))
"""
CASES = 5_000
OJ_SECONDS = 8
ROUNDS = 3


def prepare(folder: Path) -> None:
    (folder / "generate.py").write_text(GENERATOR)
    (folder / "problem").mkdir()
    (folder / "problem" / "generator.py").write_text(GENERATOR)
    shutil.copy(SOLUTIONS / "snake.cpp", folder / "problem" / "correct.cpp")
    subprocess.run(["g++", "-O2", "-o", folder / "snake", SOLUTIONS / "snake.cpp"], check=True)
    subprocess.run(["javac", "-d", folder, SOLUTIONS / "Main.java"], check=True)
    # With this in its cache, oj does not look for updates.
    packages = ("online-judge-tools", "online-judge-api-client")
    looked_up = {package: {"time": time.time(), "version": "0.0.0"} for package in packages}
    (folder / "online-judge-tools").mkdir()
    (folder / "online-judge-tools" / "pypi.json").write_text(json.dumps(looked_up))


def rate_of_oj(oj: str, command: str, folder: Path) -> float:
    """From its first case on, which leaves out its start."""
    generator = f"{sys.executable} generate.py"
    words = [oj, "generate-input", "--hack-expected", "./snake", "--hack", command, generator]
    environment = os.environ | {"XDG_CACHE_HOME": str(folder), "PYTHONUNBUFFERED": "1"}
    moments: list[float] = []
    with subprocess.Popen(
        words, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        for line in process.stdout or ():
            moments += [time.perf_counter()] * (b"hack..." in line)
            if moments and moments[-1] - moments[0] > OJ_SECONDS:
                process.terminate()
                break
    return (len(moments) - 1) / (moments[-1] - moments[0])


def our_rate(problem: str, file: str, jobs: int, cases: int = CASES) -> float:
    """Of the whole command, with its start and its checks in fresh processes."""
    words = ["check", problem, str(SOLUTIONS / file), f"--cases={cases}", f"--jobs={jobs}"]
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "whywrong", *words], check=True, capture_output=True)
    return cases / (time.perf_counter() - started)


def main(oj: str) -> None:
    cores = os.cpu_count() or 1
    print(f"| Problem | Solution | oj | One job | Ratio | {cores} jobs | Ratio |")
    with TemporaryDirectory() as name:
        prepare(Path(name))
        problems = {"built in": "snake", "folder": str(Path(name, "problem"))}
        for (kind, problem), (file, command) in product(problems.items(), COMMANDS.items()):
            ours_on = partial(our_rate, problem, file)
            ours_on(1, cases=1)  # compiles it
            rounds = [
                (rate_of_oj(oj, command, Path(name)), ours_on(1), ours_on(cores))
                for _ in range(ROUNDS)
            ]
            theirs, *ours = map(median, zip(*rounds, strict=True))
            figures = " | ".join(f"{rate:.0f} | {rate / theirs:.0f}x" for rate in ours)
            print(f"| {kind} | {file} | {theirs:.0f} | {figures} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
