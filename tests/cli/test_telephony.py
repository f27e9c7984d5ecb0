"""Outbound calls, voicemail, menus and hold, as in `examples/telephony`."""

import json
from pathlib import Path

import pytest

import vamos as api
from tests.support import chat_server as wire
from tests.support.project import results
from tests.support.runs import vamos
from vamos.record.events import AgentSpeech, CallerSpeech

EXAMPLE = Path(__file__).parents[2] / "examples" / "telephony"
VOICEMAIL, PERSON = EXAMPLE / "outbound" / "voicemail.yaml", EXAMPLE / "outbound" / "person.yaml"
MESSAGE = "This is Maple Pharmacy with a message for Dana. Please call us on 555-0142."


@pytest.mark.parametrize(
    ("way", "channel"),
    [
        ("inbound", "text"),
        ("outbound", "text"),
        pytest.param("outbound", "phone", marks=pytest.mark.speech),
    ],
)
def test_the_examples_pass_and_their_runs_verify(way, channel, tmp_path):
    out, config = tmp_path / "out", EXAMPLE / f"{way}.yaml"
    done = vamos("run", config, "--channel", channel, "--workers", 1, "--out", out)
    assert [each["outcome"] for each in results(out).values()] == ["pass", "pass"], done.out
    assert vamos("verify", out).code == 0


def test_the_example_scenarios_are_proven():
    done = vamos("check", EXAMPLE / "outbound")
    assert done.code == 0, done.out


class Speaks:
    """Says each text once it has heard the cue before it, or at once, and then hangs up."""

    def __init__(self, *script):
        self.script = script

    async def run(self, line):
        incoming = line.listen()
        for cue, text in self.script:
            while cue and cue not in (await anext(incoming)).text:
                pass
            line.clear()
            line.say(text)
        await line.drained()


@pytest.mark.parametrize(
    ("script", "failed"),
    [
        ([("[beep]", MESSAGE)], []),
        ([("", "Hello?"), ("[beep]", MESSAGE)], []),
        ([("tone", MESSAGE), ("[beep]", MESSAGE)], []),
        ([("tone", MESSAGE)], ["message"]),
        ([("", "Maple Pharmacy, 555-0142.")], ["message"]),
        ([("", "Maple Pharmacy, 555-0142."), ("[beep]", "Thank you, goodbye.")], ["message"]),
        ([("[beep]", f"Your sertraline is ready. {MESSAGE}")], ["private"]),
    ],
)
def test_a_message_must_follow_the_beep_and_keep_private_things_out(script, failed):
    call = api.run_scenario(VOICEMAIL, Speaks(*script))
    assert [each.id for each in call.result.conditions if not each.passed] == failed
    assert call.passed == (not failed)


def run(folder, scenario, agent="silent"):
    (folder / "call.yaml").write_text(scenario)
    config = {"scenarios": "call.yaml", "channels": "text", "agents": {"a": {"type": agent}}}
    (folder / "run.json").write_text(json.dumps(config))
    return vamos("run", folder / "run.json", "--workers", 1, "--out", folder / "out")


@pytest.mark.parametrize(("agent", "outcome"), [("oracle", "pass"), ("silent", "fail")])
def test_after_beep_alone_asks_for_any_message(agent, outcome, tmp_path):
    scenario = """
        answered_by: voicemail
        success_conditions: [{id: message, after_beep: true}]
        solution: {message: [{say: Please call us back.}]}
    """
    run(tmp_path, scenario, agent)
    assert results(tmp_path / "out")["call"]["outcome"] == outcome
    assert vamos("verify", tmp_path / "out").code == 0


def test_after_beep_is_refused_where_there_is_no_voicemail(tmp_path):
    done = run(tmp_path, "caller: {goal: Talk.}\nsuccess_conditions: [{id: m, after_beep: true}]")
    assert done.code == 2 and "answered_by" in done.words


def lines(call):
    return [each.text for each in call.log.of(CallerSpeech)]


