"""One scenario's world at a fixed address, with each use printed."""

import json
import shlex
from contextlib import closing
from pathlib import Path

from vamos.agents.transports.gateway_adapter import GatewayAdapter
from vamos.domains.registry import open_world, twins_of
from vamos.errors import InputError
from vamos.record.events import AgentHeard, Event, RowChange, ToolCall
from vamos.record.log import Log
from vamos.runner.tau2 import find_scenarios
from vamos.seeds import Seeds
from vamos.serve.site import LoneLine, Tell
from vamos.spec.transports import GatewaySettings
from vamos.world.gateway.gateway import Gateway
from vamos.world.gateway.server import authority


class _Narrator(Log):
    """Prints each event instead of storing it."""

    def __init__(self, tell: Tell) -> None:
        super().__init__()
        self._tell = tell

    def add(self, event: Event) -> None:
        match event:
            case ToolCall(name=name, arguments=arguments, result=result):
                verb = "reported" if event.reported else "called"
                self._tell(f"{verb} {name} {json.dumps(arguments)} -> {json.dumps(result)[:200]}")
            case RowChange(table=table, key=key, before=before, after=after):
                new = {k: v for k, v in (after or {}).items() if (before or {}).get(k) != v}
                self._tell(f"changed {table} {key}: {json.dumps(new) if after else 'deleted'}")
            case AgentHeard(text=text):
                self._tell(f"heard {text}")


async def serve_tools(name: str, host: str, port: int, tell: Tell) -> None:
    scenario, *others = (found.scenario for found in find_scenarios(name, Path()))
    if others:
        raise InputError(f"'{name}' is a whole suite; name one scenario, such as {scenario.name}")
    settings = GatewaySettings(host=host, port=port, public_url=f"http://{authority(host, port)}")
    with closing(open_world(scenario, Seeds())) as world:
        line = LoneLine(world, scenario.today, _Narrator(tell), scenario.tool_faults)
        gateway = Gateway(GatewayAdapter(line, own_tools=True), twins_of(world), settings)
        async with gateway.open():
            tell(f"The world of {scenario.name}, on {scenario.today}:")
            for kind, url in gateway.addresses.items():
                tell(f"  {kind:<9}{url}")
            tell("An agent started by `command` would get these variables, which hold for this")
            tell("scenario alone. Set those that yours reads:")
            for variable, value in gateway.environment.items():
                tell(f"  {variable}={shlex.quote(value)}")
            facts = scenario.caller.model_dump(mode="json", exclude_defaults=True).get("facts", {})
            tell(f"Its caller knows: {json.dumps(facts)}")
            await gateway.watch()
