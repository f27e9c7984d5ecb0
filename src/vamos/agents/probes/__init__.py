"""Probes: agents that test the scenarios. One is perfect, and one is silent."""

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
