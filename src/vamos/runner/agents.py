"""Builds the agent that a call's config names. Each adapter is imported only when it is used."""

from pathlib import Path

from vamos.call.protocols import Agent
from vamos.models.load import load_chat, load_synthesizer
from vamos.runner.plan import Call
from vamos.spec.agents import OracleSettings, PythonSettings, SilentSettings
from vamos.spec.cascade import CascadeSettings, ReferenceSettings
from vamos.spec.realtime import GeminiLiveSettings, OpenaiLiveSettings, OpenaiRealtimeSettings
from vamos.spec.transports import TwilioSettings, VoiceWsSettings


def new_agent(call: Call, folder: Path | None = None) -> Agent:
    """`folder` is where the call keeps its files, if it does."""
    match settings := call.agent:
        case ReferenceSettings():
            from vamos.agents.cascade import Cascade
            from vamos.agents.reference.choose import reference_chat

            return Cascade(settings, reference_chat(call.scenario.domain))
        case CascadeSettings():
            from vamos.agents.cascade import Cascade

            chat = load_chat(settings.llm, call.seeds.seed("agent"))
            if settings.talker is None:
                return Cascade(settings, chat)
            return Cascade(
                settings, chat, talker=load_chat(settings.talker, call.seeds.seed("talker"))
            )
        case PythonSettings():
            from vamos.agents.python import PythonAgent

            return PythonAgent(settings)
        case VoiceWsSettings() | TwilioSettings():
            from vamos.agents.transports.agent import SocketAgent

            return SocketAgent(settings, folder)
        case OpenaiRealtimeSettings() | OpenaiLiveSettings() | GeminiLiveSettings():
            from vamos.agents.realtime.agent import RealtimeAgent

            return RealtimeAgent(settings)
        case OracleSettings():
            from vamos.agents.probes import Oracle

            return Oracle(call.scenario, load_synthesizer(settings.tts), settings.voice)
        case SilentSettings():
            from vamos.agents.probes import Silent

            return Silent()
    raise NotImplementedError(settings.type)
