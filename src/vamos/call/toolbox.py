"""The world's tools as a call sees them: logged, and slow or failing where a scenario says so."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from vamos.call.clock import Clock
from vamos.call.timing import Signal
from vamos.errors import AgentFault, HarnessFault, VamosError, did_you_mean
from vamos.record.events import RowChange, ToolCall
from vamos.record.log import Log, storable
from vamos.spec.tool_faults import ToolFault
from vamos.world.protocol import Side, World

MOST_TOOL_CALLS = 2000
"""A tool takes no time on the virtual clock, so no other limit would end a loop of them."""


class Toolbox:
    def __init__(
        self, world: World, faults: Sequence[ToolFault], clock: Clock, log: Log, changed: Signal
    ) -> None:
        self.world = world
        self._faults, self._clock, self._log, self._changed = faults, clock, log, changed
        self.used = Counter[str]()
        self.transferred_at: float | None = None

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
        result: Any
        if name not in tools:
            result = {"error": f"there is no tool '{name}'{did_you_mean(name, tools)}"}
        elif parsed is None:
            result = {"error": "the arguments are not a JSON object"}
        elif fault and fault.error:
            result = {"error": fault.error}
        else:
            result = self._run(name, parsed)

        delay_s = fault.delay_s if fault else 0
        logged = {"unparsed": str(arguments)} if parsed is None else parsed
        self._record(name, logged, result, delay_s, by=by)
        if delay_s:
            await self._clock.sleep(delay_s)
        return result

    def report(self, name: str, arguments: dict[str, Any], result: Any) -> None:
        """Logs a tool that the agent ran itself."""
        self.used[name] += 1
        self._record(name, storable(arguments), storable(result), 0, reported=True)

    def log_changes(self) -> None:
        """Logs the rows changed since the last look, by a tool or by an agent's own access."""
        for change in self.world.changes():
            self._log.add(RowChange(t=self._clock.now(), **asdict(change)))

    def _record(
        self, name: str, arguments: dict[str, Any], result: Any, delay_s: float, **source: Any
    ) -> None:
        now, error = self._clock.now(), isinstance(result, dict) and "error" in result
        self._log.add(
            ToolCall(
                t=now,
                end=now + delay_s,
                name=name,
                arguments=arguments,
                result=result,
                error=error,
                **source,
            )
        )
        self.log_changes()
        transfers = any(tool.transfers and tool.name == name for tool in self.world.tools)
        if transfers and not error and self.transferred_at is None:
            self.transferred_at = now + delay_s
        self._changed.notify()

    def _run(self, name: str, arguments: dict[str, Any]) -> Any:
        try:
            return self.world.call(name, arguments)
        except VamosError:
            raise
        except Exception as error:
            raise HarnessFault(f"the world's tool '{name}' broke: {error!r}") from error


def _as_mapping(arguments: str | dict[str, Any]) -> dict[str, Any] | None:
    try:
        parsed = json.loads(arguments or "{}") if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError):
        return None
    return storable(parsed) if isinstance(parsed, dict) else None
