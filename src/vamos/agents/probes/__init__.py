"""Agents that test the benchmark rather than take it: a perfect one, and a silent one."""

from vamos.agents.probes.oracle import Oracle
from vamos.agents.probes.silent import Silent
from vamos.models.load import load_synthesizer
from vamos.spec.agent_base import AgentContext
from vamos.spec.agents import OracleSettings, SilentSettings

__all__ = ["Oracle", "Silent"]


def build_oracle(settings: OracleSettings, context: AgentContext) -> Oracle:
    return Oracle(context.scenario, load_synthesizer(settings.tts), settings.voice)


def build_silent(settings: SilentSettings, context: AgentContext) -> Silent:
    return Silent()
