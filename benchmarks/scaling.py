"""Time and memory beyond the statements' sizes, and at refusals: python -m benchmarks.scaling"""

import resource
import subprocess
import sys
import time
import tracemalloc
import warnings
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median

import whywrong
from benchmarks.solvers import cpu_seconds, milliseconds

MEMORY_CAP = 500 * 2**20


def snake(times: int) -> str:
    """It eats its way along the top row, and then runs round the walls."""
    side, apples = 100 * times, 90 * times
    turns = [f"{(side - 1) * turn} D" for turn in range(1, 101)]
    cells = [f"1 {column}" for column in range(2, apples + 2)]
    return "\n".join(map(str, [side, apples, *cells, len(turns), *turns]))


def yut_nori(times: int) -> str:
    return f"{100 * times}\n" + "A FBBB\na FBBB\n" * 50 * times  # they capture each other for ever


def shark_clone(times: int) -> str:
    rng = Random(1)
    fish = [
        f"{rng.randint(1, 4)} {rng.randint(1, 4)} {rng.randint(1, 8)}" for _ in range(10 * times)
    ]
    return "\n".join([f"{len(fish)} {100 * times}", *fish, "1 1"])


def dice_yut(rolls: int, seed: int) -> str:
    return " ".join(Random(seed).choices("12345", k=rolls))


def jobs() -> Iterator[tuple[str, str, list[str]]]:
    for name, make in (("snake", snake), ("yut-nori", yut_nori), ("shark-clone", shark_clone)):
        yield from ((name, f"{times}x", [make(times)]) for times in (1, 10, 100))
    yield "yut-nori", "1000x", [yut_nori(1000)]
    for rolls in (10, 20, 40):
        yield "dice-yut", f"{rolls} rolls", [dice_yut(rolls, seed) for seed in range(9)]


def peak_bytes(name: str, text: str) -> int:
    tracemalloc.start()
    whywrong.solve(name, text)
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


REFUSED = {
    "a side of 10,001": ("snake", lambda: "10001 0 1 1 D"),
    "a billion apples": ("snake", lambda: "100 1000000000"),
    "10,001 turns": ("snake", lambda: "100 0 10001"),
    "X of 1,000,001": ("snake", lambda: "100 0 1 1000001 D"),
    "100,001 moves": ("yut-nori", lambda: "100001\n" + "A FBBB\n" * 100_001),
    "41 rolls": ("dice-yut", lambda: "1 " * 41),
    "16 MB of rolls": ("dice-yut", lambda: "1 " * 2**23),
    "1,001 fish": ("shark-clone", lambda: "1001 1"),
    "10,001 rounds": ("shark-clone", lambda: "1 10001"),
    "16 MB of one number": ("snake", lambda: "9" * 2**24),
    "16 MB of Korean": ("snake", lambda: "뱀 " * 2**22),
    "200 MB": ("snake", lambda: "1 " * 100 * 2**20),
}


def refusal_seconds(name: str, text: str) -> float:
    data, started = text.encode(), time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "whywrong", "solve", name],
        input=data,
        capture_output=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
    )
    if done.returncode != 2:
        raise SystemExit(f"{name} was not refused: {done.stderr!r}")
    return time.perf_counter() - started


def main() -> None:
    warnings.simplefilter("ignore", whywrong.BoundsWarning)
    print("| Problem | Size | Digits of the answer | ms | Longest, ms | Peak, KB |")
    for name, size, texts in jobs():
        times = [cpu_seconds(partial(whywrong.solve, name, text)) for text in texts]
        peak = max(peak_bytes(name, text) for text in texts) / 1024
        digits = len(whywrong.solve(name, texts[0]).split()[0])
        cells = digits, milliseconds(median(times)), milliseconds(max(times)), f"{peak:,.0f}"
        print(f"| {name} | {size} | {' | '.join(map(str, cells))} |", flush=True)
    for what, (name, make) in REFUSED.items():
        print(f"{name}, {what}: refused in {refusal_seconds(name, make()):.2f} s")


if __name__ == "__main__":
    main()
