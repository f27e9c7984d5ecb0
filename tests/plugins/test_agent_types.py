"""Agent types from other packages: their errors, and what a broken one leaves working."""

import json
import pickle
import subprocess
import sys

import pytest

from tests.support.runs import vamos
from vamos.plugins import AGENT_TYPES
from vamos.spec.config import Config

MODULE = '''
from pydantic import model_validator
from vamos.agent_types import AgentSettings, WebSocketSettings

class Greeter(AgentSettings):
    """Says [one] line."""
    greeting: str = "Hello."
    def build(self, context):
        return self
    async def run(self, line):
        await line.say(self.greeting).wait()

class Crashes(Greeter):
    async def run(self, line):
        raise KeyError("oops")

class BadValidator(Greeter):
    @model_validator(mode="after")
    def check(self):
        return self.nothing

class BadField(Greeter):
    field: "Missing"

class Unfinished(WebSocketSettings):
    pass
'''
TARGETS = {
    "greeter": "acme:Greeter",
    "crashes": "acme:Crashes",
    "bad_validator": "acme:BadValidator",
    "bad_field": "acme:BadField",
    "unfinished": "acme:Unfinished",
    "absent": "no_such_module:Settings",
    "not_settings": "json:loads",
    "silent": "acme:Crashes",
}
SCENARIO = """
caller: {requests: [{id: hours, say: When do you open?}]}
success_conditions: [{id: quiet, no_other_changes: true}]
"""


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    (tmp_path / "acme.py").write_text(MODULE)
    (info := tmp_path / "acme_voice-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: acme-voice\nVersion: 1\n")
    lines = [f"{name} = {target}" for name, target in TARGETS.items()]
    (info / "entry_points.txt").write_text("\n".join(["[vamos.agent_types]", *lines]))
    (tmp_path / "hours.yaml").write_text(SCENARIO)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(AGENT_TYPES, "_loaded", {})
    vars(AGENT_TYPES).pop("installed", None)
    yield
    vars(AGENT_TYPES).pop("installed", None)
    sys.modules.pop("acme", None)


def run(folder, *agents):
    lines = [f"  a{number}: {agent}" for number, agent in enumerate(agents)]
    text = "\n".join(["scenarios: hours.yaml", "channels: text", "agents:", *lines])
    (folder / "vamos.yaml").write_text(text)
    return vamos("run", "vamos.yaml", "--out", "run", "--workers", "1")


@pytest.mark.parametrize(
    ("agent", "named"),
    [("{type: greter}", "'greeter'"), ("{type: greeter, greting: Hi}", "'greeting'")]
    + [
        (f"{{type: {name}}}", "acme-voice")
        for name in ("bad_validator", "bad_field", "unfinished", "absent", "not_settings")
    ],
)
def test_errors_give_the_line_and_a_hint_or_the_package(tmp_path, agent, named):
    done = run(tmp_path, agent)
    assert done.code == 2
    assert "vamos.yaml:4" in done.words
    assert named in done.words


def test_a_crash_spoils_only_its_own_calls_and_built_in_names_stay(tmp_path):
    run(tmp_path, "{type: greeter}", "{type: crashes}", "{type: silent}")
    results = [path.read_text() for path in sorted(tmp_path.glob("run/calls/*/result.json"))]
    assert [json.loads(text)["outcome"] == "spoiled" for text in results] == [False, True, False]
    assert "acme-voice" in results[1]


def test_list_and_schema_show_what_works_and_name_what_does_not():
    listed, schema = vamos("list", "agents"), vamos("schema", "config")
    assert listed.code == schema.code == 0
    assert "Says [one] line." in listed.words
    assert "no_such_module" in listed.words
    assert "greeting" in json.loads(schema.out)["$defs"]["Greeter"]["properties"]
    assert "no_such_module" in schema.err


def test_settings_survive_storing_and_pickling():
    agents = {"a": {"type": "greeter", "greeting": "Hi."}}
    config = Config.model_validate({"scenarios": "-", "agents": agents})
    assert Config.model_validate_json(config.model_dump_json(by_alias=True)) == config
    assert pickle.loads(pickle.dumps(config)).agents["a"].greeting == "Hi."


def test_settings_import_no_heavy_library():
    code = (
        "import sys, vamos.agent_types, vamos.spec.config, vamos.plugins as p;"
        "[p.AGENT_TYPES.load(name) for name in p.AGENT_TYPES.builtin]; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "httpx", "websockets", "starlette", "onnxruntime"} & set(loaded)
