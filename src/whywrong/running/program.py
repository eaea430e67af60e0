"""A solution, built from a copy in a temporary folder and ready to run."""

import re
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from threading import Event

from whywrong.errors import ToolchainError
from whywrong.kit.listing import Limits
from whywrong.running import (
    compiler_warnings,
    faults,
    helpers,
    invisible,
    machine,
    spinning,
    toolchain,
)
from whywrong.running.build import Built, CompileError, build, filled, first_error
from whywrong.running.compiler_warnings import CompilerWarning
from whywrong.running.faults import Fault
from whywrong.running.language import BINARY, Build, Command, Language, LoopCounts
from whywrong.running.outcome import Caps, Ending, Run
from whywrong.running.sandbox import Sandbox
from whywrong.running.solution import Solution
from whywrong.running.stack import Stack
from whywrong.running.workspace import Workspace, starting
from whywrong.source import Layout, unset
from whywrong.text.messages import Message, _, joined

# Machines differ, and so do inputs, so only a wide miss is held against a solution.
TIME_MARGIN = 3
MEMORY_MARGIN = 1.5

_BESIDE_THE_HEAP_MEGABYTES = 1024
_CRASHES = (Ending.EXITED, Ending.OUT_OF_MEMORY)
_ECHO_LIMITS = Limits(seconds=10, megabytes=256)


