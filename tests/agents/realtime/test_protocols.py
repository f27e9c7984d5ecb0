"""What every hosted protocol must do alike."""

from datetime import date

import pytest

from tests.support.calls import Diary, metrics
from tests.support.stand_ins.gemini_live import Gemini
from tests.support.stand_ins.memory import call
from tests.support.stand_ins.openai_live import Live
from tests.support.stand_ins.openai_realtime import Realtime, Xai
from tests.support.stand_ins.service import Reply
from vamos.domains.registry import builtin_domains, load_domain
from vamos.errors import CannotRun
from vamos.record.events import AgentHeard, AgentSpeech, CallEnded, ModelCall, ToolCall
from vamos.seeds import Seeds
from vamos.world.protocol import ToolInfo
from vamos.world.sql_world import SqlWorld
from vamos.world.sqlite import SqliteDatabase

every_service = pytest.mark.parametrize("kind", [Realtime, Xai, Live, Gemini])
HELLO = Reply("Hello there.")
COUNTING = Reply("one two six ten red tan sun sky", seconds=4, heard="Count for me.")
RATE_LIMIT = (429, {"message": "Rate limit reached"}, {"Retry-After": "2"})


def said(log):
    return [speech.text for speech in log.of(AgentSpeech)]


@every_service
def test_a_call_has_both_sides_words_and_its_tool_calls(kind):
    service = kind(
        HELLO,
        Reply(calls=[("book", {"slot": 3})], heard="Book slot three."),
        Reply("It is booked."),
    )
    log = call(service, (3, 1), end=9, voice="echo", prompt="Be brief. {policy}")
    service.check()
    assert said(log) == ["Hello there.", "It is booked."]
    assert [heard.text for heard in log.of(AgentHeard)] == ["Book slot three."]
    assert [(use.name, use.arguments) for use in log.of(ToolCall)] == [("book", {"slot": 3})]
    assert log.last(CallEnded).by == "caller_goodbye"
    assert f"Be brief. {Diary.policy}" in str(service.received[0])
    assert "'echo'" in str(service.received[0])


@every_service
def test_words_that_a_barge_in_cut_off_were_never_said(kind):
    service = kind(HELLO, COUNTING, Reply("Stopped."))
    log = call(service, (2, 1), (5.7, 0.5), end=10)
    service.check()
    hello, counting, stopped = said(log)
    assert counting in ("one two six ten", "one two six ten red")  # 2 s of 4 were played
    assert (hello, stopped) == ("Hello there.", "Stopped.")


@every_service
def test_without_a_greeting_the_model_waits_for_the_caller(kind):
    log = call(kind(HELLO), (2, 1), end=6, greeting="")
    assert [round(speech.t) for speech in log.of(AgentSpeech)] == [4]


@every_service
@pytest.mark.parametrize("name", builtin_domains())
def test_the_tools_of_every_built_in_domain_are_accepted(kind, name):
    domain = load_domain(name)
    world = SqlWorld(domain, SqliteDatabase(domain.schema), {}, date(2026, 3, 2), Seeds(1))
    service = kind()
    call(service, end=0.1, world=world)
    service.check()
    for tool in world.tools:
        assert (f"'name': '{tool.name}'" in str(service.received[0])) == (tool.side == "agent")


@every_service
def test_tools_with_any_json_schema_are_accepted(kind):
    node = {"type": "object", "properties": {"next": {"$ref": "#/$defs/node"}}}
    properties = {
        "chain": {"$ref": "#/$defs/node"},
        "size": {"enum": [1, 2]},
        "kind": {"const": "a"},
        "note": {"type": ["string", "null"], "format": "email"},
        "tags": {"type": "array"},
        "either": {"oneOf": [{"type": "string"}, {"type": "integer", "exclusiveMinimum": 0}]},
    }
    schema = {"properties": properties, "$defs": {"node": node}, "additionalProperties": False}
    world, service = Diary(), kind()
    world.tools = (ToolInfo("odd", "Has an odd schema.", schema),)
    call(service, end=0.1, world=world)
    service.check()


