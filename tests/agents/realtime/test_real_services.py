"""One short, paid call to each real service whose key and model are named in the environment."""

import json
import os

import pytest

from tests.support.runs import vamos
from vamos.record.events import CLEAN_ENDINGS, AgentSpeech, ModelCall, Note, ToolCall
from vamos.record.log import Log

NEEDED = {
    "openai-realtime": ["OPENAI_API_KEY", "OPENAI_REALTIME_MODEL"],
    "openai-live": ["OPENAI_API_KEY", "OPENAI_LIVE_MODEL", "OPENAI_CHAT_MODEL"],
    "grok-voice": ["XAI_API_KEY", "XAI_VOICE_MODEL"],
    "gemini-live": ["GEMINI_API_KEY", "GEMINI_LIVE_MODEL"],
}
SETTINGS = {
    "openai-realtime": {"type": "openai_realtime"},
    "openai-live": {"type": "openai_live", "delegate": {"model": "${OPENAI_CHAT_MODEL}"}},
    "grok-voice": {"type": "openai_realtime", "dialect": "xai"},
    "gemini-live": {"type": "gemini_live"},
}


@pytest.mark.live
@pytest.mark.realtime
@pytest.mark.parametrize("name", NEEDED)
def test_the_real_service_holds_a_call_and_uses_a_tool(name, tmp_path):
    if missing := [variable for variable in NEEDED[name] if not os.environ.get(variable)]:
        pytest.skip(f"needs {', '.join(missing)}")
    key, model = NEEDED[name][:2]
    agent = SETTINGS[name] | {"api_key_env": key, "model": os.environ[model]}
    config = {"scenarios": "cancel_one_of_two", "agents": {name: agent}, "clock": "paced"}
    (tmp_path / "live.json").write_text(json.dumps(config | {"max_duration_s": 180}))
    done = vamos("run", tmp_path / "live.json", "--out", tmp_path / "run")
    assert done.code == 0, done.words
    [folder] = (tmp_path / "run" / "calls").iterdir()
    log = Log.read(folder / "events.jsonl")
    assert json.loads((folder / "result.json").read_text())["ended_by"] in CLEAN_ENDINGS
    assert len(log.of(AgentSpeech)) > 1 and log.of(ToolCall)
    assert any(use.stage == "speech_to_speech" and use.usage for use in log.of(ModelCall))
    if name != "grok-voice":  # which may refuse a truncation, to no harm
        assert [note.text for note in log.of(Note) if note.kind == "service_error"] == []
