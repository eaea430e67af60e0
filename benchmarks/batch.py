"""The command line of a benchmark that runs a list of programs, with a file for each result."""

import json
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path


def main(description, steps, table):
    """Each step is called with a program and its file, and `table` with both lists."""
    by_name = {step.__name__: step for step in steps}
    parser = ArgumentParser(description=description)
    parser.add_argument("step", choices=[*by_name, "table"])
    parser.add_argument("programs", type=Path)
    parser.add_argument("results", type=Path)
    parser.add_argument("--at-once", type=int, default=1)
    arguments = parser.parse_args()
    programs = json.loads(arguments.programs.read_bytes())
    files = [arguments.results / f"{index}.json" for index in range(len(programs))]
    arguments.results.mkdir(parents=True, exist_ok=True)
    if arguments.step == "table":
        table(programs, files)
        return
    with ProcessPoolExecutor(arguments.at_once) as pool:
        step = by_name[arguments.step]
        jobs = [pool.submit(step, *each) for each in zip(programs, files, strict=True)]
        for program, job in zip(programs, jobs, strict=True):
            if error := job.exception():
                print(program["file"], repr(error), flush=True)