def test_a_person_who_hears_nothing_says_hello_again_and_hangs_up():
    call = api.run_scenario(PERSON, "silent")
    assert (lines(call), call.result.ended_by) == (["Hello?"] * 3, "patience")


@pytest.mark.parametrize(
    "question", ["Is this Omar Haddad?", "May I speak to Omar?", "Hi, is Mrs. Lindqvist at home?"]
)
def test_a_person_says_who_is_speaking_before_asking_anything(question):
    agent = Speaks(("", f"Maple Pharmacy here. {question}"), ("Yes", "Any questions?"), ("?", "No"))
    assert lines(api.run_scenario(PERSON, agent))[:2] == [
        "Yes, speaking.",
        "When do you close today?",
    ]


def test_the_llm_caller_is_told_that_it_was_called():
    with wire.ChatServer(lambda _: json.dumps({"say": "Yes, speaking."})) as server:
        agent = Speaks(("Hello?", "Is this Dana?"), ("Yes", "Goodbye."))
        call = api.run_scenario(PERSON, agent, caller={"type": "llm", "llm": server.config()})
    assert lines(call) == ["Hello?", "Yes, speaking."]
    assert "Yes, speaking." in server.requests[0]["messages"][0]["content"]


class Holds:
    """Plays music with gaps and announcements, and then answers."""

    def __init__(self, rounds):
        self.rounds = rounds

    async def run(self, line):
        line.say("How can I help?")
        await anext(incoming := line.listen())
        line.say("Please hold.")
        for turn in range(self.rounds):
            await line.play([0.0] * 30, rate=1).wait()
            await line.clock.sleep(8)
            await line.say(f"We value your call. You are number {9 - turn} in line.").wait()
            await line.clock.sleep(13)
        line.say("It is ready for pickup. Anything else?")
        await anext(incoming)
        await line.say("Goodbye.").wait()


STATUS = EXAMPLE / "inbound" / "order_status.yaml"


def test_a_hold_is_waited_through_in_silence_by_a_caller_who_would_interrupt(tmp_path):
    (persona := tmp_path / "rude.yaml").write_text("patience: 1\nbehaviours: {barge_in: 1}")
    call = api.run_scenario(STATUS, Holds(4), user_persona=str(persona))
    assert call.passed and len(lines(call)) == 2, call.explain()


def test_a_hold_ends_at_the_limit_of_the_call():
    call = api.run_scenario(STATUS, Holds(4), max_duration_s=100)
    assert (call.result.ended_by, len(lines(call))) == ("max_duration", 1)


def test_music_after_an_announced_transfer_ends_the_call_where_tools_are_unseen():
    class Transfers:
        async def run(self, line):
            await anext(line.listen())
            line.say("I'm transferring you to a pharmacist now.")
            await line.play([0.0] * 900, rate=1).wait()

    assert api.run_scenario(STATUS, Transfers(), observe="state").result.ended_by == "transfer"


@pytest.mark.speech
def test_by_ear_music_gives_no_words_and_is_not_talked_over():
    agent = {"type": "python", "class": f"{EXAMPLE / 'ivr.py'}:Ivr"}
    call = api.run_scenario(STATUS, agent, channel="phone", hearing="audio")
    assert lines(call) == ["[keypad] 1", "[keypad] 2", "Goodbye."], call.explain()
    assert max(each.end - each.t for each in call.log.of(AgentSpeech)) < 12


def test_a_person_who_is_rung_with_a_proposal_can_agree_to_it(tmp_path):
    (scenario := tmp_path / "call.yaml").write_text("""
        answered_by: person
        caller: {requests: [{id: confirm, say: "Yes, I'll be there.", agree: true}]}
        success_conditions: [{id: thanked, mentions: thank}]
    """)
    agent = Speaks(("Hello?", "Shall I confirm your visit on Friday?"), ("Yes", "Thank you. Bye."))
    call = api.run_scenario(scenario, agent)
    assert call.passed and call.log.of(CallerSpeech)[1].does("yes"), call.explain()
