"""Makes a call's tool calls again in a fresh world, and compares what comes of them."""

from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from vamos.call.clock import new_clock
from vamos.call.timing import Signal
from vamos.call.toolbox import Toolbox
from vamos.domains.declared.load import DomainFile
from vamos.domains.registry import FILE_NAME, builtin_domains, domain_hash, open_world
from vamos.domains.tau2 import is_bridged
from vamos.errors import InputError, VamosError
from vamos.record.events import CallEnded, CallStarted, RowChange, ToolCall
from vamos.record.folder import RunFolder
from vamos.record.log import Log, storable
from vamos.runner.plan import Call
from vamos.spec.domain import DeclaredDomain
from vamos.spec.reader import load
from vamos.spec.tool_results import ToolOutcome
from vamos.verify.audit import Audit
from vamos.world.diff import Snapshot, snapshot
from vamos.world.protocol import World
from vamos.world.sql_world import SqlWorld

TRUST_FLAG = "--run-domain-code"

Deed = ToolCall | RowChange


class Replayer:
    def __init__(self, run: RunFolder, audit: Audit, *, run_domain_code: bool) -> None:
        self._domains, self._audit = run.path.resolve() / "domains", audit
        self._run_domain_code = run_domain_code
        self._obstacle = cache(self._obstacle_in)

    def check(self, call: Call, log: Log) -> None:
        audit = self._audit
        if call.scenario.backend:
            audit.on_trust["the checks on the agent's own back end, which is never reached"] += 1
        elif obstacle := self._obstacle(call.scenario.domain):
            audit.on_trust[obstacle] += 1
        elif len(log) > 2:  # a call that never began did not open its world
            try:
                with closing(open_world(call.scenario, call.seeds)) as world:
                    _check_offer(call, log, world, audit)
                    _check_deeds(call, log, world, audit)
            except VamosError as error:
                audit.fault(call.id, "tool_call", f"cannot be replayed: {error}")

    def _obstacle_in(self, domain: str | None) -> str | None:
        """Returns the reason why the domain must not be loaded, if there is one."""
        if domain is None or domain in builtin_domains():
            return None
        if is_bridged(domain):
            return "tool results, row changes and state checks, which came from tau2-bench"
        folder = Path(domain)
        try:
            if folder.parent != self._domains:
                raise InputError("is neither built in nor kept in the run")
            declared = load(folder / FILE_NAME, DeclaredDomain)
            if not all(
                f.resolve().is_relative_to(folder) for f in DomainFile(folder / FILE_NAME).files
            ):
                raise InputError("names a file outside its folder")
            if domain_hash(domain) != folder.name:
                raise InputError("does not match its hash")
        except (InputError, OSError) as error:
            self._audit.fault(f"domains/{folder.name}", "", str(error))
            return "tool results and row changes, since their domain is damaged"
        if any(tool.python for tool in declared.tools.values()) and not self._run_domain_code:
            return f"tool results and row changes, whose domain has Python; {TRUST_FLAG} runs it"
        return None


def _check_offer(call: Call, log: Log, world: World, audit: Audit) -> None:
    """What the agent was given, which also bears on the verdicts."""
    started, ended = log.last(CallStarted), log.last(CallEnded)
    offer = {
        "policy": world.policy,
        "tools": [tool.name for tool in world.tools if tool.side == "agent"],
        "writes": [tool.name for tool in world.tools if tool.writes],
    }
    stored = started.model_dump(include=set(offer)) if started else offer
    for key in offer:
        if stored[key] != offer[key]:
            audit.fault(call.id, f"call_started.{key}", "is not what the domain gives")
    transfers = {tool.name for tool in world.tools if tool.transfers}
    transfers |= {*call.config.transfer_tools}
    transferred = any(use.name in transfers and not use.error for use in log.of(ToolCall))
    if ended and ended.by == "transfer" and not transferred:
        audit.fault(call.id, "call_ended.by", "says transfer, but no tool made one")


