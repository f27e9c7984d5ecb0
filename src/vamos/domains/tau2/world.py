"""A call's world over one of tau2-bench's environments."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import Any

from vamos.domains.tau2 import PREFIX, checkout, scoring
from vamos.domains.tau2.rows import snapshot
from vamos.errors import InputError, did_you_mean
from vamos.record.events import AgentSpeech
from vamos.record.log import Log
from vamos.spec.scenario import Scenario
from vamos.world.diff import Snapshot, diff
from vamos.world.protocol import Change, Side, ToolInfo, WorldCheck

TRANSFER = "transfer_to_human_agents"


class Tau2World:
    """The scenario's one row, in the table `task`, holds the task as tau2-bench wrote it."""

    environment: Mapping[str, str] = {}

    def __init__(self, scenario: Scenario) -> None:
        self._domain = str(scenario.domain).removeprefix(PREFIX)
        self.policy, tools = policy_and_tools(self._domain)
        try:
            self._task = checkout.task(scenario.world["task"][0]["json"])
        except (LookupError, ValueError):
            raise InputError(
                f"the domain {scenario.domain} runs only its own tasks: name it under `scenarios`"
            ) from None
        allowed = self._task.user_tools
        self.tools: Sequence[ToolInfo] = [
            tool
            for tool in tools
            if tool.side == "agent" or allowed is None or tool.name in allowed
        ]
        self._history: list[Any] = []
        self._seen: Snapshot | None = None
        self._written = False

    def call(self, name: str, arguments: dict[str, Any]) -> Any:
        tool = next(each for each in self.tools if each.name == name)
        if tool.writes and self._seen is None:
            self._seen = snapshot(self._state)
        self._written |= tool.writes
        messages = checkout.module("data_model.message")
        role = "assistant" if tool.side == "agent" else "user"
        use = messages.ToolCall(
            id=str(len(self._history)), name=name, arguments=arguments, requestor=role
        )
        message = messages.AssistantMessage if tool.side == "agent" else messages.UserMessage
        self._history.append(message(role=role, tool_calls=[use.model_copy(deep=True)]))
        self._history.append(response := self._state.get_response(use.model_copy(deep=True)))
        if response.error:
            return {"error": response.content.removeprefix("Error: ")}
        with suppress(ValueError):
            if response.content.startswith(("{", "[")):
                return json.loads(response.content)
        return response.content

    def changes(self) -> list[Change]:
        if not self._written or self._seen is None:
            return []
        before, self._seen, self._written = self._seen, snapshot(self._state), False
        return diff(before, self._seen)

    def checks(self, log: Log) -> list[WorldCheck]:
        said = " ".join(speech.text for speech in log.of(AgentSpeech))
        try:
            return [
                *scoring.state_checks(self._task, self._domain, self._history),
                *scoring.action_checks(self._task, self._history),
                *scoring.speech_checks(self._task, said),
            ]
        except Exception as error:
            cause = f"tau2-bench's evaluator broke: {error!r}"[:300]
            return [
                WorldCheck(c.id, None, cause)
                for c in scoring.conditions(self._task)
                if c.kind == "world"
            ]

    def close(self) -> None:
        """Its state is in memory."""

    @cached_property
    def _state(self) -> Any:
        """Built at the first use of a tool, since that reads the whole database."""
        state = checkout.new_environment(self._domain)
        if start := self._task.initial_state:
            start = start.model_copy(deep=True)
            state.set_state(start.initialization_data, start.initialization_actions, [])
        return state


@cache
def policy_and_tools(domain: str) -> tuple[str, list[ToolInfo]]:
    if domain not in checkout.DOMAINS:
        known = [PREFIX + name for name in checkout.DOMAINS]
        raise InputError(
            f"there is no domain '{PREFIX}{domain}'{did_you_mean(PREFIX + domain, known)}"
        )
    environment = checkout.new_environment(domain)
    kits: dict[Side, Any] = {"agent": environment.tools, "caller": environment.user_tools}
    tools = [
        ToolInfo(
            name,
            (function := tool.openai_schema["function"])["description"],
            function["parameters"],
            writes=kit.tool_mutates_state(name),
            transfers=name == TRANSFER,
            side=side,
        )
        for side, kit in kits.items()
        if kit is not None
        for name, tool in kit.get_tools().items()
    ]
    return environment.get_policy(), tools
