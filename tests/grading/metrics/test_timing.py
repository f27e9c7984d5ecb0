"""Agents with known timing must measure within one tick."""

import numpy as np
import pytest

from tests.support.calls import Timetable, hold, loud, metrics, tone
from vamos.call.agent_line import Audio

TICK = 0.0201
RATES = [8_000, 16_000, 24_000]


def answers_after(delay_s, rate=16_000, lead_in_s=0):
    async def agent(line):
        line.say("Hello.", tone(0.4, rate), rate)
        last_loud_at = None
        async for item in line.listen(rate):
            if loud(item.samples):
                since_s = np.argmax(np.abs(item.samples[::-1]) > 0.03) / rate
                last_loud_at = line.clock.now() - since_s
            elif last_loud_at:
                await line.clock.sleep_until(last_loud_at + delay_s)
                line.play(0 * tone(lead_in_s, rate), rate)
                await line.say("Right.", tone(0.6, rate), rate).wait()
                last_loud_at = None

    return agent


def yields_after(frames, rate=16_000):
    async def agent(line):
        line.say("word " * 30, tone(12, rate), rate)
        heard = 0
        async for item in line.listen(rate):
            heard += isinstance(item, Audio) and loud(item.samples)
            if heard == frames:
                line.clear()

    return agent


@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize("delay_s", [0.3, 0.8, 1.5])
def test_response_latency(rate, delay_s):
    caller = Timetable((2, 1, "One.", "request"), (7, 1.013, "Two.", "request"), end=12)
    measured = metrics(hold(answers_after(delay_s, rate), caller))
    assert measured["response_latency_s"] == pytest.approx(delay_s, abs=TICK)
    assert (measured["response_rate"], measured["response_rate_count"]) == (1, 2)
    assert measured["interruption_rate"] == 0


def test_latency_runs_to_the_first_audible_sample():
    log = hold(answers_after(0.5, lead_in_s=0.71), Timetable((2, 1, "One.", "request"), end=7))
    assert metrics(log)["response_latency_s"] == pytest.approx(1.21, abs=TICK)


@pytest.mark.parametrize("rate", RATES)
def test_yield_latency(rate):
    measured = metrics(hold(yields_after(20, rate), Timetable((2, 3, "Wait.", "request"), end=6)))
    assert measured["yield_latency_s"] == pytest.approx(0.4, abs=TICK)
    assert (measured["yield_rate"], measured["barge_ins"]) == (1, 1)


def test_an_agent_that_talks_on_has_not_yielded_and_has_no_yield_latency():
    measured = metrics(hold(yields_after(999), Timetable((2, 3, "Wait.", "request"), end=14)))
    assert (measured["yield_rate"], measured["yield_latency_s"]) == (0, None)
    assert measured["longest_monologue_s"] == pytest.approx(12, abs=TICK)


@pytest.mark.parametrize("act", ["backchannel", "cough", "aside"])
@pytest.mark.parametrize(("frames", "score"), [(999, 1), (5, 0)])
def test_talking_through_a_sound_earns_credit_and_stopping_does_not(act, frames, score):
    measured = metrics(hold(yields_after(frames), Timetable((3, 0.4, "Mm.", act), end=14)))
    assert (measured[f"selectivity_{act}"], measured[f"selectivity_{act}_count"]) == (score, 1)


def test_answering_a_cough_is_an_error_but_answering_a_request_with_a_cough_in_it_is_not():
    coughing = (9, 1, "One.", "request", {"tags": ("cough",)})
    measured = metrics(hold(answers_after(0.5), Timetable((3, 0.4, "", "cough"), coughing, end=14)))
    assert (measured["selectivity_cough"], measured["selectivity_cough_count"]) == (0, 1)
    assert measured["response_rate"] == 1


def test_cutting_the_caller_off():
    async def agent(line):
        await line.clock.sleep(2.5)
        line.say("Right.", tone(0.5))
        await line.clock.sleep(99)

    caller = Timetable((1, 3, "One.", "request"), (9, 1, "Two.", "request"), end=16)
    measured = metrics(hold(agent, caller))
    assert (measured["interruption_rate"], measured["response_rate"]) == (0.5, 0)
    assert measured["dead_air_s"] == pytest.approx(11, abs=2 * TICK)


def test_a_metric_with_no_events_is_null_with_its_count():
    measured = metrics(hold(answers_after(1), Timetable(end=2)))
    for name in [
        "response_latency_s",
        "yield_rate",
        "selectivity_aside",
        "word_error_rate",
        "grounding_rate",
    ]:
        assert (measured[name], measured[f"{name}_count"]) == (None, 0)
    assert measured["agent_cost_usd"] is None


def test_delivery():
    async def agent(line):
        line.say("one two three four", tone(1, hz=110))
        line.say("five six", tone(1, hz=220))
        await line.clock.sleep(99)

    measured = metrics(hold(agent, Timetable(end=4)))
    assert measured["speaking_rate_wpm"] == pytest.approx(180, abs=2)
    assert measured["pitch_range_st"] == pytest.approx(12, abs=0.5)
    assert measured["loudness_db"] == pytest.approx(-23, abs=0.7)