def _check_deeds(call: Call, log: Log, world: World, audit: Audit) -> None:
    assert isinstance(world, SqlWorld)
    rows = snapshot(world.context.db, world.domain.timestamps)
    recorded = [event for event in log if isinstance(event, Deed)]
    replayed = _replay(call, [deed for deed in recorded if isinstance(deed, ToolCall)], world)
    same = 0
    for old, new in zip(recorded, replayed, strict=False):
        if _content(old) != _content(new):
            break
        same += 1
    uses = [deed for deed in recorded[:same] if isinstance(deed, ToolCall)]
    audit.checked["tool call"] += sum(not use.reported for use in uses)
    audit.checked["row change"] += same - len(uses)
    if any(isinstance(deed, ToolCall) and deed.reported for deed in recorded):
        if call.agent.on_socket or call.agent.runs_user_code or call.agent.type == "http":
            audit.on_trust["the results of tools that the agent ran itself, and reported"] += 1
        else:
            audit.fault(call.id, "tool_call.reported", "this agent has no tools of its own")
    if same == len(recorded) == len(replayed):
        return
    if _writes_rows_itself(call) and any(isinstance(d, RowChange) for d in recorded[same:]):
        _check_succession(call, recorded, rows, audit)
        audit.on_trust[
            "what the agent wrote through a twin or the database (each row does start as the"
            " world had it), and its tool results from then on"
        ] += 1
    else:
        _report(call, recorded[same : same + 1], replayed[same : same + 1], audit)


def _replay(call: Call, uses: list[ToolCall], world: World) -> list[Deed]:
    """Uses the same toolbox as a live call, so that the same tool faults occur."""
    clock, log = new_clock("virtual"), Log()

    async def use_all() -> None:
        toolbox = Toolbox(world, call.scenario.tool_faults, clock, log, Signal(clock), call.config)
        for use in uses:
            if use.reported:
                success: ToolOutcome = "unconfirmed" if use.unconfirmed else "ok"
                outcome: ToolOutcome = "error" if use.error else success
                toolbox.report(use.name, use.arguments, use.result, outcome)
            else:
                malformed = use.arguments.keys() == {"unparsed"} and use.error
                arguments = str(use.arguments["unparsed"]) if malformed else use.arguments
                await toolbox.call(use.name, arguments, use.by)

    clock.run(use_all())
    return [event for event in log if isinstance(event, Deed)]


def _writes_rows_itself(call: Call) -> bool:
    settings = call.agent.model_dump()
    return settings.get("tools") in ("reported", "own") or bool(settings.get("database"))


def _check_succession(call: Call, recorded: list[Deed], rows: Snapshot, audit: Audit) -> None:
    """Each change must start from the row as the scenario, or the change before, left it."""
    for change in recorded:
        if isinstance(change, RowChange):
            key = change.table, change.key
            before = storable(rows.pop(key, None))
            audit.compare(
                call.id, f"{_name(change)}.before", change.before, before, "the world had"
            )
            if change.after is not None:
                rows[key] = change.after


def _report(call: Call, recorded: list[Deed], replayed: list[Deed], audit: Audit) -> None:
    """Reports only the first difference, since all later ones follow from it."""
    match recorded, replayed:
        case [old], [new] if _name(old) == _name(new):
            audit.compare(call.id, _name(old), _content(old), _content(new), "a replay gives")
        case _, [RowChange() as new]:
            audit.fault(call.id, _name(new), "a replay changes this row, but no event says so")
        case _:
            old = recorded[0]
            audit.fault(
                call.id, _name(old), f"at {old.t:.1f} s, but no tool call makes this change"
            )


def _name(deed: Deed) -> str:
    if isinstance(deed, ToolCall):
        return f"tool_call[{deed.name}]"
    return f"row_change[{deed.table} {deed.key}]"


def _content(deed: Deed) -> Any:
    return storable(deed.model_dump(exclude={"t", "end"}), -1)
