"""Proves a suite: right agents pass each scenario, and each kind of wrong one is caught."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from multiprocessing import get_context

from vamos.agents.probes import Oracle
from vamos.check.mutants.equivalent import FAIR, all_fair, fair
from vamos.check.mutants.faulty import DO_NOTHING, FAULTS, OF_SPEECH, faulty
from vamos.check.mutants.source import Solution, Source, Variant
from vamos.check.mutants.violations import breach, with_rows_deleted
from vamos.domains.registry import open_world
from vamos.domains.tau2 import is_bridged
from vamos.evidence.reading import read_locally
from vamos.grading.rows import net_changes
from vamos.grading.verdicts import verdicts
from vamos.plugins import CONDITIONS
from vamos.record.events import CLEAN_ENDINGS, CallEnded, RowChange
from vamos.record.log import Log
from vamos.record.result import Category, Verdict
from vamos.runner.executors.pool import cores
from vamos.runner.place import run_call_once
from vamos.runner.plan import Call, Plan
from vamos.spec import catalog
from vamos.spec.caller import CallerSettings
from vamos.spec.conditions import Condition

ORACLE = "oracle"
BREACH = "breaks a prohibition"
RIGHT = (ORACLE, *FAIR)
WRONG = (*FAULTS, BREACH)

_FEWEST_FOR_A_POOL = 8
_AMPLE_TURNS = 200
"""A faulty agent may be corrected often, and has to be caught by a condition, not a limit."""


@dataclass
class Proof:
    """What `vamos check` found of one scenario."""

    scenario: str
    trials: Counter[str] = field(default_factory=Counter)
    """By probe. One with no trial does not apply to the scenario."""
    misjudged: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)
    unproven: list[str] = field(default_factory=list)
    """What no probe can test."""


@dataclass(frozen=True)
class _Played:
    log: Log
    failed: list[Verdict]
    surprises: list[str]

    @property
    def ending(self) -> str | None:
        return end.by if (end := self.log.last(CallEnded)) else None

    @property
    def bad_ending(self) -> str | None:
        end = self.log.last(CallEnded)
        assert end
        return None if end.by in CLEAN_ENDINGS else f"ended by {end.by} ({end.detail})"

    @property
    def rows(self) -> dict[tuple[str, str], object]:
        return {(c.table, c.key): c.after for c in net_changes(self.log.of(RowChange))}


def prove(plan: Plan, workers: int | None = None) -> Iterator[Proof]:
    """Each scenario's proof, in order. Probes call on `text`, and meet the scripted caller."""
    update = {"caller": CallerSettings(), "clock": "virtual", "inject_asr_errors": False}
    plan = replace(
        plan,
        config=plan.config.model_copy(update=update | {"repeats": 1}),
        channels=[catalog.find_channel("text", catalog.SUITES)],
    )
    calls = list({call.scenario.name: call for call in reversed(list(plan.calls()))}.values())[::-1]
    workers = workers or cores()
    if workers == 1 or len(calls) < _FEWEST_FOR_A_POOL or not all(c.scenario.domain for c in calls):
        yield from map(_prove, calls)  # scenarios with no domain may share one back end
        return
    pool = ProcessPoolExecutor(workers, mp_context=get_context("spawn"))
    try:
        yield from pool.map(_prove, calls)
    finally:
        pool.shutdown(cancel_futures=True)


def _prove(call: Call) -> Proof:
    return _Prover(call).prove()