class Program:
    workspace: Workspace

    def __init__(self, solution: Solution, limits: Limits, *, adapted: bool = False) -> None:
        language = solution.language
        self.solution, self.layout = solution, solution.layout(adapted=adapted)
        self._limits, self._is_adapted = limits, adapted
        self.allowed_seconds = (
            limits.seconds if limits.same_time_for_all else language.time.of(limits.seconds)
        )
        self.allowed_megabytes = round(
            limits.megabytes if limits.same_memory_for_all else language.memory.of(limits.megabytes)
        )
        self._output_bytes = limits.output_bytes
        self.refusals: list[Message] = []
        """What the real judge would not accept."""
        self.has_worked = False
        """Whether a run has ended well, or crashed in the user's code: both prove the tools."""
        self.is_hurried = False
        """Whether its warm runs are under another interpreter than its own."""
        self._language = language
        self._version: Callable[[], str] = str
        self._is_cached = False
        self._built = Built(None)
        self._warm_command: list[str] | None = None
        self._faster_command: list[str] | None = None

    @property
    def time_limit(self) -> float:
        return self.allowed_seconds * TIME_MARGIN

    @property
    def way(self) -> Build | None:
        """The build that took the source."""
        return self._built.way

    @property
    def warm_interpreter(self) -> str:
        return ((self.is_hurried and self._faster_command) or self.fresh_command)[0]

    @property
    def may_follow_hash_seed(self) -> bool:
        return bool(re.search(self._language.follows_hash_seed, self.layout.code()))

    @property
    def compiler_warnings(self) -> list[CompilerWarning]:
        return compiler_warnings.relevant(self.layout.file_name, self._built.words)

    def build(
        self, workspace: Workspace, *, cached: bool = True, for_warm_runs: bool = False
    ) -> None:
        """Builds the source. The tools' version and the resident helper are got meanwhile."""
        self.workspace = workspace
        self._stack = Stack(self._language, workspace)
        folder = workspace.folder("program")
        if self.solution.verbatim:
            shutil.copy(self.solution.verbatim, folder)
        elif self.solution.name and not self._language.builds:
            (folder / self.solution.name).write_bytes(self.solution.text.encode())
        if not self._language.builds:
            return
        self._is_cached = cached
        with machine.reporting_faults(), ThreadPoolExecutor() as meanwhile:
            self._version = meanwhile.submit(toolchain.version, self._language, workspace).result
            if for_warm_runs:
                meanwhile.submit(self._prepare_warm_runs)  # `warm_up` meets any error again
            try:
                self._built = self._build_in("program", self.layout, self._language.builds)
            except (CompileError, ToolchainError) as error:
                self._version()  # tools that are missing or broken are the better reason
                if isinstance(error, CompileError):
                    raise self._explained(self._in_users_terms(str(error))) from None
                raise
        self.refusals += self.layout.refusals
        way, complaint, _words = self._built
        if way and way.refusal:
            self.refusals.append(
                way.refusal(complaint=first_error(self._in_users_terms(complaint)))
            )

    @contextmanager
    def rebuilt(
        self, solution: Solution, cancel: Event | None = None, *, more_output: int = 0
    ) -> Iterator["Program"]:
        """A program from another text: with the same edits, limits and hash seed."""
        limits = self._limits._replace(output_bytes=self._output_bytes + more_output)
        with built(solution, limits, adapted=self._is_adapted, cancel=cancel) as program:
            program.workspace.use_hash_seed(self.workspace.hash_seed)
            yield program

    def warm_up(self, *, for_arguments: bool = False) -> None:
        """Allows warm runs, if the language has them and this source cannot tell."""
        warm_runs = self._language.warm_runs
        if warm_runs and (warm_runs.takes_arguments or not for_arguments):
            self._warm_command = self.command(warm_runs.run) if self._prepare_warm_runs() else None
        if self._warm_command and warm_runs and warm_runs.faster and not self.solution.sandbox:
            self._faster_command = self.command(warm_runs.faster)

    def _prepare_warm_runs(self) -> bool:
        """Builds what warm runs need, once. Returns whether this source can have them."""
        warm_runs = self._language.warm_runs
        if not warm_runs or re.search(warm_runs.unless, self.layout.code()):
            return False
        return not warm_runs.helper or self.resident_folder is not None

    @cached_property
    def resident_folder(self) -> Path | None:
        """Where its language's helper for warm runs is built. Kotlin may have no javac for it."""
        warm_runs = self._language.warm_runs
        assert warm_runs and warm_runs.helper
        helper = Layout(warm_runs.helper, helpers.source_of(warm_runs.helper))
        is_built = self._can_build_in("resident", helper, warm_runs.builds)
        return self.workspace.folder("resident") if is_built else None

    def go_cold(self) -> None:
        self._warm_command, self._faster_command, self.is_hurried = None, None, False

    def hurry(self) -> bool:
        """Moves warm runs to the language's faster interpreter. False if there is none to try."""
        self.is_hurried = bool(self._faster_command and shutil.which(self._faster_command[0]))
        return self.is_hurried

    def stop_hurrying(self) -> None:
        """Moves warm runs back for good."""
        self._faster_command, self.is_hurried = None, False

    def run(
        self,
        stdin: str,
        seconds: float,
        cancel: Event | None = None,
        *,
        fresh: bool = False,
        arguments: Sequence[str] = (),
    ) -> Run:
        caps = self.caps(seconds)
        warm_command = self._faster_command if self.is_hurried else self._warm_command
        with starting(self.fresh_command), self.workspace.slot() as slot:
            if warm_command and not fresh:
                run = slot.run_warm(warm_command, arguments, stdin, caps, cancel)
            else:
                run = self._stack.run(
                    [*self.fresh_command, *arguments],
                    lambda command: slot.run_fresh(command, stdin, caps, cancel),
                )
        if self.is_hurried and run.is_warm and not run.succeeded and run.ending in _CRASHES:
            # The fault may be the other interpreter's own.
            return self.run(stdin, seconds, cancel, fresh=True, arguments=arguments)
        if run.status and re.search(self._language.out_of_memory, run.stderr):
            run = replace(run, ending=Ending.OUT_OF_MEMORY)
        if run.stderr:
            run = replace(run, stderr=self._in_users_terms(run.stderr))
        if not self.has_worked:
            self.has_worked = run.succeeded or bool(self.crash_of(run).line)
        return run

    def caps(self, seconds: float) -> Caps:
        return Caps(seconds, self._most_megabytes, self._output_bytes)

    def explain_crash(self, stdin: str, run: Run) -> Fault:
        found = (fault for fault in self.sanitize(stdin, self.time_limit) if fault.can_crash)
        return next(found, None) or self.crash_of(run)

    def sanitize(self, stdin: str, seconds: float) -> list[Fault]:
        """Returns the undefined behaviour on this input, where a sanitizer can tell."""
        if not self.can_sanitize:
            return []
        run = self.run_filled(stdin, seconds, unset.UNTOUCHED)
        return list(faults.findings(self.solution.name, run))

    def run_filled(self, stdin: str, seconds: float, filling: unset.Filling) -> Run:
        """Runs the sanitized build, with the filling in the memory that the source leaves unset."""
        order = self.workspace.folder("filling") / "order"  # where helpers/unset.c looks
        order.write_text(f"{filling.sites} {filling.seed}", encoding="ascii")
        megabytes = self._most_megabytes + _BESIDE_THE_HEAP_MEGABYTES
        run = self._run_other_build([f"../sanitized/{BINARY}"], stdin, seconds, megabytes)
        return replace(run, stderr=self._in_users_terms(run.stderr))

    def find_spin(self, stdin: str, seconds: float) -> spinning.Spin | None:
        """Returns where the program is stuck after so long on this input, if its loops tell."""
        if not (counts := self._loop_counts):
            return None
        run = self._run_other_build(counts.run, stdin, seconds, self._most_megabytes)
        ended = time.time()
        if run.ending is Ending.EXITED and not re.search(self._language.out_of_memory, run.stderr):
            return None
        return spinning.spin_in(run.stderr, counts.loops(self.layout.text), ended)

    @cached_property
    def unset_sites(self) -> list[unset.Site]:
        return unset.sites(self.layout.text, is_cpp=self._language.id == "cpp")

    @cached_property
    def can_sanitize(self) -> bool:
        if not (way := self._built.way) or not way.sanitized:
            return False
        return self._can_build_in("sanitized", self.layout, way.sanitized)

    @cached_property
    def _loop_counts(self) -> LoopCounts | None:
        """The way to count the turns of loops, once all that it needs is built."""
        if not (counts := self._language.loop_counts):
            return None
        helper = {counts.helper: helpers.source_of(counts.helper)} if counts.helper else {}
        layout = replace(self.layout, companions={**self.layout.companions, **helper})
        builds = [way.counting] if (way := self._built.way) and way.counting else []
        return counts if self._can_build_in("counting", layout, builds) else None

    def _build_in(self, name: str, layout: Layout, builds: Sequence[Build]) -> Built:
        folder = self.workspace.folder(name)
        return build(layout, builds, self.workspace, folder, self._version, cached=self._is_cached)

    def _can_build_in(self, name: str, layout: Layout, builds: Sequence[Build]) -> bool:
        try:
            self._build_in(name, layout, builds)
        except (CompileError, ToolchainError):
            return False
        return True

    def _run_other_build(
        self, command: Command, stdin: str, seconds: float, megabytes: float
    ) -> Run:
        command, caps = self.command(command), Caps(seconds, megabytes, self._output_bytes)
        with starting(command), self.workspace.slot() as slot:
            return self._stack.run(command, lambda command: slot.run_fresh(command, stdin, caps))

    @cached_property
    def fresh_command(self) -> list[str]:
        return self.command(self._language.run)

    @property
    def _most_megabytes(self) -> float:
        beside = _BESIDE_THE_HEAP_MEGABYTES if self._language.caps_own_memory else 0
        return self.allowed_megabytes * MEMORY_MARGIN + beside

    def crash_of(self, run: Run) -> Fault:
        return faults.crash(self._language, self.solution.name, run)

    def _explained(self, complaint: str) -> Exception:
        if re.search(self._language.tools_own_limit, error := first_error(complaint)):
            message = _(
                "this machine's compiler lacks something that the judge's GCC on Linux has, "
                "so we cannot judge this file here: {complaint}"
            )
            return ToolchainError(message(complaint=error))
        original = replace(self.layout, file_name=self.solution.name, text=self.solution.text)
        causes = invisible.causes(original, complaint, self._language.takes_any_space)
        return CompileError(joined([*causes, complaint], "\n"))

    def command(self, command: Command) -> list[str]:
        """Returns one of its language's commands, with the fields filled in."""
        layout = self.layout
        values = {
            "source": layout.file_name,
            "main_class": layout.main_class,
            "megabytes": self.allowed_megabytes,
            "most_megabytes": round(self.allowed_megabytes * MEMORY_MARGIN),
        }
        return self.workspace.resolved(filled(command, values))

    def _in_users_terms(self, words: str) -> str:
        names = {self.layout.file_name: self.solution.name, **self.layout.real_names}
        ours = "|".join(rf"(?:\./|\b){re.escape(name)}\b" for name in names if name) or "(?!)"
        words = self.workspace.without_paths(words)
        return re.sub(ours, lambda name: names[name[0].removeprefix("./")], words)


@contextmanager
def built(
    solution: Solution,
    limits: Limits,
    *,
    adapted: bool = False,
    cached: bool = True,
    for_warm_runs: bool = False,
    cancel: Event | None = None,
) -> Iterator[Program]:
    confinement = solution.sandbox.around(solution.language) if solution.sandbox else None
    with closing(Workspace(confinement, cancel)) as workspace:
        program = Program(solution, limits, adapted=adapted)
        program.build(workspace, cached=cached, for_warm_runs=for_warm_runs)
        yield program
    workspace.last_step()


def prove_toolchain(
    language: Language,
    sandbox: Sandbox | None = None,
    *,
    cached: bool = False,
    cancel: Event | None = None,
) -> None:
    """Raises if the toolchain is broken, since that must never be the student's verdict."""
    if not language.echo:
        return
    solution = Solution(language, "echo", language.echo, sandbox=sandbox)
    try:
        with built(solution, _ECHO_LIMITS, cached=cached, cancel=cancel) as echo:
            run = echo.run("hello\n", echo.allowed_seconds)
    except CompileError as error:
        raise toolchain.broken(language, str(error)) from None
    if not run.succeeded or run.stdout.strip() != "hello":
        raise toolchain.broken(language, run.words)
