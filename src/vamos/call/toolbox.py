"""The world's tools as a call sees them: logged, and slow or failing where a scenario says so."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from vamos.call.clock import Clock
from vamos.call.timing import Signal
from vamos.errors import AgentFault, HarnessFault, VamosError, did_you_mean
from vamos.record.events import Note, RowChange, ToolCall
from vamos.record.log import Log, storable
from vamos.spec.ending_tools import EndingTools
from vamos.spec.tool_faults import ToolFault
from vamos.spec.tool_results import ToolOutcome, outcome_of
from vamos.world.mocks import NO_MOCK, MockServer
from vamos.world.protocol import Side, World

MOST_TOOL_CALLS = 2000
"""A tool takes no time on the virtual clock, so no other limit would end a loop of them."""


class Toolbox:
    def __init__(
        self,
        world: World,
        faults: Sequence[ToolFault],
        clock: Clock,
        log: Log,
        changed: Signal,
        ending_tools: EndingTools | None = None,
    ) -> None:
        self.world = world
        self._faults, self._clock, self._log, self._changed = faults, clock, log, changed
        self.used = Counter[str]()
        self.transferred_at: float | None = None
        self.hung_up_at: float | None = None
        named = ending_tools or EndingTools()
        self._transfers = {*named.transfer_tools, *(t.name for t in world.tools if t.transfers)}
        self.ending_tools = {*self._transfers, *named.hang_up_tools}
        """The names of the tools that transfer or hang up."""
        self._mocks: MockServer = getattr(world, "mocks", MockServer({}))

    @property
    def ended_at(self) -> float | None:
        """When a tool transferred the call or hung up."""
        return self.hung_up_at if self.transferred_at is None else self.transferred_at

    def declarations(self, side: Side = "agent") -> list[dict[str, Any]]:
        return [tool.declaration() for tool in self.world.tools if tool.side == side]

    async def call(self, name: str, arguments: str | dict[str, Any], by: Side = "agent") -> Any:
        """Runs a tool on a mapping or JSON text. Any misuse gives `{"error": cause}`.

        The tool acts at once, however long its answer takes: as in a real back end, a write
        stands even if the agent stops waiting for it.
        """
        if by == "agent" and self.used.total() >= MOST_TOOL_CALLS:
            raise AgentFault(f"the agent made over {MOST_TOOL_CALLS:,} tool calls")
        name = storable(name)  # The tool is used just as the log will have it.
        self.used[name] += 1
        fault = next((f for f in self._faults if f.strikes(name, self.used[name])), None)
        tools = {tool.name: tool for tool in self.world.tools if tool.side == by}
        parsed = _as_mapping(arguments)
        mock = None if parsed is None else self._mocks.peek(name, parsed)
        result: Any
        if name not in tools:
            result = {"error": f"there is no tool '{name}'{did_you_mean(name, tools)}"}
        elif parsed is None:
            result = {"error": "the arguments are not a JSON object"}
        elif fault and fault.error:
            result = {"error": fault.error}
        else:
            result = self._run(name, parsed)

        failed = isinstance(result, dict) and (
            outcome_of(result) == "error" if mock else "error" in result
        )
        delay_s = (fault.delay_s if fault else 0) + (mock.delay_s if mock else 0)
        logged = {"unparsed": str(arguments)} if parsed is None else parsed
        self._record(name, logged, result, delay_s, error=failed, by=by)
        if delay_s:
            await self._clock.sleep(delay_s)
        return result

    def report(
        self, name: str, arguments: dict[str, Any], result: Any, outcome: ToolOutcome | None = None
    ) -> None:
        """Logs a tool that the agent ran itself. Without an `outcome`, its result decides."""
        self.used[name] += 1
        arguments, result = storable(arguments), storable(result)
        outcome = outcome or outcome_of(result)
        flags = {"error": outcome == "error", "unconfirmed": outcome == "unconfirmed"}
        self._record(name, arguments, result, 0, reported=True, **flags)

    def log_changes(self) -> None:
        """Logs the rows changed since the last look, by a tool or by an agent's own access."""
        for change in self.world.changes():
            self._log.add(RowChange(t=self._clock.now(), **asdict(change)))

    def _record(
        self, name: str, arguments: dict[str, Any], result: Any, delay_s: float, **flags: Any
    ) -> None:
        now = self._clock.now()
        use = ToolCall(
            t=now, end=now + delay_s, name=name, arguments=arguments, result=result, **flags
        )
        self._log.add(use)
        self.log_changes()
        if name in self.ending_tools and not use.error and self.ended_at is None:
            if name in self._transfers:
                self.transferred_at = now + delay_s
            else:
                self.hung_up_at = now + delay_s
        self._changed.notify()

    def _run(self, name: str, arguments: dict[str, Any]) -> Any:
        try:
            result = self.world.call(name, arguments)
        except VamosError:
            raise
        except Exception as error:
            raise HarnessFault(f"the world's tool '{name}' broke: {error!r}") from error
        if result == {"error": NO_MOCK}:
            if name in self.ending_tools:
                return {"ok": True}
            text = f"The agent used {name}, which has no mock, so it was given an error."
            self._log.add(Note(t=self._clock.now(), kind="unsure", text=text))
        return result


def _as_mapping(arguments: str | dict[str, Any]) -> dict[str, Any] | None:
    try:
        parsed = json.loads(arguments or "{}") if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError):
        return None
    return storable(parsed) if isinstance(parsed, dict) else None
