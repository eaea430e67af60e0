"""`whywrong demo`"""

from argparse import ArgumentParser, Namespace

from whywrong.cli import flags
from whywrong.cli.streams import FINE, tell
from whywrong.defaults import DEFAULT_BUDGET, DEFAULT_SEED
from whywrong.running.signals import unwinding_on_signals
from whywrong.text.messages import _

HELP = _("check a bundled wrong solution")


def add_arguments(parser: ArgumentParser) -> None:
    flags.add_page(parser)


@unwinding_on_signals()
def run(arguments: Namespace) -> int:
    from pathlib import Path

    from whywrong.checking.settings import Settings
    from whywrong.cli.checking import Checker
    from whywrong.running.solution import load

    path = Path(__file__).parents[2] / "demo" / "my_snake.py"
    tell(_("This solution passes every official sample:\n{path}\n", path=path))
    settings = Settings(seed=DEFAULT_SEED, budget=DEFAULT_BUDGET, fix=True, traces=True)
    Checker("snake", path, arguments).check("snake", load(path), settings)
    return FINE
