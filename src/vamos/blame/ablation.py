"""Places failed calls again under easier conditions, from the easiest until each fails again."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from vamos.record.folder import CallFolder
from vamos.record.result import Result, failures
from vamos.runner.executors.pool import LocalPool
from vamos.runner.plan import Call, Plan
from vamos.runner.run import carry_out, claim
from vamos.runner.standard import ONE_CALL
from vamos.spec import catalog
from vamos.spec.agents import OracleSettings
from vamos.spec.channel import Channel

Ablation = Literal["text", "clean", "phone", "again", "own-words", "oracle"]
"""`again` is the call as it was. The last two are controls, which follow a failure below."""
Outcome = Literal["passed", "failed alike", "failed otherwise", "unsupported", "spoiled"]

_LINES: tuple[Ablation, ...] = ("text", "clean", "phone")
_ABLATIONS: tuple[Ablation, ...] = (*_LINES, "again", "own-words", "oracle")


@dataclass(frozen=True)
class Replay:
    ablation: Ablation
    outcome: Outcome
    call: Call
    folder: CallFolder


@dataclass(frozen=True)
class Study:
    """One failed call, and its replays so far."""

    call: Call
    result: Result
    replays: list[Replay]

    def at(self, ablation: Ablation) -> Outcome | None:
        return next(
            (replay.outcome for replay in self.replays if replay.ablation == ablation), None
        )

    @property
    def first_failure(self) -> Replay | None:
        on_a_line = (replay for replay in self.replays if replay.ablation in (*_LINES, "again"))
        return next((replay for replay in on_a_line if replay.outcome == "failed alike"), None)


def run_ablations(
    plan: Plan,
    studies: Sequence[Study],
    out: Path,
    workers: int,
    tell: Callable[[Ablation, int], None],
) -> None:
    """Adds to each one's `replays`. Every ablation is a run of its own, in a folder of `out`."""
    pool = LocalPool(workers)
    for ablation in _ABLATIONS:
        wanted = [(each, call) for each in studies if (call := _on(ablation, each))]
        if not wanted:
            continue
        part = _plan_of(plan, [call for _, call in wanted], ablation)
        with claim(part, out / ablation, pool) as run:
            tell(ablation, len(run.manifest.calls))
            carry_out(part, run, pool)
        for each, call in wanted:
            if (folder := run.call(call.id)).complete:  # unless the budget ran out
                outcome = _outcome(each.result, folder.result(), ablation)
                each.replays.append(Replay(ablation, outcome, call, folder))


def _on(ablation: Ablation, study: Study) -> Call | None:
    """The call to place for this ablation, if it can tell us anything."""
    call, failure = study.call, study.first_failure
    if ablation == "oracle":
        fair = call.scenario.solution and not call.scenario.backend and not call.agent.probe
        if not fair or any(replay.outcome == "passed" for replay in study.replays):
            return None
        probe = {"agents": {"oracle": OracleSettings(type="oracle")}, "clock": None}
        return replace(_eased(call, "text", probe), agent_name="oracle")
    if ablation == "own-words":
        if not (failure and failure.call.hearing == "audio" and call.agent.gives_text):
            return None
        giving = {name: agent for name, agent in call.config.agents.items() if agent.gives_text}
        config = call.config.model_copy(update={"agents": giving, "hearing": None})
        return replace(call, config=config)
    if failure:
        return None
    if ablation == "again":
        return call
    return _eased(call, ablation, {}) if ablation in _easier_lines(call) else None


def _easier_lines(call: Call) -> Iterator[Ablation]:
    for name in _LINES:
        line = _channel(name)
        if line == call.channel and not call.asr_error_rate:
            return
        if call.channel.audio if line.audio else not call.agent.on_socket:
            yield name
        if line == call.channel:
            return


def _eased(call: Call, channel: str, settings: dict[str, Any]) -> Call:
    config = call.config.model_copy(update={"inject_asr_errors": False} | settings)
    return replace(call, config=config, channel=_channel(channel))


def _channel(name: str) -> Channel:
    return catalog.find_channel(name, catalog.SUITES)


def _plan_of(whole: Plan, calls: Sequence[Call], ablation: Ablation) -> Plan:
    channels = {call.channel.name: call.channel for call in calls}
    return replace(
        whole,
        config=calls[0].config.model_copy(update={"gate": None, "channels": list(channels)}),
        scenarios=list({call.scenario.name: call.scenario for call in calls}.values()),
        channels=list(channels.values()),
        shard=None,
        only={call.id for call in calls},
        custom=[*whole.custom, ONE_CALL],
    )


def _outcome(was: Result, now: Result, ablation: Ablation) -> Outcome:
    if now.outcome != "fail":
        return "passed" if now.outcome == "pass" else "spoiled"
    # A class written for audio alone breaks on text, or never answers it.
    broke = now.ended_by == "agent_error" and now.ending_detail != was.ending_detail
    deaf = not now.metrics.get("response_rate") and was.metrics.get("response_rate")
    if ablation == "text" and was.channel != now.channel and (broke or deaf):
        return "unsupported"
    return "failed alike" if failures(was) & failures(now) else "failed otherwise"
