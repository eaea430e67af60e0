"""The commands that need only our own simulators. Rich is imported only where it is needed."""

import sys
from argparse import Namespace
from random import Random

import whywrong
from whywrong import problems
from whywrong.cli.streams import FAILED, FINE, read_input
from whywrong.messages import _


def validate(arguments: Namespace) -> int:
    problem = problems.find(arguments.problem)
    validation = whywrong.validate(problem.name, read_input(arguments.file))
    for reason in validation.reasons:
        print(_("invalid: {reason}", reason=reason))
    if validation:
        print(_("valid"))
    return FINE if validation else FAILED


def gen(arguments: Namespace) -> int:
    problem, rng = problems.find(arguments.problem), Random(arguments.seed)
    sys.stdout.write(problem.write(problem.generate(rng, rng.random())))
    return FINE


def list_problems(arguments: Namespace) -> int:
    from whywrong.display.problems import show_list

    show_list(problems.every_problem())
    return FINE


def show(arguments: Namespace) -> int:
    from whywrong.display.problems import show_problem

    show_problem(problems.find(arguments.problem))
    return FINE
