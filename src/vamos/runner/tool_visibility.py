"""Refuses conditions on tool calls that vamos would not see, since `not_called` would pass."""

from collections.abc import Callable, Mapping
from contextlib import closing

from vamos.domains.registry import open_world
from vamos.errors import CannotRun, InputError, did_you_mean
from vamos.runner.plan import Plan
from vamos.seeds import Seeds
from vamos.spec.agent_base import ToolSource
from vamos.spec.scenario import Scenario
from vamos.world.sql_world import SqlWorld

_REMEDIES = {
    "function": (
        "Have the function return its new messages as a list, tool calls and results included."
        " If it returns a list only when it uses a tool, set `tools: reported`."
        " To use the scenario's tools and mocks, have it ask for them and set `tools: world`."
    ),
    "http": (
        "Point `reply` at the list of new messages, or `tool_calls` at the tools that it ran."
        " To use the scenario's tools and mocks, set `tools: world`."
    ),
    "python": "Call `line.report_tool(name, arguments, result)` for each tool that it runs.",
}
_ON_A_SOCKET = (
    "Have it report its tool calls and set `tools: reported`,"
    " or set `tools: gateway` if it uses the scenario's tools."
)
_IN_THE_WORLD = "Give the scenario a domain that declares the tools."


def check_tools_are_visible(
    plan: Plan, objects: Mapping[str, Callable[[], ToolSource | None]] | None = None
) -> None:
    """`objects` gives the tool source of each agent that a program passed in as an object."""
    needing = {s.domain: (s, c) for s, c in plan.conditions() if c.needs_tool_calls}.values()
    for name, agent in plan.config.agents.items() if needing else ():
        own = (objects or {}).get(name)
        if agent.probe and not own:
            continue
        try:
            source = own() if own else agent.tool_source()
        except CannotRun as error:
            raise CannotRun(f"agent '{name}': {error}") from None
        for scenario, condition in needing if source != "reported" else ():
            offered, real = _tools_of(scenario)
            # Whoever wrote tools in SQL or Python wrote them for this agent to use.
            if not {"world": offered, None: real}.get(source):
                remedy = _ON_A_SOCKET if agent.on_socket else _IN_THE_WORLD
                if source != "world":
                    remedy = _REMEDIES.get("python" if own else agent.type, remedy)
                raise InputError(
                    f"the condition '{condition.id}' in {scenario.name} is about tool calls, and"
                    f" vamos cannot see those of the agent '{name}'. {remedy}"
                    " Or leave such conditions out with `observe: state`."
                )


def unknown_ending_tool(plan: Plan) -> tuple[str, str] | None:
    """The config key that names a tool which no scenario's domain declares, and the cause."""
    config = plan.config
    if not (config.transfer_tools or config.hang_up_tools):
        return None
    offered = [_tools_of(s)[0] for s in {s.domain: s for s in plan.scenarios}.values()]
    known = set[str]().union(*offered)
    for key in ("transfer_tools", "hang_up_tools") if all(offered) else ():
        for name in getattr(config, key):
            if name not in known:
                return key, f"unknown tool '{name}'{did_you_mean(name, known)}"
    return None


def _tools_of(scenario: Scenario) -> tuple[set[str], set[str]]:
    """The tools that the scenario's world offers, and those of them that are not only declared."""
    with closing(open_world(scenario, Seeds())) as world:
        offered = {tool.name for tool in world.tools}
        declared = world.domain.declared if isinstance(world, SqlWorld) else ()
    return offered, offered - {tool.name for tool in declared}