@every_service
def test_a_bad_key_stops_the_run_and_is_not_shown(kind):
    service = kind()
    with pytest.raises(CannotRun, match="refused access") as stop:
        call(service, end=5, key="sk-wrong-9876543210")
    assert "9876543210" not in str(stop.value)
    assert service.connections == 1


@every_service
def test_an_unknown_model_stops_the_run(kind):
    with pytest.raises(CannotRun, match="check `model`"):
        call(kind(), end=5, model="misspelt")


@every_service
def test_a_setting_that_the_service_refuses_stops_the_run(kind):
    with pytest.raises(CannotRun, match="rejected a message"):
        call(kind(), end=5, extra={"no_such_setting": 1})


@every_service
def test_an_exhausted_quota_stops_the_run(kind):
    error = {"code": "insufficient_quota", "message": "Check your plan."}
    service = kind(refusals=[(429, error, {})])
    with pytest.raises(CannotRun, match="no quota"):
        call(service, end=5)
    assert service.connections == 1


@every_service
def test_a_rate_limit_is_waited_out_for_as_long_as_the_service_asks(kind):
    log = call(kind(HELLO, refusals=[RATE_LIMIT] * 2), end=8)
    assert [(round(speech.t), speech.text) for speech in log.of(AgentSpeech)] == [(4, HELLO.text)]


@every_service
def test_a_rate_limit_that_lasts_spoils_the_call(kind):
    service = kind(refusals=[RATE_LIMIT] * 9)
    assert call(service, end=30, retries=2).last(CallEnded).by == "harness_fault"
    assert service.connections == 3


@every_service
def test_cost_is_unknown_without_a_price(kind):
    log = call(kind(HELLO), end=3)
    assert metrics(log)["agent_cost_usd"] is None
    assert metrics(log)["agent_audio_s"] >= 3


def test_realtime_prices_each_kind_of_token_and_the_transcription():
    per_million = {"input": 4, "cached": 1, "output": 16, "audio_input": 32, "cached_audio": 2}
    price = {f"{k}_per_million": v for k, v in (per_million | {"audio_output": 64}).items()}
    ears = {"model": "ears", "price": {"per_minute": 0.6}}
    service = Realtime(HELLO, Reply("Yes.", heard="Hi."))
    log = call(service, (2, 1), end=6, price=price, transcription=ears)
    each = (400 * 4 + 200 * 1 + 100 * 16 + 100 * 32 + 300 * 2 + 200 * 64) / 1e6
    assert metrics(log)["agent_cost_usd"] == pytest.approx(2 * each + 0.02)
    assert metrics(log)["agent_input_tokens"] == 2000


def test_xai_is_priced_by_the_minute():
    log = call(Xai(HELLO), end=6, price={"per_minute": 0.05})
    assert metrics(log)["agent_cost_usd"] == pytest.approx(0.005)


def test_live_is_priced_by_its_final_seconds_and_its_delegates_tokens():
    service = Live(HELLO, Reply(calls=[("book", {})]), Reply("Done."))
    delegate = {"model": "d", "price": {"input_per_million": 1, "output_per_million": 10}}
    log = call(service, (2, 1), end=12, price={"per_minute": 0.06}, delegate=delegate)
    costs = {use.stage: use.cost_usd for use in log.of(ModelCall)}
    assert costs == pytest.approx({"speech_to_speech": service.billed_s / 1000, "delegate": 0.003})


def test_gemini_counts_audio_apart_and_thoughts_as_output():
    [use] = call(Gemini(HELLO), end=3).of(ModelCall)
    assert use.usage == {
        "input_tokens": 600,
        "audio_input_tokens": 400,
        "output_tokens": 30,
        "audio_output_tokens": 200,
        "audio_s": 3,
    }
