"""`whywrong replay --solution`: a program's own board beside the right one."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from whywrong.checking.replaying import played_by
from whywrong.cli.pages import PageFile
from whywrong.cli.streams import has_a_screen, warn
from whywrong.display import own_board
from whywrong.display.as_json import replay_json
from whywrong.display.frames import artist_for
from whywrong.display.page import own_replay_page
from whywrong.display.scene_buffer import SceneBuffer
from whywrong.display.stepper import Stepper
from whywrong.display.terminal import show
from whywrong.kit.mistakes import Mistake
from whywrong.problem.model import Model
from whywrong.problem.steps import public_steps, reaching
from whywrong.running.signals import unwinding_on_signals
from whywrong.running.solution import load
from whywrong.text.messages import _


def replay_beside(
    model: Model[Any], case: Any, mistakes: Sequence[Mistake], arguments: Namespace
) -> None:
    step, page = arguments.step, None
    if arguments.html is not None or arguments.open:
        page = PageFile.of(arguments, f"replay-{model.listing.name}")
    with unwinding_on_signals():
        game = played_by(load(Path(arguments.solution)), model, case, mistakes)
    if not game.is_whole:
        words = _("the game is long, so only its steps up to {step} are compared")
        warn(words(step=game.right[-1].step))
    own = [scene for scene in reaching(step or 0, game.own) if step in (None, scene.step)]
    if page:
        page.deliver(own_replay_page(model, case, game, step))
    if arguments.json:
        played = public_steps(own, model.statement)
        sys.stdout.writelines(replay_json(model.listing.name, game.answer, played))
    elif not page and step is None and has_a_screen():
        Stepper(model, case, SceneBuffer(lambda: game.right), cites=True, own=game.own).run()
    elif not page:
        show(*own_board.frames(model, artist_for(model, case), game, step))
