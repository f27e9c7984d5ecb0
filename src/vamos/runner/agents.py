"""Checks and builds a config's agents. An error in a plug-in names that plug-in."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from vamos.call.agent_line import AgentLine
from vamos.call.protocols import Agent
from vamos.errors import CannotRun, HarnessFault, InputError, VamosError
from vamos.plugins import AGENT_TYPES
from vamos.runner.plan import Call
from vamos.spec.agent_base import AgentContext, AgentSettings


def preflight(agents: Mapping[str, AgentSettings]) -> None:
    """Checks before the first call that each agent can be reached."""
    users: dict[int, str] = {}
    for name, settings in agents.items():
        for port in settings.ports:
            if port in users:
                raise InputError(f"port {port} is needed by both '{users[port]}' and '{name}'")
            users[port] = name
    for name, settings in agents.items():
        try:
            with _naming_plugin(settings.type, CannotRun):
                settings.preflight()
        except CannotRun as error:
            raise CannotRun(f"agent '{name}': {error}") from None


def new_agent(call: Call, folder: Path | None = None) -> Agent:
    """`folder` is where the call keeps its files, if it does."""
    kind = call.agent.type
    with _naming_plugin(kind, HarnessFault):
        agent: Agent = call.agent.build(AgentContext(call.scenario, call.seeds, folder))
    return agent if kind in AGENT_TYPES.builtin else _PluginAgent(kind, agent)


class _PluginAgent:
    """A bug in a plug-in spoils the call, and is never held against the agent under test."""

    def __init__(self, kind: str, agent: Agent) -> None:
        self._kind, self._agent = kind, agent

    async def run(self, line: AgentLine) -> None:
        with _naming_plugin(self._kind, HarnessFault):
            await self._agent.run(line)


@contextmanager
def _naming_plugin(kind: str, fault: type[VamosError]) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        if isinstance(error, VamosError) or kind in AGENT_TYPES.builtin:
            raise
        raise fault(AGENT_TYPES.broken(kind, f"{type(error).__name__}: {error}")) from error
