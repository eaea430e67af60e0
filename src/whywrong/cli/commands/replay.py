"""`whywrong replay PROBLEM [FILE]`"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING

from whywrong.cli import flags
from whywrong.cli.streams import FINE, has_a_screen, read_input, warn
from whywrong.text.messages import _

if TYPE_CHECKING:
    from whywrong.kit.scenes import Scene

HELP = _("show every step of a game")


def add_arguments(parser: ArgumentParser) -> None:
    flags.add_problem(parser)
    flags.add_input_file(parser)
    flags.add_mistake(parser)
    about = _("run this source file, and show its own board beside the right one")
    flags.add(parser, "--solution", about, metavar="SOURCE")
    flags.add(parser, "--step", _("only this step; a page opens at it"), metavar="N", type=int)
    flags.add_switch(parser, "--json", _("print the steps as JSON"))
    flags.add_page(parser)


def run(arguments: Namespace) -> int:
    from whywrong.catalog.choosing import model_named
    from whywrong.display.as_json import replay_json
    from whywrong.display.frames import plain_frames
    from whywrong.problem.steps import public_steps

    model = model_named(arguments.problem)
    mistakes = model.catalogue.find_all(arguments.mistake)
    case = model.cases.parse(read_input(arguments.file))
    for breach in model.cases.breaches(case):
        warn(breach)
    if arguments.solution is not None:
        from whywrong.cli.own_replay import replay_beside

        replay_beside(model, case, mistakes, arguments)
        return FINE
    scenes: Iterable[Scene] = model.replay(case, mistakes)
    wants_a_page = arguments.html is not None or arguments.open
    if arguments.step is not None and (arguments.json or not wants_a_page):
        scenes = _only(arguments.step, scenes)

    if wants_a_page:
        from whywrong.cli.pages import PageFile
        from whywrong.display.page import replay_page

        page = PageFile.of(arguments, f"replay-{model.listing.name}")
        page.deliver(replay_page(model, case, mistakes, arguments.step))
    if arguments.json:
        played = public_steps(scenes, model.statement)
        sys.stdout.writelines(replay_json(model.listing.name, model.answer(case, mistakes), played))
    elif not wants_a_page and arguments.step is None and has_a_screen():
        from whywrong.display.scene_buffer import SceneBuffer
        from whywrong.display.stepper import Stepper

        buffer = SceneBuffer(lambda: model.replay(case, mistakes))
        Stepper(model, case, buffer, cites=not mistakes).run()
    elif not wants_a_page:
        sys.stdout.writelines(plain_frames(model, case, scenes, cites=not mistakes))
    return FINE


def _only(step: int, scenes: Iterable["Scene"]) -> list["Scene"]:
    from whywrong.kit.scenes import steps
    from whywrong.problem.steps import reaching

    return next(phases for phases in steps(reaching(step, scenes)) if phases[0].step == step)
