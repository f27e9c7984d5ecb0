"""The built-in configs that compare stacks, as a user with models would run them."""

import json
import re

import pytest

from tests.support.chat_server import MODEL, ChatServer
from tests.support.runs import vamos
from vamos.spec.catalog import CONFIGS


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("compare", "GEMINI_API_KEY, OPENAI_API_KEY, XAI_API_KEY"),
        ("local_llm", "none"),
        ("talker_thinker", "LLM_API_KEY"),
    ],
)
def test_a_config_asks_for_its_models_names_and_then_lists_its_keys(name, keys, monkeypatch):
    variables = re.findall(r"\$\{(\w+_(?:MODEL|URL))\}", (CONFIGS / f"{name}.yaml").read_text())
    for variable in variables:
        monkeypatch.delenv(variable, raising=False)
    refused = vamos("run", name, "--dry-run")
    assert refused.code == 2 and "is not set" in refused.words
    for variable in variables:
        monkeypatch.setenv(variable, "http://127.0.0.1:9/v1" if "URL" in variable else "a-model")
    assert f"Keys needed: {keys}." in vamos("run", name, "--dry-run", "--limit", 1).words


def test_the_talker_config_runs_both_stacks(tmp_path, monkeypatch):
    def respond(request):
        return "Sorry, I cannot help with that. Goodbye." if request.get("tools") else "I see."

    with ChatServer(respond) as server:
        environment = {"LLM_URL": server.base_url, "LLM_API_KEY": "any"}
        for variable, value in (
            environment | {"THINKER_MODEL": MODEL, "TALKER_MODEL": MODEL}
        ).items():
            monkeypatch.setenv(variable, value)
        flags = ("--limit", 1, "--channel", "text", "--workers", 1, "--out", tmp_path / "run")
        done = vamos("run", "talker_thinker", *flags)
    assert done.code == 0, done.words
    results = [json.loads(path.read_text()) for path in tmp_path.glob("run/calls/*/result.json")]
    talked = {each["agent"]: each["metrics"]["talker_latency_s"] is not None for each in results}
    assert talked == {"thinker-alone": False, "with-talker": True}
