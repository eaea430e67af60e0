"""Arguments in, exit status out."""

import io
import os
import sys
from collections.abc import Sequence

from whywrong.cli.solve import solve
from whywrong.cli.streams import BAD_USAGE, OUR_FAILURE, tell
from whywrong.errors import HelperError, InputError, ToolchainError, UsageError
from whywrong.messages import _, speak, system_locale

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def _run(words: list[str]) -> int:
    has_options = any(word.startswith("-") for word in words)
    if words[:1] == ["solve"] and len(words) in (2, 3) and not has_options:
        speak(system_locale())
        # Importing argparse would take longer than all the rest.
        return solve(words[1], words[2] if words[2:] else None)

    from whywrong.cli.arguments import chosen_locale, parse

    speak(chosen_locale(words))
    arguments = parse(words)
    status: int = arguments.run(arguments)
    return status


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", newline="\n")
    try:
        status = _run(words)
        sys.stdout.flush()
    except (UsageError, InputError) as error:
        tell(_("error: {cause}", cause=error))
        return BAD_USAGE
    except (ToolchainError, HelperError) as error:
        tell(_("error: {cause}", cause=error))
        return OUR_FAILURE
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(
            os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno()
        )  # or Python complains at exit
        return _PIPE_CLOSED
    except Exception as error:  # a traceback exits with 1, which would blame the solution
        cause = f"{type(error).__name__}: {error}"
        tell(_("error: whywrong itself failed, through no fault of yours. {cause}", cause=cause))
        return OUR_FAILURE
    return status
