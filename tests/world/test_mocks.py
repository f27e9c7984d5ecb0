"""Tools from a file of declarations, answered by a scenario's mocks."""

import json
from pathlib import Path

import pytest

import vamos
from tests.support.runs import vamos as cli
from vamos.errors import InputError
from vamos.record.events import CallStarted, ToolCall
from vamos.runner.executors.bundle import FileBundle
from vamos.runner.resolve import load_plan

SCHEMA = {"type": "object", "properties": {"rx": {"type": "string"}, "dob": {}}, "required": ["rx"]}
GEMINI = SCHEMA | {"type": "OBJECT", "properties": {"rx": {"type": "STRING"}, "dob": {}}}
NAMES = ("lookup_rx", "refill_rx")
SHAPES = [
    [{"type": "function", "function": {"name": n, "parameters": SCHEMA}} for n in NAMES],
    {"model": "m", "tools": [{"type": "function", "name": n, "parameters": SCHEMA} for n in NAMES]},
    [{"name": n, "input_schema": SCHEMA} for n in NAMES],
    {"jsonrpc": "2.0", "result": {"tools": [{"name": n, "inputSchema": SCHEMA} for n in NAMES]}},
    [{"functionDeclarations": [{"name": n, "parameters": GEMINI} for n in NAMES]}],
    {"tools": [{"toolSpec": {"name": n, "inputSchema": {"json": SCHEMA}}} for n in NAMES]},
    {n: {"parameters": SCHEMA} for n in NAMES},
]
SCENARIO = """\
domain: .
caller: {requests: [{id: ask, say: Is it ready?}]}
success_conditions: [{id: no_refill, not_called: refill_rx}]
mocks:
  lookup_rx:
    - {returns: {status: "no record of {rx}"}}
    - {with: {rx: 4410021}, returns: {status: ready, copay: 12.50}}
    - {with: {rx: 1, dob: 1961-03-04}, returns: mine, delay_s: 3}
    - {with: {rx: 2}, sequence: [{error: timed out}, {returns: again}]}
"""


class Agent:
    def __init__(self, *uses):
        self.uses = uses

    async def run(self, line):
        self.policy, self.tools = line.policy, line.tools
        async for _ in line.listen():
            self.results = [await line.call_tool(*use) for use in self.uses]
            await line.say("Goodbye.").wait()
            return


def project(folder, tools=SHAPES[0], scenario=SCENARIO):
    (folder / "tools.json").write_text(json.dumps(tools))
    (folder / "prompt.md").write_text("Be careful.")
    (folder / "domain.yaml").write_text("policy_file: prompt.md\ntools_file: tools.json\n")
    (folder / "case.yaml").write_text(scenario)
    return folder / "case.yaml"


@pytest.mark.parametrize("tools", SHAPES)
def test_each_apis_declarations_give_the_same_tools(tmp_path, tools):
    agent = Agent()
    call = vamos.run_scenario(project(tmp_path, tools), agent)
    assert agent.policy == "Be careful."
    functions = [tool["function"] for tool in agent.tools]
    assert [(f["name"], f["parameters"]) for f in functions] == [(n, SCHEMA) for n in NAMES]
    assert call.log.last(CallStarted).writes == ["refill_rx"]


def test_a_reply_by_arguments_a_sequence_an_error_and_a_delay(tmp_path):
    asked = [{"rx": "441-0021"}, {"rx": "9"}, {}, *[{"rx": 2}] * 3]
    asked += [{"rx": 1, "dob": dob} for dob in ("March 4, 1961", "03/04/1961", "1961-04-03")]
    agent = Agent(*(("lookup_rx", arguments) for arguments in asked))
    uses = vamos.run_scenario(project(tmp_path), agent).log.of(ToolCall)
    assert agent.results[:2] == [{"status": "ready", "copay": 12.5}, {"status": "no record of 9"}]
    assert [use.error for use in uses[2:4]] == [True, True]
    assert agent.results[4:] == ["again", "again", "mine", "mine", {"status": "no record of 1"}]
    assert [round(use.end - use.t) for use in uses[5:]] == [0, 3, 3, 0]


def test_a_tool_with_no_mock_fails_and_is_still_graded(tmp_path):
    call = vamos.run_scenario(project(tmp_path), Agent(("refill_rx", {"rx": 1})))
    assert (call.result.outcome, call.log.last(ToolCall).error) == ("fail", True)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("not_called: refill_rx", "not_called: refil"), ("  lookup_rx:", "  find:"), ("dob:", "dbo:")],
)
def test_an_unknown_tool_or_argument_is_refused(tmp_path, right, wrong):
    with pytest.raises(InputError, match=r"case\.yaml:\d+"):
        vamos.run_scenario(project(tmp_path, scenario=SCENARIO.replace(right, wrong)), Agent())


def test_a_function_uses_the_mocks_and_its_run_verifies(tmp_path):
    project(tmp_path, scenario=SCENARIO.replace("not_called: refill_rx", "said: {money: 12.50}"))
    (tmp_path / "bot.py").write_text(
        "import json\n"
        "def reply(messages, tools):\n"
        "    if messages[-1]['role'] == 'tool':\n"
        "        return f\"It is ${json.loads(messages[-1]['content'])['copay']:.2f}. Goodbye.\"\n"
        "    use = {'name': tools[0]['function']['name'], 'arguments': {'rx': '4410021'}}\n"
        "    return {'role': 'assistant', 'tool_calls': [{'id': '1', 'function': use}]}\n"
    )
    (tmp_path / "vamos.yaml").write_text(
        "scenarios: case.yaml\nchannels: text\ngate: {min_pass_rate: 1}\n"
        "agents: {bot: {type: function, function: 'bot.py:reply'}}"
    )
    done = cli("run", tmp_path, "--out", tmp_path / "run", "--workers", 1)
    assert done.code == 0, done.words
    assert cli("verify", tmp_path / "run").code == 0


def test_the_declarations_go_to_a_cluster_and_other_json_does_not(tmp_path):
    (tmp_path / "keys.json").write_text("{}")
    bundle = FileBundle()
    bundle.pack(next(load_plan(project(tmp_path)).calls()))
    assert [Path(name).name for name in bundle.files if name.endswith(".json")] == ["tools.json"]