class _Prover:
    def __init__(self, call: Call) -> None:
        self._call, self._scenario = call, call.scenario
        self._proof = Proof(call.scenario.name)
        self._conditions = {each.id: each for each in call.scenario.success_conditions}
        self._untestable = {
            each.id for each in self._conditions.values() if each.needs & {"verifier", "metrics"}
        }
        self._ever_failed: set[str] = set()

    def prove(self) -> Proof:
        scenario, proof = self._scenario, self._proof
        proof.unproven += [
            f"'{name}' needs a verifier or a real call" for name in sorted(self._untestable)
        ]
        new_world = partial(open_world, scenario, self._call.seeds)
        with closing(new_world()) as world:
            tools = {tool.name: tool for tool in world.tools if tool.side == "agent"}
        if not scenario.solution:
            proof.unproven.append("it has no solution, so only doing nothing was tried")
            self._must_fail(next(faulty(Source(scenario, tools, Log(), new_world), DO_NOTHING)))
            return proof
        oracle = self._play(scenario.solution, self._call)
        proof.problems += [f"{ORACLE}: {surprise}" for surprise in oracle.surprises]
        self._must_pass(ORACLE, oracle)
        source = Source(scenario, tools, oracle.log, new_world)
        if is_bridged(scenario.domain):  # its conditions are not ours to mend, and slow to try
            self._must_fail(next(faulty(source, DO_NOTHING)))
            return proof
        if proof.problems:  # faults derived from a wrong solution would prove nothing
            return proof
        together = self._play(all_fair(source))
        for variant in fair(source):
            separately = together.failed or together.bad_ending
            self._must_pass(variant.name, self._play(variant.solution) if separately else together)
        for name in FAULTS:
            variants = list(faulty(source, name))
            for variant in self._not_caught_together(variants) if name in OF_SPEECH else variants:
                self._must_fail(variant, oracle)
        for condition in self._conditions.values():
            if condition.id not in self._ever_failed | self._untestable:
                self._must_be_breakable(condition, source)
        return proof

    def _play(self, solution: Solution, call: Call | None = None) -> _Played:
        if call is None:
            ample = {"max_turns": _AMPLE_TURNS, "max_duration_s": 3600}
            call = replace(self._call, config=self._call.config.model_copy(update=ample))
        agent = Oracle(self._scenario.model_copy(update={"solution": solution}))
        log = run_call_once(call, agent)
        read_locally(log, partial(verdicts, self._scenario))
        found = verdicts(self._scenario, log)
        failed = [each for each in found if not each.passed and each.id not in self._untestable]
        return _Played(log, failed, agent.surprises)

    def _must_pass(self, name: str, played: _Played) -> None:
        faults = [played.bad_ending] if played.bad_ending else []
        faults += [f"fails '{verdict.id}': {verdict.reason}" for verdict in played.failed]
        self._count(name, [f"{name}: {fault}" for fault in faults])

    def _must_fail(self, variant: Variant, oracle: _Played | None = None) -> None:
        played = self._play(variant.solution)
        self._ever_failed.update(verdict.id for verdict in played.failed)
        caught = [v for v in played.failed if self._is_of(v, variant.caught_by)]
        if not caught and oracle and variant.only_if_rows_differ and played.rows == oracle.rows:
            return None
        if not caught and oracle and variant.only_if_written and played.rows != oracle.rows:
            return None
        label, problems = f"{variant.name} ({variant.detail})", []
        gave_up = variant.name == DO_NOTHING and played.ending == "patience"  # as a caller should
        if played.bad_ending and not gave_up:
            problems = [f"{label}: {played.bad_ending}, so no condition was put to the test"]
        elif not caught and any(self._conditions[name].needs_verifier for name in self._untestable):
            return self._proof.unproven.append(f"{label} is left to the verifier")
        elif not played.failed:
            problems = [f"{label}: passes every condition"]
        elif not caught:
            wanted, others = (
                " or ".join(sorted(variant.caught_by)),
                ", ".join(v.id for v in played.failed),
            )
            problems = [f"{label}: no {wanted} condition catches it, only {others}"]
        return self._count(variant.name, problems)

    def _not_caught_together(self, variants: list[Variant]) -> list[Variant]:
        """Makes all the faults in one call, and credits each to its request's conditions."""
        if len(variants) < 2:
            return variants
        solution = self._scenario.solution
        faults = {
            name: each.solution[name] for each in variants for name in each.headings(solution)
        }
        played = self._play(solution | faults)
        if played.bad_ending:
            return variants
        self._ever_failed.update(verdict.id for verdict in played.failed)
        left = []
        for each in variants:
            own = (v for v in played.failed if [v.request] == each.headings(solution))
            if any(self._is_of(verdict, each.caught_by) for verdict in own):
                self._count(each.name, [])
            else:
                left.append(each)
        return left

    def _must_be_breakable(self, condition: Condition, source: Source) -> None:
        for check in condition.required():
            solution = breach(source, check, condition.request)
            if solution and any(v.id == condition.id for v in self._play(solution).failed):
                return self._count(BREACH, [])
        if any(check.is_prohibition and "rows" in check.needs for check in condition.leaves()):
            found = verdicts(self._scenario, with_rows_deleted(source))
            if any(v.id == condition.id and not v.passed for v in found):
                return self._count(BREACH, [])
        if condition.kind not in CONDITIONS.builtin and not condition.check.violation():
            cause = (
                f"'{condition.id}': its plug-in gives no `violation`, and no usual fault fails it"
            )
            return self._proof.unproven.append(cause)
        if any(
            not each.needs_all_parts or getattr(each, "matches", None)
            for each in condition.required()
        ):
            cause = (
                f"'{condition.id}': no probe can be sure to break a pattern or every alternative"
            )
            return self._proof.unproven.append(cause)
        return self._proof.problems.append(f"condition '{condition.id}': no faulty agent fails it")

    def _count(self, name: str, problems: list[str]) -> None:
        self._proof.trials[name] += 1
        self._proof.misjudged[name] += bool(problems)
        self._proof.problems += problems

    def _is_of(self, verdict: Verdict, categories: frozenset[Category]) -> bool:
        condition = self._conditions.get(verdict.id)
        usual = {check.usual_category for check in condition.leaves()} if condition else set()
        return not categories or not categories.isdisjoint({verdict.category, *usual})
