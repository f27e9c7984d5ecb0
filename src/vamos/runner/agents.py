"""Builds the agent that a call's config names. Each adapter is imported only when it is used."""

from vamos.call.protocols import Agent
from vamos.models.load import load_chat, load_synthesizer
from vamos.runner.plan import Call
from vamos.spec.agents import OracleSettings, PythonSettings, SilentSettings
from vamos.spec.cascade import CascadeSettings, ReferenceSettings


def new_agent(call: Call) -> Agent:
    match settings := call.agent:
        case ReferenceSettings():
            from vamos.agents.cascade import Cascade
            from vamos.agents.reference import ReferenceChat

            return Cascade(settings, ReferenceChat())
        case CascadeSettings():
            from vamos.agents.cascade import Cascade

            return Cascade(settings, load_chat(settings.llm, call.seeds.seed("agent")))
        case PythonSettings():
            from vamos.agents.python import PythonAgent

            return PythonAgent(settings)
        case OracleSettings():
            from vamos.agents.probes import Oracle

            return Oracle(call.scenario, load_synthesizer(settings.tts))
        case SilentSettings():
            from vamos.agents.probes import Silent

            return Silent()
