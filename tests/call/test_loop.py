import asyncio
import time

import numpy as np
import pytest
import soundfile

from tests.support.calls import Timetable, hold, metrics, tone, turns
from vamos.audio.files import Recorder
from vamos.call.caller_line import Utterance
from vamos.errors import AgentFault, CannotRun, HarnessFault
from vamos.record.events import (
    AgentHeard,
    AgentSpeech,
    AgentVoice,
    CallEnded,
    CallerSpeech,
    RowChange,
    ToolCall,
)
from vamos.spec.tool_faults import ToolFault

ASKS = (1, 0.6, "What do I owe?", "request")


async def answers(line):
    async for _ in turns(line):
        line.say("You owe nothing.", tone(0.5))


async def mute(line):
    async for _ in line.listen():
        pass


def ending(log):
    return log.last(CallEnded)


@pytest.mark.realtime
def test_one_agent_behaves_the_same_on_every_clock():
    logs = [
        hold(answers, Timetable(ASKS, end=2.8), clock=c) for c in ("virtual", "realtime", "paced")
    ]
    for log in logs:
        assert [speech.text for speech in log.of(AgentSpeech)] == ["You owe nothing."]
        assert metrics(log)["response_latency_s"] == pytest.approx(0.3, abs=0.041)
    assert [bool(ending(log).lateness_ms) for log in logs] == [False, True, True]


@pytest.mark.realtime
@pytest.mark.parametrize(("clock", "starts_at"), [("virtual", 0), ("paced", 0), ("realtime", 0.5)])
def test_the_callers_thinking_is_never_charged_to_the_agent(clock, starts_at):
    class Slow:
        async def run(self, line):
            await line.think(lambda: time.sleep(0.5))
            await line.say(Utterance("Hello?", "request"), tone(0.1))
            return "caller_goodbye"

    log = hold(mute, Slow(), clock=clock, limits={"max_duration_s": 0.4, "max_dead_air_s": 0.3})
    assert ending(log).by == "caller_goodbye"
    assert log.of(CallerSpeech)[0].t == pytest.approx(starts_at, abs=0.1)


@pytest.mark.realtime
def test_a_late_harness_spoils_the_call():
    class Blocking:
        async def run(self, line):
            await line.clock.sleep(0.1)
            time.sleep(0.4)
            await line.clock.sleep(0.1)
            return "caller_goodbye"

    log = hold(mute, Blocking(), clock="realtime")
    assert ending(log).by == "harness_fault"
    assert "too late" in ending(log).detail


def test_results_land_at_their_stated_latency_and_ties_in_request_order():
    landed = []

    async def agent(line):
        async def ask(name, latency_s):
            await line.clock.compute(lambda: time.sleep(0.01), latency_s)
            landed.append((name, line.clock.now()))

        await asyncio.gather(ask("slow", 5), *(ask(name, 2) for name in "abcd"))
        await mute(line)

    hold(agent, Timetable(end=6))
    assert landed == [("a", 2), ("b", 2), ("c", 2), ("d", 2), ("slow", 5)]


def test_an_agent_with_a_socket_of_its_own_is_not_skipped_past():
    async def agent(line):
        async def serve(reader, writer):
            writer.write(b"Hello from afar.\n")
            writer.close()

        async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            line.say((await reader.readline()).decode().strip())
            writer.close()
        await mute(line)

    log = hold(agent, Timetable(end=10), audio=False)
    assert log.of(AgentSpeech)[0].text == "Hello from afar."
    assert log.of(AgentSpeech)[0].t < 5


@pytest.mark.parametrize("audio", [True, False])
def test_only_what_was_played_counts_as_said(audio):
    async def agent(line):
        line.say("Your balance today is $214.07", tone(3.6))
        line.say("It is overdue.", tone(1))
        await line.clock.sleep(1.8)
        line.clear()
        await mute(line)

    [speech] = hold(agent, Timetable(end=6), audio=audio).of(AgentSpeech)
    assert (speech.text, speech.meant) == ("Your balance today is", "Your balance today is $214.07")


def test_words_that_made_no_sound_were_not_said():
    async def agent(line):
        line.say("Hello.", tone(0.51))
        line.say("You owe $214.07.", 0 * tone(1))
        await mute(line)

    speeches = hold(agent, Timetable(end=3)).of(AgentSpeech)
    assert [(s.text, s.meant) for s in speeches] == [("Hello.", None), ("", "You owe $214.07.")]


def test_the_recording_has_the_caller_left_and_the_agent_right(tmp_path):
    recorder = Recorder(tmp_path / "audio.flac")
    log = hold(answers, Timetable(ASKS, end=3), recorder=recorder)
    recorder.close()
    audio, rate = soundfile.read(tmp_path / "audio.flac")
    for side, [event] in enumerate([log.of(CallerSpeech), log.of(AgentVoice)]):
        audible = np.flatnonzero(np.abs(audio[:, side]) > 0.02) / rate
        assert (audible[0], audible[-1]) == pytest.approx((event.t, event.end), abs=0.02)


