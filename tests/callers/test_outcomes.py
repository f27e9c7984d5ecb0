"""The caller is not why a good agent fails: it waits, asks again, and logs its doubts."""

import pytest

from tests.callers.test_turn_taking import Tones
from tests.support.callers import BILLING, GREETING, TODAY, caller, converse, ending, notes, spoken
from tests.support.calls import hold, tone, turns
from tests.support.project import results, write_project
from tests.support.runs import vamos
from vamos.callers.facts import known_in
from vamos.record.events import ToolCall
from vamos.spec.caller import Brief
from vamos.spec.channel import Channel

CANCEL = {"requests": {"id": "cancel", "say": "I need to cancel my order."}}


def slow_agent(filler, *, asks_first=True):
    async def run(line):
        heard = turns(line)
        line.say(GREETING)
        await anext(heard)
        if asks_first:
            line.say("The refund would be $58.90. Shall I cancel the order?")
            await anext(heard)
        await line.say(filler).wait()
        await line.clock.sleep(9)
        await line.call_tool("book", {})
        line.say("That is done, for $58.90. Anything else?")
        await anext(heard)

    return run


@pytest.mark.parametrize(
    "filler",
    [
        "Okay, cancelling that for you now.",
        "Great, I'll go ahead and cancel that order.",
        "I'm sending that over to our warehouse system.",
        "Thanks for confirming. Your cancellation is being processed.",
        "Perfect. I'm on it.",
        "Absolutely, I'll take care of that right away.",
        "Submitting the cancellation now.",
        "Righty-ho.",
        "The $58.90 will go back to your card.",
        "Sorry to see it go. The warehouse needs to release it first.",
        "Very well, it shall be attended to forthwith.",
    ],
)
def test_after_a_yes_it_waits_for_the_outcome(filler):
    log = hold(slow_agent(filler), caller(CANCEL), audio=False)
    assert [each.act for each in spoken(log)] == ["request", "yes", "goodbye"]
    assert log.last(ToolCall).t < spoken(log)[-1].t


@pytest.mark.parametrize("filler", ["Good question.", "Lemme dig that up.", "Sure, I can help."])
def test_after_a_question_it_waits_for_the_answer(filler):
    brief = {"requests": BILLING["requests"][1]}
    log = hold(slow_agent(filler, asks_first=False), caller(brief), audio=False)
    assert [each.act for each in spoken(log)] == ["request", "goodbye"]
    assert log.last(ToolCall).t < spoken(log)[-1].t


@pytest.mark.parametrize(
    "nonsense",
    [
        "Purple river tomorrow, I'll call for that. Window gonna sandwich from here.",
        "Would you like me to umbrella the mountain cheese?",
        "Flurb snarkle wibble, sound good?",
        "I will marble the giraffe under your elbow.",
    ],
)
def test_it_asks_again_and_never_says_yes_to_nonsense(nonsense):
    log = converse(GREETING, *[nonsense] * 4)
    assert spoken(log)[1].text == "Sorry, what was that?"
    assert "yes" not in {each.act for each in spoken(log)}
    assert notes(log, "uninterpreted") and notes(log, "unsure_if_failed")


@pytest.mark.parametrize(
    ("address", "words", "given"),
    [
        ("150 Park Street, Harrisburg", "It's 150 Park St in Harrisburg.", True),
        ("854 Cherry Street, York", "eight fifty-four Cherry Street", True),
        ("905 North Elm Road, York", "nine oh five North Elm", True),
        ("2650 Market Street", "twenty-six fifty Market", True),
        ("854 Cherry Street, York", "eight forty-five Cherry Street", False),
        ("854 Cherry Street, York", "Cherry Street, in York", False),
    ],
)
def test_an_address_counts_as_given_when_a_person_would_say_so(address, words, given):
    brief = Brief.model_validate(CANCEL | {"facts": {"address": address}})
    (known,) = known_in(brief, brief.requests[0])
    assert known.is_in(words, address, TODAY) == given


@pytest.mark.parametrize(
    ("heard", "act"),
    [
        ("I have Tailor Rubbinson. Is that right?", "yes"),
        ("Your email is tailor.rubbinson@example.com. Is that right?", "yes"),
        ("So that is 50 days. Is that right?", "yes"),
        ("So that is 20 days. Is that right?", "no"),
        ("Your email is morgan.lee@example.com. Is that right?", "no"),
    ],
)
def test_it_allows_for_our_own_mishearing_of_a_read_back(monkeypatch, heard, act):
    monkeypatch.setattr("vamos.callers.tts.load_synthesizer", lambda _: Tones())
    words = iter([GREETING, "What are your name and email?", heard])

    class Ear:
        name = "ear"

        def transcribe(self, audio):
            return next(words)

    async def agent(line):
        listening = turns(line, silence_s=1)
        for _ in range(3):
            line.play(tone(1))
            await anext(listening)

    brief = {
        "facts": {"name": "Taylor Robinson", "email": "taylor.robinson@example.com"},
        "requests": {"id": "extend", "say": "I need {days} more days.", "facts": {"days": "15"}},
    }
    assert spoken(hold(agent, caller(brief, channel=Channel()), recognizer=Ear()))[2].act == act


@pytest.mark.parametrize("hangs_up", [False, True])
@pytest.mark.parametrize(
    ("words", "unseen", "transferred"),
    [
        ("I'm transferring you to a supervisor now.", True, True),
        ("Sure. Let me put you through to our billing team.", True, True),
        ("I'm transferring you to a supervisor now.", False, False),
        ("I can't transfer you.", True, False),
    ],
)
def test_an_announced_transfer_ends_the_call_if_tools_are_unseen(
    words, unseen, transferred, hangs_up
):
    async def agent(line):
        line.say(GREETING)
        await anext(turns(line))
        await line.say(words).wait()
        await line.clock.sleep(0 if hangs_up else 90)

    log = hold(agent, caller(CANCEL), audio=False, tools_unseen=unseen)
    assert (ending(log) == "transfer") == transferred


def test_a_goal_alone_is_warned_of_and_makes_the_call_unsure(tmp_path):
    config = write_project(tmp_path, scenarios=["one"])
    (scenario,) = tmp_path.rglob("one.yaml")
    scenario.write_text(scenario.read_text().replace("say", "goal", 1))
    done = vamos("run", config, "--out", tmp_path / "run", "--workers", 1)
    assert "llm" in done.err
    assert [each["unsure"] for each in results(tmp_path / "run").values()] == [True]
