import json
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import islice

import httpx
import openai
import pytest

from tests.support.energy import energy_world
from tests.support.runs import vamos
from tests.support.wires import dial, free_port
from vamos.call.caller_line import Utterance
from vamos.models.load import load_synthesizer
from vamos.record.events import AgentHeard, AgentVoice, ToolCall
from vamos.spec.models import TtsSettings, Voice


@contextmanager
def served(*arguments):
    """Gives the server's origin and its output, once it has said that it is ready."""
    port = free_port()
    command = [sys.executable, "-m", "vamos", "serve", *arguments, "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout.readline()
            yield f"127.0.0.1:{port}", server.stdout
        finally:
            server.send_signal(signal.SIGTERM)


def test_the_official_openai_client_can_use_the_brain():
    tools = [tool.declaration() for tool in energy_world().tools]
    messages = [{"role": "user", "content": "I want to speak to a supervisor."}]
    with served("chat") as (origin, _):
        client = openai.OpenAI(base_url=f"http://{origin}/v1", api_key="none")
        question = {"model": client.models.list().data[0].id, "messages": messages, "tools": tools}
        whole = client.chat.completions.create(**question).choices[0]
        chunks = [c.choices[0] for c in client.chat.completions.create(**question, stream=True)]
        with pytest.raises(openai.BadRequestError):
            client.chat.completions.create(**question | {"tools": [{}]})
    assert whole.message.tool_calls[0].function.name == "transfer_to_human"
    assert chunks[0].delta.content == whole.message.content
    assert chunks[1].delta.tool_calls[0].function.name == "transfer_to_human"
    assert chunks[-1].finish_reason == whole.finish_reason == "tool_calls"


def test_one_scenarios_tools_are_served_and_each_use_is_printed():
    with served("tools", "balance_overdue_1") as (origin, output):
        assert any("RORY_REFERENCE_TIME=20" in line for line in islice(output, 25))
        facts = json.loads(next(line for line in output if "knows" in line).partition(": ")[2])
        assert facts
        refused = httpx.post(f"http://{origin}/call/tools/get_account", trust_env=False).json()
        assert "not verified" in refused["error"]
        assert output.readline().startswith("called get_account {} -> ")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["tools"], "name the scenario"),
        (["tools", "energy"], "whole suite"),
        (["chat", "x"], "no scenario"),
    ],
)
def test_bad_usage_is_exit_2(arguments, cause):
    done = vamos("serve", *arguments)
    assert (done.code, cause in done.words) == (2, True)


class WantsASupervisor:
    """Asks in other words if it must, since STT may mishear any one line on some processor."""

    LINES = (
        "I want to speak to a supervisor or a manager or a human agent, please.",
        "Please transfer me to a human being.",
        "Let me talk to a real person.",
    )

    def __init__(self):
        synthesizer = load_synthesizer(TtsSettings.model_validate({}))
        self.clips = [synthesizer.speak(text, Voice()) for text in self.LINES]

    async def run(self, line):
        while line.agent_started_at is None:
            await line.wait()
        for text, clip in zip(self.LINES, self.clips, strict=True):
            await line.say(Utterance(text, "request"), clip)  # the first over the greeting
            until = line.clock.now() + 40
            while line.clock.now() < until:
                if line.agent_tool_uses("transfer_to_human") and line.log.of(AgentHeard):
                    return "caller_goodbye"
                await line.wait(0.1)
        return "patience"


@pytest.mark.speech
@pytest.mark.parametrize("wire", ["voice_ws", "twilio"])
def test_the_reference_agent_hears_speaks_and_acts_over_a_wire(wire):
    command = f"{sys.executable} -m vamos serve {wire}"
    limits = {"max_dead_air_s": 90}
    log = dial(
        wire,
        WantsASupervisor(),
        command=command,
        world=energy_world(),
        limits=limits,
        ready_within_s=150,
    )
    heard = " ".join(each.text for each in log.of(AgentHeard)).lower().split()
    said = " ".join(WantsASupervisor.LINES).lower().split()
    assert sum(word in said for word in heard) > len(heard) / 2
    assert [use.name for use in log.of(ToolCall)] == ["transfer_to_human"]
    assert log.of(AgentVoice)