def test_an_agent_without_text_is_heard_through_recognition_even_over_its_own_hiss():
    class Counts:
        def transcribe(self, audio):
            return f"{np.count_nonzero(np.abs(audio) > 0.03) > 4000}"

    async def agent(line):
        sound = np.random.default_rng(0).normal(0, 0.002, 16_000 * 5).astype("float32")
        sound[32_000:48_000] += tone(1)
        line.play(sound)
        await mute(line)

    [speech] = hold(agent, Timetable(end=5), recognizer=Counts()).of(AgentSpeech)
    assert (speech.t, speech.end, speech.text) == (
        pytest.approx(2, abs=0.02),
        pytest.approx(3, abs=0.02),
        "True",
    )


@pytest.mark.parametrize(
    ("limits", "by", "says"),
    [
        ({"max_turns": 2}, "max_turns", "more than 2 turns"),
        ({"max_duration_s": 7}, "max_duration", "7 s"),
        ({"max_dead_air_s": 5}, "dead_air", "5 s"),
    ],
)
@pytest.mark.parametrize("audio", [True, False])
def test_a_limit_ends_the_call_and_says_so(limits, by, says, audio):
    lines = [
        (1, 1, "Hello?", "request"),
        (3, 0.3, "Mm.", "backchannel"),
        (4, 1, "Hello?", "request"),
        (9, 1, "Hello?", "request"),
    ]
    end = ending(hold(mute, Timetable(*lines, end=12), audio=audio, limits=limits))
    assert end.by == by
    assert says in end.detail


@pytest.mark.parametrize(
    ("last_words", "played", "by"),
    [
        ("Thanks for calling, goodbye.", True, "agent_goodbye"),
        ("Have a great day!", True, "agent_goodbye"),
        ("Thanks for calling, goodbye.", False, "dropped"),
        ("Let me look.", True, "dropped"),
    ],
)
def test_an_agent_hangs_up_cleanly_only_after_a_goodbye_that_played(last_words, played, by):
    async def agent(line):
        line.say("Thanks for calling.", tone(0.5))
        await anext(turns(line))
        line.say(last_words, tone(1))
        await (line.drained() if played else line.clock.sleep(0.1))

    assert ending(hold(agent, Timetable(ASKS, end=9))).by == by


def test_a_transfer_ends_the_call_after_the_agents_last_word():
    async def agent(line):
        await line.call_tool("hand_over", {})
        line.say("I am putting you through.", tone(6))
        await mute(line)

    log = hold(agent, Timetable(end=3))
    assert (ending(log).by, log.of(AgentSpeech)[0].meant) == ("transfer", None)


@pytest.mark.parametrize(
    ("error", "by"), [(AgentFault("boom"), "agent_error"), (HarnessFault("boom"), "harness_fault")]
)
def test_every_fault_has_an_owner(error, by):
    async def agent(line):
        raise ExceptionGroup("tasks", [error])

    end = ending(hold(agent, Timetable(end=3)))
    assert (end.by, end.detail) == (by, "boom")


def test_a_bad_key_stops_the_run():
    async def agent(line):
        raise CannotRun("bad key")

    with pytest.raises(CannotRun):
        hold(agent, Timetable(end=3))


def test_a_flood_of_audio_fails_the_call():
    async def agent(line):
        while True:
            line.play(tone(10))

    assert "flooded" in ending(hold(agent, Timetable(end=3))).detail


def test_tools_can_be_slow_failing_or_misused():
    results = []

    async def agent(line):
        for name, arguments in [
            ("book", {}),
            ("book", '{"at": 1}'),
            ("book", "{oops"),
            ("boook", {}),
        ]:
            results.append((await line.call_tool(name, arguments), line.clock.now()))
        await mute(line)

    faults = [ToolFault(tool="book", delay_s=2, error="timed out", times=1)]
    log = hold(agent, Timetable(end=5), audio=False, tool_faults=faults)
    assert results[:2] == [({"error": "timed out"}, 2), ({"ok": True}, 2)]
    assert "not a JSON object" in results[2][0]["error"]
    assert "did you mean 'book'" in results[3][0]["error"]
    assert [call.error for call in log.of(ToolCall)] == [True, False, True, True]
    assert [change.after for change in log.of(RowChange)] == [{"at": 1}]


def test_injected_errors_reach_a_text_agent_and_the_log():
    received = []

    async def agent(line):
        received.extend([await anext(turns(line))])
        await line.clock.sleep(99)

    log = hold(
        agent,
        Timetable((0, 0, "It is fifteen days.", "answer"), end=5),
        audio=False,
        asr_error_rate=1,
    )
    [heard] = log.of(AgentHeard)
    assert received == [heard.text] != ["It is fifteen days."]
    assert heard.injected
