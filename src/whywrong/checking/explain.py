"""All that follows a failure: a smaller input, the hints, a name, a trace and a patch."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

from whywrong.checking.budget import Budget
from whywrong.checking.explanation import Explanation
from whywrong.checking.fixing import leanings, with_repair
from whywrong.checking.naming import left_unrun, unfinished_fit, with_mistakes
from whywrong.checking.own_state import may_be_traced, with_own_state
from whywrong.diagnosis.diagnose import diagnose
from whywrong.diagnosis.theories import Theories
from whywrong.errors import HelperError
from whywrong.judging import hints, prints
from whywrong.judging.exam import missed_reset
from whywrong.judging.faster import is_slow, probe_faster
from whywrong.judging.hash_seeds import SEEDS, seeds_failing_alike
from whywrong.judging.runner import Progress, Runner, Trial
from whywrong.judging.same_output import prints_the_same
from whywrong.judging.shrink import shrink
from whywrong.repair.repair import Repair
from whywrong.repair.safety import CannotRepairError
from whywrong.results import Verdict
from whywrong.text.messages import Message, _
from whywrong.text.remarks import Caution, Hint

_SHARE_FOR_SHRINKING = 1 / 3


class Explainer:
    """Adds to what is known, step by step, so that an early stop loses only the step under way."""

    def __init__(
        self,
        known: Explanation,
        runner: Runner,
        budget: Budget,
        progress: Progress,
        repair: Repair | None,
        *,
        traces: bool,
    ) -> None:
        self._known, self._runner, self._budget = known, runner, budget
        self._progress, self._repair, self._traces = progress, repair, traces
        self._stage = _("Shrinking the input")
        self._theories: Theories | None = None
        self._is_only_prints = False

    def explanations(self) -> Iterator[Explanation]:
        """Ever fuller explanations. The last is whole, or says what the budget cut short."""
        with self._budget.enforced(self._runner):
            yield from (replace(each, awaits_a_patch=bool(self._repair)) for each in self._steps())
            self._trace()
            if self._repair:
                yield replace(self._known, awaits_a_patch=True)
                self._fix(self._repair)
                yield self._known
            if self._known.patch:
                self._trace()
        if (why := self._known.why_unread) and not (self._known.mistakes or self._known.patch):
            self._skip(_("Reading your variables, since {why}.", why=why))
        if self._budget.ran_out:
            note = _(
                'The rest of the explanation, which used up its {size} at the step "{stage}". '
                "--explain-budget gives it longer."
            )
            self._add(*unfinished_fit(self._theories) if self._theories else ())
            self._known = self._known.cut_short(note(size=self._budget.size, stage=self._stage))
        yield self._known

    @property
    def _failure(self) -> Trial:
        assert self._known.failure
        return self._known.failure

    def _steps(self) -> Iterator[Explanation]:
        runner = self._runner
        if self._failure.form.earlier:
            self._add(missed_reset(self._failure), *hints.of_the_run(runner, self._failure))
            return
        probe_faster(runner)
        self._is_only_prints = self._look_behind_prints()
        self._shrink()
        yield self._known

        self._begin(_("Looking for the mistake"))
        self._add(*hints.of_the_run(runner, self._failure))
        if self._is_only_prints:
            return
        self._add(*prints.extra_output(self._failure))
        yield self._known

        self._name()
        yield self._known

        self._begin(_("Last checks"))
        if not self._known.mistakes:  # they predict every output, so these would add nothing
            self._add(*hints.of_other_runs(runner, self._failure))
            self._add(*hints.of_undefined_behaviour(runner, self._failure))
        self._add(*hints.of_all_runs(runner, self._failure))

    def _look_behind_prints(self) -> bool:
        """Moves on to a failure of the logic behind any prints. True if they are its only fault."""
        runner, strict = self._runner, self._runner.form
        if not (part := prints.part_with_the_answer(runner, self._failure)):
            return False
        self._begin(_("Looking for the answer among its prints"))
        runner.use(strict._replace(part=part))
        if failure := prints.failure_behind_prints(runner, self._known.seed, self._progress):
            self._known = replace(self._known, verdict=failure.verdict, failure=failure)
            return False
        passed = prints.logic_passed(runner)
        self._add(*passed)
        runner.use(strict)
        return bool(passed)

    def _shrink(self) -> None:
        runner, failure = self._runner, self._failure
        self._begin(_("Shrinking the input"))

        def must_stop() -> bool:
            return self._budget.has_spent(_SHARE_FOR_SHRINKING, runner)

        if failure.verdict is not Verdict.TIME_LIMIT:  # that was shrunk before its one full run
            shrunk = shrink(runner, failure, must_stop)
            if must_stop():
                self._skip(_("The rest of the shrinking, to leave time for the explanation."))
            with suppress(HelperError):
                if shrunk.input != failure.input:
                    failure = runner.reproduce(shrunk) or failure
        caveats = map(Caution, runner.problem.cases.caveats(failure.case))
        self._known = replace(
            self._known, failure=failure, warnings=(*self._known.warnings, *caveats)
        )

    def _name(self) -> None:
        runner, cases = self._runner, self._runner.problem.cases
        with ThreadPoolExecutor(1) as beside:  # a diagnosis leaves a core idle
            alike = beside.submit(seeds_failing_alike, runner, self._failure)
            try:
                theories = self._theories = self._theories_to_try()
                diagnosis = diagnose(theories, self._known.seed) if theories else None
                runner.unstable |= len(alike.result()) < len(SEEDS)
            except (KeyboardInterrupt, SystemExit):
                runner.cancel.set()  # or leaving the block would wait for those runs
                raise
        if theories:
            self._known = with_mistakes(self._known, theories, self._failure, diagnosis)
        self._theories = None
        if evidence := self._known.evidence:
            self._skip(*left_unrun(len(list(runner.untried(cases.suite)))))
            if count := len(runner.trials) - evidence.outputs:
                note = _("Runs that crashed, or whose output the mistake does not settle: {count}.")
                self._skip(note(count=count))

    def _fix(self, repair: Repair) -> None:
        self._begin(_("Looking for a patch"))
        known, patch = self._known, None
        try:
            patch = repair.patch(
                self._failure, leanings(known), known.seed, self._budget.edited_runs
            )
        except CannotRepairError as error:
            self._skip(_("The search for a patch, since {why}.", why=error.args[0]))
        finally:  # an early stop keeps the suspects
            self._known = with_repair(self._known, self._runner, patch, repair.suspects)

    def _trace(self) -> None:
        if self._traces and not self._is_only_prints and may_be_traced(self._known):
            self._begin(_("Reading your variables"))
            self._known = with_own_state(self._known, self._runner)

    def _theories_to_try(self) -> Theories | None:
        """None if no misread rule could be the cause."""
        runner, model = self._runner, self._runner.problem.model
        if not model:
            return None
        theories, quick = Theories(model, runner), model.cases.quick_suite
        if self._failure.verdict is Verdict.TIME_LIMIT:
            if not any(theories.hanging_alike()):
                return None
        elif self._failure.verdict not in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR):
            return None
        if runner.probe(quick, until=is_slow):
            probe_faster(runner)
            runner.probe(quick)
        probe_faster(runner, is_last_chance=True)
        self._known = replace(self._known, is_probed_under_pypy=runner.program.is_hurried)
        return None if prints_the_same(runner) else theories

    def _begin(self, stage: Message) -> None:
        self._stage = stage
        self._runner.raise_if_cancelled()
        self._progress(stage, None)

    def _add(self, *more: Hint) -> None:
        self._known = replace(self._known, hints=(*self._known.hints, *more))

    def _skip(self, *notes: Message) -> None:
        self._known = replace(self._known, skipped=(*self._known.skipped, *notes))
