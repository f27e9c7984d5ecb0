"""Sends each remote model one request before the first call, to find settings that it refuses."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import TypeVar

import numpy as np

from vamos.agents.prompt import system_prompt
from vamos.audio.frames import RATE
from vamos.domains.registry import open_world
from vamos.errors import CannotRun, HarnessFault
from vamos.models.call_id import for_call
from vamos.models.chat import EndpointChat, request_body
from vamos.models.endpoint import Rejected, Unreachable
from vamos.models.protocols import Message, ToolDeclaration
from vamos.models.remote_speech import OpenaiSttSettings, OpenaiTtsSettings, RemoteStt, RemoteTts
from vamos.runner.plan import Call
from vamos.spec.cascade import CascadeSettings
from vamos.spec.models import ChatSettings, ModelSettings, TtsSettings, Voice

S = TypeVar("S", bound=ModelSettings)
Request = Callable[[], object]

_LONGEST_WAIT_S = 15
"""A refusal comes at once, so a model that takes longer has accepted the request."""
_HELLO = {"role": "user", "content": "Hello? Can you hear me?"}
_PLAIN = [{"role": "system", "content": "This is a test of the line. Answer in one word."}, _HELLO]


def try_models(
    calls: Iterable[Call],
    models: Sequence[ModelSettings],
    voices: Sequence[tuple[TtsSettings, Voice]],
) -> None:
    """Raises CannotRun with the endpoint's message. Transient errors are left to the calls."""
    requests: dict[str, tuple[str, Request]] = {}
    with for_call("preflight"):
        for settings, request in _requests(calls, models, voices):
            if isinstance(settings, ChatSettings) and settings.is_replayed:
                continue
            requests.setdefault(_identity(settings), (getattr(settings, "model", ""), request))
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda named: _send(*named), requests.values()))


def _send(model: str, request: Request) -> None:
    try:
        request()
    except Unreachable:
        pass  # the first call tries for longer, unless a cache or a recording has all it needs
    except (CannotRun, Rejected) as error:
        raise CannotRun(
            f"no call was placed, because the trial request to '{model}' failed: {error}"
        ) from None
    except HarnessFault:
        pass


def _requests(
    calls: Iterable[Call],
    models: Sequence[ModelSettings],
    voices: Sequence[tuple[TtsSettings, Voice]],
) -> Iterator[tuple[ModelSettings, Request]]:
    """Yields the most demanding first, since a model with two roles gets only one request."""
    calls = list({call.agent_name: call for call in calls}.values())
    for call in calls:
        if isinstance(agent := call.agent, CascadeSettings):
            policy, tools = _policy_and_tools(call, "agent")
            prompt = system_prompt(agent, policy, call.scenario.today)
            greeting = [{"role": "assistant", "content": agent.greeting}] if agent.greeting else []
            messages = [{"role": "system", "content": prompt}, *greeting, _HELLO]
            for chat, offered in ((agent.llm, tools), (agent.talker, [])):
                if chat:
                    stream = agent.streaming and chat.latency_s is None and not chat.replay
                    yield chat, _chat(chat, messages, offered, stream)
    for call in calls[:1]:
        if llm := call.config.caller.llm:
            yield llm, _chat(llm, _PLAIN, _policy_and_tools(call, "caller")[1])
    for model in models:
        if isinstance(model, ChatSettings):
            yield model, _chat(model, _PLAIN)
        elif isinstance(model, OpenaiSttSettings):
            tone = (0.1 * np.sin(np.arange(RATE) * 2 * np.pi * 220 / RATE)).astype(np.float32)
            yield model, partial(RemoteStt(_once(model)).transcribe, tone)
    for tts, voice in voices:
        if isinstance(tts, OpenaiTtsSettings):
            yield tts, partial(RemoteTts(_once(tts)).render, "Hello.", voice, voice.rate)


def _policy_and_tools(call: Call, side: str) -> tuple[str, list[ToolDeclaration]]:
    if call.scenario.backend:
        return "", []
    with closing(open_world(call.scenario, call.seeds)) as world:
        return world.policy, [tool.declaration() for tool in world.tools if tool.side == side]


def _chat(
    settings: ChatSettings,
    messages: Sequence[Message],
    tools: Sequence[ToolDeclaration] = (),
    stream: bool = False,
) -> Request:
    chat = EndpointChat(_once(settings))
    return lambda: list(chat.stream(messages, tools)) if stream else chat.complete(messages, tools)


def _once(settings: S) -> S:
    timeout_s = min(settings.timeout_s, _LONGEST_WAIT_S)
    return settings.model_copy(update={"retries": 0, "timeout_s": timeout_s})


def _identity(settings: ModelSettings) -> str:
    """Returns the settings that an endpoint could reject."""
    if isinstance(settings, ChatSettings):
        asked: list[object] = [settings.api, request_body(settings, (), ())]
    else:
        asked = [type(settings), settings.model_dump(include={"model", "voice", "extra"})]
    return repr([settings.base_url, settings.api_key_env, *asked])
